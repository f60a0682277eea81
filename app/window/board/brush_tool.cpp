#include "language/wording.h"
#include "window/board/tool.h"

namespace gw {
namespace {

/// A fast mouse reports points far apart; the stroke still has no gaps.
std::vector<Cell> cellsBetween(Cell from, Cell to) {
    const int steps = std::max({std::abs(to.row - from.row), std::abs(to.column - from.column), 1});
    std::vector<Cell> cells;
    for (int step = 0; step <= steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        cells.push_back(
            {qRound(std::lerp(from.row, to.row, share)), qRound(std::lerp(from.column, to.column, share))});
    }
    return cells;
}

class BrushTool final : public Tool {
public:
    BrushTool(Document& document, BoardView& view, Tile tile) : Tool(document, view), mainTile_(tile) {}

    bool press(Cell cell, Act act) override {
        const Tile otherTile = mainTile_ == Tile::Blocked ? Tile::Free : Tile::Blocked;
        tile_ = act == Act::Main ? mainTile_ : otherTile;
        gesture_ = document().beginGesture();
        last_ = cell;
        paintTo(cell);
        return true;
    }

    void drag(QPointF point) override { paintTo(view().cellAt(point)); }
    void click(Cell cell, Act act) override { press(cell, act); }

    bool key(const QKeyEvent& event) override {
        const std::optional<Direction> direction = directionOfArrow(event);
        const std::optional<Cell> from = view().selected();
        if (direction && from && event.modifiers().testFlag(Qt::ShiftModifier)) {
            press(*from, Act::Main);
            paintTo(moved(*from, *direction));
        }
        return false;
    }

    Qt::CursorShape cursorOver(Cell /*cell*/) const override { return Qt::CrossCursor; }

    QString hint() const override {
        return toText(
            mainTile_ == Tile::Blocked
                ? Message::tr("Drag to block cells, right-drag to erase. Keys: Enter, Shift+arrows.")
                : Message::tr(
                      "Drag to erase blocked cells, right-drag to block. Keys: Enter, Shift+arrows."));
    }

private:
    void paintTo(Cell cell) {
        const std::vector<Cell> cells = cellsBetween(std::exchange(last_, cell), cell);
        document().playback().pause();
        document().edit(
            tile_ == Tile::Blocked ? Message::tr("block cells") : Message::tr("erase blocked cells"),
            painted(document().draft(), cells, tile_), gesture_);
    }

    Tile mainTile_;
    Tile tile_ = Tile::Blocked;
    Cell last_;
    Gesture gesture_ = Gesture::None;
};

}  // namespace

std::unique_ptr<Tool> makeBrushTool(Document& document, BoardView& view, Tile tile) {
    return std::make_unique<BrushTool>(document, view, tile);
}

}  // namespace gw
