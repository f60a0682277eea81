#include "scene/layers/layers.h"

namespace gw {
namespace {

/// Calls `label(n)` for 1 and for round numbers in view, no closer than `room` pixels.
template <typename Label>
void forEachLabel(int first, int last, int count, double cellSize, int room, const Label& label) {
    int interval = 1;
    for (int round = 0; interval * cellSize < room; ++round) {
        interval = round % 3 == 1 ? interval * 5 / 2 : interval * 2;
    }
    if (interval > 1 && ((interval - 1) * cellSize >= room * 0.7 || interval > count)) {
        label(1);
    }
    for (int number = std::max(interval, first / interval * interval);
         number <= std::min(last + interval, count); number += interval) {
        label(number);
    }
}

}  // namespace

void paintRulers(const PaintContext& context) {
    // Nothing that is said to a player names a cell by its place.
    if (!context.scene.layers.rulers ||
        (context.exhibit.hasPuzzleLook() && context.exhibit.is<shown::OwnWalk>())) {
        return;
    }
    const Camera& camera = context.camera;
    const Board board = camera.board();
    const Type type{camera.scaled(12)};
    const int gap = camera.scaled(camera.cellSize() < walkerRadius(camera) * 2 ? 11 : 8);
    const int height = type.digitHeight() + gap + camera.scaled(6);
    const int width = (type.digitWidth() * digitCount(board.rows)) + gap + camera.scaled(6);

    // A ruler lies along the board's edge, and stays at the edge of the view once that has scrolled away.
    const QRect rect = camera.boardRect();
    const QRect top(0, std::max(rect.top() - height, 0), camera.viewport().width(), height);
    const QRect left(std::max(rect.left() - width, 0), 0, width, camera.viewport().height());
    const CellRect visible = camera.cellsIn({{}, camera.viewport()});
    const auto pinned = [&](QRect ruler, bool isPinned) {
        if (isPinned) {
            context.canvas.fill(ruler, context.scene.theme->paper);
        }
        return isPinned;
    };
    const bool topPinned = pinned(top, rect.top() < height);
    const bool leftPinned = pinned(left, rect.left() < width);

    if (context.canvas.clip().intersects(top)) {
        const int room = (type.digitWidth() * digitCount(board.columns) * 3 / 2) + camera.scaled(4);
        forEachLabel(visible.left, visible.right, board.columns, camera.cell().width(), room,
                     [&](int column) {
                         const int length = type.widths().of(column);
                         const int x = qRound(camera.centreOf({1, column}).x()) - (length / 2);
                         if (x >= (leftPinned ? width : 0) && x + length < top.width()) {
                             context.canvas.number(column, type, {x, top.top() + camera.scaled(6)},
                                                   context.scene.theme->softInk);
                         }
                     });
    }
    if (context.canvas.clip().intersects(left)) {
        const int room = type.digitHeight() * (camera.detailed() ? 2 : 5);
        forEachLabel(visible.top, visible.bottom, board.rows, camera.cell().height(), room, [&](int row) {
            const int y = qRound(camera.centreOf({row, 1}).y()) - (type.digitHeight() / 2);
            // Round digits reach a pixel past their box.
            if (y > (topPinned ? height : 0) && y + type.digitHeight() < left.height()) {
                context.canvas.number(row, type, {left.right() + 1 - gap - type.widths().of(row), y},
                                      context.scene.theme->softInk);
            }
        });
    }
}

}  // namespace gw
