#include "language/wording.h"
#include "window/board/tool.h"
#include "window/board/wall_stroke.h"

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

    bool pressBetween(QPointF point, Act act) override {
        begin(act);
        stroke_ = act.withShift ? std::nullopt : strokeAt(point, tile_);
        if (stroke_ && !stroke_->beganOnACorner()) {
            build({stroke_->first()}, tile_ == Tile::Blocked);
        }
        return stroke_.has_value();
    }

    bool press(Cell cell, Act act) override {
        begin(act);
        anchor_ = act.withShift ? std::optional(cell) : std::nullopt;
        last_ = cell;
        paintTo(cell);
        return true;
    }

    void drag(QPointF point) override {
        if (stroke_) {
            build(stroke_->reach(point, view().camera()), tile_ == Tile::Blocked);
        } else if (view().cellAt(point) != last_) {
            paintTo(view().cellAt(point));
        }
    }
    void click(Cell cell, Act act) override { press(cell, {.isRightButton = act.isOther()}); }

    bool key(const QKeyEvent& event) override {
        const std::optional<Direction> direction = directionOfArrow(event);
        const std::optional<Cell> from = view().selected();
        if (claims(event)) {
            view().setSelected(from.value_or(document().draft().start));
            const Wall wall = Wall::beside(*view().selected(), *direction);
            begin({});
            build({wall}, !document().problem().terrain.has(wall));
            return true;
        }
        if (direction && from && event.modifiers().testFlag(Qt::ShiftModifier)) {
            if (!anchor_ || from != last_) {
                press(*from, {.withShift = true});
            }
            paintTo(moved(*from, *direction));
        } else if (direction) {
            anchor_.reset();
        }
        return false;
    }

    bool claims(const QKeyEvent& event) const override {
        return directionOfArrow(event) &&
               event.modifiers().testFlags(Qt::ControlModifier | Qt::ShiftModifier);
    }

    Qt::CursorShape cursorAt(QPointF point) const override {
        const std::optional<WallStroke> stroke = strokeAt(point, mainTile_);
        return stroke ? (stroke->first().side == Walls::Right ? Qt::SplitHCursor : Qt::SplitVCursor)
                      : Qt::CrossCursor;
    }

    QString hint() const override {
        if (document().draft().isOnMap()) {
            return toText(
                mainTile_ == Tile::Blocked
                    ? Message::tr(
                          "Drag to paint a no-go zone. Shift makes a rectangle. Zoom in to draw a wall.")
                    : Message::tr("Drag to erase no-go zones. Shift erases a rectangle."));
        }
        return toText(
            mainTile_ == Tile::Blocked
                ? Message::tr(
                      "Drag over cells to block them, or along a line for a wall. Shift makes a rectangle.")
                : Message::tr("Drag to erase blocked cells or walls. Shift erases a rectangle."));
    }

private:
    Tile tileFor(Act act) const {
        return act.isRightButton != (mainTile_ == Tile::Blocked) ? Tile::Blocked : Tile::Free;
    }

    void begin(Act act) {
        tile_ = tileFor(act);
        gesture_ = document().beginGesture();
        stroke_.reset();
        anchor_.reset();
    }

    /// Erasing takes a line for a wall only where one stands. On a map a wall goes with the cells beside it.
    std::optional<WallStroke> strokeAt(QPointF point, Tile tile) const {
        const std::optional<WallStroke> stroke = WallStroke::at(point, view().camera());
        const Terrain& terrain = document().problem().terrain;
        const bool erasesWall =
            stroke && terrain.map() == nullptr &&
            (terrain.has(stroke->first()) || (stroke->beganOnACorner() && terrain.hasWalls()));
        return tile == Tile::Blocked || erasesWall ? stroke : std::nullopt;
    }

    void build(const std::vector<Wall>& walls, bool stand) {
        document().playback().pause();
        document().edit(stand ? Message::tr("build walls") : Message::tr("erase walls"),
                        withWalls(document().draft(), walls, stand), gesture_);
    }

    void paintTo(Cell cell) {
        const Cell to = anchor_ ? document().problem().board().clamped(cell) : cell;
        const Cell from = std::exchange(last_, to);
        document().playback().pause();
        document().edit(
            tile_ == Tile::Blocked ? Message::tr("block cells") : Message::tr("erase blocked cells"),
            anchor_
                ? painted(document().draftBefore(gesture_), cellsOf(CellRect::spanning(*anchor_, to)), tile_)
                : painted(document().draft(), cellsBetween(from, to), tile_),
            gesture_);
    }

    Tile mainTile_;
    Tile tile_ = Tile::Blocked;
    Cell last_;
    std::optional<Cell> anchor_;        // where the drag is of a rectangle
    std::optional<WallStroke> stroke_;  // where the drag is one along the lines
    Gesture gesture_ = Gesture::None;
};

}  // namespace

std::unique_ptr<Tool> makeBrushTool(Document& document, BoardView& view, Tile tile) {
    return std::make_unique<BrushTool>(document, view, tile);
}

}  // namespace gw
