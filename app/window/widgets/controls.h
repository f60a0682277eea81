#pragma once

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <functional>

#include "language/wording.h"

class QMessageBox;

namespace gw {

// Small makers, so that every control has an object name and words for a screen reader.

/// Takes digits only, and leaves Space, the comma and the like to the window's shortcuts.
class NumberBox : public QSpinBox {
public:
    NumberBox(const char* name, const Message& accessibleName, int lowest, int highest);

    /// Sends no signal, and does not disturb a number being typed.
    void showValue(int number, int highest);

protected:
    bool event(QEvent* event) override;
};

/// Wraps, and never takes its text for markup.
QLabel* plainLabel(const char* name, const Message& text = {});
/// The same, in a quieter colour.
QLabel* hintLabel(const char* name, const Message& text = {});

/// A click leaves the focus where it was, so that Space still plays and pauses.
QPushButton* pushButton(const char* name, const Message& text, std::function<void()> onClick);

/// For what a menu lists, such as files. A command has its row in commands.h.
QAction* addEntry(QMenu& menu, const char* name, const Message& text, std::function<void()> run);

/// Moves a dialog to the foot of the side panel, and as far left as the screen allows.
void moveOffTheBoard(QWidget& dialog);
/// For a dialog that has just grown.
void keepOnScreen(QWidget& dialog);

// These open a message box and return at once.
void openBox(QMessageBox* box);
void showProblem(QWidget* parent, const Message& title, const Message& text);
void askToConfirm(QWidget* parent, const Message& title, const Message& question,
                  std::function<void()> confirmed);

}  // namespace gw
