#include <QJsonValueConstRef>
#include <QStringTokenizer>

#include "check/replay.h"
#include "storage/saved_parts.h"

namespace gw {
namespace {

// In the order of Direction.
constexpr std::array<QStringView, allDirections.size()> names{u"U",  u"D",  u"L",  u"R",
                                                              u"UL", u"DR", u"UR", u"DL"};

Error unlawful(Step move) {
    return {Message::tr("Move %1 of the own walk is not a lawful move.").with(move)};
}

constexpr qsizetype longestPiece = 65'536;

std::optional<Error> appendRuns(const QString& runs, Walk& walk, Replay& replay) {
    for (const QStringView word : qTokenize(runs, u' ', Qt::SkipEmptyParts)) {
        const qsizetype letters =
            std::ranges::find_if(word, [](QChar letter) { return letter.isDigit(); }) - word.begin();
        const auto* const name = std::ranges::find(names, word.first(letters));
        const auto direction = static_cast<Direction>(name - names.begin());
        const int moves = word.sliced(letters).toInt();
        if (name == names.end() || moves <= 0 || replay.misstep()) {
            return unlawful(walk.moveCount() + 1);
        }
        replay.go(direction, moves);
        // A file may end on a loop that closed too early, which then shows as stuck.
        const bool closedEarly = replay.misstep() == Misstep::EarlyReturn;
        if (const Step made = replay.moves() + (closedEarly ? 1 : 0); made - walk.moveCount() < moves) {
            return unlawful(made + 1);
        }
        walk.go(direction, moves);
    }
    return std::nullopt;
}

}  // namespace

QJsonValue encodeRuns(const Walk& walk, Packing packing) {
    QJsonArray pieces;
    QString text;
    for (const Run& run : walk.runs()) {
        text += names[static_cast<std::size_t>(run.direction)];
        text += QString::number(run.length) + u' ';
        if (packing == Packing::Packed &&
            (text.size() > longestPiece / 2 || run.lastStep() == walk.moveCount())) {
            pieces.append(pack(std::exchange(text, {}).toLatin1()));
        }
    }
    return packing == Packing::Packed ? QJsonValue(pieces) : text.trimmed();
}

Result<Walk> decodeRuns(const QJsonValue& runs, Cell start, const Rules& rules) {
    if (!mayStartAt(rules, start)) {
        return Error{Message::tr("The own walk cannot start at %1.").with(start)};
    }
    Walk walk(start);
    Replay replay(rules, start);
    if (runs.isString()) {
        const QString text = runs.toString();
        walk.reserve(std::min<Count>(text.count(u' ') + 1, rules.board.cellCount()));
        const std::optional<Error> error = appendRuns(text, walk, replay);
        return error ? Result<Walk>(*error) : walk;
    }
    for (const QJsonValueConstRef piece : runs.toArray()) {
        const QString text = QString::fromLatin1(unpack(piece, longestPiece));
        if (const auto error =
                text.isEmpty() ? unlawful(walk.moveCount() + 1) : appendRuns(text, walk, replay)) {
            return *error;
        }
    }
    return walk;
}

}  // namespace gw
