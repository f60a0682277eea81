#include "document/document.h"

#include <algorithm>
#include <cassert>
#include <utility>
#include <vector>

namespace gw {

Document::Document() {
    connect(&solver_, &BackgroundJob::progressed, this, &Document::solvingProgressed);
    connect(&lesson_.playback(), &Playback::moved, this, [this] {
        if (lesson_.deck()) {
            state_.slide = lesson_.playback().step();
        }
    });
    connect(&lesson_, &LessonPlayer::failed, this, &Document::closeLesson);
    connect(&survey_, &Survey::parFound, this, [this] {
        if (state_.showing == Source::OwnWalk) {
            solve(timeLimit_);
        }
    });
    solve(timeLimit_);
}

const DocumentState& Document::stateBefore(Gesture gesture) const {
    const History::Change* last = history_.toUndo();
    return gesture != Gesture::None && last != nullptr && last->gesture == gesture ? last->other : state_;
}

void Document::push(const Message& label, DocumentState state, Gesture gesture,
                    std::optional<SavedAs> saved) {
    if (askFirst_ && !state.slide && !state.mending && state.showing != Source::Answer &&
        (saved || withGoal(state.draft.problem, Goal::Once) != withGoal(problem(), Goal::Once))) {
        state.veiled = true;
    }
    if (saved || state != state_) {
        History::Change change{label, gesture, std::move(state), std::move(saved)};
        swapWith(change);
        history_.record(std::move(change), state_);
        onStateChanged();
    }
    // Where nothing changed, this must not wait for some later edit.
    if (!exhibit_->pending && !exhibit_->improving) {
        arrival_.reset();
    }
}

void Document::swapWith(History::Change& change) {
    std::swap(state_, change.other);
    // Undoing "open" must also forget the file, or Save would write the earlier case over it.
    if (change.otherSaved) {
        std::swap(saved_, *change.otherSaved);
        ++openingCount_;
    }
}

void Document::undo() {
    if (history_.toUndo() != nullptr) {
        swapWith(history_.stepBack());
        onStateChanged();
    }
}

void Document::redo() {
    if (history_.toRedo() != nullptr) {
        swapWith(history_.stepForward());
        onStateChanged();
    }
}

void Document::forgetHistory() {
    history_ = {};
    emit historyChanged();
}

void Document::forgetEarlierWalks() {
    DocumentState state = state_;
    state.earlierWalks.clear();
    push(Message::tr("forget the earlier walks"), std::move(state), Gesture::None);
}

void Document::edit(const Message& label, Draft draft, Gesture gesture) {
    push(label, withDraft(state_, std::move(draft)), gesture);
}

void Document::takeBack(Gesture gesture) {
    push({}, stateBefore(gesture), gesture);
}

void Document::walk(Walk ownWalk, Gesture gesture) {
    DocumentState state = walkingIt(state_);
    if (ownWalk != state.ownWalk) {
        state.hint.reset();
    }
    state.ownWalk = std::move(ownWalk);
    push(Message::tr("own move"), std::move(state), gesture);
}

void Document::take(const Hint& hint) {
    DocumentState state = walkingIt(state_);
    if (hint.kept) {
        state.ownWalk = hint.kept;
    }
    state.hint = hint;
    push(Message::tr("hint"), std::move(state), Gesture::None);
}

void Document::open(DocumentState state, const FileLink& file, std::optional<Step> step,
                    const std::shared_ptr<const KnownAnswers>& known) {
    arrival_ = {.play = !step, .step = step};
    known_ = known ? known : known_;
    // A .gridwalk file says for itself whose walk it shows.
    if (state_.showing == Source::OwnWalk && state.showing == Source::Solver && file.path.isEmpty() &&
        !state.slide) {
        state = walkingIt(std::move(state));
    }
    SavedAs saved{file.path.isEmpty() ? withoutAside(state) : state, file};
    push(Message::tr("open"), std::move(state), Gesture::None, std::move(saved));
}

void Document::goTo(const Message& label, DocumentState state) {
    arrival_ = {.play = true};
    push(label, std::move(state), Gesture::None);
}

void Document::show(Source source) {
    assert(source != Source::Answer || state_.judgement() != nullptr);
    if (source == state_.showing) {
        return;
    }
    state_.showing = source;
    state_.slide.reset();
    state_.mending = false;
    if (source == Source::OwnWalk) {
        state_ = walkingIt(state_);
    }
    onStateChanged();
}

void Document::openLesson(int slide) {
    state_.slide = slide;
    if (std::exchange(state_.veiled, false) || state_.showing == Source::Answer) {
        state_.showing = state_.showing == Source::Answer ? Source::Solver : state_.showing;
        onStateChanged();
    } else {
        followLesson();
    }
}

void Document::closeLesson() {
    state_.slide.reset();
    followLesson();
}

void Document::followLesson() {
    if (state_.slide && !exhibit_->pending && !exhibit_->improving) {
        if (playback_.playing()) {
            playback_.goTo(playback_.moveCount());
        }
        lesson_.open(exhibit_, *state_.slide, timeLimit_);
    } else {
        lesson_.close();
    }
}

void Document::setVeiled(bool veiled) {
    if (veiled != state_.veiled) {
        state_.veiled = veiled;
        state_.mending = false;
        state_.slide.reset();
        state_.showing = state_.showing == Source::Answer ? Source::Solver : state_.showing;
        arrival_ = {.play = true};
        onStateChanged();
    }
}

void Document::setAskFirst(bool askFirst) {
    if (std::exchange(askFirst_, askFirst) != askFirst) {
        setVeiled(askFirst);
    }
}

std::vector<EarlierWalk> Document::workLostTo(const DocumentState& next) const {
    std::vector<EarlierWalk> work = state_.workAside();
    for (const DocumentState* keeper : {&next, saved_.state ? &*saved_.state : &next}) {
        std::vector<EarlierWalk> kept = keeper->everyWalk();
        std::ranges::copy(keeper->workAside(), std::back_inserter(kept));
        kept.push_back({keeper->draft.problem});
        std::erase_if(work, [&](const EarlierWalk& one) { return std::ranges::count(kept, one) > 0; });
    }
    return work;
}

void Document::markSaved(std::optional<DocumentState> state, const FileLink& file) {
    saved_ = {std::move(state), file};
    emit savedChanged();
}

void Document::keepTrying() {
    if (Wish more = problem().wish; hasGoal(problem())) {
        more.effort = std::clamp(4 * more.effort, 1.0, Wish::mostEffort);
        wish(Message::tr("keep trying"), more);
    } else {
        solve(lastLimit_ * 4);
    }
}

void Document::wish(const Message& label, Wish wish) {
    DocumentState state = withDraft(state_, withWish(draft(), wish));
    state.showing = Source::Solver;
    state.mending = false;
    goTo(label, std::move(state));
}

void Document::setMending(bool mending) {
    DocumentState state = withDraft(state_, mending ? withWish(draft(), {}) : draft());
    state.mending = mending;
    state.showing = Source::Solver;
    state.veiled = false;
    state.slide.reset();
    push(Message::tr("look for changes"), std::move(state), Gesture::None);
}

void Document::onStateChanged() {
    solve(timeLimit_);
    emit stateChanged();
    emit historyChanged();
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
    const bool isPlain =
        problem().kind->givens.table == Table::None && problem().wish == Wish() && !state_.mending;
    if (own || (state_.showing == Source::Solver && (isPlain || state_.veiled))) {
        solver_.abandon();
        present(withoutExceptions([&] {
            return Result(
                own ? exhibitOwnWalk(problem(), *state_.ownWalk,
                                     {state_.veiled, state_.hint, exhibit_.get(), survey_.parOf(problem())})
                    : exhibitOf(state_, {}));
        }));
        return;
    }
    if (hasGoal(problem()) && state_.showing == Source::Solver && known_->find(problem()) == nullptr) {
        searchForGoal(limit * std::max(1.0, problem().wish.effort));
    } else {
        solver_.start(
            [state = state_, limit, known = known_](Progress& progress) {
                return Result(exhibitOf(state, {.timeLimit = limit, .progress = &progress, .known = known}));
            },
            [this](const Result<ExhibitPointer>& exhibit) { present(exhibit); });
    }
    if (!solver_.finishWithin(12ms)) {
        present(exhibitPending(state_.draft.problem));
    }
}

void Document::searchForGoal(SolveOptions::Seconds limit) {
    Outcome withLessEffort;
    for (const auto& [other, outcome] : known_->entries) {
        const Goal goal = other.wish.goal;
        if (goal == problem().wish.goal && other.wish.effort < problem().wish.effort &&
            withGoal(other, goal) == withGoal(problem(), goal)) {
            withLessEffort = outcome;
        }
    }
    solver_.start(
        [this, problem = problem(), limit, known = withLessEffort](Progress& progress) {
            return Result(exhibitBest(problem, known, {limit, &progress}, [&](const ExhibitPointer& interim) {
                solver_.post(progress, [this, interim] { present(interim); });
            }));
        },
        [this](const Result<ExhibitPointer>& exhibit) { present(exhibit); });
}

void Document::keepIfSearched(const Exhibit& exhibit) {
    if (!exhibit.outcome || exhibit.verdict != Verdict::Solved || exhibit.problem.wish == Wish()) {
        return;
    }
    // Only the list's cases keep their walks once another has been searched.
    KnownAnswers known = *known_;
    const Problems none;
    const Problems& listed = state_.cases.isShown() ? *state_.cases.problems : none;
    if (!known.entries.empty() && std::ranges::find(listed, known.entries.back().problem) == listed.end()) {
        known.entries.pop_back();
    }
    std::erase_if(known.entries,
                  [&](const KnownAnswers::Entry& entry) { return entry.problem == exhibit.problem; });
    known.entries.push_back({exhibit.problem, *exhibit.outcome});
    known.entries.back().outcome.wasCutShort = exhibit.outcome->wasCutShort || exhibit.improving;
    known_ = std::make_shared<const KnownAnswers>(std::move(known));
    emit savedChanged();
}

void Document::present(const Result<ExhibitPointer>& exhibit) {
    const ExhibitPointer previous =
        std::exchange(exhibit_, exhibit ? *exhibit : exhibitFailure(problem(), exhibit.error()));
    keepIfSearched(*exhibit_);
    const Step moves = exhibit_->moveCount();
    // Whoever is looking at a part of an interim walk stays there.
    const bool isLooking = previous && previous->improving && previous->problem == problem() &&
                           playback_.step() < playback_.moveCount();
    const Arrival meanwhile{.step = isLooking ? std::optional(playback_.step()) : std::nullopt};
    const Arrival arrival =
        exhibit_->pending || exhibit_->improving ? meanwhile : *std::exchange(arrival_, std::nullopt);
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
    survey_.follow(exhibit_, timeLimit_);
    if (state_.slide || lesson_.deck() || lesson_.isPreparing()) {
        followLesson();
    }
}

}  // namespace gw
