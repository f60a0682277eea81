#include <QPainter>

#include "scene/layers/layers.h"

namespace gw {
namespace {

/// Up to this many rectangles, a mark is a few places to look at; beyond it, a pattern.
constexpr std::size_t fewPlaces = 12;
constexpr double locatorDiameter = 26;

template <typename Visitor>
void forEachVisibleRect(const Stage& stage, const Mark& mark, int reach, const Visitor& visit) {
    const CellRect near = stage.camera.cellsIn(stage.canvas.clip().adjusted(-reach, -reach, reach, reach));
    for (const CellRect& cells : mark.area) {
        if (!cells.intersected(near).empty()) {
            visit(cells);
        }
    }
}

int lineWidth(const Stage& stage) {
    return std::max(stage.camera.scaled(stage.cellsReach(20) ? 2 : 1), stage.side / 28);
}

void paintLocator(const Stage& stage, QRect rect, QRgb colour) {
    const int diameter = stage.camera.scaled(locatorDiameter);
    const QPointF centre = QRectF(rect).center();
    const int line = stage.camera.scaled(1);
    stage.canvas.stamp({Shape::Kind::Ring, diameter + (2 * line), 5 * line}, centre, stage.theme.paper);
    stage.canvas.endLayer();
    stage.canvas.stamp({Shape::Kind::Ring, diameter, 3 * line}, centre, colour);
    stage.canvas.fill(rect.adjusted(-line, -line, line, line), colour);
}

void paintRings(const Stage& stage, CellRect cells, QRgb colour) {
    if (!stage.cellsReach(8)) {
        stage.canvas.fill(stage.camera.rectOf(cells), colour);
        return;
    }
    const Shape ring{Shape::Kind::Ring, stage.side - (2 * (stage.side / 14)),
                     std::max(stage.camera.scaled(2), stage.side / 16)};
    cells = cells.intersected(stage.cells);
    for (int row = cells.top; row <= cells.bottom; ++row) {
        for (int column = cells.left; column <= cells.right; ++column) {
            stage.canvas.stamp(ring, stage.camera.centreOf({row, column}), colour);
        }
    }
}

void paintDashes(const Stage& stage, QRect rect, QRgb colour) {
    const int line = lineWidth(stage);
    const int dashes = stage.cellsReach(30) ? 9 : 5;
    // An odd number of parts puts a dash at each corner.
    for (int part = 0; part < dashes; part += 2) {
        const int left = rect.left() + (rect.width() * part / dashes);
        const int top = rect.top() + (rect.height() * part / dashes);
        const int width = rect.left() + (rect.width() * (part + 1) / dashes) - left;
        const int height = rect.top() + (rect.height() * (part + 1) / dashes) - top;
        stage.canvas.fill({left, rect.top(), width, line}, colour);
        stage.canvas.fill({left, rect.bottom() + 1 - line, width, line}, colour);
        stage.canvas.fill({rect.left(), top, line, height}, colour);
        stage.canvas.fill({rect.right() + 1 - line, top, line, height}, colour);
    }
}

void paintBeacon(const Stage& stage, const Mark& mark, CellRect cells) {
    const QRect rect = stage.camera.rectOf(cells);
    const QRgb colour = stage.theme.of(mark.style);
    const int line = lineWidth(stage);
    const int overhang = stage.camera.scaled(6);
    const bool tiny = std::max(rect.width(), rect.height()) < stage.camera.scaled(locatorDiameter / 2);
    if (mark.style == MarkStyle::Fence) {
        stage.canvas.fill(
            {rect.right() + 1 - line, rect.top() - overhang, 2 * line, rect.height() + (2 * overhang)},
            colour);
    } else if (mark.style == MarkStyle::FenceBelow) {
        stage.canvas.fill(
            {rect.left() - overhang, rect.bottom() + 1 - line, rect.width() + (2 * overhang), 2 * line},
            colour);
    } else if (tiny && mark.area.size() <= fewPlaces) {
        paintLocator(stage, rect, colour);
    } else if (mark.style == MarkStyle::Culprit) {
        paintRings(stage, cells, colour);
    }
}

}  // namespace

void paintMarkTextures(const Stage& stage) {
    const int pitch = std::clamp(stage.side / 7, stage.camera.scaled(6), stage.camera.scaled(14));
    for (const Mark& mark : stage.exhibit.explanation.marks) {
        if (isTextured(mark.style)) {
            const Texture texture{mark.style == MarkStyle::Lost ? Texture::Kind::Hatch : Texture::Kind::Dots,
                                  pitch, stage.camera.origin()};
            forEachVisibleRect(stage, mark, 2, [&](CellRect cells) {
                stage.canvas.texture(stage.camera.rectOf(cells), texture, stage.theme.of(mark.style));
            });
        }
    }
}

void paintMarkOutlines(const Stage& stage) {
    const int line = lineWidth(stage);
    // Dashes keep clear of other outlines, unless the cell's corners are needed for numbers.
    const int inset = stage.exhibit.walk ? 0 : stage.side / 7;
    for (const Mark& mark : stage.exhibit.explanation.marks) {
        const QRgb colour = stage.theme.of(mark.style);
        if (mark.style == MarkStyle::Hint) {
            forEachVisibleRect(stage, mark, line, [&](CellRect cells) {
                paintDashes(stage, stage.camera.rectOf(cells).adjusted(inset, inset, -inset, -inset), colour);
            });
        } else if (isTextured(mark.style) && mark.area.size() == 1) {
            const QRect rect = stage.camera.rectOf(mark.area.front());
            stage.canvas.fillBetween(rect, rect.adjusted(line, line, -line, -line), colour);
        }
    }
}

void paintMarkBeacons(const Stage& stage) {
    for (const Mark& mark : stage.exhibit.explanation.marks) {
        forEachVisibleRect(stage, mark, stage.camera.scaled(locatorDiameter),
                           [&](CellRect cells) { paintBeacon(stage, mark, cells); });
    }
}

}  // namespace gw
