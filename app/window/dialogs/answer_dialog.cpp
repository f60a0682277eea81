#include "window/dialogs/answer_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QShortcut>

#include "language/wording.h"
#include "window/dialogs/file_choosers.h"
#include "window/widgets/controls.h"

namespace gw {
namespace {

/// Laying out a line of a million moves would take minutes, so a long paste is kept aside, unshown.
class AnswerEdit final : public QPlainTextEdit {
public:
    QString answer() const { return document()->isEmpty() ? longPaste_ : toPlainText(); }

protected:
    void insertFromMimeData(const QMimeData* source) override {
        const QString text = source->text();
        if (text.size() <= 20'000) {
            insertPlainText(text);
            return;
        }
        longPaste_ = text;
        clear();
        setPlaceholderText(toText(Message::tr("Pasted %1 characters, too many to show.").with(text.size())));
    }

private:
    QString longPaste_;
};

Message exampleFor(const DocumentState& state) {
    const auto [problem, format] = questionOf(state.draft.problem, state.format());
    if (format.listsCells) {
        return Message::tr("A line \"row column\" for each cell");
    }
    if (!problem.ends.start) {
        return Message::tr("A line \"row column\" for the start, then moves such as RDL; or IMPOSSIBLE");
    }
    if (problem.seeksJoy()) {
        return Message::tr("Moves such as RRDLLDRR");
    }
    return !format.beforeWalk.empty() ? Message::tr("YES and a line of moves such as RDL; or NO")
                                      : Message::tr("Moves such as RDL; or IMPOSSIBLE");
}

}  // namespace

AnswerDialog::AnswerDialog(const DocumentState& state, Preferences& preferences, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(toText(Message::tr("Check my answer")));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(520, 300);
    const Message prompt =
        state.caseIndex && state.cases.size() > 1
            ? Message::tr("Paste your program's output for all %1 cases.").with(state.cases.size())
            : Message::tr("Paste your answer for this case: %1.").with(titleOf(state.draft.problem));
    auto* edit = new AnswerEdit;
    edit->setObjectName(QStringLiteral("answer"));
    edit->setAccessibleName(toText(Message::tr("Your answer")));
    edit->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    edit->setTabChangesFocus(true);
    edit->setPlaceholderText(toText(exampleFor(state)));

    const auto give = [this](const Input& answer) {
        accept();
        emit answerGiven(answer);
    };
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* check = buttons->addButton(toText(Message::tr("Check")), QDialogButtonBox::AcceptRole);
    check->setObjectName(QStringLiteral("check"));

    buttons->addButton(pushButton("openAnswer", Message::tr("Open a file…"),
                                  [this, &preferences, give] {
                                      chooseFileToOpen(
                                          this, preferences, Message::tr("Check my answer"), {},
                                          [give](const QString& path) { give(Input::file(path)); });
                                  }),
                       QDialogButtonBox::ResetRole);
    connect(check, &QPushButton::clicked, this, [edit, give] { give(Input::pasted(edit->answer())); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(new QShortcut(Qt::CTRL | Qt::Key_Return, this), &QShortcut::activated, check,
            &QPushButton::click);

    auto* column = new QVBoxLayout(this);
    column->addWidget(plainLabel("answerPrompt", prompt));
    column->addWidget(edit);
    column->addWidget(buttons);
    check->setDefault(true);
    edit->setFocus();
}

}  // namespace gw
