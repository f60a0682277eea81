#pragma once

#include <algorithm>

#include "scene/canvas/canvas.h"
#include "scene/scene.h"

namespace gw {

/// What every layer draws from, and the measures they must agree on.
struct PaintContext {
    PaintContext(const Scene& shown, const Camera& lens, Canvas& target);

    const Scene& scene;
    const Exhibit& exhibit;
    const RobotMap* map;  ///< null for none
    const Theme& theme;   ///< the board's; the scene's own is for what lies round it
    const Camera& camera;
    Canvas& canvas;

    CellRect cells;  ///< those that touch the clip
    int side;        ///< of a cell, in whole pixels
    int trailWidth;
    /// Turns a step into an index into Theme::trail.
    double shadesPerStep;

    /// Whether a cell is at least this many pixels of text wide.
    bool cellsReach(double size) const { return side >= camera.scaled(size); }
    int shadeAt(double step) const {
        return std::min(static_cast<int>(step * shadesPerStep), Theme::trailShades - 1);
    }
    QPoint cornerOf(Cell cell) const {
        return camera.origin() + (QPoint(cell.column - 1, cell.row - 1) * side);
    }
    QRgb cellColour(Colour colour) const;
    /// Whether anything within `reach` of `point` is in the clip.
    bool isNear(QPointF point, double reach) const {
        return QRectF(canvas.clip()).adjusted(-reach, -reach, reach, reach).contains(point);
    }

    template <typename Visitor>
    void forEachCell(const Visitor& visit) const {
        for (int row = cells.top; row <= cells.bottom; ++row) {
            for (int column = cells.left; column <= cells.right; ++column) {
                visit(Cell{row, column});
            }
        }
    }
};

}  // namespace gw
