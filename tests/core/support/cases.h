#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "model/problem.h"
#include "problems/coaster/coaster.h"
#include "problems/king/king.h"
#include "problems/robot/robot.h"
#include "tasks/tasks.h"

namespace gw::test {

inline Problem robotFrom(Board board, Cell start, bool loop = false) {
    return robotOn(board, {.start = start, .loop = loop});
}

inline Problem routeBetween(Board board, Cell start, Cell end) {
    return robotOn(board, {start, end});
}

inline Problem kingTo(Board board, Cell end) {
    return kingOn(board, end);
}

/// Throws where there is none, which fails the test.
inline Walk walkIn(const Answer& answer) {
    return answer.walk() != nullptr ? *answer.walk() : throw std::logic_error("The answer has no walk.");
}

/// Every board with sides up to `side` and at most `cells` cells.
std::vector<Board> boardsUpTo(int side, Count cells = Count{1} << 40);

/// "4 x 6 from (3, 2)", for a failure's message.
std::string nameOf(const Problem& problem);

}  // namespace gw::test
