#include "window/board/board_input.h"

#include <QApplication>
#include <cmath>

#include "window/look/flat_style.h"

namespace gw {
namespace {

Tool::Act actOf(const QInputEvent& event, Qt::MouseButton button = Qt::NoButton) {
    return {button == Qt::RightButton, event.modifiers().testFlag(Qt::ShiftModifier)};
}

std::unique_ptr<Tool> makeTool(ToolKind kind, Document& document, BoardView& view) {
    if (kind == ToolKind::Walk || kind == ToolKind::Pen) {
        return (kind == ToolKind::Pen ? makePenTool : makeWalkTool)(document, view);
    }
    if (kind == ToolKind::Look) {
        return std::make_unique<Tool>(document, view);
    }
    if (kind != ToolKind::Pointer) {
        return makeBrushTool(document, view, kind == ToolKind::Block ? Tile::Blocked : Tile::Free);
    }
    if (document.state().shows<view::Repairs>()) {
        return makeMendTool(document, view);
    }
    return (document.problem().seeksJoy() || document.problem().clues ? makeNumberTool : makeEndsTool)(
        document, view);
}

}  // namespace

std::optional<Direction> directionOfArrow(const QKeyEvent& event) {
    constexpr std::array keys{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
    const std::ptrdiff_t index = std::ranges::find(keys, event.key()) - keys.begin();
    return index == std::ssize(keys) ? std::nullopt : std::optional(straightDirections[index]);
}

BoardInput::BoardInput(Document& document, Activities& activities, BoardView& view)
    : QObject(&view), document_(document), activities_(activities), view_(view) {
    view.installEventFilter(this);
    connect(&document, &Document::stateChanged, this, &BoardInput::followDocument);
    connect(&activities, &Activities::changed, this, &BoardInput::followDocument);
    followDocument();
}

void BoardInput::setTool(ToolKind kind) {
    wanted_ = kind;
    activities_.choose(Activity::Explore);
    followDocument();
    view_.setFocus();
}

void BoardInput::followDocument() {
    const DocumentState& state = document_.state();
    const bool repairsChanged = showsRepairs_ != state.shows<view::Repairs>();
    showsRepairs_ = state.shows<view::Repairs>();
    if (!mayBlockCells(state.draft) || (repairsChanged && showsRepairs_)) {
        wanted_ = ToolKind::Pointer;
    }
    const ToolKind atRest = activities_.current() == Activity::Explore ? wanted_ : ToolKind::Look;
    const ToolKind atPlay = state.draft.problem.isPuzzle() ? ToolKind::Pen : ToolKind::Walk;
    const ToolKind kind = ownWalkIn(state.view) != nullptr ? atPlay : atRest;
    const bool cluesChanged = hasClues_ != static_cast<bool>(state.draft.problem.clues);
    hasClues_ = static_cast<bool>(state.draft.problem.clues);
    if (!tool_ || kind != kind_ || cluesChanged || (repairsChanged && kind == ToolKind::Pointer) ||
        problem_ != &state.draft.kind()) {
        const auto isBrush = [](ToolKind one) { return one == ToolKind::Block || one == ToolKind::Erase; };
        view_.setSelected(isBrush(kind) && isBrush(kind_) ? view_.selected() : std::nullopt);
        kind_ = kind;
        problem_ = &state.draft.kind();
        tool_ = makeTool(kind, document_, view_);
        drag_ = Drag::None;
    }
    emit toolChanged();
}

/// A click must not change a puzzle that someone is about to solve. Whoever hides every answer is still
/// editing.
void BoardInput::playIfHidden() {
    if (kind_ == ToolKind::Pointer && document_.state().shows<view::Question>() &&
        document_.problem().isPuzzle() && !document_.asksFirst()) {
        activities_.choose(Activity::Play);
    }
}

bool BoardInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    const std::shared_ptr<Tool> keptAlive = tool_;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(static_cast<QMouseEvent&>(*event));
        return true;
    case QEvent::MouseMove:
        move(static_cast<QMouseEvent&>(*event));
        return true;
    case QEvent::MouseButtonRelease:
        release(static_cast<QMouseEvent&>(*event));
        return true;
    case QEvent::Wheel: {
        const auto& wheel = static_cast<QWheelEvent&>(*event);
        view_.zoomBy(std::exp2(wheel.angleDelta().y() / 360.0), wheel.position());
        return true;
    }
    case QEvent::NativeGesture:
        if (const auto& pinch = static_cast<QNativeGestureEvent&>(*event);
            pinch.gestureType() == Qt::ZoomNativeGesture) {
            view_.zoomBy(1 + pinch.value(), pinch.position());
        }
        return true;
    case QEvent::ShortcutOverride:
        if (tool_->claims(static_cast<QKeyEvent&>(*event))) {
            event->accept();
            return true;
        }
        return false;
    case QEvent::KeyPress:
        return key(static_cast<QKeyEvent&>(*event));
    case QEvent::FocusIn:
        // The selection shows a keyboard user that the board has the focus.
        if (const auto reason = static_cast<QFocusEvent&>(*event).reason();
            (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) && kind_ != ToolKind::Walk &&
            showsFocus(view_)) {
            view_.setSelected(view_.selected().value_or(document_.exhibit()->start().value_or(Cell{})));
        }
        return false;
    case QEvent::Leave:
        view_.setHovered(std::nullopt);
        return false;
    default:
        return false;
    }
}

void BoardInput::press(const QMouseEvent& event) {
    const Cell cell = view_.cellAt(event.position());
    lastPoint_ = event.position();
    playIfHidden();
    if (!problem_->choices.joy && !(hasClues_ && kind_ == ToolKind::Pointer)) {
        view_.setSelected(std::nullopt);
    }
    if (event.button() == Qt::MiddleButton || event.modifiers().testFlag(Qt::ControlModifier)) {
        drag_ = Drag::Pan;
    } else {
        const Tool::Act act = actOf(event, event.button());
        const bool taken = document_.problem().board().contains(cell) &&
                           (tool_->pressBetween(event.position(), act) || tool_->press(cell, act));
        drag_ = taken ? Drag::Tool : Drag::Undecided;
    }
}

void BoardInput::move(const QMouseEvent& event) {
    const QPointF travelled = event.position() - lastPoint_;
    if (drag_ == Drag::Undecided && travelled.manhattanLength() >= QApplication::startDragDistance()) {
        drag_ = Drag::Pan;
    }
    if (drag_ == Drag::Pan) {
        view_.panBy(travelled);
        lastPoint_ = event.position();
    } else if (drag_ == Drag::Tool) {
        tool_->drag(event.position());
    }
    const Cell cell = view_.cellAt(event.position());
    view_.setHovered(cell);
    view_.setCursor(drag_ == Drag::Pan ? Qt::ClosedHandCursor : tool_->cursorAt(event.position()));
}

void BoardInput::release(const QMouseEvent& event) {
    const Cell cell = view_.cellAt(event.position());
    const Drag drag = std::exchange(drag_, Drag::None);
    if (drag == Drag::Tool) {
        tool_->release(event.position());
    } else if (drag == Drag::Undecided) {
        if (document_.problem().board().contains(cell)) {
            tool_->click(cell, actOf(event, event.button()));
        } else {
            view_.setSelected(std::nullopt);
        }
    }
    view_.setCursor(tool_->cursorAt(event.position()));
}

bool BoardInput::key(const QKeyEvent& event) {
    const std::optional<Direction> direction = directionOfArrow(event);
    if (direction || directionOfPlace(event) || event.key() == Qt::Key_Return ||
        event.key() == Qt::Key_Enter) {
        playIfHidden();
    }
    if (direction && event.modifiers().testFlag(Qt::ControlModifier) && !tool_->claims(event)) {
        view_.panBy(QPointF(columnDelta(*direction), rowDelta(*direction)) * -80);
        return true;
    }
    if (tool_->key(event)) {
        return true;
    }
    const std::optional<Cell> selected = view_.selected();
    if (direction) {
        const Cell from = selected.value_or(document_.exhibit()->start().value_or(Cell{}));
        view_.setSelected(document_.problem().board().clamped(moved(from, *direction)));
    } else if (selected && (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)) {
        tool_->click(*selected, actOf(event));
    } else if (selected && event.key() == Qt::Key_Escape) {
        view_.setSelected(std::nullopt);
    } else {
        return false;
    }
    return true;
}

}  // namespace gw
