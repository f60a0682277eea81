#include "document/document.h"

#include <cassert>
#include <utility>

#include "language/wording.h"

namespace gw {

/// Swaps the document's work with its own, so undo and redo are the same act.
class Document::Change : public QUndoCommand {
public:
    Change(Document& document, const Message& label, DocumentState state, Gesture gesture,
           std::optional<Saved> saved)
        : QUndoCommand(toText(label)),
          document_(document),
          other_(std::move(state)),
          gesture_(gesture),
          otherSaved_(std::move(saved)) {}

    const DocumentState& before() const { return other_; }
    int id() const override { return static_cast<int>(gesture_); }

    void undo() override { redo(); }
    void redo() override {
        std::swap(document_.state_, other_);
        // Undoing "open" must also forget the file, or Save would write the earlier case over it.
        if (otherSaved_) {
            std::swap(document_.saved_, *otherSaved_);
            ++document_.openingCount_;
        }
        document_.onStateChanged();
    }
    bool mergeWith(const QUndoCommand* /*later*/) override {
        setObsolete(other_ == document_.state_);
        return true;
    }

private:
    Document& document_;
    DocumentState other_;
    Gesture gesture_;
    std::optional<Saved> otherSaved_;
};

Document::Document() {
    undoStack_.setUndoLimit(1000);
    connect(&solver_, &BackgroundJob::progressed, this, &Document::solvingProgressed);
    solve(timeLimit_);
}

Document::~Document() = default;

const DocumentState& Document::stateBefore(Gesture gesture) const {
    const QUndoCommand* last = undoStack_.command(undoStack_.index() - 1);
    if (gesture != Gesture::None && last != nullptr && last->id() == static_cast<int>(gesture)) {
        return static_cast<const Change*>(last)->before();
    }
    return state_;
}

void Document::push(const Message& label, DocumentState state, Gesture gesture, std::optional<Saved> saved) {
    if (saved || state != state_) {
        undoStack_.push(new Change(*this, label, std::move(state), gesture, std::move(saved)));
    }
}

void Document::edit(const Message& label, Draft draft, Gesture gesture) {
    push(label, withDraft(state_, std::move(draft)), gesture);
}

void Document::takeBack(Gesture gesture) {
    push({}, stateBefore(gesture), gesture);
}

void Document::walk(Walk ownWalk, Gesture gesture) {
    DocumentState state = state_;
    state.ownWalk = std::move(ownWalk);
    state.showing = Source::OwnWalk;
    push(Message::tr("own move"), std::move(state), gesture);
}

void Document::open(DocumentState state, const QString& filePath, std::optional<Step> step) {
    arrival_ = {.play = !step, .step = step};
    Saved saved{state, filePath};
    push(Message::tr("open"), std::move(state), Gesture::None, std::move(saved));
}

void Document::showChecked(DocumentState checked) {
    arrival_ = {.play = true};
    // A checked list may jump to another of its cases, which is no edit.
    std::optional<Saved> saved =
        checked.draft == state_.draft ? std::nullopt : std::optional(Saved{checked, {}});
    push(Message::tr("check"), std::move(checked), Gesture::None, std::move(saved));
}

void Document::show(Source source) {
    assert(source != Source::Answer || state_.judgement() != nullptr);
    if (source == state_.showing) {
        return;
    }
    state_.showing = source;
    if (source == Source::OwnWalk && !state_.ownWalk) {
        state_.ownWalk = emptyWalkFor(state_.draft);
    }
    onStateChanged();
}

bool Document::hasUnsavedEdits() const {
    const auto movesOf = [](const DocumentState& state) {
        return state.ownWalk && state.ownWalk->moveCount() > 0 ? state.ownWalk : std::nullopt;
    };
    const bool worthKeeping = !saved_.filePath.isEmpty() || movesOf(state_) || state_.draft.hasOwnTable() ||
                              !state_.setAside().empty();
    return worthKeeping &&
           (!saved_.state || saved_.state->draft.problem != state_.draft.problem ||
            saved_.state->setAside() != state_.setAside() || movesOf(*saved_.state) != movesOf(state_));
}

void Document::markSaved(std::optional<DocumentState> state, const QString& filePath) {
    saved_ = {std::move(state), filePath};
    emit savedChanged();
}

void Document::keepTrying() {
    solve(lastLimit_ * 4);
}

void Document::onStateChanged() {
    solve(timeLimit_);
    emit stateChanged();
    emit savedChanged();
}

void Document::solve(SolveOptions::Seconds limit) {
    using namespace std::chrono_literals;
    lastLimit_ = limit;
    if (!arrival_) {
        arrival_ = {.play = playback_.playing()};
    }
    // Plain boards are quick. An own walk cannot wait, as the next move is made on its exhibit.
    const bool own = state_.showing == Source::OwnWalk;
    if (own || (state_.draft.problem.kind->givens.table == Table::None && state_.showing == Source::Solver)) {
        solver_.abandon();
        present(own ? exhibitOwnWalk(state_.draft.problem, *state_.ownWalk, exhibit_.get())
                    : exhibitOf(state_, {}));
        return;
    }
    solver_.start(
        [state = state_, limit](Progress& progress) { return exhibitOf(state, {limit, &progress}); },
        [this](ExhibitPointer exhibit) { present(std::move(exhibit)); });
    if (!solver_.finishWithin(12ms)) {
        present(exhibitPending(state_.draft.problem));
    }
}

void Document::present(ExhibitPointer exhibit) {
    const ExhibitPointer previous = std::exchange(exhibit_, std::move(exhibit));
    const Step moves = exhibit_->moveCount();
    const Arrival arrival = exhibit_->pending ? Arrival{} : *std::exchange(arrival_, std::nullopt);
    const bool own = exhibit_->source == Source::OwnWalk;
    const bool play = arrival.play && !own;
    const bool oneOwnMove =
        own && !arrival.step && previous->source == Source::OwnWalk && previous->moveCount() + 1 == moves;
    playback_.reset(moves, play ? 0 : arrival.step.value_or(oneOwnMove ? moves - 1 : moves));
    if (play) {
        playback_.play();
    } else if (oneOwnMove) {
        playback_.glideTo(moves);
    }
    emit exhibitChanged();
}

}  // namespace gw
