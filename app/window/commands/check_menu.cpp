#include "document/wording.h"
#include "window/commands/menus.h"
#include "window/dialogs/answer_dialog.h"
#include "window/dialogs/trial_dialog.h"
#include "window/widgets/controls.h"
#include "window/widgets/icons.h"

namespace gw {
namespace {

void showChecked(const Workbench& bench, const Work& checked) {
    bench.document.showChecked(checked);
    if (checked.cases.size() > 1) {
        bench.notify(Message::tr("Right answers: %1 of %2.")
                         .with(checked.cases.judgements->rightCount(), checked.cases.size()));
    }
}

void check(const Workbench& bench, FileCommands& files, const Input& answer) {
    const Work asked = bench.document.work();
    bench.tasks.run(
        toText(Message::tr("Checking…")),
        [asked, answer, limit = bench.document.timeLimit()](Progress& progress) {
            return checkOutput(asked, answer, {limit, &progress});
        },
        [&bench, &files, asked](const Result<Work>& checked) {
            const Work& now = bench.document.work();
            if (!checked) {
                bench.report(toText(Message::tr("Cannot check")), checked.error());
            } else if (now.setup != asked.setup || now.ownWalk != asked.ownWalk) {
                bench.notify(Message::tr("The case changed while the answer was being checked."));
            } else if (checked->setup == now.setup && checked->ownWalk == now.ownWalk) {
                showChecked(bench, *checked);
            } else {
                files.whenSafe([&bench, other = *checked] { showChecked(bench, other); });
            }
        });
}

void goToNextWrong(const Workbench& bench, FileCommands& files) {
    const Work& work = bench.document.work();
    if (const std::optional<int> index =
            work.cases.judgements->firstWrongFrom(work.caseIndex.value_or(-1) + 1)) {
        files.replaceWork(workOnCase(work.cases, *index));
    } else {
        bench.notify(Message::tr("Every answer is right."));
    }
}

}  // namespace

void fillCheckMenu(QMenu& menu, const Workbench& bench, FileCommands& files) {
    Document& document = bench.document;
    QAction* answer = addCommand(
        menu, "checkAnswer", toText(Message::tr("&Check my answer…")), {Qt::CTRL | Qt::Key_K}, [&] {
            auto* dialog = new AnswerDialog(document.work(), bench.preferences, &bench.window);
            QObject::connect(dialog, &AnswerDialog::answerGiven, &bench.window,
                             [&bench, &files](const Input& given) { check(bench, files, given); });
            dialog->open();
        });
    answer->setIcon(iconOf(Icon::Check));
    answer->setIconText(toText(Message::tr("Check")));
    QAction* flip = addCommand(
        menu, "switchAnswer", toText(Message::tr("&Switch between your answer and ours")), {Qt::Key_S},
        [&] { document.show(document.work().showing == Source::Answer ? Source::Solver : Source::Answer); });
    QAction* next = addCommand(menu, "nextWrong", toText(Message::tr("&Next wrong answer")), {Qt::Key_F8},
                               [&] { goToNextWrong(bench, files); });
    bench.followExhibit([=, &document] {
        flip->setEnabled(document.work().judgement() != nullptr);
        next->setEnabled(document.work().cases.judgements != nullptr && document.work().cases.size() > 1);
    });
    menu.addSeparator();
    addCommand(menu, "testProgram", toText(Message::tr("&Test my program…")), {Qt::CTRL | Qt::Key_T}, [&] {
        auto* dialog = bench.window.findChild<TrialDialog*>();
        if (dialog == nullptr) {
            dialog = new TrialDialog(document.exhibit()->problem, bench.preferences, &bench.window);
            QObject::connect(dialog, &TrialDialog::failingCaseFound, &files, &FileCommands::replaceWork);
        }
        dialog->show();
        dialog->activateWindow();
    });
}

}  // namespace gw
