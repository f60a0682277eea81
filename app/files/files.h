#pragma once

#include <QIODevice>
#include <QStringList>
#include <functional>
#include <memory>
#include <optional>

#include "model/progress.h"
#include "model/result.h"
#include "text/streams.h"

namespace gw {

/// Reports how far it has read, and fails once the work is cancelled.
class DeviceSource final : public ByteSource {
public:
    DeviceSource(QIODevice& device, Progress& progress) : device_(device), progress_(progress) {}
    std::optional<std::size_t> read(std::span<char> buffer) override;

private:
    QIODevice& device_;
    Progress& progress_;
};

/// Reports against the bytes it expects, and fails once the work is cancelled.
class DeviceSink final : public ByteSink {
public:
    DeviceSink(QIODevice& device, Progress& progress, Count expectedBytes)
        : device_(device), progress_(progress), expectedBytes_(expectedBytes) {}
    bool write(std::string_view bytes) override;

private:
    QIODevice& device_;
    Progress& progress_;
    Count expectedBytes_;
    Count written_ = 0;
};

/// Text to read: a file ("-" is standard input), or bytes that were pasted or dropped.
struct Input {
    QString path;
    QByteArray bytes;
    bool hasLines = true;
    QString pastedText;  ///< in place of `bytes`; a long one is slow to convert, so that is left to open()

    static Input file(const QString& path) { return {path, {}}; }
    static Input text(const QByteArray& bytes) { return {{}, bytes}; }
    static Input pasted(const QString& text) { return {.pastedText = text}; }
    /// Words of a command line, where an error has no line to name.
    static Input words(const QStringList& words) { return {{}, words.join(u' ').toUtf8(), false}; }

    Result<std::unique_ptr<QIODevice>> open() const;
    /// As Destination::sources has it, and none for text.
    QStringList asSources() const;
    /// Says which input an error is about.
    Error named(Error error, const Progress& progress) const;
};

/// A place in the queue of writes to one file. Whoever orders a write takes it, so that an earlier write
/// never lands after a later one, and gives it up by destroying it.
class WriteTurn {
public:
    explicit WriteTurn(const QString& path);
    ~WriteTurn();
    Q_DISABLE_COPY_MOVE(WriteTurn)

    void waitForEarlierOnes() const;

private:
    QString file_;
};

/// A file to write, and those that it must not be.
/// "sha256:…", which tells a file by its bytes, whatever it is called. Empty where it is no regular file that
/// can be read.
QString contentKeyOf(const QString& path);
inline bool isContentKey(const QString& text) {
    return text.startsWith(u"sha256:");
}

struct Destination {
    QString path;
    QStringList sources;     ///< what the case was read from: paths, and content keys
    bool isPrivate = false;  ///< only its owner may read it

    Destination at(const QString& other) const { return {other, sources, isPrivate}; }
    /// Where it is one of the sources, or is there and is no regular file.
    std::optional<Error> refusal() const;
};

/// The file is replaced only once `write` has returned true and all of it is on disk.
std::optional<Error> writeAtomically(const Destination& destination, const Progress& progress,
                                     const std::function<bool(QIODevice&)>& write);

}  // namespace gw
