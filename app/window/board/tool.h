#pragma once

#include <QKeyEvent>
#include <memory>

#include "window/board/board_view.h"

namespace gw {

/// What the mouse and the keys do to the board. Panning, zooming and moving the selection are common
/// to all tools and stay in BoardInput. As it stands, it changes nothing.
class Tool {
public:
    /// How a cell was pressed. Most tools take either for their other act.
    struct Act {
        bool isRightButton = false;
        bool withShift = false;

        bool isOther() const { return isRightButton || withShift; }
    };

    Tool(Document& document, BoardView& view) : document_(document), view_(view) {}
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    /// True takes the drag that follows. False leaves a drag to pan, and a release in place to click().
    virtual bool press(Cell /*cell*/, Act /*act*/) { return false; }
    /// Is asked before press(), for a tool that works between cells too. True takes the drag that follows.
    virtual bool pressBetween(QPointF /*point*/, Act /*act*/) { return false; }
    /// `point` may lie off the board.
    virtual void drag(QPointF /*point*/) {}
    /// Ends a drag that the tool took.
    virtual void release(QPointF /*point*/) {}
    /// Also what Enter does on the selected cell.
    virtual void click(Cell /*cell*/, Act /*act*/) {}
    /// True if the key was used.
    virtual bool key(const QKeyEvent& /*event*/) { return false; }
    /// Whether the key is the tool's, even where it is also a shortcut.
    virtual bool claims(const QKeyEvent& /*event*/) const { return false; }
    virtual Qt::CursorShape cursorOver(Cell /*cell*/) const { return Qt::ArrowCursor; }
    virtual Qt::CursorShape cursorAt(QPointF point) const { return cursorOver(view_.cellAt(point)); }
    /// One line on how to use it.
    virtual QString hint() const { return {}; }

protected:
    Document& document() const { return document_; }
    BoardView& view() const { return view_; }

private:
    Document& document_;
    BoardView& view_;
};

/// Moves the start and the end.
std::unique_ptr<Tool> makeEndsTool(Document& document, BoardView& view);
/// Selects and edits joy values, or a puzzle's numbers.
std::unique_ptr<Tool> makeNumberTool(Document& document, BoardView& view);
std::unique_ptr<Tool> makeBrushTool(Document& document, BoardView& view, Tile tile);

/// Applies the change that is marked on a cell.
std::unique_ptr<Tool> makeMendTool(Document& document, BoardView& view);
std::unique_ptr<Tool> makeWalkTool(Document& document, BoardView& view);
/// Draws a puzzle's pieces, and crosses out ways.
std::unique_ptr<Tool> makePenTool(Document& document, BoardView& view);

/// One move from `from` on the way to `target`.
Cell nextTowards(Cell from, Cell target, bool diagonals);

std::optional<Direction> directionOfArrow(const QKeyEvent& event);
/// The number pad's eight, and the diagonals at the places of Q, E, Z and C, whatever the layout calls them.
std::optional<Direction> directionOfPlace(const QKeyEvent& event);

}  // namespace gw
