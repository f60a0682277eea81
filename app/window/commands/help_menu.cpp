#include <QMessageBox>

#include "language/wording.h"
#include "window/commands/menus.h"
#include "window/dialogs/dialogs.h"
#include "window/widgets/controls.h"
#include "window/widgets/icons.h"

namespace gw {

void fillHelpMenu(QMenu& menu, const WindowParts& parts) {
    const auto addPage = [&](const char* name, const Message& text, const QList<QKeySequence>& keys,
                             const char* page) {
        addCommand(menu, name, text, keys,
                   [&parts, page] { showManual(&parts.window, QLatin1StringView(page)); });
    };
    addPage("manual", Message::tr("&Manual"), {Qt::Key_F1}, "README.md");
    addPage("keys", Message::tr("The window and its &keys"), {}, "window.md");
    addPage("mathematics", Message::tr("Ma&thematics"), {}, "mathematics.md");
    menu.addSeparator();
    addCommand(menu, "about", Message::tr("&About Gridwalk"), {}, [&parts] {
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
