#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

#include "export/exporting.h"
#include "language/wording.h"
#include "window/commands/menus.h"
#include "window/dialogs/export_dialog.h"
#include "window/dialogs/file_choosers.h"
#include "window/dialogs/slides_dialog.h"
#include "window/widgets/controls.h"

namespace gw {
namespace {

/// An export, once its file has a name.
struct ExportOrder {
    /// The files that it writes or, of very many, the first.
    QStringList paths;
    int fileCount = 1;
    std::function<std::optional<Error>(Progress&)> write;
    Message notice = Message::tr("Exported %1.");
};

void runExport(const WindowParts& parts, const ExportOrder& order, const QString& path) {
    parts.tasks.write(
        Message::tr("Exporting…"), path, order.write,
        [&parts, notice = order.notice, name = verbatim(QFileInfo(order.paths.front()).fileName()),
         others = order.fileCount - 1](const std::optional<Error>& error) {
            if (error) {
                parts.report(Message::tr("Cannot export"), *error);
            } else {
                parts.notify(others > 0 ? Message::tr("Exported %1 and %2 more.").with(name, others)
                                        : Message(notice).with(name));
            }
        });
}

/// The file chooser asked only about the name without a number.
void confirmAndExport(const WindowParts& parts, const ExportOrder& order, const QString& path) {
    for (const QString& one : order.paths) {
        if (const QFileInfo taken(one); one != path && taken.exists()) {
            askToConfirm(&parts.window, Message::tr("Export"),
                         Message::tr("%1 already exists. Replace it and the others of this series?")
                             .with(verbatim(taken.fileName())),
                         Message::tr("Replace them"), [=, &parts] { runExport(parts, order, path); });
            return;
        }
    }
    runExport(parts, order, path);
}

/// The name that is typed has the last word on which kind of picture it is.
void askWhereToExport(const WindowParts& parts, const QString& stem, const ExportFormat& previewed,
                      const std::function<ExportOrder(const ExportFormat&, const QString&)>& orderFor) {
    const auto exportAsNamed = [&parts, &previewed, orderFor](const QString& path) {
        if (const ExportFormat& named = *formatOfPath(path);
            named.kind == previewed.kind || (named.isPicture() && previewed.isPicture())) {
            confirmAndExport(parts, orderFor(named, path), path);
            return;
        }
        parts.report(
            Message::tr("Cannot export"),
            {Message::tr(
                 "The name %1 does not suit what was previewed. End it in .%2, or choose another format.")
                 .with(verbatim(QFileInfo(path).fileName()), verbatim(previewed.extension))});
    };
    chooseFileToSave(&parts.window, parts.preferences, Message::tr("Export"),
                     stem + u'.' + previewed.extension, exportAsNamed,
                     [](const QString& path) { return formatOfPath(path) != nullptr; });
}

ExportOrder orderOfBoards(const Scene& scene, const std::optional<AllCases>& all,
                          const ExportOptions& options, const Destination& destination) {
    const QString& path = destination.path;
    if (!all) {
        return {{path}, 1, [=](Progress& progress) {
                    return exportScene(scene, options, destination, progress);
                }};
    }
    ExportOrder order{
        .fileCount = options.format->isText() ? 1 : all->cases.size(),
        .write = [=](Progress& progress) { return exportAllCases(*all, options, destination, progress); }};
    for (int index = 0; index < std::min(order.fileCount, 10'000); ++index) {
        order.paths << (options.format->isText() ? path : numberedPath(path, index, order.fileCount));
    }
    return order;
}

void askWhereToPutPage(const WindowParts& parts, const WebPage& page, const ExportFormat& format) {
    const QString stem = (page.cases.size() > 1 ? QStringLiteral("cases") : fileStemFor(page.cases.front())) +
                         (page.hasAnswers ? QStringLiteral("-answers") : QStringLiteral("-questions"));
    askWhereToExport(parts, stem, format, [&parts, page](const ExportFormat& /*named*/, const QString& path) {
        return ExportOrder{
            {path},
            1,
            [page, destination = parts.destination(path), options = parts.document.solveOptions()](
                Progress& progress) { return exportPage(page, destination, options.watchedBy(progress)); },
            page.hasAnswers ? Message::tr("Exported %1, with the answers.")
                            : Message::tr("Exported %1, with the questions only.")};
    });
}

ExportDialog& askHowToExportBoard(const WindowParts& parts) {
    auto* dialog = new ExportDialog(parts.board.scene(), parts.document.state(),
                                    parts.document.solveOptions(), parts.preferences, &parts.window);
    QObject::connect(dialog, &QDialog::accepted, &parts.window, [&parts, dialog] {
        if (dialog->options().format->isPage()) {
            askWhereToPutPage(parts, dialog->page(), *dialog->options().format);
            return;
        }
        const QString stem =
            dialog->allCases() ? QStringLiteral("cases") : fileStemFor(dialog->scene().exhibit->problem);
        askWhereToExport(parts, stem, *dialog->options().format,
                         [&parts, scene = dialog->scene(), all = dialog->allCases(),
                          previewed = dialog->options()](const ExportFormat& format, const QString& path) {
                             ExportOptions options = previewed;
                             options.format = &format;
                             return orderOfBoards(scene, all, options, parts.destination(path));
                         });
    });
    dialog->open();
    return *dialog;
}

SlideShow slideOnScreen(const WindowParts& parts) {
    return {parts.document.lesson().deck(), parts.document.transport().step(), 1, parts.board.scene().theme};
}

void askHowToExportLesson(const WindowParts& parts) {
    auto* dialog = new SlidesDialog(slideOnScreen(parts), parts.preferences, &parts.window);
    QObject::connect(dialog, &QDialog::accepted, &parts.window, [&parts, dialog] {
        if (dialog->format().isPage()) {
            askWhereToPutPage(parts, dialog->page(), dialog->format());
            return;
        }
        askWhereToExport(parts, fileStemFor(dialog->slides().deck->problem) + QStringLiteral("-lesson"),
                         dialog->format(),
                         [&parts, show = dialog->slides()](const ExportFormat& format, const QString& path) {
                             const QStringList paths = pathsOfSlides(show, format, path);
                             return ExportOrder{
                                 paths, static_cast<int>(paths.size()),
                                 [show, &format, destination = parts.destination(path)](Progress& progress) {
                                     return exportSlides(show, format, destination, progress);
                                 }};
                         });
    });
    dialog->open();
}

void askWhatToExport(const WindowParts& parts) {
    parts.document.transport().pause();
    if (parts.document.lesson().deck()) {
        askHowToExportLesson(parts);
    } else {
        askHowToExportBoard(parts);
    }
}

void askForWaypoints(const WindowParts& parts) {
    parts.document.transport().pause();
    askHowToExportBoard(parts).chooseWaypoints();
}

void copyMoves(const WindowParts& parts) {
    // A clipboard passes its text through memory several times over.
    constexpr Step mostMoves = 5'000'000;
    const ExhibitPointer exhibit = parts.document.exhibit();
    if ((exhibit->answer() == nullptr || exhibit->answer()->found() != nullptr) &&
        exhibit->moveCount() > mostMoves) {
        parts.report(Message::tr("Cannot copy"),
                     {Message::tr("%1 moves are too many for the clipboard. Export them as text instead.")
                          .with(exhibit->moveCount())});
        return;
    }
    const Scene whole{exhibit, static_cast<double>(exhibit->moveCount())};
    const ExportOptions asText{.format = formatOfPath(QStringLiteral(".txt")),
                               .textFormat = parts.document.state().format()};
    if (const std::optional<Error> refusal = refusalOf(whole, asText)) {
        parts.report(Message::tr("Cannot copy"), *refusal);
        return;
    }
    StringSink sink;
    writeText(whole, asText, sink);
    QGuiApplication::clipboard()->setText(QString::fromStdString(sink.text()).trimmed());
    parts.notify(Message::tr("Copied, in the judge's format."));
}

void copyPicture(const WindowParts& parts) {
    Scene scene = parts.board.scene();
    scene.position = parts.document.playback().step();
    Progress progress;
    const SlideShow slide = slideOnScreen(parts);
    QGuiApplication::clipboard()->setImage(slide.deck ? renderSlide(slide)
                                                      : Picture(scene, {}).render(progress));
    parts.notify(Message::tr("Copied the picture."));
}

void addOnceAnswered(QMenu& menu, const WindowParts& parts, Command command,
                     void (*run)(const WindowParts&)) {
    parts.add(menu, command, [&parts, run] { parts.afterTyping(true, [&parts, run] { run(parts); }); });
    parts.enableWhile(command, [&parts] { return !parts.document.exhibit()->is<shown::Pending>(); });
}

}  // namespace

void addExportCommand(QMenu& menu, const WindowParts& parts) {
    addOnceAnswered(menu, parts, Command::Export, askWhatToExport);
    addOnceAnswered(menu, parts, Command::Waypoints, askForWaypoints);
    parts.followExhibit(
        [&parts] { parts.action(Command::Waypoints)->setVisible(parts.document.draft().isOnMap()); });
}

void addCopyCommands(QMenu& menu, const WindowParts& parts) {
    addOnceAnswered(menu, parts, Command::CopyMoves, copyMoves);
    addOnceAnswered(menu, parts, Command::CopyPicture, copyPicture);
    parts.add(menu, Command::CopyCommand, [&parts] {
        const QString line =
            *commandFor(parts.document.problem()) +
            (parts.document.state().shows<view::Lesson>() ? QStringLiteral(" --lesson") : QString());
        QGuiApplication::clipboard()->setText(line);
        parts.notify(Message::tr("Copied: %1").with(verbatim(line)));
    });
    parts.enableWhile(Command::CopyCommand,
                      [&parts] { return commandFor(parts.document.problem()).has_value(); });
}

}  // namespace gw
