#include <QFileInfo>
#include <QMenu>
#include <memory>

#include "window/commands/menus.h"
#include "window/dialogs/file_choosers.h"
#include "window/dialogs/worksheet_dialog.h"
#include "window/widgets/controls.h"

#ifdef GRIDWALK_HAS_PRINTING
#include <QPrintDialog>
#include <QPrinter>
#endif

namespace gw {
namespace {

void saveWorksheet(const WindowParts& parts, const Worksheet& sheet) {
    chooseFileToSave(
        &parts.window, parts.preferences, Message::tr("Export"),
        sheet.isAnswerKey ? QStringLiteral("answers.pdf") : QStringLiteral("worksheet.pdf"),
        [&parts, sheet](const QString& path) {
            parts.tasks.write(
                Message::tr("Exporting…"), path,
                [sheet, destination = parts.destination(path),
                 options = parts.document.solveOptions()](Progress& progress) {
                    return exportWorksheet(sheet, destination, options.watchedBy(progress));
                },
                [&parts, path](const std::optional<Error>& error) {
                    error ? parts.report(Message::tr("Cannot export"), *error)
                          : parts.notify(
                                Message::tr("Exported %1.").with(verbatim(QFileInfo(path).fileName())));
                });
        });
}

void askForPrinter([[maybe_unused]] const WindowParts& parts, [[maybe_unused]] const Worksheet& sheet) {
#ifdef GRIDWALK_HAS_PRINTING
    const auto printer = std::make_shared<QPrinter>();
#ifdef Q_OS_WIN
    // Its print dialog would not open.
    if (printer->outputFormat() != QPrinter::NativeFormat) {
        parts.report(Message::tr("Cannot print"),
                     {Message::tr("No printer is installed. Save the pages as a PDF instead.")});
        return;
    }
#endif
    printer->setPageSize(QPageSize(sheet.paper));
    printer->setFullPage(true);
    printer->setDocName(sheet.title);
    auto* dialog = new QPrintDialog(printer.get(), &parts.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    QObject::connect(dialog, &QDialog::finished, dialog, [&parts, sheet, printer](int result) {
        if (result == QDialog::Accepted) {
            parts.tasks.run(
                Message::tr("Printing…"),
                [sheet, printer, options = parts.document.solveOptions()](Progress& progress) {
                    return printWorksheet(sheet, *printer, options.watchedBy(progress))
                               ? std::nullopt
                               : std::optional(Error{Message::tr("The printer did not take the pages.")});
                },
                [&parts](const std::optional<Error>& error) {
                    if (error) {
                        parts.report(Message::tr("Cannot print"), *error);
                    }
                });
        }
    });
    dialog->open();
#endif
}

}  // namespace

void addWorksheetCommand(QMenu& menu, const WindowParts& parts) {
    // What was typed stays, for the answer key or to mend a slip.
    parts.add(menu, Command::Worksheet, [&parts, last = std::make_shared<Worksheet>()] {
        last->cases = parts.document.state().listedOrOpen();
        last->isAnswerKey = false;
        if (const std::optional<Error> refusal = refusalOf(*last)) {
            parts.report(Message::tr("Cannot print"), *refusal);
            return;
        }
        auto* dialog = new WorksheetDialog(*last, parts.document.solveOptions(), &parts.window);
        QObject::connect(dialog, &QDialog::finished, &parts.window, [&parts, dialog, last](int result) {
            *last = dialog->sheet();
            if (result != QDialog::Rejected) {
                (result == WorksheetDialog::ToPdf ? saveWorksheet : askForPrinter)(parts, dialog->sheet());
            }
        });
        dialog->open();
    });
}

}  // namespace gw
