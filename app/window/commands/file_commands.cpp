#include "window/commands/file_commands.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

#include "document/intent.h"
#include "language/wording.h"
#include "storage/saved_file.h"
#include "window/dialogs/file_choosers.h"
#include "window/dialogs/import_dialog.h"
#include "window/widgets/controls.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

constexpr int mostRecentFiles = 8;

Message warningAbout(const std::vector<EarlierWalk>& lost) {
    const Message first = lost.front().isBegun()
                              ? Message::tr("your walk on %1").with(titleOf(lost.front().problem))
                              : titleOf(lost.front().problem);
    return Message::tr("Work that you set aside is in no file, and would be lost: %1.")
        .with(lost.size() == 1 ? first : Message::tr("%1, and %2 more").with(first, std::ssize(lost) - 1));
}

}  // namespace

FileCommands::FileCommands(const WindowParts& parts) : QObject(&parts.window), parts_(parts) {}

void FileCommands::addTo(QMenu& menu) {
    parts_.add(menu, Command::Open, [this] {
        chooseFileToOpen(&parts_.window, parts_.preferences, Message::tr("Open"),
                         toText(Message::tr("All files (*);;Gridwalk files (*.gridwalk);;Inputs and maps "
                                            "(*.txt *.in *.csv *.tsv *.map *.json *.yaml *.yml);;Pictures "
                                            "(*.png *.jpg *.jpeg *.pgm *.bmp)")),
                         [this](const QString& path) { open(Input::file(path)); });
    });
    QMenu* recent = menu.addMenu(toText(Message::tr("Open &recent")));
    recent->setObjectName(u"recent"_s);
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    menu.addSeparator();
    parts_.add(menu, Command::Save, [this] { parts_.afterTyping(false, [this] { save([] {}); }); });
    parts_.add(menu, Command::SaveAs, [this] { parts_.afterTyping(false, [this] { saveAs([] {}); }); });
}

void FileCommands::open(const Input& input) {
    const Problem& shown = parts_.document.problem();
    open({.input = input,
          .format = &formatOf(shown),
          .tryOtherFormats = true,
          .optionsAreHints = true,
          .map = {shown.terrain.map() != nullptr ? shown.terrain.map()->robot : Robot()},
          .read = {.loop = shown.ends.loop}});
}

void FileCommands::open(const OpenRequest& request) {
    if (opening_) {
        TaskBar::dismiss(*opening_);
    }
    opening_ = parts_.tasks.run(
        Message::tr("Opening…"),
        [asking = request](Progress& progress) {
            OpenRequest own = asking;
            own.mayAsk = true;
            return openInput(own, progress);
        },
        [this, request, path = request.input.path](const Result<Opened>& opened) {
            if (!opened) {
                parts_.report(Message::tr("Cannot open"), opened.error());
                return;
            }
            if (opened->unclear) {
                askHowToOpen(request, *opened->unclear, parts_.preferences, &parts_.window,
                             [this](const OpenRequest& clear) { open(clear); });
                return;
            }
            if (request.keepsOwnList && parts_.document.state().cases.isEdited &&
                !opened->state.cases.isShown()) {
                goTo(intent::Visit{Message::tr("open"), opened->state.draft.problem,
                                   hidesAnswer(opened->state.view)});
                return;
            }
            whenSafe(opened->state, [this, path, opened = *opened] {
                parts_.document.open(opened.state, opened.file, opened.step, opened.known);
                parts_.remark(opened.remarks);
                remember(path, opened.state.format() != nullptr ? *opened.state.format()
                                                                : formatOf(opened.state.draft.problem));
            });
        });
}

void FileCommands::replaceState(const DocumentState& state) {
    whenSafe(state, [this, state] { parts_.document.open(state); });
}

void FileCommands::goTo(const Intent& intent, const std::function<void()>& declined) {
    const DocumentState state = reduce(parts_.document.state(), intent);
    const Draft replaced = parts_.document.state().draftFor(state.draft.kind());
    const bool isListed =
        state.cases.isEdited && std::ranges::count(*state.cases.problems, replaced.problem) > 0;
    if (!replaced.hasOwnTable() || isListed || replaced.problem == state.draft.problem) {
        parts_.document.apply(intent);
    } else if (state.cases.isEdited) {
        askToList(replaced.problem, intent, declined);
    } else {
        // The file keeps that table, so what follows is no longer the file's content.
        whenSafe(state, [this, state] { parts_.document.open(state); }, declined);
    }
}

void FileCommands::askToList(const Problem& problem, const Intent& intent,
                             const std::function<void()>& declined) {
    const int listed = reduce(parts_.document.state(), intent).cases.size();
    const std::optional<int> origin =
        problem == parts_.document.problem() ? parts_.document.editedCase() : std::nullopt;
    auto* box = new QMessageBox(
        QMessageBox::Question, toText(Message::tr("Not in the list")),
        toText(Message::tr("This case is not in the list: %1. Keep it there?").with(titleOf(problem))),
        QMessageBox::Discard | QMessageBox::Cancel, &parts_.window);
    box->button(QMessageBox::Discard)->setText(toText(Message::tr("&Leave it out")));
    if (origin) {
        box->addButton(QMessageBox::Save)->setText(toText(Message::tr("&Replace case %1").with(*origin + 1)));
    }
    if (listed < CaseList::mostToEdit) {
        box->addButton(QMessageBox::Yes)->setText(toText(Message::tr("&Add it")));
    }
    box->setDefaultButton(QMessageBox::Yes);
    connect(
        box, &QDialog::finished, this,
        [=, this](int choice) {
            if (choice == QMessageBox::Save || choice == QMessageBox::Yes) {
                parts_.document.apply(
                    intent, intent::PutCase{choice == QMessageBox::Save ? *origin : listed, problem});
            } else if (choice == QMessageBox::Discard) {
                parts_.document.apply(intent);
            } else {
                declined();
            }
        },
        Qt::QueuedConnection);
    openBox(box);
}

void FileCommands::whenSafe(const DocumentState& next, const std::function<void()>& proceed,
                            const std::function<void()>& declined) {
    const bool hasEdits = parts_.document.hasUnsavedEdits();
    const std::vector<EarlierWalk> lost = parts_.document.workLostTo(next);
    if (!hasEdits && lost.empty()) {
        proceed();
        return;
    }
    const Message question = !hasEdits ? Message::tr("To keep it, cancel, go back to it and save it.")
                             : parts_.document.state().cases.isEdited
                                 ? Message::tr("This list of cases has edits that are not saved. Save them?")
                                 : Message::tr("This case has edits that are not saved. Save them?");
    auto* box = new QMessageBox(
        QMessageBox::Question, toText(Message::tr("Unsaved edits")),
        toText(lost.empty() ? question : joined(warningAbout(lost), question)),
        QMessageBox::Discard | QMessageBox::Cancel | (hasEdits ? QMessageBox::Save : QMessageBox::NoButton),
        &parts_.window);
    box->setDefaultButton(hasEdits ? QMessageBox::Save : QMessageBox::Cancel);
    box->button(QMessageBox::Discard)
        ->setText(toText(hasEdits ? Message::tr("&Don't save") : Message::tr("&Let it go")));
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
                save([=, this] { whenSafe(next, proceed); });
            }
        },
        Qt::QueuedConnection);
    openBox(box);
}

void FileCommands::save(const std::function<void()>& saved) {
    if (parts_.document.filePath().isEmpty()) {
        saveAs(saved);
    } else {
        write(parts_.document.file(), saved);
    }
}

void FileCommands::saveAs(const std::function<void()>& saved) {
    const QString& current = parts_.document.filePath();
    const QString stem = current.isEmpty() ? fileStemFor(parts_.document.exhibit()->problem)
                                           : QFileInfo(current).completeBaseName();
    chooseFileToSave(&parts_.window, parts_.preferences, Message::tr("Save"), stem + u".gridwalk"_s,
                     [this, saved](const QString& path) { write({path}, saved); });
}

void FileCommands::write(const FileLink& file, const std::function<void()>& saved) {
    Document& document = parts_.document;
    const SavedState content{withoutAside(document.state()), document.playback().step(),
                             document.solveOptions().known};
    const QString path = file.path;
    parts_.tasks.write(
        Message::tr("Saving…"), path,
        [file, content](Progress& progress) { return writeSavedFile(file, content, progress); },
        [=, this, &document, opening = document.openingCount()](const std::optional<Error>& error) {
            if (error && error->cause == Error::Cause::ChangedOnDisk && opening == document.openingCount()) {
                askAboutChangedFile(*error, path, saved);
                return;
            }
            if (error) {
                parts_.report(Message::tr("Cannot save"), *error);
                return;
            }
            if (opening == document.openingCount()) {
                document.markSaved(content.state, file);
            }
            remember(path, formatOf(content.state.draft.problem));
            parts_.notify(Message::tr("Saved %1.").with(verbatim(QFileInfo(path).fileName())));
            saved();
        });
}

void FileCommands::askAboutChangedFile(const Error& changed, const QString& path,
                                       const std::function<void()>& saved) {
    auto* box = new QMessageBox(QMessageBox::Warning, toText(Message::tr("Save")), toText(changed.message()),
                                QMessageBox::Save | QMessageBox::Yes | QMessageBox::Cancel, &parts_.window);
    box->button(QMessageBox::Save)->setText(toText(Message::tr("Save &as…")));
    box->button(QMessageBox::Yes)->setText(toText(Message::tr("&Replace it")));
    box->setDefaultButton(QMessageBox::Save);
    connect(
        box, &QDialog::finished, this,
        [=, this](int choice) {
            if (choice == QMessageBox::Save) {
                saveAs(saved);
            } else if (choice == QMessageBox::Yes) {
                write({path}, saved);
            }
        },
        Qt::QueuedConnection);
    openBox(box);
}

// An entry is "format:path", because four numbers alone do not say which problem they were.
void FileCommands::remember(const QString& path, const CaseFormat& format) {
    if (path.startsWith(u':') || !QFileInfo(path).isFile()) {
        return;
    }
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QStringList entries = parts_.preferences[preference::recentFiles];
    entries.removeIf([&](const QString& entry) { return entry.section(u':', 1) == absolute; });
    entries.prepend(QString::fromUtf8(format.key) + u':' + absolute);
    parts_.preferences.set(preference::recentFiles, entries.mid(0, mostRecentFiles));
}

void FileCommands::fillRecentMenu(QMenu& menu) {
    menu.clear();
    menu.setToolTipsVisible(true);
    for (const QString& entry : parts_.preferences[preference::recentFiles]) {
        const CaseFormat* format = formatNamed(entry.section(u':', 0, 0).toStdString());
        const OpenRequest request{.input = Input::file(entry.section(u':', 1)),
                                  .format = format != nullptr ? format : OpenRequest().format,
                                  .tryOtherFormats = true,
                                  .optionsAreHints = true};
        const QString name = QFileInfo(request.input.path).fileName().replace(u'&', u"&&"_s);
        addEntry(menu, "recentFile", verbatim(name), [this, request] {
            open(request);
        })->setToolTip(u"<nobr>%1</nobr>"_s.arg(request.input.path.toHtmlEscaped()));
    }
    if (menu.isEmpty()) {
        menu.addAction(toText(Message::tr("No files yet")))->setEnabled(false);
    }
}

}  // namespace gw
