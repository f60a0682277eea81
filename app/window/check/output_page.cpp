#include "window/check/output_page.h"

#include <QGridLayout>
#include <QShortcut>

#include "window/dialogs/file_choosers.h"
#include "window/widgets/controls.h"

namespace gw {

namespace {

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

OutputPage::OutputPage(const WindowParts& parts, FileCommands& files)
    : parts_(parts), files_(files), edit_(new CodeEdit("answer", Message::tr("Your answer"))) {
    const auto judgeFile = [this](const QString& path) { judge(Input::file(path)); };
    edit_->divert(judgeFile, 20'000, [this](const QString& text) {
        edit_->clear();
        longPaste_ = text;
        showPlaceholder();
    });
    connect(edit_, &QPlainTextEdit::textChanged, this, [this] {
        longPaste_.clear();
        showPlaceholder();
    });
    edit_->setMinimumHeight(60);

    QLabel* const prompt = plainLabel("answerPrompt");
    QPushButton* const check = pushButton("check", Message::tr("Check it"), [this] {
        judge(Input::pasted(longPaste_.isEmpty() ? edit_->toPlainText() : longPaste_));
    });
    setKind(*check, ButtonKind::Main);
    new QShortcut(Qt::CTRL | Qt::Key_Return, this, check, &QPushButton::click);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(prompt, 0, 0, 1, 2);
    grid->addWidget(edit_, 1, 0, 1, 2);
    grid->addWidget(pushButton("openAnswer", Message::tr("Open a file…"),
                               [this, judgeFile] {
                                   chooseFileToOpen(this, parts_.preferences, Message::tr("Check my output"),
                                                    {}, judgeFile);
                               }),
                    2, 0);
    grid->addWidget(check, 2, 1);
    grid->setRowStretch(1, 1);

    parts.followExhibit([this, prompt] {
        if (const DocumentState& state = parts_.document.state(); parts_.isIn(Activity::Check)) {
            prompt->setText(toText(
                state.caseIndex && state.cases.size() > 1
                    ? Message::tr("Paste your program's output for all %1 cases.").with(state.cases.size())
                    : Message::tr("Paste your answer for this case: %1.")
                          .with(titleOf(state.draft.problem))));
            showPlaceholder();
        }
    });
}

void OutputPage::focusInEvent(QFocusEvent* /*event*/) {
    edit_->setFocus();
}

void OutputPage::showPlaceholder() {
    edit_->setPlaceholderText(
        toText(longPaste_.isEmpty()
                   ? exampleFor(parts_.document.state())
                   : Message::tr("Pasted %1 characters, too many to show.").with(longPaste_.size())));
}

void OutputPage::judge(const Input& output) {
    const DocumentState asked = parts_.document.state();
    parts_.tasks.run(
        Message::tr("Checking…"),
        [asked, output, options = parts_.document.solveOptions()](Progress& progress) {
            return checkOutput(asked, output, options.watchedBy(progress));
        },
        [this, asked](const Result<intent::Check>& checked) {
            const DocumentState& now = parts_.document.state();
            if (!checked) {
                parts_.report(Message::tr("Cannot check"), checked.error());
            } else if (now.draft != asked.draft || now.caseIndex.has_value() != asked.caseIndex.has_value() ||
                       now.cases.problems != asked.cases.problems) {
                parts_.notify(Message::tr("The case changed while the answer was being checked."));
            } else {
                files_.goTo(*checked);
                parts_.board.setFocus();
                if (asked.answered().size() > 1) {
                    parts_.notify(Message::tr("Right answers: %1 of %2.")
                                      .with(checked->judgements->rightCount(), asked.cases.size()));
                }
            }
        });
}

}  // namespace gw
