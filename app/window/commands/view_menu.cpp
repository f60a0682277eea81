#include <QActionGroup>

#include "exhibit/exhibit.h"
#include "language/wording.h"
#include "window/commands/menus.h"
#include "window/dialogs/trial_dialog.h"
#include "window/widgets/controls.h"
#include "window/widgets/icons.h"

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

}  // namespace

void fillViewMenu(QMenu& menu, const WindowParts& parts) {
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
    menu.addSeparator();

    addChoiceMenu(menu, Message::tr("&Theme"), parts.preferences, preference::appearance,
                  {{"systemTheme", Message::tr("As the &system")},
                   {"lightTheme", Message::tr("&Light")},
                   {"darkTheme", Message::tr("&Dark")}});
    // Each language is named in itself, so that it can be found from the other.
    QMenu* languages =
        addChoiceMenu(menu, Message::tr("&Language (언어)"), parts.preferences, preference::language,
                      {{"systemLanguage", Message::tr("As the &system")},
                       {"english", Message::verbatim("English")},
                       {"korean", Message::verbatim("한국어")}});
    // A new language means a new window, which would cancel the tasks and the test of this one.
    QObject::connect(&menu, &QMenu::aboutToShow, languages, [&parts, languages] {
        languages->setEnabled(!parts.tasks.busy() && parts.window.findChild<TrialDialog*>() == nullptr);
    });
}

}  // namespace gw
