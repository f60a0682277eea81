#include <QMessageBox>

#include "language/wording.h"
#include "window/commands/menus.h"
#include "window/dialogs/dialogs.h"
#include "window/widgets/controls.h"
#include "window/widgets/icons.h"

namespace gw {

void fillHelpMenu(QMenu& menu, const WindowParts& parts) {
    const auto addPage = [&](Command command, const char* page) {
        parts.add(menu, command, [&parts, page] { showManual(&parts.window, QLatin1StringView(page)); });
    };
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
        box->setIconPixmap(iconOf(Icon::Application).pixmap(64));
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    });
}

}  // namespace gw
