#include <QMessageBox>

#include "language/wording.h"
#include "window/commands/menus.h"
#include "window/dialogs/dialogs.h"
#include "window/look/icons.h"
#include "window/widgets/controls.h"

namespace gw {

void fillHelpMenu(QMenu& menu, const WindowParts& parts) {
    const auto addPage = [&](Command command, const char* page) {
        parts.add(menu, command, [&parts, page] { showManual(&parts.window, QLatin1StringView(page)); });
    };
    // A translation names its own page.
    parts.add(menu, Command::Guide, [&parts] { showManual(&parts.window, toText(Message::tr("guide.md"))); });
    addPage(Command::Manual, "README.md");
    addPage(Command::Keys, "window.md");
    addPage(Command::Mathematics, "mathematics.md");
    menu.addSeparator();
    parts.add(menu, Command::About, [&parts] {
        auto* box =
            new QMessageBox(QMessageBox::NoIcon, QStringLiteral("Gridwalk"),
                            QStringLiteral("Gridwalk " GRIDWALK_VERSION), QMessageBox::Ok, &parts.window);
        box->setInformativeText(
            toText(Message::tr("A walk you can watch, or a proof you can see.\n\nRunning on Qt %1.")
                       .with(qVersion())));
        openBox(box);
        box->setIconPixmap(iconOf(Icon::Application).pixmap(64));
    });
}

}  // namespace gw
