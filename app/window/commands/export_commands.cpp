#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

#include "export/exporting.h"
#include "language/wording.h"
#include "window/commands/menus.h"
#include "window/dialogs/export_dialog.h"
#include "window/dialogs/file_choosers.h"
#include "window/widgets/controls.h"

namespace gw {
namespace {

struct ExportOrder {
    Scene scene;
    ExportOptions options;
    std::optional<AllCases> allCases;

    bool makesManyFiles() const { return allCases && !options.format->isText(); }
};

void runExport(const WindowParts& parts, const ExportOrder& order, const QString& path) {
    const Message name = verbatim(
        QFileInfo(order.makesManyFiles() ? numberedPath(path, 0, order.allCases->cases.size()) : path)
            .fileName());
    parts.tasks.write(
        Message::tr("Exporting…"), path,
        [order, path](Progress& progress) {
            return order.allCases ? exportAllCases(*order.allCases, order.options, path, progress)
                                  : exportScene(order.scene, order.options, path, progress);
        },
        [&parts, name, others = order.makesManyFiles() ? order.allCases->cases.size() - 1 : 0](
            const std::optional<Error>& error) {
            if (error) {
                parts.report(Message::tr("Cannot export"), *error);
            } else {
                parts.notify(others > 0 ? Message::tr("Exported %1 and %2 more.").with(name, others)
                                        : Message::tr("Exported %1.").with(name));
            }
        });
}

/// The file chooser asked only about the name without a number.
void confirmAndExport(const WindowParts& parts, const ExportOrder& order, const QString& path) {
    const int count = order.makesManyFiles() ? order.allCases->cases.size() : 0;
    for (int index = 0; index < std::min(count, 10'000); ++index) {
        if (const QFileInfo taken(numberedPath(path, index, count)); taken.exists()) {
            askToConfirm(&parts.window, Message::tr("Export"),
                         Message::tr("%1 already exists. Replace it and the others of this series?")
                             .with(verbatim(taken.fileName())),
                         [=, &parts] { runExport(parts, order, path); });
            return;
        }
    }
    runExport(parts, order, path);
}

/// The name that was typed has the last word on which kind of picture it is.
void exportAsNamed(const WindowParts& parts, ExportOrder order, const QString& path) {
    const ExportFormat* const named = formatOfPath(path);
    if (named->isText() != order.options.format->isText()) {
        parts.report(
            Message::tr("Cannot export"),
            {Message::tr(
                 "The name %1 does not suit what was previewed. End it in .%2, or choose another format.")
                 .with(verbatim(QFileInfo(path).fileName()), verbatim(order.options.format->extension))});
        return;
    }
    order.options.format = named;
    confirmAndExport(parts, order, path);
}

void askWhatToExport(const WindowParts& parts) {
    parts.document.playback().pause();
    const DocumentState& state = parts.document.state();
    auto* dialog =
        new ExportDialog(parts.board.scene(), state.cases, state.caseIndex, parts.preferences, &parts.window);
    QObject::connect(dialog, &QDialog::accepted, &parts.window, [&parts, dialog] {
        const ExportOrder order{dialog->scene(), dialog->options(), dialog->allCases()};
        const QString stem =
            order.allCases ? QStringLiteral("cases") : fileStemFor(order.scene.exhibit->problem);
        chooseFileToSave(
            &parts.window, parts.preferences, Message::tr("Export"),
            stem + u'.' + order.options.format->extension,
            [&parts, order](const QString& path) { exportAsNamed(parts, order, path); },
            [](const QString& path) { return formatOfPath(path) != nullptr; });
    });
    dialog->open();
}

void copyMoves(const WindowParts& parts) {
    // A clipboard passes its text through memory several times over.
    constexpr Step mostMoves = 5'000'000;
    const ExhibitPointer exhibit = parts.document.exhibit();
    if (exhibit->verdict != Verdict::Impossible && exhibit->moveCount() > mostMoves) {
        parts.report(Message::tr("Cannot copy"),
                     {Message::tr("%1 moves are too many for the clipboard. Export them as text instead.")
                          .with(exhibit->moveCount())});
        return;
    }
    const Scene whole{exhibit, static_cast<double>(exhibit->moveCount())};
    if (const std::optional<Error> refusal =
            refusalOf(whole, {.format = formatOfPath(QStringLiteral(".txt"))})) {
        parts.report(Message::tr("Cannot copy"), *refusal);
        return;
    }
    StringSink sink;
    writeText(whole, TextForm::Moves, sink);
    QGuiApplication::clipboard()->setText(QString::fromStdString(sink.text()).trimmed());
    parts.notify(Message::tr("Copied, in the judge's format."));
}

void copyPicture(const WindowParts& parts) {
    Scene scene = parts.board.scene();
    scene.position = parts.document.playback().step();
    Progress progress;
    QGuiApplication::clipboard()->setImage(Picture(scene, {}).render(progress));
    parts.notify(Message::tr("Copied the picture."));
}

void enableOnceAnswered(const WindowParts& parts, QAction* action) {
    parts.followExhibit([&parts, action] { action->setEnabled(!parts.document.exhibit()->pending); });
}

}  // namespace

void addExportCommand(QMenu& menu, const WindowParts& parts) {
    enableOnceAnswered(parts, addCommand(menu, "export", Message::tr("&Export…"), {Qt::CTRL | Qt::Key_E},
                                         [&parts] { askWhatToExport(parts); }));
}

void addCopyCommands(QMenu& menu, const WindowParts& parts) {
    enableOnceAnswered(parts, addCommand(menu, "copyMoves", Message::tr("&Copy moves"), {QKeySequence::Copy},
                                         [&parts] { copyMoves(parts); }));
    enableOnceAnswered(parts,
                       addCommand(menu, "copyPicture", Message::tr("Copy p&icture"),
                                  {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, [&parts] { copyPicture(parts); }));
    QAction* command = addCommand(menu, "copyCommand", Message::tr("Copy as co&mmand"), {}, [&parts] {
        const QString line = *commandFor(parts.document.exhibit()->problem);
        QGuiApplication::clipboard()->setText(line);
        parts.notify(Message::tr("Copied: %1").with(verbatim(line)));
    });
    parts.followExhibit([&parts, command] {
        command->setEnabled(commandFor(parts.document.exhibit()->problem).has_value());
    });
}

}  // namespace gw
