#include "window/commands/file_commands.h"

#include <QFileInfo>
#include <QMessageBox>

#include "document/wording.h"
#include "storage/saved_file.h"
#include "window/dialogs/file_choosers.h"
#include "window/widgets/controls.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

constexpr int mostRecentFiles = 8;

}  // namespace

FileCommands::FileCommands(const Workbench& bench) : QObject(&bench.window), bench_(bench) {}

void FileCommands::addTo(QMenu& menu) {
    addCommand(menu, "open", tr("&Open…"), {QKeySequence::Open}, [this] {
        chooseFileToOpen(
            &bench_.window, bench_.preferences, tr("Open"),
            tr("All files (*);;Gridwalk files (*.gridwalk);;Inputs and maps (*.txt *.in *.csv *.tsv *.map)"),
            [this](const QString& path) { open(Input::file(path)); });
    });
    QMenu* recent = menu.addMenu(tr("Open &recent"));
    recent->setObjectName(u"recent"_s);
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    menu.addSeparator();
    addCommand(menu, "save", tr("&Save"), {QKeySequence::Save}, [this] { save([] {}); });
    addCommand(menu, "saveAs", tr("Save &as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
               [this] { saveAs([] {}); });
}

void FileCommands::open(const Input& input) {
    const Exhibit& shown = *bench_.document.exhibit();
    open({.input = input,
          .kind = kindOf(shown.problem),
          .tryOtherKinds = true,
          .read = {.loop = shown.rules.loop}});
}

void FileCommands::open(const OpenRequest& request) {
    if (opening_) {
        TaskBar::dismiss(*opening_);
    }
    opening_ = bench_.tasks.run(
        tr("Opening…"), [request](Progress& progress) { return openInput(request, progress); },
        [this, path = request.input.path](const Result<Opened>& opened) {
            if (!opened) {
                bench_.report(tr("Cannot open"), opened.error());
                return;
            }
            whenSafe([this, path, opened = *opened] {
                bench_.document.open(opened.work, opened.filePath, opened.step);
                remember(path, kindOf(bench_.document.exhibit()->problem));
            });
        });
}

void FileCommands::replaceWork(const Work& work) {
    whenSafe([this, work] { bench_.document.open(work); });
}

void FileCommands::whenSafe(const std::function<void()>& proceed, const std::function<void()>& declined) {
    if (!bench_.document.hasUnsavedEdits()) {
        proceed();
        return;
    }
    auto* box = new QMessageBox(
        QMessageBox::Question, tr("Unsaved edits"), tr("This case has edits that are not saved. Save them?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &bench_.window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->button(QMessageBox::Discard)->setText(tr("&Don't save"));
    connect(
        box, &QDialog::finished, this,
        [=, this](int choice) {
            if (choice == QMessageBox::Discard) {
                proceed();
                return;
            }
            declined();
            if (choice == QMessageBox::Save) {
                // The user may edit again while a large file is written.
                save([=, this] { whenSafe(proceed); });
            }
        },
        Qt::QueuedConnection);
    box->open();
}

void FileCommands::save(const std::function<void()>& saved) {
    if (bench_.document.filePath().isEmpty()) {
        saveAs(saved);
    } else {
        write(bench_.document.filePath(), saved);
    }
}

void FileCommands::saveAs(const std::function<void()>& saved) {
    const QString& current = bench_.document.filePath();
    const QString stem = current.isEmpty() ? fileStemFor(bench_.document.exhibit()->problem)
                                           : QFileInfo(current).completeBaseName();
    chooseFileToSave(&bench_.window, bench_.preferences, tr("Save"), stem + u".gridwalk"_s,
                     [this, saved](const QString& path) { write(path, saved); });
}

void FileCommands::write(const QString& path, const std::function<void()>& saved) {
    // An earlier, slower save must not land on top of this one.
    if (saving_ && savingPath_ == path) {
        TaskBar::dismiss(*saving_);
    }
    Document& document = bench_.document;
    const SavedWork content{document.work(), document.savedStep()};
    savingPath_ = path;
    saving_ = bench_.tasks.run(
        tr("Saving…"),
        [path, content](Progress& progress) { return writeSavedFile(path, content, progress); },
        [=, this, &document, opening = document.openingCount()](const std::optional<Error>& error) {
            if (error) {
                bench_.report(tr("Cannot save"), *error);
                return;
            }
            if (opening == document.openingCount()) {
                document.markSaved(content.work, path);
            }
            remember(path, ProblemKind::Robot);
            const bool partly = content.work.cases.size() > 1 || content.work.judgement() != nullptr;
            bench_.notify((partly ? Message::tr("Saved %1: this case alone, with no checked answer.")
                                  : Message::tr("Saved %1."))
                              .with(verbatim(QFileInfo(path).fileName())));
            saved();
        });
}

// An entry is "kind:path", because four numbers alone do not say whether they were a robot or a king.
void FileCommands::remember(const QString& path, ProblemKind kind) {
    if (path.startsWith(u':') || !QFileInfo(path).isFile()) {
        return;
    }
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QStringList entries = bench_.preferences[preference::recentFiles];
    entries.removeIf([&](const QString& entry) { return entry.section(u':', 1) == absolute; });
    entries.prepend(keyText(kind) + u':' + absolute);
    bench_.preferences.set(preference::recentFiles, entries.mid(0, mostRecentFiles));
}

void FileCommands::fillRecentMenu(QMenu& menu) {
    menu.clear();
    menu.setToolTipsVisible(true);
    for (const QString& entry : bench_.preferences[preference::recentFiles]) {
        const OpenRequest request{
            .input = Input::file(entry.section(u':', 1)),
            .kind = problemKindNamed(entry.section(u':', 0, 0).toStdString()).value_or(ProblemKind::Robot),
            .tryOtherKinds = true};
        const QString name = QFileInfo(request.input.path).fileName().replace(u'&', u"&&"_s);
        addCommand(menu, "recentFile", name, {}, [this, request] {
            open(request);
        })->setToolTip(u"<nobr>%1</nobr>"_s.arg(request.input.path.toHtmlEscaped()));
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("No files yet"))->setEnabled(false);
    }
}

}  // namespace gw
