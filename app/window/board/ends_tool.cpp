#include "language/wording.h"
#include "window/board/tool.h"

namespace gw {
namespace {

class EndsTool final : public Tool {
public:
    using Tool::Tool;

    bool press(Cell cell, Act /*act*/) override {
        const std::optional<End> end = endAt(cell);
        dragged_ = end.value_or(End::Start);
        gesture_ = document().beginGesture();
        return end.has_value();
    }

    void drag(QPointF point) override {
        place(dragged_, document().problem().board().clamped(view().cellAt(point)), gesture_);
    }

    void click(Cell cell, Act act) override {
        if (mayPlaceEnd() && (act.isOther() || startIsFixed())) {
            place(End::Finish, cell, Gesture::None);
        } else if (!startIsFixed()) {
            place(End::Start, cell, Gesture::None);
        }
    }

    Qt::CursorShape cursorOver(Cell cell) const override {
        return endAt(cell) ? Qt::OpenHandCursor : Qt::ArrowCursor;
    }

    QString hint() const override {
        if (document().draft().isOnMap()) {
            return toText(Message::tr("Click or drag to move the dock. Scroll to zoom."));
        }
        if (!mayPlaceEnd()) {
            return {};
        }
        return toText(
            startIsFixed()
                ? Message::tr("Click a cell to end there. Scroll to zoom, drag to pan.")
                : Message::tr("Click to move the start, right-click to set the end. Scroll to zoom."));
    }

private:
    enum class End : std::uint8_t { Start, Finish };

    bool startIsFixed() const { return !document().draft().kind().choices.start; }
    bool mayPlaceEnd() const {
        return document().draft().kind().choices.end && !document().draft().isOnMap();
    }

    /// On tiny cells a marker is wider than its cell, and can be grabbed anywhere on it.
    std::optional<End> endAt(Cell cell) const {
        const Draft& draft = document().draft();
        const auto touches = [&](Cell marker) {
            return cell == marker ||
                   QLineF(view().rectOf(cell).center(), view().rectOf(marker).center()).length() <= 7;
        };
        if (draft.problem.ends.end && touches(draft.end)) {
            return End::Finish;
        }
        return !startIsFixed() && draft.problem.ends.start && touches(draft.start) ? std::optional(End::Start)
                                                                                   : std::nullopt;
    }

    void place(End end, Cell cell, Gesture gesture) const {
        const Draft& draft = document().draft();
        if (draft.isBlocked(cell)) {
            return;
        }
        if (end == End::Start) {
            document().edit(draft.isOnMap() ? Message::tr("move the dock") : Message::tr("move the start"),
                            withStart(draft, cell), gesture);
        } else {
            document().edit(Message::tr("move the end"), withEnd(draft, cell), gesture);
        }
    }

    End dragged_ = End::Start;
    Gesture gesture_ = Gesture::None;
};

}  // namespace

std::unique_ptr<Tool> makeEndsTool(Document& document, BoardView& view) {
    return std::make_unique<EndsTool>(document, view);
}

}  // namespace gw
