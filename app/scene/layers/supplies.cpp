#include "scene/layers/layers.h"

namespace gw {

void paintSupplies(const Stage& stage) {
    if (!stage.cellsReach(18)) {
        return;
    }
    const Type type{std::max(stage.camera.scaled(10), stage.side / 4), true};
    const int diameter = type.pixelSize * 3 / 2;
    const std::optional<Cell> start = stage.exhibit.start();
    for (const auto [cell, moves] : stage.exhibit.explanation.supplies) {
        if (!stage.cells.contains(cell)) {
            continue;
        }
        // The start and the end have a marker in the middle.
        const int offset =
            cell == start || cell == stage.exhibit.rules.end ? (diameter / 2) + 1 : stage.side / 2;
        const QPoint centre = stage.cornerOf(cell) + QPoint(offset, offset);
        stage.canvas.stamp(Shape::disc(diameter), centre, stage.theme.other);
        stage.canvas.number(moves, type, centre - QPoint(type.digitWidth() / 2, (type.digitHeight() + 1) / 2),
                            stage.theme.paper);
    }
}

}  // namespace gw
