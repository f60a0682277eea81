#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStringList>
#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "lesson/puzzle_play.h"
#include "model/keys.h"
#include "storage/saved_fields.h"
#include "storage/saved_parts.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

/// "2,3-2,4" is a link, and "2,3x2,4" a cross.
Pieces decodePieces(Fields& fields, const Terrain& terrain) {
    static const QRegularExpression form(uR"(^(\d\d?),(\d\d?)([-x])(\d\d?),(\d\d?)$)"_s);
    Pieces pieces{.seconds = fields.number(u"seconds"_s, 0, std::numeric_limits<int>::max() / 2)};
    for (const QString& word : fields.text(u"ways"_s).split(u' ', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = form.match(word);
        const auto cellAt = [&](int first) {
            return Cell{match.captured(first).toInt(), match.captured(first + 1).toInt()};
        };
        const Way way{cellAt(1), cellAt(4), match.captured(3) == u"-" ? WayStyle::Taken : WayStyle::Closed};
        const bool isNew = terrain.isFree(way.from) && !terrain.obstacleBetween(way.from, way.to) &&
                           pieces.styleBetween(way.from, way.to) == WayStyle::Open;
        pieces.put(way);
        fields.require(
            isNew && std::max(pieces.linkedTo(way.from).size(), pieces.linkedTo(way.to).size()) <= 2,
            u"ways"_s);
        if (fields.failed()) {
            return {};
        }
    }
    return pieces;
}

}  // namespace

QJsonObject encodeOwnWalk(const EarlierWalk& own) {
    if (own.pieces.ways.empty() && !own.problem.clues) {
        return encodeWalk(own.walk);
    }
    QStringList words;
    for (const auto& [from, to, style] : own.pieces.ways) {
        words << u"%1,%2%3%4,%5"_s.arg(from.row)
                     .arg(from.column)
                     .arg(QChar(style == WayStyle::Taken ? u'-' : u'x'))
                     .arg(to.row)
                     .arg(to.column);
    }
    return {{u"ways"_s, words.join(u' ')}, {u"seconds"_s, own.pieces.seconds}};
}

EarlierWalk decodeOwnWalk(Fields& fields, const Problem& problem, int version) {
    if (version >= 4 && problem.isPuzzle() && fields.has(u"ways"_s)) {
        const Pieces pieces = decodePieces(fields, problem.terrain);
        return {problem, walkOf(problem, pieces, draftOf(problem).start), pieces};
    }
    const Walk walk = decodeWalk(fields, problem, version);
    return {problem, walk, problem.isPuzzle() ? piecesOf(walk) : Pieces()};
}

void addClues(const Clues& clues, QJsonObject& json) {
    QJsonArray list;
    for (const auto& [cell, number] : clues.all()) {
        list.append(QJsonArray{cell.row, cell.column, number});
    }
    json[u"numbers"] = QString::fromUtf8(keyOf(clues.numbering(), numberingKeys));
    json[u"clues"] = list;
}

Clues decodeClues(Fields& fields, const Terrain& terrain) {
    if (!fields.has(u"numbers"_s)) {
        return {};
    }
    const auto numbering = fields.choice<Numbering>(u"numbers"_s, numberingKeys);
    fields.require(std::max(terrain.board().rows, terrain.board().columns) <= Clues::longestSide,
                   u"numbers"_s);
    std::vector<Clue> clues;
    for (const QJsonValueConstRef entry : fields.take(u"clues"_s, QJsonValue::Array).toArray()) {
        const QJsonArray parts = entry.toArray();
        const Clue clue{{parts.at(0).toInt(), parts.at(1).toInt()}, parts.at(2).toInt()};
        fields.require(parts.size() == 3 && terrain.isFree(clue.cell) && clue.number >= 1 &&
                           clue.number <= Clues::highest &&
                           std::ranges::none_of(clues,
                                                [&](const Clue& other) {
                                                    return other.cell == clue.cell ||
                                                           other.number == clue.number;
                                                }),
                       u"clues"_s);
        if (fields.failed()) {
            return {};
        }
        clues.push_back(clue);
    }
    return {numbering, std::move(clues)};
}

}  // namespace gw
