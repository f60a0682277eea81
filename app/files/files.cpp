#include "files/files.h"

#include <QBuffer>
#include <QByteArrayView>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <algorithm>
#include <memory>
#include <span>
#include <string_view>

#include "language/wording.h"

namespace gw {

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
        buffer->setData(bytes);
        buffer->open(QIODevice::ReadOnly);
        return std::unique_ptr<QIODevice>(std::move(buffer));
    }
    auto file = std::make_unique<QFile>(path);
    if (!(path == u"-" ? file->open(stdin, QIODevice::ReadOnly) : file->open(QIODevice::ReadOnly))) {
        return Error{Message::tr("Cannot read %1: %2")
                         .with(verbatim(QDir::toNativeSeparators(path)), verbatim(file->errorString())),
                     0, Error::Cause::InputOutput};
    }
    return std::unique_ptr<QIODevice>(std::move(file));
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

std::optional<Error> writeAtomically(const QString& path, const Progress& progress,
                                     const std::function<bool(QIODevice&)>& write) {
    QSaveFile file(path);
    // Qt 6.4 commits even when its last buffered write fails, so that one is flushed and checked here.
    if (file.open(QIODevice::WriteOnly) && write(file) && !progress.cancelled() && file.flush() &&
        file.commit()) {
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
