#ifdef GRIDWALK_HAS_GIF

#include <cgif.h>

#include "export/palette.h"
#include "export/writers.h"

namespace gw {
namespace {

// GIF counts time in hundredths of a second.
constexpr int shortestDelay = 4;
constexpr int heldDelay = 200;
constexpr int mostFrames = 200;

/// A whole number of frames to a move where there is time for that; else several moves to a frame.
int frameCountFor(Step moves, int hundredths) {
    const int most = std::clamp(hundredths / shortestDelay, 1, mostFrames);
    return moves == 0 || moves > most ? std::min(moves, most) : most / moves * moves;
}

/// One image that follows the walk, repainted and indexed only where it changes.
class Frames {
public:
    Frames(const Picture& picture, QImage last)
        : scene_(picture.scene()),
          camera_(picture.camera()),
          image_(std::move(last)),
          palette_(samples(), 255),
          indices_(static_cast<std::size_t>(image_.width()) * image_.height()) {
        index(image_.rect());
    }

    const Palette& palette() const { return palette_; }
    std::uint8_t* at(double position) {
        for (const QRect& rect : moveTo(position)) {
            index(rect);
        }
        return indices_.data();
    }

private:
    std::vector<QImage> samples() {
        std::vector<QImage> images{image_.copy()};
        for (const double position : {scene_.position * 0.43, 0.0}) {
            moveTo(position);
            images.push_back(image_.copy());
        }
        return images;
    }

    QRegion moveTo(double position) {
        const double before = std::exchange(scene_.position, position);
        QRegion changed = changedRegion(scene_, camera_, before);
        for (const QRect& rect : changed) {
            paintScene(scene_, camera_, image_, rect);
        }
        return changed;
    }

    void index(QRect rect) {
        for (int y = rect.top(); y <= rect.bottom(); ++y) {
            const auto* pixels = reinterpret_cast<const QRgb*>(image_.constScanLine(y));
            for (int x = rect.left(); x <= rect.right(); ++x) {
                indices_[(static_cast<std::size_t>(y) * image_.width()) + x] = palette_.indexOf(pixels[x]);
            }
        }
    }

    Scene scene_;
    Camera camera_;
    QImage image_;
    Palette palette_;  // leaves one index free, which cgif uses for "unchanged"
    std::vector<std::uint8_t> indices_;
};

}  // namespace

bool writeGif(const Scene& scene, const ExportOptions& options, QIODevice& file, Progress& progress) {
    const Picture picture(scene, options);
    QImage last = picture.render(progress);
    if (last.isNull()) {
        return false;
    }
    Frames frames(picture, std::move(last));
    std::vector<std::uint8_t> colours;
    for (const QRgb colour : frames.palette().colours()) {
        for (const int channel : {qRed(colour), qGreen(colour), qBlue(colour)}) {
            colours.push_back(static_cast<std::uint8_t>(channel));
        }
    }
    CGIF_Config config{};
    config.pGlobalPalette = colours.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(colours.size() / 3);
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = static_cast<std::uint16_t>(picture.size().width());
    config.height = static_cast<std::uint16_t>(picture.size().height());
    config.pContext = &file;
    config.pWriteFn = [](void* device, const std::uint8_t* bytes, std::size_t size) {
        const auto count = static_cast<qint64>(size);
        return static_cast<QIODevice*>(device)->write(reinterpret_cast<const char*>(bytes), count) == count
                   ? 0
                   : -1;
    };
    CGIF* const gif = cgif_newgif(&config);
    if (gif == nullptr) {
        return false;
    }
    const auto moves = static_cast<Step>(picture.scene().position);
    const int hundredths = std::max(qRound(options.seconds * 100), shortestDelay);
    const int count = frameCountFor(moves, hundredths);
    bool written = true;
    for (int frame = 0; written && frame <= count; ++frame) {
        const double position = frame == count ? moves : static_cast<double>(moves) * frame / count;
        CGIF_FrameConfig next{};
        next.pImageData = frames.at(count < moves ? std::round(position) : position);
        next.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        next.delay = static_cast<std::uint16_t>(
            frame == count ? heldDelay : (hundredths * (frame + 1) / count) - (hundredths * frame / count));
        written = cgif_addframe(gif, &next) == CGIF_OK && !progress.cancelled();
        progress.report(static_cast<double>(frame) / (count + 1));
    }
    return cgif_close(gif) == CGIF_OK && written;
}

}  // namespace gw

#endif
