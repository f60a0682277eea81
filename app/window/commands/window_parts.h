#pragma once

#include <QAction>
#include <QMainWindow>
#include <QMenu>
#include <functional>
#include <map>
#include <memory>

#include "document/activities.h"
#include "window/board/board_input.h"
#include "window/commands/commands.h"
#include "window/lesson/stage.h"
#include "window/settings/preferences.h"
#include "window/widgets/task_bar.h"

namespace gw {

/// The parts of the window that commands act on.
struct WindowParts {
    QMainWindow& window;
    Document& document;
    Activities& activities;
    Preferences& preferences;
    BoardView& board;
    BoardInput& input;
    Stage& stage;
    TaskBar& tasks;
    /// A passing line under the board.
    std::function<void(const Message&)> notify;
    /// Lines above the board, which stay until they are closed or another input is opened.
    std::function<void(const std::vector<Message>&)> remark;

    std::shared_ptr<std::map<Command, QAction*>> actions = std::make_shared<std::map<Command, QAction*>>();

    Destination destination(const QString& path) const { return {path, document.state().sources}; }

    /// Puts a command into a menu, with what it does.
    QAction* add(QMenu& menu, Command command, std::function<void()> run) const;
    /// The same for one whose check mark and a preference follow each other.
    QAction* add(QMenu& menu, Command command, const Preference<bool>& preference) const;
    /// The same for one that a panel carries out, through onTriggered().
    QAction* add(QMenu& menu, Command command) const {
        return add(menu, command, [] {});
    }
    void onTriggered(Command command, const QObject& owner, std::function<void()> run) const {
        QObject::connect(action(command), &QAction::triggered, &owner, std::move(run));
    }
    /// One that has been added.
    QAction* action(Command command) const { return actions->at(command); }
    /// Keeps a command that has been added enabled just while `applies`.
    void enableWhile(Command command, std::function<bool()> applies) const;
    void showWhile(QWidget& widget, std::function<bool()> applies) const;
    bool showsBoard() const { return stage.currentWidget() == &board; }
    bool isIn(Activity activity) const { return activities.current() == activity; }
    /// Calls `refresh` now and whenever the exhibit, the lesson, the activity or the stage changes.
    void followExhibit(const std::function<void()>& refresh) const;
    /// For what writes the case out. A number that is still being typed counts, so `run` waits for its grid
    /// and,
    /// with `awaitsAnswer`, for its answer.
    void afterTyping(bool awaitsAnswer, const std::function<void()>& run) const;
    /// Says nothing of a cancelled task.
    void report(const Message& title, const Error& error) const;
};

}  // namespace gw
