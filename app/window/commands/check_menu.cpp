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
        [&parts, &files, asked](const Result<intent::Check>& checked) {
            const DocumentState& now = parts.document.state();
            if (!checked) {
                parts.report(Message::tr("Cannot check"), checked.error());
            } else if (now.draft != asked.draft || now.caseIndex.has_value() != asked.caseIndex.has_value() ||
                       now.cases.problems != asked.cases.problems) {
                parts.notify(Message::tr("The case changed while the answer was being checked."));
            } else {
                files.goTo(*checked);
                if (asked.answered().size() > 1) {
                    parts.notify(Message::tr("Right answers: %1 of %2.")
                                     .with(checked->judgements->rightCount(), asked.cases.size()));
                }
            }
        });
}

void goToNextWrong(const WindowParts& parts, FileCommands& files) {
    const DocumentState& state = parts.document.state();
    if (const std::optional<int> index =
            state.cases.judgements->firstWrongFrom(state.caseIndex.value_or(-1) + 1)) {
        files.goTo(intent::GoToCase{*index});
    } else {
        parts.notify(Message::tr("Every answer is right."));
    }
}

}  // namespace

void fillCheckMenu(QMenu& menu, const WindowParts& parts, FileCommands& files) {
    Document& document = parts.document;
    parts.add(menu, Command::CheckAnswer, [&] {
        auto* dialog = new AnswerDialog(document.state(), parts.preferences, &parts.window);
        QObject::connect(dialog, &AnswerDialog::answerGiven, &parts.window,
                         [&parts, &files](const Input& given) { check(parts, files, given); });
        dialog->open();
    });
    parts.add(menu, Command::SwitchAnswer, [&] {
        document.apply(document.state().shows<view::Checked>() ? Intent(intent::ShowOurs())
                                                               : intent::ShowChecked());
    });
    parts.enableWhile(Command::SwitchAnswer, [&] { return document.state().judgement() != nullptr; });
    parts.add(menu, Command::NextWrong, [&] { goToNextWrong(parts, files); });
    parts.enableWhile(Command::NextWrong,
                      [&] { return document.state().cases.judgements && document.state().cases.size() > 1; });
    menu.addSeparator();
    parts.add(menu, Command::TestProgram, [&] {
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
