#pragma once

#include <QPointF>
#include <optional>
#include <vector>

#include "model/wall.h"
#include "scene/camera.h"

namespace gw {

/// A drag along the lines between cells. Its points are in pixels of text.
class WallStroke {
public:
    /// Nothing where the point is well inside a cell, or the cells are too small to aim between them.
    static std::optional<WallStroke> at(QPointF point, const Camera& camera);

    /// The side that it began on.
    Wall first() const { return first_; }
    /// At a corner, only the drag can tell which side is meant.
    bool beganOnACorner() const { return beganOnACorner_; }
    /// The sides from where it was to the corner nearest `point`.
    std::vector<Wall> reach(QPointF point, const Camera& camera);

private:
    Wall first_;
    bool beganOnACorner_ = false;
    QPoint corner_;  // in cells, from the board's top left
};

}  // namespace gw
