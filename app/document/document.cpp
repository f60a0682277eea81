#include "document/document.h"

#include <algorithm>
#include <chrono>

#include "map/laying.h"
#include "map/map_edits.h"

namespace gw {

using namespace std::chrono_literals;

Document::Document() {
    connect(&solver_, &BackgroundJob::progressed, this, &Document::solvingProgressed);
    connect(&lesson_.playback(), &Playback::moved, this, [this] {
        if (lesson_.deck()) {
            // Nothing follows from a slide's number, so nobody is told.
            state_ = reduce(state_, intent::ShowSlide{lesson_.playback().step()});
        }
    });
    connect(&lesson_, &LessonPlayer::failed, this, [this] { apply(intent::CloseLesson()); });
    connect(&survey_, &Survey::parFound, this, [this] {
        if (state_.shows<view::OwnWalk>()) {
            solve(timeLimit_);
        }
    });
    solve(timeLimit_);
}

const DocumentState& Document::stateBefore(Gesture gesture) const {
    const History::Change* last = history_.toUndo();
    return gesture != Gesture::None && last != nullptr && last->gesture == gesture ? last->other : state_;
}

DocumentState Document::reduced(const Intent& intent) const {
    DocumentState next = reduce(state_, intent);
    const bool mayAsk = askFirst_ && (next.shows<view::Solution>() || next.shows<view::OwnWalk>());
    if (mayAsk && (std::holds_alternative<intent::Open>(intent) ||
                   next.draft.problem.with(Once()) != problem().with(Once()))) {
        return reduce(std::move(next), intent::Hide());
    }
    return next;
}

void Document::push(const Manner& manner, DocumentState state, Gesture gesture,
                    std::optional<SavedAs> saved) {
    if (!saved && state == state_) {
        return;
    }
    if (manner.plays && !saved) {
        arrival_ = {.play = true};
    }
    History::Change change{manner.undoLabel.value_or(Message()), gesture, std::move(state), std::move(saved)};
    // An edit may lead back to where the last one began, as a drag can.
    if (const History::Change* const last = history_.toUndo();
        last != nullptr && last->other.draft.problem == change.other.draft.problem) {
        change.otherFound = last->otherFound;
    }
    swapWith(change);
    const DocumentState before = change.other;
    if (manner.undoLabel || gesture != Gesture::None) {
        history_.record(std::move(change), state_);
    }
    const std::optional<Robot> waiting = robotInWaiting_;
    follow(before);
    // A click on the board both ends the typing of a width and paints, and neither may be lost.
    if (waiting && state_.shows<view::Solution>() && state_.draft.isOnMap() &&
        problem().terrain.map()->picture == before.draft.problem.terrain.map()->picture) {
        changeRobot(*waiting);
    }
}

void Document::changeRobot(const Robot& robot) {
    const auto take = [this](const Result<Problem>& changed) {
        robotInWaiting_.reset();
        if (changed && *changed != problem()) {
            edit(Message::tr("change the robot"), draftOf(*changed));
            return;
        }
        if (!changed) {
            emit robotRefused(changed.error());
        }
        solve(timeLimit_);
    };
    if (const Robot now = problem().terrain.map()->robot;
        robot.width == now.width && robot.margin == now.margin) {
        take(withPace(problem(), robot.speed, robot.turnTime));
        return;
    }
    robotInWaiting_ = robot;
    solver_.start(
        [problem = problem(), robot](Progress& progress) { return laidFor(robot, problem, progress); }, take);
    present(exhibitOf(problem(), shown::Pending()));
}

void Document::swapWith(History::Change& change) {
    found_.restore(change.otherFound);
    change.otherFound = change.other.draft.problem != problem() ? found_.entryFor(problem()) : std::nullopt;
    std::swap(state_, change.other);
    // Undoing "open" must also forget the file, or Save would write the earlier case over it.
    if (change.otherSaved) {
        std::swap(saved_, *change.otherSaved);
        ++openingCount_;
    }
}

void Document::undo() {
    if (history_.toUndo() != nullptr) {
        History::Change& change = history_.stepBack();
        swapWith(change);
        follow(change.other);
    }
}

void Document::redo() {
    if (history_.toRedo() != nullptr) {
        History::Change& change = history_.stepForward();
        swapWith(change);
        follow(change.other);
    }
}

void Document::forgetHistory() {
    history_ = {};
    emit historyChanged();
}

void Document::draw(Pieces pieces, Gesture gesture) {
    pieces.seconds = std::max(stopwatch_.seconds(), 1);
    apply(intent::Draw{std::move(pieces)}, gesture);
}

void Document::keepTime() {
    const bool isPlayed = state_.shows<view::OwnWalk>() && problem().isPuzzle();
    const bool isSolved = exhibit_->explanation.tone == Tone::Good;
    // After a solved puzzle, an empty board is a new try. Undo never turns the clock back.
    const bool beginsAnew = exhibit_->pieces().ways.empty() && !stopwatch_.isRunning();
    if (isPlayed && (std::exchange(timed_, problem()) != problem() || isSolved || beginsAnew)) {
        stopwatch_.set(exhibit_->pieces().seconds);
    }
    stopwatch_.run(isPlayed && !isSolved);
}

void Document::takeBack(Gesture gesture) {
    push({}, stateBefore(gesture), gesture);
}

void Document::open(DocumentState state, const FileLink& file, std::optional<Step> step,
                    const std::shared_ptr<const KnownAnswers>& known) {
    arrival_ = {.play = !step, .step = step};
    if (known) {
        const std::optional<FoundWalks::Entry> forUndo = found_.entryFor(problem());
        found_.replace(known);
        found_.restore(forUndo);
    }
    const bool hasFile = !file.path.isEmpty();
    const Intent opening = intent::Open{std::move(state), hasFile};
    DocumentState next = reduced(opening);
    SavedAs saved{hasFile ? next : withoutAside(next), file};
    push(mannerOf(opening), std::move(next), Gesture::None, std::move(saved));
}

void Document::setAskFirst(bool askFirst) {
    if (std::exchange(askFirst_, askFirst) != askFirst) {
        apply(askFirst ? Intent(intent::Hide()) : intent::Reveal());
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
    if (const Task& task = problem().task; problem().hasPar()) {
        apply(intent::Ask{Message::tr("keep trying"),
                          withEffort(task, std::clamp(4 * effortOf(task), 1.0, mostEffort))});
    } else {
        solve(lastLimit_ * 4);
    }
}

void Document::follow(const DocumentState& before) {
    // A lesson opens over the board that is there, and leaves it as it was.
    const bool isLessonAlone = (before.shows<view::Lesson>() || state_.shows<view::Lesson>()) &&
                               before.draft == state_.draft &&
                               withoutLesson(before.view) == withoutLesson(state_.view);
    if (isLessonAlone && !(arrival_ && exhibit_->isSettled())) {
        followLesson();
    } else {
        solve(timeLimit_);
    }
    keepTime();
    emit stateChanged();
    emit historyChanged();
    emit savedChanged();
}

void Document::followLesson() {
    if (const auto* lesson = std::get_if<view::Lesson>(&state_.view);
        lesson != nullptr && exhibit_->isSettled()) {
        if (playback_.playing()) {
            playback_.goTo(playback_.moveCount());
        }
        lesson_.open(exhibit_, lesson->slide, solveOptions());
    } else {
        lesson_.close();
    }
}

void Document::solve(SolveOptions::Seconds limit) {
    lastLimit_ = limit;
    robotInWaiting_.reset();
    if (!arrival_) {
        arrival_ = {.play = playback_.playing()};
    }
    const View board = withoutLesson(state_.view);
    const bool showsSolution = std::holds_alternative<view::Solution>(board);
    const auto* const own = std::get_if<view::OwnWalk>(&board);
    // Plain boards are quick. An own walk cannot wait, as the next move is made on its exhibit.
    if (own != nullptr || hidesAnswer(board) ||
        (showsSolution && !takesASearch(problem()) && !problem().seeksJoy())) {
        solver_.abandon();
        present(withoutExceptions([&] {
            return Result(
                own != nullptr
                    ? exhibitOf(problem(), shown::OwnWalk{*own, survey_.parOf(problem())}, exhibit_.get())
                    : exhibitFor(problem(), board));
        }));
        return;
    }
    if (showsSolution && problem().hasPar()) {
        searchForBest(limit * std::max(1.0, effortOf(problem().task)));
    } else {
        solver_.start(
            [problem = problem(), board, limit, known = found_.known()](Progress& progress) {
                return Result(
                    exhibitFor(problem, board, {.timeLimit = limit, .progress = &progress, .known = known}));
            },
            [this](const Result<ExhibitPointer>& exhibit) { present(exhibit); });
    }
    if (!solver_.finishWithin(12ms)) {
        present(exhibitOf(problem(), shown::Pending()));
    }
}

/// Shows the first answer, and a better one now and then. None is worse than the best so far.
void Document::searchForBest(SolveOptions::Seconds limit) {
    const std::optional<FoundWalks::Entry> entry = found_.entryFor(problem());
    const std::shared_ptr<const KnownAnswers> known = entry && entry->isInterim ? nullptr : found_.known();
    solver_.start(
        [this, problem = problem(), limit, earlier = found_.bestSoFar(problem()), known](Progress& progress) {
            const auto exhibitWith = [&](const Answer& found, bool isImproving) {
                const bool isWorse =
                    earlier.merit() && (!found.merit() || earlier.found()->beats(*found.found()));
                return exhibitOf(
                    problem, shown::Solution{isWorse ? earlier : found, isImproving, progress.cancelled()});
            };
            std::chrono::steady_clock::time_point nextInterim;
            const auto onBetter = [&](const Answer& found) {
                if (std::chrono::steady_clock::now() >= nextInterim) {
                    solver_.post(progress, [this, interim = exhibitWith(found, true)] { present(interim); });
                    nextInterim = std::chrono::steady_clock::now() + 250ms;
                }
            };
            return Result(exhibitWith(gw::solve(problem, {limit, &progress, onBetter, known}), false));
        },
        [this](const Result<ExhibitPointer>& exhibit) { present(exhibit); });
}

void Document::present(const Result<ExhibitPointer>& exhibit) {
    const ExhibitPointer previous =
        std::exchange(exhibit_, exhibit ? *exhibit : exhibitOf(problem(), shown::Failure{exhibit.error()}));
    if (found_.keep(*exhibit_, state_.cases.shown())) {
        emit savedChanged();
    }
    const Step moves = exhibit_->moveCount();
    // Whoever is looking at a part of an interim walk stays there.
    const bool isLooking = previous && !previous->isSettled() && previous->problem == problem() &&
                           playback_.step() < playback_.moveCount();
    const Arrival meanwhile{.step = isLooking ? std::optional(playback_.step()) : std::nullopt};
    const Arrival arrival =
        exhibit_->isSettled() ? std::exchange(arrival_, std::nullopt).value_or(Arrival()) : meanwhile;
    const bool own = exhibit_->is<shown::OwnWalk>();
    const bool play = arrival.play && !own;
    const bool oneOwnMove =
        own && !arrival.step && previous->is<shown::OwnWalk>() && previous->moveCount() + 1 == moves;

    const bool isJustSolved = own && problem().isPuzzle() && exhibit_->explanation.tone == Tone::Good &&
                              previous->is<shown::OwnWalk>() && previous->problem == problem() &&
                              previous->explanation.tone != Tone::Good;
    playback_.reset(moves, play || isJustSolved ? 0 : arrival.step.value_or(oneOwnMove ? moves - 1 : moves));
    if (play) {
        playback_.play();
    } else if (isJustSolved) {
        playback_.sweep();
    } else if (oneOwnMove) {
        playback_.glideTo(moves);
    }
    emit exhibitChanged();
    survey_.follow(exhibit_, solveOptions());
    if (state_.shows<view::Lesson>() || lesson_.deck() || lesson_.isPreparing()) {
        followLesson();
    }
}

}  // namespace gw
