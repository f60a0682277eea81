#pragma once

#include <QMargins>
#include <QPointF>
#include <QRect>

#include "model/board.h"

namespace gw {

/// Places a board in a viewport. Every length is in device pixels.
class Camera {
public:
    /// From this size up cells are drawn one by one, and a whole number of pixels wide so that all are alike.
    static constexpr int smallestDetailedCell = 4;

    Camera() = default;
    /// `scale` is the device pixels in a pixel of text. `origin` is the board's top left corner.
    Camera(Board board, QSize viewport, double scale, double cellSize, QPointF origin);
    static Camera fitting(Board board, QSize viewport, double scale);
    /// The room that rulers, labels and a walker on the edge need around a board.
    static QMargins marginsFor(Board board, double scale);

    Board board() const { return board_; }
    QSize viewport() const { return viewport_; }
    double scale() const { return scale_; }
    double cellSize() const { return cellSize_; }
    /// A square, except that a long thin board is stretched across so that it never vanishes.
    QSizeF cell() const { return cell_; }
    QPoint origin() const { return origin_; }
    bool detailed() const { return cellSize_ >= smallestDetailedCell; }
    /// `length` pixels of text, in device pixels.
    int scaled(double length) const { return qRound(length * scale_); }

    /// Keeps the point of the board under `anchor` where it is.
    Camera zoomedBy(double factor, QPointF anchor) const;
    /// Some of the board always stays in view.
    Camera pannedBy(QPointF offset) const;
    /// Pans no more than it takes to bring `point` at least `share` of the viewport from each edge, and
    /// never uncovers more than the board's margins.
    Camera showing(QPointF point, double share) const;
    Camera resized(QSize viewport, double scale) const;

    QPointF centreOf(Cell cell) const {
        return {origin_.x() + ((cell.column - 0.5) * cell_.width()),
                origin_.y() + ((cell.row - 0.5) * cell_.height())};
    }
    QRect rectOf(CellRect cells) const;
    QRect boardRect() const { return rectOf(board_.bounds()); }
    /// May lie off the board.
    Cell cellAt(QPointF point) const;
    /// The cells of the board that `rect` touches.
    CellRect cellsIn(QRect rect) const;

    friend bool operator==(const Camera&, const Camera&) = default;

private:
    Board board_;
    QSize viewport_;
    double scale_ = 1;
    double zoom_ = 1;  // the cell size before rounding, so that small turns of a wheel add up
    double cellSize_ = 1;
    QSizeF cell_{1, 1};
    QPoint origin_;
};

}  // namespace gw
