#include <QJsonValueConstRef>
#include <QStringTokenizer>
#include <QStringView>
#include <string>
#include <string_view>

#include "check/replay.h"
#include "model/problem.h"
#include "storage/saved_fields.h"
#include "storage/saved_parts.h"

namespace gw {
namespace {

// In the order of Direction.
constexpr std::array<std::string_view, allDirections.size()> names{"U",  "D",  "L",  "R",
                                                                   "UL", "DR", "UR", "DL"};

Error unlawful(Step move) {
    return {Message::tr("Move %1 of a saved walk is not a lawful move.").with(move)};
}

constexpr qsizetype longestPiece = 65'536;

std::optional<Error> appendRuns(const QByteArray& runs, Walk& walk, Replay& replay) {
    for (const QLatin1StringView token : qTokenize(QLatin1StringView(runs), u' ', Qt::SkipEmptyParts)) {
        const std::string_view word(token.begin(), token.end());
        const std::size_t letters = std::min(word.find_first_of("0123456789"), word.size());
        const std::optional<Direction> direction = named<Direction>(word.substr(0, letters), names);
        const int moves = token.sliced(static_cast<qsizetype>(letters)).toInt();
        if (!direction || moves <= 0 || replay.misstep()) {
            return unlawful(walk.moveCount() + 1);
        }
        replay.go(*direction, moves);
        // A file may end on a loop that closed too early, which then shows as stuck.
        const bool closedEarly = replay.misstep() == Misstep::EarlyReturn;
        if (const Step made = replay.moves() + (closedEarly ? 1 : 0); made - walk.moveCount() < moves) {
            return unlawful(made + 1);
        }
        walk.go(*direction, moves);
    }
    return std::nullopt;
}

/// A word for each run, "R5 D1 UL2", as a string or, packed, as a list of strings.
QJsonValue encodeRuns(const Walk& walk, Packing packing) {
    QJsonArray pieces;
    std::string text;
    for (const Run& run : walk.runs()) {
        text += names[static_cast<std::size_t>(run.direction)];
        text += std::to_string(run.length) + ' ';
        if (packing == Packing::Packed &&
            (std::ssize(text) > longestPiece / 2 || run.lastStep() == walk.moveCount())) {
            pieces.append(pack(QByteArray::fromStdString(std::exchange(text, {}))));
        }
    }
    return packing == Packing::Packed ? QJsonValue(pieces) : QString::fromStdString(text).trimmed();
}

Result<Walk> decodeRuns(const QJsonValue& runs, Cell start, const Problem& problem) {
    if (!mayStartAt(problem, start)) {
        return Error{Message::tr("A saved walk cannot start at %1.").with(start)};
    }
    Walk walk(start);
    Replay replay(problem, start);
    if (runs.isString()) {
        // Through a view, as a string that is narrowed in place keeps its doubled memory.
        const QByteArray text = QStringView(runs.toString()).toLatin1();
        walk.reserve(std::min<Count>(text.count(' ') + 1, problem.board().cellCount()));
        const std::optional<Error> error = appendRuns(text, walk, replay);
        return error ? Result<Walk>(*error) : walk;
    }
    for (const QJsonValueConstRef piece : runs.toArray()) {
        const QByteArray text = unpack(piece, longestPiece);
        if (const auto error =
                text.isEmpty() ? unlawful(walk.moveCount() + 1) : appendRuns(text, walk, replay)) {
            return *error;
        }
    }
    return walk;
}

}  // namespace

QJsonObject encodeWalk(const Walk& walk) {
    const bool packed = walk.runCount() > 10'000;
    return {{QStringLiteral("start"), QJsonArray{walk.start().row, walk.start().column}},
            {packed ? QStringLiteral("packedRuns") : QStringLiteral("runs"),
             encodeRuns(walk, packed ? Packing::Packed : Packing::Plain)}};
}

Walk decodeWalk(Fields& fields, const Problem& problem, int version) {
    const Cell start = fields.cell(QStringLiteral("start"), problem.board());
    const bool packed = version >= 2 && fields.has(QStringLiteral("packedRuns"));
    const Result<Walk> walk = decodeRuns(packed ? fields.take(QStringLiteral("packedRuns"), QJsonValue::Array)
                                                : fields.take(QStringLiteral("runs"), QJsonValue::String),
                                         start, problem);
    if (!walk) {
        fields.fail(walk.error());
    }
    return walk ? *walk : Walk(start);
}

}  // namespace gw
