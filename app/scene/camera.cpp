#include "scene/camera.h"

#include <QtMath>
#include <cmath>

namespace gw {
namespace {

constexpr double largestFittedCell = 150;
constexpr double largestCell = 240;

/// How far to pan along one axis; see Camera::showing.
double panToShow(double point, double share, int viewport, int boardFirst, int boardLast) {
    const double wanted = std::clamp(point, viewport * share, viewport * (1 - share)) - point;
    return std::clamp<double>(wanted, std::min(0, viewport - boardLast), std::max(0, -boardFirst));
}

}  // namespace

Camera::Camera(Board board, QSize viewport, double scale, double cellSize, QPointF origin)
    : board_(board),
      viewport_(viewport),
      scale_(scale),
      zoom_(cellSize),
      cellSize_(cellSize >= smallestDetailedCell ? std::floor(cellSize) : cellSize),
      cell_(std::max(cellSize_, double{smallestDetailedCell} / board.columns),
            std::max(cellSize_, double{smallestDetailedCell} / board.rows)),
      origin_(origin.toPoint()) {}

QMargins Camera::marginsFor(Board board, double scale) {
    return QMargins(24 + (8 * digitCount(board.rows)), 34, 26, 22) * scale;
}

Camera Camera::fitting(Board board, QSize viewport, double scale) {
    const QRectF room = QRect({}, viewport) - marginsFor(board, scale);
    const double size = std::min({std::max(room.width(), 16.0) / board.columns,
                                  std::max(room.height(), 16.0) / board.rows, largestFittedCell * scale});
    const QSize extent = Camera(board, viewport, scale, size, {}).boardRect().size();
    return {board, viewport, scale, size, room.center() - (QPointF(extent.width(), extent.height()) / 2)};
}

Camera Camera::zoomedBy(double factor, QPointF anchor) const {
    const double smallest = fitting(board_, viewport_, scale_).zoom_ / 2;
    const double size = std::clamp(zoom_ * factor, smallest, largestCell * scale_);
    const QSizeF next = Camera(board_, viewport_, scale_, size, {}).cell_;
    const QPointF offset = anchor - origin_;
    const QPointF stretched(offset.x() * next.width() / cell_.width(),
                            offset.y() * next.height() / cell_.height());
    return Camera(board_, viewport_, scale_, size, anchor - stretched).pannedBy({});
}

Camera Camera::pannedBy(QPointF offset) const {
    const auto kept = [&](double origin, int extent, int viewport) {
        const int inView = std::min({scaled(60), extent, viewport / 2});
        return std::clamp<double>(origin, inView - extent, viewport - inView);
    };
    const QPointF origin = origin_ + offset;
    const QSize extent = boardRect().size();
    return {board_,
            viewport_,
            scale_,
            zoom_,
            {kept(origin.x(), extent.width(), viewport_.width()),
             kept(origin.y(), extent.height(), viewport_.height())}};
}

Camera Camera::showing(QPointF point, double share) const {
    const QRect outer = boardRect() + marginsFor(board_, scale_);
    return pannedBy({panToShow(point.x(), share, viewport_.width(), outer.left(), outer.right() + 1),
                     panToShow(point.y(), share, viewport_.height(), outer.top(), outer.bottom() + 1)});
}

Camera Camera::resized(QSize viewport, double scale) const {
    const QSize growth = viewport - viewport_;
    return Camera(board_, viewport, scale, zoom_, origin_)
        .pannedBy(QPointF(growth.width(), growth.height()) / 2);
}

QRect Camera::rectOf(CellRect cells) const {
    const QPoint first(qRound((cells.left - 1) * cell_.width()), qRound((cells.top - 1) * cell_.height()));
    const QPoint past(qRound(cells.right * cell_.width()), qRound(cells.bottom * cell_.height()));
    return {origin_ + first, QSize(std::max(1, past.x() - first.x()), std::max(1, past.y() - first.y()))};
}

Cell Camera::cellAt(QPointF point) const {
    return {qFloor((point.y() - origin_.y()) / cell_.height()) + 1,
            qFloor((point.x() - origin_.x()) / cell_.width()) + 1};
}

CellRect Camera::cellsIn(QRect rect) const {
    const QPointF last = QRectF(rect).bottomRight() - QPointF(1e-6, 1e-6);
    return CellRect::spanning(cellAt(rect.topLeft()), cellAt(last)).intersected(board_.bounds());
}

}  // namespace gw
