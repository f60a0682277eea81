#include "scene/layers/layers.h"

namespace gw {

void paintSupplies(const PaintContext& context) {
    if (!context.cellsReach(18)) {
        return;
    }
    const Type type{std::max(context.camera.scaled(10), context.side / 4), true};
    const int diameter = type.pixelSize * 3 / 2;
    const std::optional<Cell> start = context.exhibit.start();
    for (const auto [cell, moves] : context.exhibit.explanation.supplies) {
        if (!context.cells.contains(cell)) {
            continue;
        }
        // The start and the end have a marker in the middle.
        const int offset =
            cell == start || cell == context.exhibit.rules.end ? (diameter / 2) + 1 : context.side / 2;
        const QPoint centre = context.cornerOf(cell) + QPoint(offset, offset);
        context.canvas.stamp(Shape::disc(diameter), centre, context.theme.other);
        context.canvas.number(moves, type,
                              centre - QPoint(type.digitWidth() / 2, (type.digitHeight() + 1) / 2),
                              context.theme.paper);
    }
}

}  // namespace gw
