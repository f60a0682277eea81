#include <QKeyEvent>

#include "document/document.h"
#include "language/wording.h"
#include "window/board/board_view.h"
#include "window/board/tool.h"

namespace gw {
namespace {

class ShelfTool final : public Tool {
public:
    using Tool::Tool;

    bool press(Cell cell, Act act) override {
        tile_ = act == Act::Main ? Tile::Blocked : Tile::Free;
        gesture_ = document().beginGesture();
        anchor_ = cell;
        corner_.reset();
        stretchTo(cell);
        return true;
    }
    void drag(QPointF point) override { stretchTo(view().cellAt(point)); }
    void click(Cell cell, Act act) override { press(cell, act); }

    bool key(const QKeyEvent& event) override {
        const std::optional<Direction> direction = directionOfArrow(event);
        const std::optional<Cell> from = view().selected();
        if (direction && from && event.modifiers().testFlag(Qt::ShiftModifier)) {
            if (from != corner_) {
                press(*from, Act::Main);
            }
            stretchTo(moved(*from, *direction));
        } else if (direction) {
            corner_.reset();
        }
        return false;
    }

    Qt::CursorShape cursorOver(Cell /*cell*/) const override { return Qt::CrossCursor; }
    QString hint() const override {
        return toText(Message::tr("Drag to block a rectangle, right-drag to erase one. Keys: Shift+arrows."));
    }

private:
    void stretchTo(Cell cell) {
        const Board board = document().problem().board();
        if (std::exchange(corner_, board.clamped(cell)) != board.clamped(cell)) {
            document().playback().pause();
            document().edit(
                tile_ == Tile::Blocked ? Message::tr("block cells") : Message::tr("erase blocked cells"),
                painted(document().draftBefore(gesture_), cellsOf(CellRect::spanning(anchor_, *corner_)),
                        tile_),
                gesture_);
        }
    }

    Tile tile_ = Tile::Blocked;
    Cell anchor_;
    std::optional<Cell> corner_;
    Gesture gesture_ = Gesture::None;
};

}  // namespace

std::unique_ptr<Tool> makeShelfTool(Document& document, BoardView& view) {
    return std::make_unique<ShelfTool>(document, view);
}

}  // namespace gw
