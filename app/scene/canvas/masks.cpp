#include "scene/canvas/masks.h"

#include <QImage>
#include <QPainter>
#include <QThreadStorage>
#include <functional>
#include <unordered_map>

namespace gw {
namespace {

struct Cache {
    std::unordered_map<std::uint64_t, Mask> shapes;
    std::unordered_map<int, std::array<Mask, 10>> digits;
    std::unordered_map<int, Mask> textures;
};

Cache& cache() {
    // Not thread_local, which MinGW frees before it runs the destructor.
    static QThreadStorage<Cache> masks;
    return masks.localData();
}

Mask drawnMask(QRect bounds, const std::function<void(QPainter&)>& draw) {
    QImage image(bounds.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(-bounds.topLeft());
        draw(painter);
    }
    Mask mask{bounds, {}, std::vector<Mask::Row>(bounds.height())};
    mask.coverage.reserve(static_cast<std::size_t>(bounds.width()) * bounds.height());
    for (int y = 0; y < bounds.height(); ++y) {
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < bounds.width(); ++x) {
            mask.coverage.push_back(static_cast<std::uint8_t>(qAlpha(pixels[x])));
            if (mask.coverage.back() > 0) {
                mask.rows[y] = {mask.rows[y].past == 0 ? x : mask.rows[y].first, x + 1};
            }
        }
    }
    return mask;
}

}  // namespace

const Mask& maskOf(const Shape& shape, bool halfRight, bool halfDown) {
    std::uint64_t key = (std::uint64_t{static_cast<std::uint32_t>(shape.size)} << 20U) | shape.thickness;
    key = (key << 8U) | (static_cast<unsigned>(shape.kind) << 5U) |
          (static_cast<unsigned>(shape.direction) << 2U) | (halfRight ? 2U : 0U) | (halfDown ? 1U : 0U);
    Mask& mask = cache().shapes[key];
    if (mask.rows.empty()) {
        const QPainterPath path = shape.path().translated(halfRight ? 0.5 : 0, halfDown ? 0.5 : 0);
        mask = drawnMask(path.boundingRect().toAlignedRect(),
                         [&](QPainter& painter) { painter.fillPath(path, Qt::black); });
    }
    return mask;
}

const std::array<Mask, 10>& digitMasks(const Type& type) {
    auto& masks = cache().digits[(type.pixelSize * 2) + (type.bold ? 1 : 0)];
    for (int digit = 0; masks.back().rows.empty(); ++digit) {
        masks[digit] = drawnMask({-1, -2, type.widths().each[digit] + 2, type.digitHeight() + 4},
                                 [&](QPainter& painter) {
                                     painter.setFont(type.font());
                                     painter.drawText(0, type.digitHeight(), QString::number(digit));
                                 });
    }
    return masks;
}

const Mask& maskOf(Texture::Kind kind, int pitch) {
    Mask& mask = cache().textures[(pitch * 2) + static_cast<int>(kind)];
    if (mask.rows.empty()) {
        mask = drawnMask({0, 0, pitch, pitch}, [&](QPainter& painter) {
            painter.setPen(QPen(Qt::black, pitch * Texture::weightOf(kind), Qt::SolidLine, Qt::RoundCap));
            if (kind == Texture::Kind::Dots) {
                painter.drawPoint(QPointF(pitch, pitch) / 2);
                return;
            }
            for (const int sum : {0, pitch, 2 * pitch}) {
                painter.drawLine(QLineF(-pitch, sum + pitch, 2 * pitch, sum - (2 * pitch)));
            }
        });
    }
    return mask;
}

void forgetMasksIfMany() {
    if (cache().shapes.size() + cache().digits.size() > 1000) {
        cache() = {};
    }
}

}  // namespace gw
