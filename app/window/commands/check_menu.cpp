#include "language/wording.h"
#include "window/commands/menus.h"
#include "window/dialogs/answer_dialog.h"
#include "window/dialogs/trial_dialog.h"
#include "window/widgets/controls.h"
#include "window/widgets/icons.h"

namespace gw {
namespace {

void check(const WindowParts& parts, FileCommands& files, const Input& answer) {
    const DocumentState asked = parts.document.state();
    parts.tasks.run(
        Message::tr("Checking…"),
        [asked, answer, options = parts.document.solveOptions()](Progress& progress) {
            return checkOutput(asked, answer, options.watchedBy(progress));
        },
        [&parts, &files, asked](const Result<DocumentState>& checked) {
            const DocumentState& now = parts.document.state();
            if (!checked) {
                parts.report(Message::tr("Cannot check"), checked.error());
            } else if (now.draft != asked.draft || now.ownWalk != asked.ownWalk ||
                       now.earlierWalks != asked.earlierWalks || now.otherDrafts != asked.otherDrafts ||
                       now.cases.problems != asked.cases.problems) {
                parts.notify(Message::tr("The case changed while the answer was being checked."));
            } else {
                files.goTo(Message::tr("check"), *checked);
                if (checked->caseIndex && checked->cases.size() > 1) {
                    parts.notify(Message::tr("Right answers: %1 of %2.")
                                     .with(checked->cases.judgements->rightCount(), checked->cases.size()));
                }
            }
        });
}

void goToNextWrong(const WindowParts& parts, FileCommands& files) {
    const DocumentState& state = parts.document.state();
    if (const std::optional<int> index =
            state.cases.judgements->firstWrongFrom(state.caseIndex.value_or(-1) + 1)) {
        files.goTo(Message::tr("go to a case"), withCase(state, *index));
    } else {
        parts.notify(Message::tr("Every answer is right."));
    }
}

}  // namespace

void fillCheckMenu(QMenu& menu, const WindowParts& parts, FileCommands& files) {
    Document& document = parts.document;
    QAction* answer =
        addCommand(menu, "checkAnswer", Message::tr("&Check my answer…"), {Qt::CTRL | Qt::Key_K}, [&] {
            auto* dialog = new AnswerDialog(document.state(), parts.preferences, &parts.window);
            QObject::connect(dialog, &AnswerDialog::answerGiven, &parts.window,
                             [&parts, &files](const Input& given) { check(parts, files, given); });
            dialog->open();
        });
    answer->setIcon(iconOf(Icon::Check));
    answer->setIconText(toText(Message::tr("Check")));
    QAction* flip = addCommand(
        menu, "switchAnswer", Message::tr("&Switch between your answer and ours"), {Qt::Key_S},
        [&] { document.show(document.state().showing == Source::Answer ? Source::Solver : Source::Answer); });
    QAction* next = addCommand(menu, "nextWrong", Message::tr("&Next wrong answer"), {Qt::Key_F8},
                               [&] { goToNextWrong(parts, files); });
    parts.followExhibit([=, &document] {
        flip->setEnabled(document.state().judgement() != nullptr);
        next->setEnabled(document.state().cases.judgements != nullptr && document.state().cases.size() > 1);
    });
    menu.addSeparator();
    addCommand(menu, "testProgram", Message::tr("&Test my program…"), {Qt::CTRL | Qt::Key_T}, [&] {
        auto* dialog = parts.window.findChild<TrialDialog*>();
        if (dialog == nullptr) {
            dialog = new TrialDialog(document.exhibit()->problem, parts.preferences, &parts.window);
            QObject::connect(dialog, &TrialDialog::failingCaseFound, &files, &FileCommands::replaceState);
        }
        dialog->show();
        dialog->activateWindow();
    });
}

}  // namespace gw
