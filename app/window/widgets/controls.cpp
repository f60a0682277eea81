#include "window/widgets/controls.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLayout>
#include <QMessageBox>
#include <QScreen>

namespace gw {

NumberBox::NumberBox(const char* name, const Message& accessibleName, int lowest, int highest) {
    setObjectName(QLatin1StringView(name));
    setAccessibleName(toText(accessibleName));
    setRange(lowest, highest);
    setAccelerated(true);
    setCorrectionMode(CorrectToNearestValue);
}

void NumberBox::showValue(int number, int highest) {
    const QSignalBlocker quiet(this);
    if (maximum() != highest) {
        setMaximum(highest);
    }
    if (value() != number) {
        setValue(number);
    }
}

bool NumberBox::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool typesSomethingElse = key->text().size() == 1 && key->text().front().isPrint() &&
                                        !key->text().front().isDigit() &&
                                        !key->modifiers().testFlag(Qt::ControlModifier);
        // X11 gives a field Ctrl+D, E, K and U for editing, which a number can spare.
        const bool isACommand = key->modifiers() == Qt::ControlModifier &&
                                QList<int>{Qt::Key_D, Qt::Key_E, Qt::Key_K, Qt::Key_U}.contains(key->key());
        if (isACommand || typesSomethingElse || key->matches(QKeySequence::Undo) ||
            key->matches(QKeySequence::Redo)) {
            return false;
        }
    }
    return QSpinBox::event(event);
}

QLabel* plainLabel(const char* name, const Message& text) {
    auto* label = new QLabel(toText(text));
    label->setObjectName(QLatin1StringView(name));
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QLabel* hintLabel(const char* name, const Message& text) {
    QLabel* label = plainLabel(name, text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QPushButton* pushButton(const char* name, const Message& text, std::function<void()> onClick) {
    auto* button = new QPushButton(toText(text));
    button->setObjectName(QLatin1StringView(name));
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, std::move(onClick));
    return button;
}

QAction* addEntry(QMenu& menu, const char* name, const Message& text, std::function<void()> run) {
    QAction* action = menu.addAction(toText(text));
    action->setObjectName(QLatin1StringView(name));

    QObject::connect(action, &QAction::triggered, action, std::move(run));
    return action;
}

void keepOnScreen(QWidget& dialog) {
    // Its size is settled only once the layout has seen what was just shown in it.
    QCoreApplication::sendPostedEvents(&dialog, QEvent::LayoutRequest);
    dialog.layout()->activate();
    const QRect room = dialog.screen()->availableGeometry();
    const QSize size = dialog.frameSize().expandedTo(dialog.size());
    dialog.move(std::max(room.left(), std::min(dialog.x(), room.right() + 1 - size.width())),
                std::max(room.top(), std::min(dialog.y(), room.bottom() - 30 - size.height())));
}

void moveOffTheBoard(QWidget& dialog) {
    const QRect window = dialog.parentWidget()->window()->frameGeometry();
    dialog.adjustSize();
    keepOnScreen(dialog);
    dialog.move(window.left() + (window.width() / 4) - dialog.frameSize().width(),
                window.bottom() - dialog.frameSize().height() - 30);
    keepOnScreen(dialog);
}

void openBox(QMessageBox* box) {
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void showProblem(QWidget* parent, const Message& title, const Message& text) {
    openBox(new QMessageBox(QMessageBox::Warning, toText(title), toText(text), QMessageBox::Ok, parent));
}

void askToConfirm(QWidget* parent, const Message& title, const Message& question,
                  std::function<void()> confirmed) {
    auto* box = new QMessageBox(QMessageBox::Question, toText(title), toText(question),
                                QMessageBox::Yes | QMessageBox::No, parent);
    box->setDefaultButton(QMessageBox::No);
    QObject::connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, parent, std::move(confirmed),
                     Qt::QueuedConnection);
    openBox(box);
}

}  // namespace gw
