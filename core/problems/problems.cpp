#include "problems/problems.h"

#include <algorithm>
#include <array>

#include "problems/coaster/coaster.h"
#include "problems/king/king.h"
#include "problems/robot/robot.h"

namespace gw {
namespace {

/// "a, b and c", with `last` before the last.
std::string keysWhere(bool (*applies)(const CaseFormat&), std::string_view last) {
    std::string keys;
    for (const CaseFormat* format : allFormats()) {
        keys += applies(*format) ? (keys.empty() ? "" : ", ") + std::string(format->key) : "";
    }
    const std::size_t comma = keys.rfind(", ");
    return comma == std::string::npos ? keys : keys.replace(comma, 2, last);
}

bool allows(Given given, const std::optional<Cell>& cell) {
    return given == Given::Optional || cell.has_value() == (given == Given::Always);
}

}  // namespace

bool CaseFormat::holds(const Problem& problem) const {
    const auto& [start, end, loop] = problem.ends;
    return &kindOf(problem) == &kind() &&
           (kind().formats.size() == 1 ||
            (allows(givens.start, start) && allows(givens.end, end) && (givens.loop || !loop) &&
             (givens.table == Table::Tiles || problem.isBare())));
}

std::span<const ProblemKind* const> allKinds() {
    static const std::array kinds{&robotKind(), &coasterKind(), &kingKind()};
    return kinds;
}

const ProblemKind& kindOf(const Problem& problem) {
    if (problem.seeksJoy()) {
        return coasterKind();
    }
    return problem.terrain.hasDiagonals() ? kingKind() : robotKind();
}

std::span<const CaseFormat* const> allFormats() {
    static const std::array formats{&robotFormat(), &routeFormat(), &coasterFormat(), &kingFormat(),
                                    &floorFormat()};
    return formats;
}

const CaseFormat* formatNamed(std::string_view key) {
    const auto found =
        std::ranges::find_if(allFormats(), [&](const CaseFormat* format) { return format->key == key; });
    return found == allFormats().end() ? nullptr : *found;
}

const CaseFormat& formatOf(const Problem& problem, const CaseFormat* wanted) {
    if (wanted != nullptr && wanted->holds(problem)) {
        return *wanted;
    }
    return **std::ranges::find_if(kindOf(problem).formats,
                                  [&](const CaseFormat* format) { return format->holds(problem); });
}

std::string allKeys() {
    return keysWhere([](const CaseFormat&) { return true; }, " or ");
}

std::string keysWithLoops() {
    return keysWhere([](const CaseFormat& format) { return format.givens.loop; }, " and ");
}

std::string keysWithOptionalEnds() {
    return keysWhere([](const CaseFormat& format) { return format.givens.start == Given::Optional; },
                     " and ");
}

std::string keysWithWishes() {
    return keysWhere([](const CaseFormat& format) { return format.kind().choices.floor; }, " and ");
}

}  // namespace gw
