#include "files/files.h"

#include <QBuffer>
#include <QByteArrayView>
#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <algorithm>
#include <condition_variable>
#include <cstdio>
#include <filesystem>
#include <list>
#include <memory>
#include <mutex>
#include <span>
#include <string_view>

#include "language/wording.h"
#include "text/same_file.h"

namespace gw {
namespace {

struct WriteQueue {
    std::mutex mutex;
    std::condition_variable changed;
    std::list<const WriteTurn*> turns;
};

WriteQueue& writeQueue() {
    static WriteQueue queue;
    return queue;
}

}  // namespace

std::optional<std::size_t> DeviceSource::read(std::span<char> buffer) {
    const qint64 count = progress_.cancelled() ? -1 : device_.read(buffer.data(), std::ssize(buffer));
    if (count < 0) {
        return std::nullopt;
    }
    if (!device_.isSequential() && device_.size() > 0) {
        progress_.report(static_cast<double>(device_.pos()) / static_cast<double>(device_.size()));
    }
    return count;
}

bool DeviceSink::write(std::string_view bytes) {
    written_ += std::ssize(bytes);
    if (expectedBytes_ > 0) {
        progress_.report(std::min(1.0, static_cast<double>(written_) / static_cast<double>(expectedBytes_)));
    }
    const QByteArrayView view(bytes);
    return !progress_.cancelled() && device_.write(view.data(), view.size()) == view.size();
}

Result<std::unique_ptr<QIODevice>> Input::open() const {
    if (path.isEmpty()) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(pastedText.isEmpty() ? bytes : pastedText.toUtf8());
        buffer->open(QIODevice::ReadOnly);
        return std::unique_ptr<QIODevice>(std::move(buffer));
    }
    auto file = std::make_unique<QFile>(path);
#ifdef Q_OS_WIN
    const int standardInput = _fileno(stdin);  // given the stream, Qt takes the end of a pipe for a failure
#else
    std::FILE* const standardInput = stdin;
#endif
    if (!(path == u"-" ? file->open(standardInput, QIODevice::ReadOnly) : file->open(QIODevice::ReadOnly))) {
        return Error{Message::tr("Cannot read %1: %2")
                         .with(verbatim(QDir::toNativeSeparators(path)), verbatim(file->errorString())),
                     0, Error::Cause::InputOutput};
    }
    return std::unique_ptr<QIODevice>(std::move(file));
}

QStringList Input::asSources() const {
    if (path.isEmpty() || path.startsWith(u':')) {
        return {};
    }
    return {path == u"-" ? path : QFileInfo(path).absoluteFilePath()};
}

Error Input::named(Error error, const Progress& progress) const {
    if (progress.cancelled()) {
        return Error::cancelled();
    }
    if (path.isEmpty() || path == u"-") {
        error.line = hasLines ? error.line : 0;
        return error;
    }
    return {Message::tr("%1: %2").with(verbatim(QFileInfo(path).fileName()), error.message()), 0,
            error.cause};
}

WriteTurn::WriteTurn(const QString& path) {
    // One file may go by several names, and need not exist yet.
    const QFileInfo file(path);
    file_ =
        file.exists() ? file.canonicalFilePath() : QDir(file.dir().canonicalPath()).filePath(file.fileName());
    const std::scoped_lock lock(writeQueue().mutex);
    writeQueue().turns.push_back(this);
}

WriteTurn::~WriteTurn() {
    const std::scoped_lock lock(writeQueue().mutex);
    writeQueue().turns.remove(this);
    writeQueue().changed.notify_all();
}

void WriteTurn::waitForEarlierOnes() const {
    std::unique_lock lock(writeQueue().mutex);
    writeQueue().changed.wait(
        lock, [this] { return *std::ranges::find(writeQueue().turns, file_, &WriteTurn::file_) == this; });
}

QString contentKeyOf(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const bool isRead =
        QFileInfo(file).isFile() && file.size() > 0 && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return isRead ? QStringLiteral("sha256:") + QString::fromLatin1(hash.result().toHex()) : QString();
}

std::optional<Error> Destination::refusal() const {
    const QString content = std::ranges::any_of(sources, isContentKey) ? contentKeyOf(path) : QString();
    const std::filesystem::path file = QFile(path).filesystemFileName();
    const Message name = verbatim(QDir::toNativeSeparators(path));
    if (std::ranges::any_of(sources, [&](const QString& source) {
            return isContentKey(source) ? source == content
                                        : isSameFile(QFile(source).filesystemFileName(), file);
        })) {
        return Error{
            Message::tr("The case was read from %1, so that file is not replaced. Choose another name.")
                .with(name)};
    }
    std::error_code ignored;
    if (std::filesystem::exists(std::filesystem::symlink_status(file, ignored)) &&
        !std::filesystem::is_regular_file(file, ignored)) {
        return Error{
            Message::tr("%1 is not a regular file, so it is not replaced. Choose another name.").with(name),
            0, Error::Cause::InputOutput};
    }
    return std::nullopt;
}

std::optional<Error> writeAtomically(const Destination& destination, const Progress& progress,
                                     const std::function<bool(QIODevice&)>& write) {
    if (std::optional<Error> refusal = destination.refusal()) {
        return refusal;
    }
    const QString& path = destination.path;
    QSaveFile file(path);
    const auto open = [&] {
        return file.open(QIODevice::WriteOnly) &&
               (!destination.isPrivate || file.setPermissions(QFile::ReadOwner | QFile::WriteOwner));
    };
    // Qt 6.4 commits even when its last buffered write fails, so that one is flushed and checked here.
    if (open() && write(file) && !progress.cancelled() && file.flush() && file.commit()) {
        return std::nullopt;
    }
    if (progress.cancelled()) {
        return Error::cancelled();
    }
    if (file.isOpen()) {
        // Qt has no cause for a write that got partway. The next one gets nowhere, and has.
        file.write("\n");
        file.flush();
    }
    return Error{Message::tr("Cannot write %1: %2")
                     .with(verbatim(QDir::toNativeSeparators(path)), verbatim(file.errorString())),
                 0, Error::Cause::InputOutput};
}

}  // namespace gw
