#include "storage/picture_file.h"

#include <QBuffer>
#include <QImageReader>
#include <algorithm>

#include "formats/picture_bytes.h"
#include "language/wording.h"
#include "model/robot_map.h"

namespace gw {
namespace {

bool hasOpaqueFloor(const QImage& image) {
    for (int y = 0; y < image.height(); ++y) {
        if (std::ranges::any_of(lineOf(image, y), [](QRgb pixel) {
                return qAlpha(pixel) == 255 && qGray(pixel) > PictureScale().threshold;
            })) {
            return true;
        }
    }
    return false;
}

/// JPEG shifts a grey by a few levels, and just one lighter than the unknown passes for floor.
void restoreUnknownGrey(QImage& image) {
    constexpr int shift = 8;
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb))) {
        for (const int grey : {unknownGrey, 255 - unknownGrey}) {
            pixel = std::abs(qGray(pixel) - grey) <= shift ? qRgb(grey, grey, grey) : pixel;
        }
    }
}

}  // namespace

std::span<const QRgb> lineOf(const QImage& image, int y) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
}

Result<QImage> decodePicture(QIODevice& device, Upright upright) {
    constexpr Count mostPixels = MapPicture::mostPixels;
    constexpr Count mostBytes = 256 << 20;
    QBuffer file;
    for (QByteArray piece; !(piece = device.read(1 << 20)).isEmpty();) {
        if (file.buffer().append(piece).size() > mostBytes) {
            return Error{Message::tr("A picture's file may be at most %1 MB.").with(mostBytes >> 20)};
        }
    }
    file.open(QIODevice::ReadOnly);
    QImageReader reader(&file);
    reader.setAutoTransform(upright == Upright::AsNoted);
    reader.setAllocationLimit(256);
    if (const QSize size = reader.size(); Count{size.width()} * size.height() > mostPixels) {
        return Error{Message::tr("This picture has %1 × %2 pixels. The limit is %3 in all.")
                         .with(size.width(), size.height(), mostPixels)};
    }
    if (isCutOff({file.data().data(), static_cast<std::size_t>(file.size())})) {
        return Error{Message::tr("This picture ends before its last pixel. The file may be cut off.")};
    }
    QImage image = reader.read().convertToFormat(QImage::Format_ARGB32);
    if (image.isNull()) {
        return Error{Message::tr("This picture cannot be read: %1").with(verbatim(reader.errorString()))};
    }
    if (file.data().startsWith("\xff\xd8")) {
        restoreUnknownGrey(image);
    }
    return image;
}

Result<QImage> readPicture(QIODevice& device) {
    Result<QImage> decoded = decodePicture(device, Upright::AsNoted);
    if (!decoded) {
        return decoded;
    }
    const QImage image = std::move(*decoded).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    QImage grey(image.size(), QImage::Format_Grayscale8);
    if (grey.isNull() || image.isNull()) {
        throw std::bad_alloc();
    }
    const bool clearIsUnknown = hasOpaqueFloor(image);
    for (int y = 0; y < image.height(); ++y) {
        std::ranges::transform(lineOf(image, y), grey.scanLine(y), [clearIsUnknown](QRgb pixel) {
            return static_cast<uchar>(
                clearIsUnknown && qAlpha(pixel) < 128 ? 0 : qGray(pixel) + 255 - qAlpha(pixel));
        });
    }
    return grey;
}

GreyPicture pixelsOf(const QImage& grey) {
    return {std::span(grey.constBits(), grey.sizeInBytes()), grey.width(), grey.height(),
            static_cast<std::size_t>(grey.bytesPerLine())};
}

}  // namespace gw
