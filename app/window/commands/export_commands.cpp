#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

#include "document/wording.h"
#include "export/exporting.h"
#include "window/commands/menus.h"
#include "window/dialogs/export_dialog.h"
#include "window/dialogs/file_choosers.h"
#include "window/widgets/controls.h"

namespace gw {
namespace {

struct ExportOrder {
    Scene scene;
    ExportOptions options;
    std::optional<CaseList> allCases;

    bool makesManyFiles() const { return allCases && options.format != Format::Text; }
};

void runExport(const Workbench& bench, const ExportOrder& order, const QString& path) {
    const Message name = verbatim(
        QFileInfo(order.makesManyFiles() ? numberedPath(path, 0, order.allCases->size()) : path).fileName());
    bench.tasks.run(
        toText(Message::tr("Exporting…")),
        [order, path](Progress& progress) {
            return order.allCases
                       ? exportAllCases(*order.allCases, order.scene, order.options, path, progress)
                       : exportScene(order.scene, order.options, path, progress);
        },
        [&bench, name, others = order.makesManyFiles() ? order.allCases->size() - 1 : 0](
            const std::optional<Error>& error) {
            if (error) {
                bench.report(toText(Message::tr("Cannot export")), *error);
            } else {
                bench.notify(others > 0 ? Message::tr("Exported %1 and %2 more.").with(name, others)
                                        : Message::tr("Exported %1.").with(name));
            }
        });
}

/// The file chooser asked only about the name without a number.
void confirmAndExport(const Workbench& bench, const ExportOrder& order, const QString& path) {
    const int count = order.makesManyFiles() ? order.allCases->size() : 0;
    for (int index = 0; index < std::min(count, 10'000); ++index) {
        if (const QFileInfo taken(numberedPath(path, index, count)); taken.exists()) {
            askToConfirm(&bench.window, toText(Message::tr("Export")),
                         toText(Message::tr("%1 already exists. Replace it and the others of this series?")
                                    .with(verbatim(taken.fileName()))),
                         [=, &bench] { runExport(bench, order, path); });
            return;
        }
    }
    runExport(bench, order, path);
}

void askWhatToExport(const Workbench& bench) {
    bench.document.playback().pause();
    const Work& work = bench.document.work();
    auto* dialog =
        new ExportDialog(bench.board.scene(), work.caseIndex ? work.cases.size() : 1, &bench.window);
    QObject::connect(dialog, &QDialog::accepted, &bench.window, [&bench, dialog, cases = work.cases] {
        const ExportOrder order{dialog->scene(), dialog->options(),
                                dialog->allCases() ? std::optional(cases) : std::nullopt};
        const QString stem =
            order.allCases ? QStringLiteral("cases") : fileStemFor(order.scene.exhibit->problem);
        chooseFileToSave(&bench.window, bench.preferences, dialog->windowTitle(),
                         stem + u'.' + extensionOf(order.options.format),
                         [&bench, order](const QString& path) { confirmAndExport(bench, order, path); });
    });
    dialog->open();
}

void copyMoves(const Workbench& bench) {
    // A clipboard passes its text through memory several times over.
    constexpr Step mostMoves = 5'000'000;
    const ExhibitPointer exhibit = bench.document.exhibit();
    if (exhibit->verdict != Verdict::Impossible && exhibit->moveCount() > mostMoves) {
        bench.report(toText(Message::tr("Cannot copy")),
                     {Message::tr("%1 moves are too many for the clipboard. Export them as text instead.")
                          .with(exhibit->moveCount())});
        return;
    }
    StringSink sink;
    writeText({exhibit, static_cast<double>(exhibit->moveCount())}, TextForm::Moves, sink);
    QGuiApplication::clipboard()->setText(QString::fromStdString(sink.text()).trimmed());
    bench.notify(Message::tr("Copied, in the judge's format."));
}

void copyPicture(const Workbench& bench) {
    Scene scene = bench.board.scene();
    scene.position = bench.document.playback().step();
    Progress progress;
    QGuiApplication::clipboard()->setImage(Picture(scene, {}).render(progress));
    bench.notify(Message::tr("Copied the picture."));
}

void enableOnceAnswered(const Workbench& bench, QAction* action) {
    bench.followExhibit([&bench, action] { action->setEnabled(!bench.document.exhibit()->pending); });
}

}  // namespace

void addExportCommand(QMenu& menu, const Workbench& bench) {
    enableOnceAnswered(bench, addCommand(menu, "export", toText(Message::tr("&Export…")),
                                         {Qt::CTRL | Qt::Key_E}, [&bench] { askWhatToExport(bench); }));
}

void addCopyCommands(QMenu& menu, const Workbench& bench) {
    enableOnceAnswered(bench, addCommand(menu, "copyMoves", toText(Message::tr("&Copy moves")),
                                         {QKeySequence::Copy}, [&bench] { copyMoves(bench); }));
    enableOnceAnswered(bench,
                       addCommand(menu, "copyPicture", toText(Message::tr("Copy p&icture")),
                                  {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, [&bench] { copyPicture(bench); }));
    QAction* command = addCommand(menu, "copyCommand", toText(Message::tr("Copy as co&mmand")), {}, [&bench] {
        const QString line = *commandFor(bench.document.exhibit()->problem);
        QGuiApplication::clipboard()->setText(line);
        bench.notify(Message::tr("Copied: %1").with(verbatim(line)));
    });
    bench.followExhibit([&bench, command] {
        command->setEnabled(commandFor(bench.document.exhibit()->problem).has_value());
    });
}

}  // namespace gw
