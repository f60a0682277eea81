#include "storage/saved_walk.h"

#include <QStringTokenizer>

namespace gw {
namespace {

// In the order of Direction.
constexpr std::array<QStringView, allDirections.size()> names{u"U",  u"D",  u"L",  u"R",
                                                              u"UL", u"DR", u"UR", u"DL"};

}  // namespace

QString encodeRuns(const Walk& walk) {
    QString text;
    for (const Run& run : walk.runs()) {
        text += names[static_cast<std::size_t>(run.direction)];
        text += QString::number(run.length) + u' ';
    }
    return text.trimmed();
}

Result<Walk> decodeRuns(const QString& runs, Cell start, const Rules& rules) {
    if (!rules.isFree(start) || rules.start.value_or(start) != start) {
        return Error{Message::tr("The own walk cannot start at %1.").with(start)};
    }
    Walk walk(start);
    std::vector<bool> visited(rules.board.cellCount());
    visited[rules.board.indexOf(start)] = true;
    for (const QStringView word : qTokenize(runs, u' ', Qt::SkipEmptyParts)) {
        const qsizetype letters =
            std::ranges::find_if(word, [](QChar letter) { return letter.isDigit(); }) - word.begin();
        const auto* const name = std::ranges::find(names, word.first(letters));
        const auto direction = static_cast<Direction>(name - names.begin());
        int left = word.sliced(letters).toInt();
        const bool understood =
            name != names.end() && left > 0 && (rules.kingMoves || !isDiagonal(direction));
        for (; understood && left > 0 && !walk.isLoop(); --left) {
            const Cell next = moved(walk.end(), direction);
            const bool closesLoop = rules.loop && next == start && walk.moveCount() >= 3;
            if (!rules.isFree(next) || (visited[rules.board.indexOf(next)] && !closesLoop)) {
                break;
            }
            visited[rules.board.indexOf(next)] = true;
            walk.go(direction);
        }
        if (!understood || left > 0) {
            return Error{
                Message::tr("Move %1 of the own walk is not a lawful move.").with(walk.moveCount() + 1)};
        }
    }
    return walk;
}

}  // namespace gw
