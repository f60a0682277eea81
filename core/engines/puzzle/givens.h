#pragma once

#include <vector>

#include "engines/deadline.h"
#include "engines/floor_graph.h"
#include "model/problem.h"

namespace gw::puzzles {

using floors::Deadline;
using floors::Node;
using floors::noNode;

/// What never changes while a puzzle is worked out. Numbers have ranks from 1, and gap g is the stretch of
/// the walk from rank g to rank g + 1. So gap 0 comes before the first number, and the last gap after the
/// last.
struct Givens {
    /// The length of a gap that may have any.
    static constexpr int anyLength = 9'999;

    /// No side is longer than Clues::longestSide.
    Givens(const Problem& problem, Deadline& deadline)
        : graph(problem, deadline), countsMoves(problem.clues.are(Numbering::Visits)) {
        for (const Clue& clue : problem.clues.all()) {
            gaps.push_back(countsMoves ? clue.number - numbers.back() : (clue.number > 1 ? anyLength : 0));
            numbers.push_back(clue.number);
        }
        gaps.push_back(countsMoves ? graph.cellCount() - numbers.back() : (problem.ends.end ? 0 : anyLength));
    }

    int lastRank() const { return static_cast<int>(numbers.size()) - 1; }
    bool isOuter(int gap) const { return gap == 0 || gap == lastRank(); }

    floors::FloorGraph graph;
    bool countsMoves;
    std::vector<int> numbers{1};  ///< by rank
    std::vector<int> gaps;        ///< in moves
};

}  // namespace gw::puzzles
