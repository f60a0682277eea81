#include "document/own_moves.h"
#include "document/wording.h"
#include "window/board/tool.h"

namespace gw {
namespace {

/// The corners of W A S D, and of the number pad.
std::optional<Direction> diagonalOfKey(int key) {
    switch (key) {
    case Qt::Key_Q:
    case Qt::Key_7:
        return Direction::UpLeft;
    case Qt::Key_E:
    case Qt::Key_9:
        return Direction::UpRight;
    case Qt::Key_Z:
    case Qt::Key_1:
        return Direction::DownLeft;
    case Qt::Key_C:
    case Qt::Key_3:
        return Direction::DownRight;
    default:
        return std::nullopt;
    }
}

class WalkTool final : public Tool {
public:
    using Tool::Tool;

    bool press(Cell cell, Act /*act*/) override {
        gesture_ = document().beginGesture();
        document().walk(walkedByClick(exhibit(), cell), gesture_);
        return true;
    }

    void drag(QPointF point) override {
        const Cell cell = view().cellAt(point);
        const QRectF rect = view().rectOf(cell);
        // On its way along a diagonal the pointer clips the corners of other cells.
        if (!exhibit().rules.kingMoves || QLineF(point, rect.center()).length() < rect.width() * 0.45) {
            document().walk(walkedTowards(exhibit(), cell), gesture_);
        }
    }

    void click(Cell cell, Act act) override { press(cell, act); }

    bool key(const QKeyEvent& event) override {
        Walk walk = exhibit().walk->walk();
        std::optional<Direction> direction = directionOfArrow(event);
        if (!direction && exhibit().rules.kingMoves) {
            direction = diagonalOfKey(event.key());
        }
        if (event.key() == Qt::Key_Backspace) {
            walk.truncate(std::max(walk.moveCount() - 1, 0));
        } else if (!direction) {
            return false;
        } else if (event.modifiers().testFlag(Qt::ShiftModifier) && !exhibit().rules.start &&
                   walk.moveCount() == 0) {
            walk = walkedByClick(exhibit(), nextFreeCell(walk.end(), *direction));
        } else {
            walk = walkedTowards(exhibit(), moved(walk.end(), *direction));
        }
        document().walk(std::move(walk));
        return true;
    }

    Qt::CursorShape cursorOver(Cell /*cell*/) const override { return Qt::PointingHandCursor; }

    QString hint() const override {
        if (!exhibit().rules.start && exhibit().moveCount() == 0) {
            return toText(Message::tr("Click a cell to start there, or move the start with Shift+arrows."));
        }
        return toText(exhibit().rules.kingMoves
                          ? Message::tr("Drag, or use the arrow keys and Q, E, Z, C. Step back to undo.")
                          : Message::tr("Drag, or use the arrow keys. Step back to undo."));
    }

private:
    const Exhibit& exhibit() const { return *document().exhibit(); }

    Cell nextFreeCell(Cell from, Direction direction) const {
        for (Cell cell = moved(from, direction); exhibit().rules.board.contains(cell);
             cell = moved(cell, direction)) {
            if (exhibit().rules.isFree(cell)) {
                return cell;
            }
        }
        return from;
    }

    Gesture gesture_ = Gesture::None;
};

}  // namespace

std::unique_ptr<Tool> makeWalkTool(Document& document, BoardView& view) {
    return std::make_unique<WalkTool>(document, view);
}

}  // namespace gw
