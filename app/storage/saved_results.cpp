// What took a search or a check, and so is saved with its case.
#include <cmath>
#include <limits>

#include "storage/saved_fields.h"
#include "tasks/tasks.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

constexpr std::array<std::string_view, 3> verdictKeys{"solved", "impossible", "undecided"};
constexpr std::array<std::string_view, 3> chosenFromKeys{"usual", "some", "all"};
constexpr int anyCount = std::numeric_limits<int>::max();

/// In moves, and only where there is one.
void addPrice(const QString& key, Price price, QJsonObject& json) {
    if (price > 0) {
        json[key] = static_cast<double>(price) / movePrice;
    }
}

Price priceIn(Fields& fields, const QString& key) {
    const double moves = fields.has(key) ? fields.take(key, QJsonValue::Double).toDouble() : 0;
    const bool fits = moves >= 0 && moves <= mostTurnCost * anyCount;
    fields.require(fits, key);
    return fits ? std::llround(moves * movePrice) : 0;
}

}  // namespace

QJsonObject encodeFound(const Answer& answer) {
    const Found& found = *answer.found();
    QJsonObject json = encodeWalk(found.walk);
    json[u"cutShort"] = answer.wasCutShort;
    if (found.merit) {
        json[u"bound"] = static_cast<int>(found.merit->bound);
        addPrice(u"wasteBound"_s, found.merit->wasteBound, json);
    } else {
        json[u"chosenFrom"] = QString::fromUtf8(keyOf(found.chosenFrom, chosenFromKeys));
    }
    return json;
}

Answer decodeFound(Fields& fields, const Problem& problem, int version) {
    const Walk walk = decodeWalk(fields, problem, version);
    const int bound = problem.hasPar() ? fields.number(u"bound"_s, 0, anyCount) : 0;
    const Price wasteBound = priceIn(fields, u"wasteBound"_s);
    std::optional<Found> found = fields.failed() || problem.asksFor<Once>()
                                     ? std::nullopt
                                     : foundAgain(problem, walk, bound, wasteBound);
    fields.require(found.has_value(), u"found"_s);
    if (!found) {
        return {};
    }
    if (!problem.hasPar()) {
        found->chosenFrom = fields.choice<ChosenFrom>(u"chosenFrom"_s, chosenFromKeys);
    }
    Answer answer = std::move(*found);
    answer.wasCutShort = fields.flag(u"cutShort"_s);
    return answer;
}

QJsonObject encodeChecked(const CheckedOutput& output) {
    QJsonArray pieces;
    for (const std::string& piece : output.packedPieces) {
        pieces.append(toBase64(piece));
    }
    QJsonArray searches;
    for (const auto& [index, truth] : output.truths) {
        QJsonObject json{{u"case"_s, static_cast<int>(index) + 1},
                         {u"verdict"_s, QString::fromUtf8(keyOf(truth.verdict, verdictKeys))},
                         {u"cutShort"_s, truth.wasCutShort}};
        if (truth.merit) {
            json[u"cells"] = static_cast<int>(truth.merit->cells);
            json[u"loss"] = static_cast<int>(truth.merit->loss);
            json[u"bound"] = static_cast<int>(truth.merit->bound);
            addPrice(u"forTurns"_s, truth.merit->forTurns, json);
            addPrice(u"wasteBound"_s, truth.merit->wasteBound, json);
        }
        searches.append(json);
    }
    QJsonObject json{{u"packedOutput"_s, pieces}, {u"searches"_s, searches}};
    if (output.format != nullptr) {
        json[u"format"] = QString::fromUtf8(output.format->key);
    }
    return json;
}

CheckedOutput decodeChecked(Fields& fields, int caseCount) {
    CheckedOutput output;
    if (fields.has(u"format"_s)) {
        output.format = formatNamed(fields.text(u"format"_s).toStdString());
        fields.require(output.format != nullptr, u"format"_s);
    }
    for (const QJsonValueConstRef piece : fields.take(u"packedOutput"_s, QJsonValue::Array).toArray()) {
        output.packedPieces.push_back(fromBase64(piece));
    }
    for (const QJsonValueConstRef json : fields.take(u"searches"_s, QJsonValue::Array).toArray()) {
        Fields search(json);
        Truth& truth = output.truths[search.number(u"case"_s, 1, caseCount) - 1];
        truth = {.verdict = search.choice<Verdict>(u"verdict"_s, verdictKeys),
                 .wasCutShort = search.flag(u"cutShort"_s)};
        if (search.has(u"cells"_s)) {
            truth.merit = {search.number(u"cells"_s, 1, anyCount), search.number(u"loss"_s, 0, anyCount),
                           search.number(u"bound"_s, 0, anyCount), priceIn(search, u"forTurns"_s),
                           priceIn(search, u"wasteBound"_s)};
        }
        fields.absorb(search);
    }
    return output;
}

}  // namespace gw
