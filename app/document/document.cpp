#include "document/document.h"

#include <utility>

namespace gw {

/// Swaps the document's work with its own, so undo and redo are the same act.
class Document::Change : public QUndoCommand {
public:
    Change(Document& document, const QString& label, Work work, Gesture gesture, std::optional<Saved> saved)
        : QUndoCommand(label),
          document_(document),
          other_(std::move(work)),
          gesture_(gesture),
          otherSaved_(std::move(saved)) {}

    const Work& before() const { return other_; }
    int id() const override { return static_cast<int>(gesture_); }

    void undo() override { redo(); }
    void redo() override {
        std::swap(document_.work_, other_);
        // Undoing "open" must also forget the file, or Save would write the earlier case over it.
        if (otherSaved_) {
            std::swap(document_.saved_, *otherSaved_);
            ++document_.openingCount_;
        }
        document_.onWorkChanged();
    }
    bool mergeWith(const QUndoCommand* /*later*/) override {
        setObsolete(other_ == document_.work_);
        return true;
    }

private:
    Document& document_;
    Work other_;
    Gesture gesture_;
    std::optional<Saved> otherSaved_;
};

Document::Document() {
    undoStack_.setUndoLimit(1000);
    solve(timeLimit_);
}

Document::~Document() = default;

const Work& Document::workBefore(Gesture gesture) const {
    const QUndoCommand* last = undoStack_.command(undoStack_.index() - 1);
    if (gesture != Gesture::None && last != nullptr && last->id() == static_cast<int>(gesture)) {
        return static_cast<const Change*>(last)->before();
    }
    return work_;
}

void Document::push(const QString& label, Work work, Gesture gesture, std::optional<Saved> saved) {
    if (saved || work != work_) {
        undoStack_.push(new Change(*this, label, std::move(work), gesture, std::move(saved)));
    }
}

void Document::edit(const QString& label, Setup setup, Gesture gesture) {
    push(label, withSetup(work_, std::move(setup)), gesture);
}

void Document::takeBack(Gesture gesture) {
    push({}, workBefore(gesture), gesture);
}

void Document::walk(Walk ownWalk, Gesture gesture) {
    Work work = work_;
    work.ownWalk = std::move(ownWalk);
    work.showing = Source::OwnWalk;
    push(tr("own move"), std::move(work), gesture);
}

void Document::open(Work work, const QString& filePath, std::optional<Step> step) {
    arrival_ = {.play = !step, .step = step};
    Saved saved{work, filePath};
    push(tr("open"), std::move(work), Gesture::None, std::move(saved));
}

void Document::showChecked(Work checked) {
    arrival_ = {.play = true};
    // A checked list may jump to another of its cases, which is no edit.
    std::optional<Saved> saved =
        checked.setup == work_.setup ? std::nullopt : std::optional(Saved{checked, {}});
    push(tr("check"), std::move(checked), Gesture::None, std::move(saved));
}

void Document::show(Source source) {
    if (source == work_.showing) {
        return;
    }
    work_.showing = source;
    if (source == Source::OwnWalk && !work_.ownWalk) {
        work_.ownWalk = emptyWalkFor(work_.setup);
    }
    onWorkChanged();
}

bool Document::hasUnsavedEdits() const {
    const auto movesOf = [](const Work& work) {
        return work.ownWalk && work.ownWalk->moveCount() > 0 ? work.ownWalk : std::nullopt;
    };
    const bool worthKeeping =
        !saved_.filePath.isEmpty() || movesOf(work_) || !work_.setup.plan.empty() || work_.setup.joyIsEdited;
    return worthKeeping &&
           (!saved_.work || saved_.work->setup != work_.setup || movesOf(*saved_.work) != movesOf(work_));
}

void Document::markSaved(std::optional<Work> work, const QString& filePath) {
    saved_ = {std::move(work), filePath};
    emit savedChanged();
}

void Document::keepTrying() {
    solve(lastLimit_ * 4);
}

void Document::onWorkChanged() {
    solve(timeLimit_);
    emit workChanged();
    emit savedChanged();
}

void Document::solve(SolveOptions::Seconds limit) {
    using namespace std::chrono_literals;
    lastLimit_ = limit;
    if (!arrival_) {
        arrival_ = {.play = playback_.playing()};
    }
    // Plain boards are quick. An own walk cannot wait, as the next move is made on its exhibit.
    const bool own = work_.showing == Source::OwnWalk;
    if (own || (!work_.setup.isFloor() && work_.setup.walker != Walker::Coaster &&
                work_.showing == Source::Solver)) {
        solver_.abandon();
        present(own ? exhibitOwnWalk(problemOf(work_.setup), *work_.ownWalk, exhibit_.get())
                    : exhibitOf(work_, {}));
        return;
    }
    solver_.start([work = work_, limit](Progress& progress) { return exhibitOf(work, {limit, &progress}); },
                  [this](ExhibitPointer exhibit) { present(std::move(exhibit)); });
    if (!solver_.finishWithin(12ms)) {
        present(exhibitPending(problemOf(work_.setup)));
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
