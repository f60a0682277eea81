// What took a search or a check, and so is saved with its case.
#include <limits>

#include "problems/problems.h"
#include "storage/saved_fields.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

constexpr std::array<std::string_view, 3> verdictKeys{"solved", "impossible", "undecided"};
constexpr std::array<std::string_view, 3> chosenFromKeys{"usual", "some", "all"};
constexpr int anyCount = std::numeric_limits<int>::max();

}  // namespace

QJsonObject encodeFound(const Outcome& outcome) {
    QJsonObject json = encodeWalk(*outcome.walk);
    json[u"cutShort"] = outcome.wasCutShort;
    if (outcome.merit) {
        json[u"bound"] = static_cast<int>(outcome.merit->bound);
    } else {
        json[u"chosenFrom"] = QString::fromUtf8(chosenFromKeys[static_cast<std::size_t>(outcome.chosenFrom)]);
    }
    return json;
}

Outcome decodeFound(Fields& fields, const Problem& problem, int version) {
    const Walk walk = decodeWalk(fields, rulesOf(problem), version);
    const int bound = hasGoal(problem) ? fields.number(u"bound"_s, 0, anyCount) : 0;
    std::optional<Outcome> outcome = fields.failed() || !(hasGoal(problem) || hasStyle(problem))
                                         ? std::nullopt
                                         : outcomeOfWalk(problem, walk, bound);
    fields.require(outcome.has_value(), u"found"_s);
    if (outcome) {
        outcome->wasCutShort = fields.flag(u"cutShort"_s);
        outcome->chosenFrom = hasGoal(problem) ? outcome->chosenFrom
                                               : fields.choice<ChosenFrom>(u"chosenFrom"_s, chosenFromKeys);
    }
    return outcome.value_or(Outcome());
}

QJsonObject encodeChecked(const CheckedOutput& output) {
    QJsonArray pieces;
    for (const std::string& piece : output.packedPieces) {
        pieces.append(toBase64(piece));
    }
    QJsonArray searches;
    for (const auto& [index, truth] : output.truths) {
        QJsonObject json{
            {u"case"_s, static_cast<int>(index) + 1},
            {u"verdict"_s, QString::fromUtf8(verdictKeys[static_cast<std::size_t>(truth.verdict)])},
            {u"cutShort"_s, truth.wasCutShort}};
        if (truth.merit) {
            json[u"cells"] = static_cast<int>(truth.merit->cells);
            json[u"loss"] = static_cast<int>(truth.merit->loss);
            json[u"bound"] = static_cast<int>(truth.merit->bound);
        }
        searches.append(json);
    }
    return {{u"packedOutput"_s, pieces}, {u"searches"_s, searches}};
}

CheckedOutput decodeChecked(Fields& fields, int caseCount) {
    CheckedOutput output;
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
                           search.number(u"bound"_s, 0, anyCount)};
        }
        fields.absorb(search);
    }
    return output;
}

}  // namespace gw
