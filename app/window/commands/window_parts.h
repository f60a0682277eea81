#pragma once

#include <QAction>
#include <QMainWindow>
#include <functional>

#include "window/board/board_input.h"
#include "window/lesson/stage.h"
#include "window/settings/preferences.h"
#include "window/widgets/task_bar.h"

namespace gw {

/// The parts of the window that commands act on.
struct WindowParts {
    QMainWindow& window;
    Document& document;
    Preferences& preferences;
    BoardView& board;
    BoardInput& input;
    Stage& stage;
    TaskBar& tasks;
    /// A passing line under the board.
    std::function<void(const Message&)> notify;
    /// Lines above the board, which stay until they are closed or another input is opened.
    std::function<void(const std::vector<Message>&)> remark;

    Destination destination(const QString& path) const { return {path, document.state().sources}; }

    /// The action's check mark and the preference follow each other.
    void bind(QAction* action, const Preference<bool>& preference) const;
    /// Calls `refresh` now and whenever the board or the lesson shows something new.
    void followExhibit(const std::function<void()>& refresh) const;
    /// Says nothing of a cancelled task.
    void report(const Message& title, const Error& error) const;
};

}  // namespace gw
