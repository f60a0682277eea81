#include <QPainter>

#include "scene/layers/layers.h"

namespace gw {
namespace {

/// Up to this many rectangles, a mark is a few places to look at; beyond it, a pattern.
constexpr std::size_t fewPlaces = 12;
constexpr double locatorDiameter = 26;

template <typename Visitor>
void forEachVisibleRect(const PaintContext& context, const Mark& mark, int reach, const Visitor& visit) {
    const CellRect near =
        context.camera.cellsIn(context.canvas.clip().adjusted(-reach, -reach, reach, reach));
    for (const CellRect& cells : mark.area) {
        if (!cells.intersected(near).empty()) {
            visit(cells);
        }
    }
}

int lineWidth(const PaintContext& context) {
    return std::max(context.camera.scaled(context.cellsReach(20) ? 2 : 1), context.side / 28);
}

Texture textureOf(const PaintContext& context, MarkStyle style) {
    const int pitch = std::clamp(context.side / 7, context.camera.scaled(6), context.camera.scaled(14));
    return style == MarkStyle::Lost ? Texture{Texture::Kind::Hatch, pitch, context.camera.origin()}
                                    : Texture{Texture::Kind::Dots, pitch * 5 / 4, context.camera.origin()};
}

/// A cell too small for its texture gets a patch of it, so that the words still name what is seen.
void paintPatch(const PaintContext& context, QRect rect, MarkStyle style) {
    const int side = context.camera.scaled(locatorDiameter * 0.8);
    const int line = context.camera.scaled(2);
    const QRgb colour = context.theme.of(style);
    QRect patch(0, 0, side, side);
    patch.moveCenter(rect.center());
    context.canvas.texture(patch, textureOf(context, style), colour);
    context.canvas.fillBetween(patch.adjusted(-line, -line, line, line), patch, colour);
    context.canvas.fill(rect, colour);
}

void paintLocator(const PaintContext& context, QRect rect, QRgb colour) {
    const int diameter = context.camera.scaled(locatorDiameter);
    const QPointF centre = QRectF(rect).center();
    const int line = context.camera.scaled(1);
    context.canvas.stamp({Shape::Kind::Ring, diameter + (2 * line), 5 * line}, centre, context.theme.paper);
    context.canvas.endLayer();
    context.canvas.stamp({Shape::Kind::Ring, diameter, 3 * line}, centre, colour);
    context.canvas.fill(rect.adjusted(-line, -line, line, line), colour);
}

void paintRings(const PaintContext& context, CellRect cells, QRgb colour) {
    if (!context.cellsReach(8)) {
        context.canvas.fill(context.camera.rectOf(cells), colour);
        return;
    }
    const Shape ring{Shape::Kind::Ring, context.side - (2 * (context.side / 14)),
                     std::max(context.camera.scaled(2), context.side / 24)};
    cells = cells.intersected(context.cells);
    for (int row = cells.top; row <= cells.bottom; ++row) {
        for (int column = cells.left; column <= cells.right; ++column) {
            context.canvas.stamp(ring, context.camera.centreOf({row, column}), colour);
        }
    }
}

void paintDashes(const PaintContext& context, QRect rect, QRgb colour) {
    const int line = lineWidth(context);
    // An odd number of parts puts a dash at each corner.
    const auto forEachDash = [&](int first, int length, const auto& dash) {
        const int parts = std::max(5, length / context.camera.scaled(9)) | 1;
        for (Count part = 0; part < parts; part += 2) {
            const auto begin = static_cast<int>(length * part / parts);
            dash(first + begin, static_cast<int>(length * (part + 1) / parts) - begin);
        }
    };
    forEachDash(rect.left(), rect.width(), [&](int left, int width) {
        context.canvas.fill({left, rect.top(), width, line}, colour);
        context.canvas.fill({left, rect.bottom() + 1 - line, width, line}, colour);
    });
    forEachDash(rect.top(), rect.height(), [&](int top, int height) {
        context.canvas.fill({rect.left(), top, line, height}, colour);
        context.canvas.fill({rect.right() + 1 - line, top, line, height}, colour);
    });
}

/// `outer` without `inner`, cased where there is room, as the spotlight is as pale as a cell.
void paintSpotlit(const PaintContext& context, QRect outer, QRect inner) {
    const int line = context.cellsReach(10) ? context.camera.scaled(1) : 0;
    const QRect within = outer.adjusted(line, line, -line, -line);
    context.canvas.fillBetween(within, inner, context.theme.spotlight);
    if (line > 0) {
        context.canvas.fillBetween(outer, within, context.theme.warning);
    }
}

void paintChanges(const PaintContext& context, CellRect cells) {
    const int inset = context.side / 4;
    const int line = lineWidth(context) + (context.cellsReach(20) ? context.camera.scaled(1) : 0);
    for (const Cell cell : cellsOf(cells.intersected(context.cells))) {
        const QRect square = context.camera.rectOf(CellRect::of(cell)).adjusted(inset, inset, -inset, -inset);
        paintSpotlit(context, square.adjusted(-line, -line, line, line), square);
        context.canvas.fill(square, context.exhibit.problem.terrain.isFree(cell) ? context.theme.blockedCell
                                                                                 : context.theme.lightCell);
    }
}

void paintBeacon(const PaintContext& context, const Mark& mark, CellRect cells) {
    const QRect rect = context.camera.rectOf(cells);
    const QRgb colour = context.theme.of(mark.style);
    const int line = lineWidth(context);
    const int overhang = context.camera.scaled(6);
    const bool tiny = std::max(rect.width(), rect.height()) < context.camera.scaled(locatorDiameter / 2);
    if (mark.style == MarkStyle::Fence) {
        context.canvas.fill(
            {rect.right() + 1 - line, rect.top() - overhang, 2 * line, rect.height() + (2 * overhang)},
            colour);
    } else if (mark.style == MarkStyle::FenceBelow) {
        context.canvas.fill(
            {rect.left() - overhang, rect.bottom() + 1 - line, rect.width() + (2 * overhang), 2 * line},
            colour);
    } else if (tiny && mark.area.size() <= fewPlaces) {
        isTextured(mark.style) ? paintPatch(context, rect, mark.style) : paintLocator(context, rect, colour);
    } else if (mark.style == MarkStyle::Change) {
        paintChanges(context, cells);
    } else if (mark.style == MarkStyle::Culprit || mark.style == MarkStyle::Notice) {
        paintRings(context, cells, colour);
    }
}

}  // namespace

void paintMarkTextures(const PaintContext& context) {
    for (const Mark& mark : context.exhibit.explanation.marks) {
        if (isTextured(mark.style)) {
            const Texture texture = textureOf(context, mark.style);
            forEachVisibleRect(context, mark, 2, [&](CellRect cells) {
                context.canvas.texture(context.camera.rectOf(cells), texture, context.theme.of(mark.style));
            });
        }
    }
}

void paintMarkOutlines(const PaintContext& context) {
    const int line = lineWidth(context);
    // Dashes keep clear of other outlines, unless the cell's corners are needed for numbers.
    const int inset = context.exhibit.walk ? 0 : context.side / 10;
    for (const Mark& mark : context.exhibit.explanation.marks) {
        const QRgb colour = context.theme.of(mark.style);
        if (mark.style == MarkStyle::Hint) {
            forEachVisibleRect(context, mark, line, [&](CellRect cells) {
                paintDashes(context, context.camera.rectOf(cells).adjusted(inset, inset, -inset, -inset),
                            colour);
            });
        } else if (isTextured(mark.style) && mark.area.size() == 1) {
            const QRect rect = context.camera.rectOf(mark.area.front());
            if (mark.area.front().cellCount() > 1 || !context.cellsReach(20)) {
                context.canvas.fillBetween(rect, rect.adjusted(line, line, -line, -line), colour);
            } else if (rect.intersects(context.canvas.clip())) {
                context.canvas.stamp({Shape::Kind::Frame, context.side, line}, QRectF(rect).center(), colour);
            }
        }
    }
}

void paintMarkBeacons(const PaintContext& context) {
    for (const Mark& mark : context.exhibit.explanation.marks) {
        forEachVisibleRect(context, mark, context.camera.scaled(locatorDiameter),
                           [&](CellRect cells) { paintBeacon(context, mark, cells); });
    }
}

void paintLitCells(const PaintContext& context) {
    const Subject* const lit = context.scene.lit.get();
    if (lit == nullptr) {
        return;
    }
    const QRgb colour = context.theme.spotlight;
    const int frame = context.cellsReach(10) ? std::max(context.camera.scaled(3), context.side / 9) : 0;
    for (const CellRect& rect : lit->area) {
        if (!context.camera.detailed()) {
            const int grown = rect.cellCount() == 1 ? context.camera.scaled(4) : 0;
            context.canvas.painter().fillRect(
                context.camera.rectOf(rect).adjusted(-grown, -grown, grown, grown),
                QColor(qRed(colour), qGreen(colour), qBlue(colour), 150));
            continue;
        }
        for (const Cell cell : cellsOf(rect.intersected(context.cells))) {
            if (lit->colour.value_or(colourOf(cell)) == colourOf(cell) &&
                context.exhibit.problem.terrain.isFree(cell) == (lit->kind == Subject::Kind::FreeCells)) {
                const QRect box = context.camera.rectOf(CellRect::of(cell));
                paintSpotlit(context, box, frame > 0 ? box.adjusted(frame, frame, -frame, -frame) : QRect());
            }
        }
    }
}

}  // namespace gw
