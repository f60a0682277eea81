#include "window/widgets/controls.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLayout>
#include <QMessageBox>
#include <QMimeData>
#include <QRegularExpression>
#include <QScreen>
#include <QStyleOption>

#include "map/units.h"
#include "scene/tokens.h"

namespace gw {

namespace {

/// X11 gives a field Ctrl+D, E, K and U for editing, which ours can spare.
bool isOurCommand(const QKeyEvent& key) {
    return key.modifiers() == Qt::ControlModifier &&
           QList<int>{Qt::Key_D, Qt::Key_E, Qt::Key_K, Qt::Key_U}.contains(key.key());
}

/// Whether a box for numbers lets this key through as a shortcut.
bool isLeftToTheWindow(const QEvent& event, const QString& alsoTyped = {}) {
    if (event.type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto& key = static_cast<const QKeyEvent&>(event);
    const bool typesSomethingElse = key.text().size() == 1 && key.text().front().isPrint() &&
                                    !key.text().front().isDigit() && !alsoTyped.contains(key.text()) &&
                                    !key.modifiers().testFlag(Qt::ControlModifier);
    return isOurCommand(key) || typesSomethingElse || key.matches(QKeySequence::Undo) ||
           key.matches(QKeySequence::Redo);
}

/// With a menu of its own, a button would hold the program in an event loop of its own.
class MenuButton final : public QPushButton {
protected:
    void initStyleOption(QStyleOptionButton* option) const override {
        QPushButton::initStyleOption(option);
        option->features |= QStyleOptionButton::HasMenu;
    }

    QSize sizeHint() const override { return QPushButton::sizeHint() + QSize(fontMetrics().height() / 2, 0); }
};

QPushButton* madeReady(QPushButton* button, const char* name, const Message& text,
                       std::function<void()> onClick) {
    button->setText(toText(text));
    button->setObjectName(QLatin1StringView(name));
    button->setFont(typeOf(1, QFont::Medium));
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, std::move(onClick));
    return button;
}

}  // namespace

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
    return !isLeftToTheWindow(*event) && QSpinBox::event(event);
}

DecimalBox::DecimalBox(const char* name, const Message& accessibleName, double lowest, double highest) {
    setObjectName(QLatin1StringView(name));
    setAccessibleName(toText(accessibleName));
    setDecimals(6);
    setRange(lowest, highest);
    setKeyboardTracking(false);
    setToolTip(toText(Message::tr("From %1 to %2.").with(decimal(lowest), decimal(highest))));
}

QValidator::State DecimalBox::validate(QString& text, int& /*position*/) const {
    static const QRegularExpression form(QStringLiteral(R"(^\d*[.,]?\d{0,6}$)"));
    if (!form.match(text).hasMatch()) {
        return QValidator::Invalid;
    }
    const double value = valueFromText(text);
    return !text.isEmpty() && value >= minimum() && value <= maximum() ? QValidator::Acceptable
                                                                       : QValidator::Intermediate;
}

double DecimalBox::valueFromText(const QString& text) const {
    return QString(text).replace(u',', u'.').toDouble();
}

QString DecimalBox::textFromValue(double value) const {
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

bool DecimalBox::event(QEvent* event) {
    return !isLeftToTheWindow(*event, QStringLiteral(".,")) && QDoubleSpinBox::event(event);
}

CodeEdit::CodeEdit(const char* name, const Message& accessibleName) {
    setObjectName(QLatin1StringView(name));
    setAccessibleName(toText(accessibleName));
    setFont(fixedType());
    setTabChangesFocus(true);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(u' '));
}

void CodeEdit::divert(std::function<void(const QString&)> file, qsizetype most,
                      std::function<void(const QString&)> longText) {
    diverts_ = [file = std::move(file), most, longText = std::move(longText)](const QMimeData& pasted) {
        if (const QUrl url = pasted.urls().value(0); url.isLocalFile()) {
            file(url.toLocalFile());
        } else if (const QString text = pasted.text(); text.size() > most) {
            longText(text);
        } else {
            return false;
        }
        return true;
    };
}

void CodeEdit::insertFromMimeData(const QMimeData* source) {
    if (!diverts_ || !diverts_(*source)) {
        QPlainTextEdit::insertFromMimeData(source);
    }
}

bool CodeEdit::event(QEvent* event) {
    return !(event->type() == QEvent::ShortcutOverride && isOurCommand(static_cast<QKeyEvent&>(*event))) &&
           QPlainTextEdit::event(event);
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

QWidget* labelled(QWidget& control, const Message& title) {
    control.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QLabel* const label = hintLabel("fieldLabel", title);
    label->setFont(typeOf(token::smallType, QFont::Medium));
    label->setWordWrap(false);
    auto* field = new QWidget;
    auto* column = new QVBoxLayout(field);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(label);
    column->addWidget(&control);
    return field;
}

QPushButton* pushButton(const char* name, const Message& text, std::function<void()> onClick) {
    return madeReady(new QPushButton, name, text, std::move(onClick));
}

QPushButton* menuButton(const char* name, const Message& text, QMenu& menu) {
    auto* button = new MenuButton;
    return madeReady(button, name, text, [button, &menu] {
        menu.popup(
            button->mapToGlobal(QPoint(button->width() - menu.sizeHint().width(), button->height() + 2)));
    });
}

QToolButton* toolButton(QAction* action, ButtonKind kind) {
    auto* button = new QToolButton;
    button->setObjectName(action->objectName() + QStringLiteral("Button"));
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    setKind(*button, kind);
    return button;
}

QComboBox* choiceBox(const char* name, const Message& accessibleName, const std::vector<Message>& choices) {
    auto* box = new QComboBox;
    box->setObjectName(QLatin1StringView(name));
    box->setAccessibleName(toText(accessibleName));
    box->setFocusPolicy(Qt::TabFocus);
    for (const Message& choice : choices) {
        box->addItem(toText(choice));
    }
    return box;
}

QDialogButtonBox* dialogButtons(QDialog& dialog, const Message& deed) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* const accept = buttons->button(QDialogButtonBox::Ok);
    accept->setObjectName(QStringLiteral("accept"));
    accept->setText(toText(deed));
    buttons->setFont(typeOf(1, QFont::Medium));
    buttons->setContentsMargins(0, token::gap, 0, 0);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

QWidget* hairline(Qt::Orientation orientation) {
    auto* line = new QWidget;
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    orientation == Qt::Horizontal ? line->setFixedHeight(1) : line->setFixedWidth(1);
    return line;
}

QAction* addEntry(QMenu& menu, const char* name, const Message& text, std::function<void()> run) {
    QAction* action = menu.addAction(toText(text));
    action->setObjectName(QLatin1StringView(name));

    QObject::connect(action, &QAction::triggered, action, std::move(run));
    return action;
}

void moveOffTheBoard(QWidget& dialog) {
    const QRect window = dialog.parentWidget()->window()->frameGeometry();
    const QRect screen = dialog.screen()->availableGeometry();
    dialog.adjustSize();
    dialog.move(std::max(screen.left(), window.left() + (window.width() / 4) - dialog.width()),
                std::max(screen.top(), std::min(window.bottom(), screen.bottom()) - dialog.height() - 60));
}

void openBox(QMessageBox* box) {
    box->setTextFormat(Qt::PlainText);
    box->setIcon(QMessageBox::NoIcon);
    if (QAbstractButton* const ok = box->button(QMessageBox::Ok)) {
        ok->setText(toText(Message::tr("Close")));
    }
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void showProblem(QWidget* parent, const Message& title, const Message& text) {
    openBox(new QMessageBox(QMessageBox::Warning, toText(title), toText(text), QMessageBox::Ok, parent));
}

void askToConfirm(QWidget* parent, const Message& title, const Message& question, const Message& deed,
                  std::function<void()> confirmed) {
    auto* box = new QMessageBox(QMessageBox::Question, toText(title), toText(question),
                                QMessageBox::Yes | QMessageBox::No, parent);
    box->setDefaultButton(QMessageBox::No);
    box->button(QMessageBox::Yes)->setText(toText(deed));
    box->button(QMessageBox::No)->setText(toText(Message::tr("Cancel")));
    QObject::connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, parent, std::move(confirmed),
                     Qt::QueuedConnection);
    openBox(box);
}

}  // namespace gw
