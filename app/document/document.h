#pragma once

#include <QObject>

#include "document/background_job.h"
#include "document/found_walks.h"
#include "document/history.h"
#include "document/intent.h"
#include "document/lesson_player.h"
#include "document/stopwatch.h"
#include "document/survey.h"
#include "model/robot_map.h"

namespace gw {

/// The open case: its edits and their undo, the answer that follows them, and its playback.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    const DocumentState& state() const { return state_; }
    const Draft& draft() const { return state_.draft; }
    const Problem& problem() const { return state_.draft.problem; }
    /// Always that of the current state: while a solver runs it is a pending one, never the last answer.
    const ExhibitPointer& exhibit() const { return exhibit_; }
    Playback& playback() { return playback_; }
    LessonPlayer& lesson() { return lesson_; }
    Survey& survey() { return survey_; }
    /// What the transport bar and its keys step through: the open lesson's slides, or else the walk.
    Playback& transport() { return lesson_.deck() ? lesson_.playback() : playback_; }
    const History& history() const { return history_; }
    void undo();
    void redo();
    void forgetHistory();

    Gesture beginGesture() { return static_cast<Gesture>(++lastGesture_); }
    /// The draft as the gesture found it. Typing 250 passes through 2; resizing from here each time
    /// means that the passing 2 neither moves the start nor cuts off any values.
    const Draft& draftBefore(Gesture gesture) const { return stateBefore(gesture).draft; }

    void apply(const Intent& intent, Gesture gesture = Gesture::None) {
        push(mannerOf(intent), reduced(intent), gesture);
    }
    /// Several as one change, in the manner of the first.
    void apply(const Intent& first, const Intent& second) {
        push(mannerOf(first), reduce(reduced(first), second), Gesture::None);
    }
    void edit(const Message& label, Draft draft, Gesture gesture = Gesture::None) {
        apply(intent::Edit{label, std::move(draft)}, gesture);
    }
    /// On a map. A new width or margin takes a new grid, which on a large map takes seconds: until then the
    /// exhibit is pending, and the robot is in waiting.
    void changeRobot(const Robot& robot);
    const std::optional<Robot>& robotInWaiting() const { return robotInWaiting_; }
    /// On a puzzle, with the time that it has taken.
    void draw(Pieces pieces, Gesture gesture = Gesture::None);
    const Stopwatch& stopwatch() const { return stopwatch_; }
    /// Puts back all that the gesture changed, and leaves nothing to redo.
    void takeBack(Gesture gesture);
    /// Replaces the state, undoably, and plays it from the start or rests at `step`. `file` is the .gridwalk
    /// file it came from, if any.
    void open(DocumentState state, const FileLink& file = {}, std::optional<Step> step = std::nullopt,
              const std::shared_ptr<const KnownAnswers>& known = nullptr);
    /// Whether each new case begins with its answer hidden.
    void setAskFirst(bool askFirst);
    bool asksFirst() const { return askFirst_; }

    const FileLink& file() const { return saved_.file; }
    const QString& filePath() const { return saved_.file.path; }
    /// The listed case that the open one was made from.
    std::optional<int> editedCase() const {
        return state_.cases.isShown() && !state_.caseIndex ? history_.lastOpenIn(state_.cases) : std::nullopt;
    }
    /// Whether something would be lost that takes more than four numbers to bring back.
    bool hasUnsavedEdits() const { return saved_.lacksEditsOf(state_); }
    /// The work that is set aside and in no file, less what `next` still holds.
    std::vector<EarlierWalk> workLostTo(const DocumentState& next) const;
    /// `state` is what the file holds; nothing where that is unknown.
    void markSaved(std::optional<DocumentState> state, const FileLink& file);
    /// Changes whenever another case is opened, or that is undone. A slow save compares it before it
    /// calls markSaved().
    int openingCount() const { return openingCount_; }

    /// The time limit, and the walks that this window's searches have found.
    SolveOptions solveOptions() const { return {.timeLimit = timeLimit_, .known = found_.known()}; }

    void setTimeLimit(SolveOptions::Seconds limit) { timeLimit_ = limit; }
    void stopSolving() { solver_.interrupt(); }
    /// Solves again with four times the time and, for a goal, the effort.
    void keepTrying();

signals:
    void stateChanged();
    void exhibitChanged();
    void savedChanged();
    void historyChanged();
    /// From 0 to 1, while the exhibit is pending.
    void solvingProgressed(double fraction);
    void robotRefused(const gw::Error& why);

private:
    /// Where playback goes once the answer is there.
    struct Arrival {
        bool play = false;
        std::optional<Step> step;
    };

    DocumentState reduced(const Intent& intent) const;
    void push(const Manner& manner, DocumentState state, Gesture gesture,
              std::optional<SavedAs> saved = std::nullopt);
    void swapWith(History::Change& change);
    const DocumentState& stateBefore(Gesture gesture) const;
    /// `before` is the state that it has just left.
    void follow(const DocumentState& before);
    void followLesson();
    void solve(SolveOptions::Seconds limit);
    void searchForBest(SolveOptions::Seconds limit);
    void present(const Result<ExhibitPointer>& exhibit);
    void keepTime();

    DocumentState state_;
    SavedAs saved_{state_, {}};
    ExhibitPointer exhibit_;
    Playback playback_;
    LessonPlayer lesson_;
    Survey survey_;
    Stopwatch stopwatch_;
    Problem timed_;
    FoundWalks found_;
    bool askFirst_ = false;
    History history_;
    int lastGesture_ = 0;
    int openingCount_ = 0;
    std::optional<Arrival> arrival_;
    std::optional<Robot> robotInWaiting_;
    SolveOptions::Seconds timeLimit_ = SolveOptions::defaultTimeLimit;
    SolveOptions::Seconds lastLimit_ = timeLimit_;
    BackgroundJob solver_;
};

}  // namespace gw
