#include <QActionGroup>

#include "exhibit/exhibit.h"
#include "language/wording.h"
#include "window/check/program_page.h"
#include "window/commands/menus.h"
#include "window/widgets/controls.h"

namespace gw {
namespace {

/// `choices` are in the order of the enumeration.
template <typename Enum>
QMenu* addChoiceMenu(QMenu& parent, const Message& title, Preferences& preferences,
                     const Preference<Enum>& preference,
                     std::initializer_list<std::pair<const char*, Message>> choices) {
    QMenu* menu = parent.addMenu(toText(title));
    auto* group = new QActionGroup(menu);
    for (const auto& [name, text] : choices) {
        const auto value = static_cast<Enum>(group->actions().size());
        QAction* action =
            addEntry(*menu, name, text, [=, &preferences] { preferences.set(preference, value); });
        action->setCheckable(true);
        action->setChecked(preferences[preference] == value);
        group->addAction(action);
    }
    return menu;
}

void addActivities(QMenu& menu, const WindowParts& parts) {
    auto* group = new QActionGroup(&menu);
    for (const Command command : {Command::ToExplore, Command::ToLearn, Command::ToPlay, Command::ToCheck}) {
        const auto activity = static_cast<Activity>(group->actions().size());
        QAction* const action = group->addAction(parts.add(menu, command, [&parts, activity] {
            parts.activities.choose(activity);
            parts.stage.currentWidget()->setFocus();
        }));
        action->setCheckable(true);
        parts.followExhibit([&parts, action, activity] { action->setChecked(parts.isIn(activity)); });
    }
}

void addAnswerCommands(QMenu& menu, const WindowParts& parts, FileCommands& files) {
    const DocumentState& state = parts.document.state();
    parts.add(menu, Command::SwitchAnswer, [&] {
        parts.document.apply(state.shows<view::Checked>() ? Intent(intent::ShowOurs())
                                                          : intent::ShowChecked());
    });
    parts.enableWhile(Command::SwitchAnswer, [&] { return state.judgement() != nullptr; });
    parts.add(menu, Command::NextWrong, [&] {
        const std::optional<int> index =
            state.cases.judgements->firstWrongFrom(state.caseIndex.value_or(-1) + 1);
        index ? files.goTo(intent::GoToCase{*index}) : parts.notify(Message::tr("Every answer is right."));
    });
    parts.enableWhile(Command::NextWrong, [&] { return state.cases.judgements && state.cases.size() > 1; });
}

void addBoardCommands(QMenu& menu, const WindowParts& parts) {
    constexpr double zoomStep = 1.5;
    BoardView& board = parts.board;
    parts.add(menu, Command::ZoomIn, [&] { board.zoomBy(zoomStep); });
    parts.add(menu, Command::ZoomOut, [&] { board.zoomBy(1 / zoomStep); });
    parts.add(menu, Command::Fit, [&] { board.fit(); });
    parts.add(menu, Command::Follow, preference::follow);
    menu.addSeparator();
    parts.add(menu, Command::ShowNumbers, preference::numbers);
    parts.add(menu, Command::ShowAhead, preference::ahead);
    parts.add(menu, Command::ShowSecond, preference::secondWalk);
    parts.add(menu, Command::ShowWorking, preference::workingCells);
    parts.enableWhile(Command::ShowWorking, [&parts] { return hasCellsToTry(parts.document.problem()); });
}

}  // namespace

void fillViewMenu(QMenu& menu, const WindowParts& parts, FileCommands& files) {
    addActivities(menu, parts);
    menu.addSeparator();
    addLessonCommands(menu, parts);
    menu.addSeparator();
    addBoardCommands(*menu.addMenu(toText(Message::tr("&Zoom and marks"))), parts);
    addPlaybackCommands(*menu.addMenu(toText(Message::tr("Play&back"))), parts);
    addAnswerCommands(*menu.addMenu(toText(Message::tr("Checked a&nswers"))), parts, files);
    menu.addSeparator();

    addChoiceMenu(menu, Message::tr("&Theme"), parts.preferences, preference::appearance,
                  {{"systemTheme", Message::tr("As the &system")},
                   {"lightTheme", Message::tr("&Light")},
                   {"darkTheme", Message::tr("&Dark")}});
    // Each language is named in itself, so that it can be found from the other.
    QMenu* languages =
        addChoiceMenu(menu, Message::tr("Lan&guage (언어)"), parts.preferences, preference::language,
                      {{"systemLanguage", Message::tr("As the &system")},
                       {"english", Message::verbatim("English")},
                       {"korean", Message::verbatim("한국어")}});
    // A new language means a new window, which would cancel the tasks and the test of this one.
    QObject::connect(&menu, &QMenu::aboutToShow, languages, [&parts, languages] {
        languages->setEnabled(!parts.tasks.busy() && !parts.window.findChild<ProgramPage*>()->isTesting());
    });
}

}  // namespace gw
