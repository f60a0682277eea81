#pragma once

#include <QRect>
#include <QRgb>
#include <array>
#include <span>

#include "scene/canvas/shape.h"

class QPainter;

namespace gw {

/// Lines or dots, `pitch` apart and counted from `anchor`. They are thin, so that a cell keeps its colour.
struct Texture {
    enum class Kind : std::uint8_t { Hatch, Dots };
    /// The width of a line or a dot, as a share of the pitch.
    static constexpr double weightOf(Kind kind) { return kind == Kind::Dots ? 0.26 : 0.1; }

    Kind kind = Kind::Hatch;
    int pitch = 8;
    QPoint anchor;
};

/// The few things that a board needs by the hundred thousand. QPainter takes too long over each, so the
/// layers draw through this, and it is either pixels or vectors underneath. Colours are opaque.
class Canvas {
public:
    explicit Canvas(QRect clip) : clip_(clip) {}
    virtual ~Canvas() = default;
    Q_DISABLE_COPY_MOVE(Canvas)

    /// Nothing outside it needs drawing.
    QRect clip() const { return clip_; }

    virtual void fill(QRect rect, QRgb colour) = 0;
    /// Offers a whole chessboard, by the colours of its first two cells. True if the canvas has drawn it, and
    /// will take from fillCells() only the cells that differ.
    virtual bool layGround(QRect /*rect*/, int /*side*/, std::array<QRgb, 2> /*colours*/) { return false; }
    /// Square cells side by side.
    virtual void fillCells(QPoint topLeft, int side, std::span<const QRgb> colours) = 0;
    virtual void texture(QRect rect, const Texture& texture, QRgb colour) = 0;
    /// Precondition: the centre is on a whole or half pixel.
    virtual void stamp(const Shape& shape, QPointF centre, QRgb colour) = 0;
    virtual void number(Count value, const Type& type, QPoint topLeft, QRgb colour) = 0;
    /// For whatever is rare. Antialiased, and clipped.
    virtual QPainter& painter() = 0;
    /// Within a layer, things of different colours may be drawn in any order.
    virtual void endLayer() {}

    /// `outer` without `inner`.
    void fillBetween(QRect outer, QRect inner, QRgb colour) {
        inner &= outer;
        if (inner.isEmpty()) {
            fill(outer, colour);
            return;
        }
        fill({outer.topLeft(), QPoint(outer.right(), inner.top() - 1)}, colour);
        fill({QPoint(outer.left(), inner.top()), QPoint(inner.left() - 1, inner.bottom())}, colour);
        fill({QPoint(inner.right() + 1, inner.top()), QPoint(outer.right(), inner.bottom())}, colour);
        fill({QPoint(outer.left(), inner.bottom() + 1), outer.bottomRight()}, colour);
    }

private:
    QRect clip_;
};

}  // namespace gw
