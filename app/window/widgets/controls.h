#pragma once

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>
#include <functional>

#include "language/wording.h"
#include "window/look/flat_style.h"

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

/// The same to a millionth, with a point or a comma. It reports a typed number only once that is
/// finished, and one that is out of range changes nothing.
class DecimalBox : public QDoubleSpinBox {
public:
    DecimalBox(const char* name, const Message& accessibleName, double lowest, double highest);

protected:
    bool event(QEvent* event) override;
    QValidator::State validate(QString& text, int& position) const override;
    double valueFromText(const QString& text) const override;
    QString textFromValue(double value) const override;
};

/// For source code and outputs. Tab leaves it, and the window's Ctrl keys stay the window's.
class CodeEdit : public QPlainTextEdit {
public:
    CodeEdit(const char* name, const Message& accessibleName);

    /// A file that is dropped or pasted goes to `file`. A text of over `most` characters goes to `longText`,
    /// as laying out a line of a million would take minutes.
    void divert(std::function<void(const QString&)> file, qsizetype most,
                std::function<void(const QString&)> longText);

protected:
    bool event(QEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    std::function<bool(const QMimeData&)> diverts_;
};

/// Wraps, and never takes its text for markup.
QLabel* plainLabel(const char* name, const Message& text = {});
/// The same, in a quieter colour.
QLabel* hintLabel(const char* name, const Message& text = {});

/// A field of the side panel, under its title.
QWidget* labelled(QWidget& control, const Message& title);

/// A click leaves the focus where it was, so that Space still plays and pauses.
QPushButton* pushButton(const char* name, const Message& text, std::function<void()> onClick);

/// Opens the menu under itself.
QPushButton* menuButton(const char* name, const Message& text, QMenu& menu);
/// Follows the action, and is named after it.
QToolButton* toolButton(QAction* action, ButtonKind kind);
QComboBox* choiceBox(const char* name, const Message& accessibleName,
                     const std::vector<Message>& choices = {});
/// Cancel, and a default button that says what it does. They close the dialog.
QDialogButtonBox* dialogButtons(QDialog& dialog, const Message& deed);
/// A hairline between two surfaces.
QWidget* hairline(Qt::Orientation orientation);

/// For what a menu lists, such as files. A command has its row in commands.h.
QAction* addEntry(QMenu& menu, const char* name, const Message& text, std::function<void()> run);

/// Moves a dialog to the foot of the side panel, and as far left as the screen allows.
void moveOffTheBoard(QWidget& dialog);

// These open a message box and return at once.
void openBox(QMessageBox* box);
void showProblem(QWidget* parent, const Message& title, const Message& text);
void askToConfirm(QWidget* parent, const Message& title, const Message& question, const Message& deed,
                  std::function<void()> confirmed);

}  // namespace gw
