#include <QDialog>
#include <QFormLayout>
#include <QRandomGenerator>
#include <algorithm>
#include <memory>

#include "window/commands/menus.h"
#include "window/widgets/controls.h"

namespace gw {
namespace {

void ask(const WindowParts& parts, const Message& label, const Task& task) {
    if (const std::optional<Message> refusal = refusalOf(parts.document.problem().with(task))) {
        parts.report(Message::tr("The board is too large"), {*refusal});
    } else {
        parts.document.apply(intent::Ask{label, task});
        parts.activities.choose(Activity::Explore);
    }
}

void askForTimeLimit(const WindowParts& parts) {
    auto* dialog = new QDialog(&parts.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(toText(Message::tr("Time limit")));
    const Message question = Message::tr("Seconds to search a floor before it is called undecided:");
    auto* seconds = new NumberBox("limitSeconds", question, 1, 3'600);
    seconds->setValue(parts.preferences[preference::timeLimit]);
    auto* form = new QFormLayout(dialog);
    form->addRow(toText(question), seconds);
    form->addRow(dialogButtons(*dialog, Message::tr("Set the limit")));
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [&parts, seconds] { parts.preferences.set(preference::timeLimit, seconds->value()); });
    dialog->open();
}

}  // namespace

void addGoalCommands(QMenu& menu, const WindowParts& parts) {
    Document& document = parts.document;
    const auto hasTasks = [&document] {
        return document.draft().kind().choices.floor && !document.problem().clues &&
               !document.draft().isOnMap();
    };
    // It describes the user's robot, so it outlasts a look at another goal.
    const auto turnCost = std::make_shared<double>();
    parts.followExhibit([&document, turnCost] {
        *turnCost = document.problem().mayRepeat() ? turnCostOf(document.problem().task) : *turnCost;
    });
    const auto addGoal = [&](Command command, const Task& task, const Message& label) {
        const auto refresh = [&parts, command, task] {
            parts.action(command)->setChecked(parts.document.problem().task.index() == task.index() &&
                                              !parts.document.state().shows<view::Repairs>());
        };
        parts
            .add(menu, command,
                 [&parts, task, label, refresh, turnCost] {
                     ask(parts, label,
                         std::holds_alternative<Cover>(task) ? Cover{.turnCost = *turnCost} : task);
                     refresh();
                 })
            ->setCheckable(true);
        parts.enableWhile(command, hasTasks);
        parts.followExhibit(refresh);
    };
    addGoal(Command::GoalOnce, Once(), Message::tr("every cell once"));
    addGoal(Command::GoalCover, Cover(), Message::tr("clean it all anyway"));
    addGoal(Command::GoalLongest, Longest(), Message::tr("longest walk"));

    QAction* mend = parts.add(menu, Command::Mend, [&document] {
        document.apply(document.state().shows<view::Repairs>() ? Intent(intent::ShowOurs())
                                                               : intent::ShowRepairs());
    });
    mend->setCheckable(true);
    parts.enableWhile(Command::Mend,
                      [&document, hasTasks] { return mayBlockCells(document.draft()) && hasTasks(); });
    parts.followExhibit([&document, mend] { mend->setChecked(document.state().shows<view::Repairs>()); });

    menu.addSeparator();
    parts.add(menu, Command::AnotherWalk, [&parts] {
        ask(parts, Message::tr("another walk"),
            Restyle{WalkStyle::Random, QRandomGenerator::global()->bounded(1'000'000U)});
    });
    parts.add(menu, Command::StraightWalk, [&parts] {
        const Problem& problem = parts.document.problem();
        ask(parts, Message::tr("fewest turns"),
            problem.mayRepeat()
                ? Task(Cover{.turnCost = std::max(turnCostOf(problem.task), Cover::straightTurnCost)})
                : Restyle{WalkStyle::Straight});
    });
    parts.enableWhile(Command::AnotherWalk, hasTasks);
    parts.enableWhile(Command::StraightWalk, hasTasks);
    menu.addSeparator();
    parts.add(menu, Command::TimeLimit, [&parts] { askForTimeLimit(parts); });
}

}  // namespace gw
