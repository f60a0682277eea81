#include "check/move_law.h"
#include "language/wording.h"
#include "window/board/tool.h"

namespace gw {
namespace {

bool isLawful(const Exhibit& exhibit, const Walk& walk, Cell next, bool visited) {
    const Standing standing{walk.start(), walk.end(), walk.moveCount(),
                            exhibit.problem.terrain.freeColours().total() - walk.visitCount()};
    return !misstepOf(exhibit.problem, standing, next, visited);
}

/// The walk after heading for `target` move by move, as far as the rules allow. A move onto the cell it
/// just came from takes that move back, unless cells may be entered again.
Walk walkedTowards(const Exhibit& exhibit, Cell target) {
    Walk walk = exhibit.walk->walk();
    // The index still knows the steps taken back; those past `kept` no longer count as visited.
    Step kept = walk.moveCount();
    while (walk.end() != target) {
        const Cell next = nextTowards(walk.end(), target, exhibit.problem.terrain.hasDiagonals());
        const bool visited = exhibit.walk->stepAt(next).value_or(kept + 1) <= kept;
        if (!exhibit.problem.mayRepeat() && walk.moveCount() > 0 &&
            next == walk.cellAt(walk.moveCount() - 1)) {
            walk.truncate(walk.moveCount() - 1);
            kept = std::min(kept, walk.moveCount());
        } else if (isLawful(exhibit, walk, next, visited)) {
            walk.goTo(next);
        } else {
            break;
        }
    }
    return walk;
}

/// The same, except that a visited cell cuts the walk back to it and a free start may still be moved.
Walk walkedByClick(const Exhibit& exhibit, Cell target) {
    Walk walk = exhibit.walk->walk();
    if (walk.moveCount() == 0 && mayStartAt(exhibit.problem, target)) {
        return Walk(target);
    }
    const std::optional<Step> step = exhibit.walk->stepAt(target);
    if (step && target != walk.end() && !isLawful(exhibit, walk, target, true)) {
        walk.truncate(*step);
        return walk;
    }
    return walkedTowards(exhibit, target);
}

class WalkTool final : public Tool {
public:
    using Tool::Tool;

    bool press(Cell cell, Act /*act*/) override {
        if (!exhibit().walk) {
            return false;
        }
        gesture_ = document().beginGesture();
        document().apply(intent::Move{walkedByClick(exhibit(), cell)}, gesture_);
        return true;
    }

    void drag(QPointF point) override {
        const Cell cell = view().cellAt(point);
        const QRectF rect = view().rectOf(cell);
        // On its way along a diagonal the pointer clips the corners of other cells.
        if (exhibit().walk && (!exhibit().problem.terrain.hasDiagonals() ||
                               QLineF(point, rect.center()).length() < rect.width() * 0.45)) {
            document().apply(intent::Move{walkedTowards(exhibit(), cell)}, gesture_);
        }
    }

    void click(Cell cell, Act act) override { press(cell, act); }

    bool key(const QKeyEvent& event) override {
        if (!exhibit().walk) {
            return false;
        }
        Walk walk = exhibit().walk->walk();
        std::optional<Direction> direction = directionOfArrow(event);
        if (!direction && claims(event)) {
            direction = directionOfPlace(event);
        }
        if (event.key() == Qt::Key_Backspace) {
            walk.truncate(std::max(walk.moveCount() - 1, 0));
        } else if (!direction) {
            return false;
        } else if (event.modifiers().testFlag(Qt::ShiftModifier) && !exhibit().problem.ends.start &&
                   walk.moveCount() == 0) {
            walk = walkedByClick(exhibit(), nextFreeCell(walk.end(), *direction));
        } else {
            walk = walkedTowards(exhibit(), moved(walk.end(), *direction));
        }
        document().apply(intent::Move{std::move(walk)});
        return true;
    }

    bool claims(const QKeyEvent& event) const override {
        const std::optional<Direction> direction = directionOfPlace(event);
        return direction && (!isDiagonal(*direction) || exhibit().problem.terrain.hasDiagonals());
    }

    Qt::CursorShape cursorOver(Cell /*cell*/) const override { return Qt::PointingHandCursor; }

    QString hint() const override {
        if (!exhibit().problem.ends.start && exhibit().moveCount() == 0) {
            return toText(Message::tr("Click a cell to start there, or move the start with Shift+arrows."));
        }
        if (exhibit().problem.mayRepeat()) {
            return toText(Message::tr("Drag, or use the arrow keys. Backspace takes a move back."));
        }
        return toText(
            exhibit().problem.terrain.hasDiagonals()
                ? Message::tr("Drag, or use the number pad, or the arrows and Q, E, Z, C. Step back to undo.")
                : Message::tr("Drag, or use the arrow keys. Step back to undo."));
    }

private:
    const Exhibit& exhibit() const { return *document().exhibit(); }

    Cell nextFreeCell(Cell from, Direction direction) const {
        for (Cell cell = moved(from, direction); exhibit().problem.board().contains(cell);
             cell = moved(cell, direction)) {
            if (exhibit().problem.terrain.isFree(cell)) {
                return cell;
            }
        }
        return from;
    }

    Gesture gesture_ = Gesture::None;
};

}  // namespace

Cell nextTowards(Cell from, Cell target, bool diagonals) {
    const int down = target.row - from.row;
    const int right = target.column - from.column;
    const bool vertical = std::abs(down) > std::abs(right);
    return {from.row + (diagonals || vertical ? std::clamp(down, -1, 1) : 0),
            from.column + (diagonals || !vertical ? std::clamp(right, -1, 1) : 0)};
}

std::unique_ptr<Tool> makeWalkTool(Document& document, BoardView& view) {
    return std::make_unique<WalkTool>(document, view);
}

}  // namespace gw
