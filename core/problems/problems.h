#pragma once

#include <span>
#include <string>
#include <string_view>

#include "map/route_words.h"
#include "problems/case_format.h"

namespace gw {

/// The one list of problems.
std::span<const ProblemKind* const> allKinds();
const ProblemKind& kindOf(const Problem& problem);

/// Text that suits two of them is read as the earlier.
std::span<const CaseFormat* const> allFormats();
/// Null where there is none.
const CaseFormat* formatNamed(std::string_view key);
/// `wanted` where that holds the case, else the first of its problem's formats that does.
const CaseFormat& formatOf(const Problem& problem, const CaseFormat* wanted = nullptr);

/// "robot, route or floor": the keys of all formats, for a help text or a complaint.
std::string allKeys();
/// The keys of those that take `--loop`, of those that take `--start` and `--end`, and of those that take
/// `--goal`.
std::string keysWithLoops();
std::string keysWithOptionalEnds();
std::string keysWithWishes();

inline Question questionOf(const Problem& problem, const CaseFormat* wanted = nullptr) {
    return {problem, formatOf(problem, wanted).judge.answer};
}

inline bool mayHaveWalk(const Problem& problem) {
    return kindOf(problem).mayHaveWalk(problem);
}

/// "Cleaning robot on 4 × 6, from (3, 2)".
inline Message titleOf(const Problem& problem) {
    const RobotMap* const map = problem.terrain.map();
    return map != nullptr ? titleOfMap(*map) : kindOf(problem).title(problem);
}

}  // namespace gw
