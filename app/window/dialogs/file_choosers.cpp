#include "window/dialogs/file_choosers.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileDialog>
#include <QStandardPaths>

#include "language/wording.h"
#include "window/widgets/controls.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

QFileDialog* makeChooser(QWidget* parent, Preferences& preferences, const Message& title,
                         const QString& filter, const PathChosen& chosen) {
    QString folder = preferences[preference::folder];
    // A double click starts a program in its own folder.
    if (folder.isEmpty() && QDir::current() == QDir(QCoreApplication::applicationDirPath())) {
        folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    }
    auto* dialog = new QFileDialog(parent, toText(title), folder, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // Queued, so that the chooser is gone before the next dialog comes.
    QObject::connect(
        dialog, &QFileDialog::fileSelected, parent,
        [&preferences, chosen](const QString& path) {
            preferences.set(preference::folder, QFileInfo(path).absolutePath());
            chosen(path);
        },
        Qt::QueuedConnection);
    return dialog;
}

}  // namespace

void chooseFileToOpen(QWidget* parent, Preferences& preferences, const Message& title, const QString& filter,
                      const PathChosen& chosen) {
    QFileDialog* dialog = makeChooser(parent, preferences, title, filter, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void chooseFileToSave(QWidget* parent, Preferences& preferences, const Message& title,
                      const QString& suggestedName, const PathChosen& chosen,
                      bool (*isComplete)(const QString& path)) {
    const QString suffix = u'.' + QFileInfo(suggestedName).suffix();
    QFileDialog* dialog = makeChooser(parent, preferences, title, u'*' + suffix, [=](const QString& path) {
        if (path.endsWith(suffix, Qt::CaseInsensitive) || (isComplete != nullptr && isComplete(path))) {
            chosen(path);
        } else if (QFileInfo::exists(path + suffix)) {
            // The chooser asked about replacing another name than the one that would be written.
            showProblem(parent, title,
                        Message::tr("%1 already exists. Choose it by its full name to replace it.")
                            .with(verbatim(path + suffix)));
        } else {
            chosen(path + suffix);
        }
    });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(suggestedName);
    dialog->open();
}

QString fileStemFor(const Problem& problem) {
    if (const RobotMap* const map = problem.terrain.map()) {
        const QString stem = QFileInfo(QString::fromStdString(map->picture.name)).completeBaseName();
        return stem.isEmpty() ? u"route"_s : stem + u"-route"_s;
    }
    const Board board = problem.board();
    return u"%1-%2x%3"_s.arg(QString::fromUtf8(formatOf(problem).key)).arg(board.rows).arg(board.columns);
}

}  // namespace gw
