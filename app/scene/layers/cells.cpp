#include <vector>

#include "exhibit/exhibit.h"
#include "scene/layers/layers.h"

namespace gw {
namespace {

constexpr double smallestCellWithAnInset = 12;
constexpr double smallestCellWithATick = 20;

/// Turns joy into a share for mix(): none for the lowest on the board, `most` for the highest.
class JoyShare {
public:
    JoyShare(const Exhibit& exhibit, int most)
        : lowest_(exhibit.measures.joy.lowest),
          perJoy_(exhibit.measures.joy.highest > lowest_
                      ? static_cast<float>(most) / static_cast<float>(exhibit.measures.joy.highest - lowest_)
                      : 0) {}
    int operator()(Joy joy) const { return static_cast<int>(static_cast<float>(joy - lowest_) * perJoy_); }

private:
    Joy lowest_;
    float perJoy_;
};

void tintRow(const PaintContext& context, int row, std::span<QRgb> colours) {
    const Problem& problem = context.exhibit.problem;
    const int left = context.cells.left;
    if (!problem.terrain.tiles().empty()) {
        const auto tiles = problem.terrain.tiles().row(row).subspan(left - 1);
        for (std::size_t at = 0; at < colours.size(); ++at) {
            colours[at] = tiles[at] == Tile::Blocked ? context.theme.blockedCell : colours[at];
        }
    } else if (problem.seeksJoy() && context.cellsReach(6) && !context.cellsReach(smallestCellWithAnInset)) {
        const auto values = problem.joy.row(row).subspan(left - 1);
        const JoyShare share(context.exhibit, 128);
        for (std::size_t at = 0; at < colours.size(); ++at) {
            colours[at] = mix(colours[at], context.theme.joy, share(values[at]));
        }
    }
    if (showsWorkingCells(context) && !context.cellsReach(smallestCellWithATick)) {
        for (int at = 0; at < std::ssize(colours); ++at) {
            if (verdictWith(context.exhibit.problem, {row, left + at}, context.scene.tried.get()) ==
                Verdict::Solved) {
                colours[at] = mix(colours[at], context.theme.good, 90);
            }
        }
    }
}

}  // namespace

bool showsWorkingCells(const PaintContext& context) {
    return context.scene.layers.workingCells && !context.exhibit.isVeiled() &&
           hasCellsToTry(context.exhibit.problem);
}

void paintCells(const PaintContext& context) {
    if (context.cells.empty()) {
        return;
    }
    const std::array ground{context.cellColour(colourOf({context.cells.top, context.cells.left})),
                            context.cellColour(opposite(colourOf({context.cells.top, context.cells.left})))};
    const Problem& problem = context.exhibit.problem;
    const bool mayBeTinted = !problem.terrain.isPlain() || problem.seeksJoy() || showsWorkingCells(context);
    if (context.canvas.layGround(context.camera.rectOf(context.cells), context.side, ground) &&
        !mayBeTinted) {
        return;
    }
    std::vector<QRgb> colours(context.cells.columns());
    for (int row = context.cells.top; row <= context.cells.bottom; ++row) {
        const Cell first{row, context.cells.left};
        const std::array pair{ground[(row - context.cells.top) % 2],
                              ground[(row - context.cells.top + 1) % 2]};
        for (std::size_t at = 0; at < colours.size(); ++at) {
            colours[at] = pair[at % 2];
        }
        tintRow(context, row, colours);
        context.canvas.fillCells(context.cornerOf(first), context.side, colours);
    }
}

void paintGrid(const PaintContext& context) {
    if (context.exhibit.colouring() != Colouring::Hidden || context.cells.empty()) {
        return;
    }
    const QRect rect = context.camera.rectOf(context.cells);
    const int line = context.cellsReach(16) ? context.camera.scaled(1) : 1;
    const QRgb colour = mix(context.theme.lightCell, context.theme.softInk,
                            context.cellsReach(16) ? (context.exhibit.hasPuzzleLook() ? 70 : 110) : 50);
    for (int x = rect.left(); x <= rect.right(); x += context.side) {
        context.canvas.fill({x, rect.top(), line, rect.height()}, colour);
    }
    for (int y = rect.top(); y <= rect.bottom(); y += context.side) {
        context.canvas.fill({rect.left(), y, rect.width(), line}, colour);
    }
}

void paintWalls(const PaintContext& context) {
    const Terrain& terrain = context.exhibit.problem.terrain;
    const int half = std::max(1, context.side / (context.exhibit.hasPuzzleLook() ? 16 : 22));
    const int thickness = context.cellsReach(8) ? 2 * half : 1;
    // A wall reaches a little into the cells around it.
    const auto [top, left, bottom, right] = context.cells;
    const CellRect near =
        CellRect{top - 1, left - 1, bottom + 1, right + 1}.intersected(terrain.board().bounds());
    const QRect board = context.camera.boardRect();
    for (const Wall wall : terrain.wallsOf(near)) {
        const int length = context.side + thickness;
        context.canvas.fill(
            QRect(context.cornerOf(wall.otherCell()) - QPoint(half, half),
                  wall.side == Walls::Right ? QSize(thickness, length) : QSize(length, thickness)) &
                board,
            context.theme.blockedCell);
    }
}

void paintBlockedColours(const PaintContext& context) {
    const Exhibit& exhibit = context.exhibit;
    if (exhibit.colouring() != Colouring::EvenIfBlocked || exhibit.problem.terrain.isPlain() ||
        !context.cellsReach(smallestCellWithAnInset)) {
        return;
    }
    const Shape disc = Shape::disc(context.side * 2 / 5);
    context.forEachCell([&](Cell cell) {
        if (!exhibit.problem.terrain.isFree(cell)) {
            context.canvas.stamp(disc, context.camera.centreOf(cell), context.theme.cell(colourOf(cell)));
        }
    });
}

void paintJoyShading(const PaintContext& context) {
    const JoyTable& joy = context.exhibit.problem.joy;
    if (!context.exhibit.problem.seeksJoy() || !context.cellsReach(smallestCellWithAnInset) ||
        numbersEveryCell(context)) {
        return;
    }
    // A square that grows and deepens with the joy, inside a frame that keeps the cell's own colour.
    const JoyShare share(context.exhibit, 256);
    const std::array ground{context.cellColour(Colour::Light), context.cellColour(Colour::Dark)};
    context.forEachCell([&](Cell cell) {
        if (const int strength = share(joy[cell]); strength > 0) {
            const int inset = qRound(context.side * (0.36 - (0.2 * strength / 256)));
            const int size = context.side - (2 * inset);
            context.canvas.fill({context.cornerOf(cell) + QPoint(inset, inset), QSize(size, size)},
                                mix(ground[static_cast<std::size_t>(colourOf(cell))], context.theme.joy,
                                    50 + (strength * 3 / 4)));
        }
    });
}

void paintWorkingCells(const PaintContext& context) {
    if (!showsWorkingCells(context) || !context.cellsReach(smallestCellWithATick)) {
        return;
    }
    const int size = std::max(context.camera.scaled(5), context.side / 6);
    const int thickness = std::max(context.camera.scaled(1.4), size / 4);
    const int offset = context.side - size;
    context.forEachCell([&](Cell cell) {
        const QPoint centre = context.cornerOf(cell) + QPoint(offset, offset);
        const Verdict verdict = verdictWith(context.exhibit.problem, cell, context.scene.tried.get());
        if (verdict == Verdict::Solved) {
            context.canvas.stamp({Shape::Kind::Tick, size, thickness}, centre, context.theme.good);
        } else if (verdict == Verdict::Impossible) {
            context.canvas.stamp({Shape::Kind::Cross, size * 2 / 3, std::max(1, thickness * 3 / 4)}, centre,
                                 context.theme.bad);
        }
    });
}

void paintWalkCounts(const PaintContext& context) {
    const TriedCells* const tried = context.scene.tried.get();
    if (!showsWorkingCells(context) || tried == nullptr || tried->walks.empty()) {
        return;
    }
    const int digits = digitCount(std::ranges::max(tried->walks));
    const Type type{std::min(context.side / 6, context.side * 6 / (5 * (digits + 1))), true};
    if (type.pixelSize < context.camera.scaled(8)) {
        return;
    }
    context.forEachCell([&](Cell cell) {
        if (const Count walks = tried->walks[context.exhibit.problem.board().indexOf(cell)]; walks > 0) {
            const QSize size(type.widths().of(walks), type.digitHeight());
            const QPoint corner = context.cornerOf(cell) +
                                  QPoint(context.side - size.width(), context.side - size.height()) -
                                  (QPoint(2, 2) * size.height() / 3) - QPoint(1, 1);
            const int margin = size.height() / 2;
            context.canvas.fill(QRect(corner, size).adjusted(-margin, -margin, margin, margin),
                                context.theme.good);
            context.canvas.number(walks, type, corner, context.theme.paper);
        }
    });
}

}  // namespace gw
