#include "support/cases.h"

#include "support/every_problem.h"
#include "support/naive_walk.h"

namespace gw::test {

std::vector<Board> boardsUpTo(int side, Count cells) {
    std::vector<Board> boards;
    for (int rows = 1; rows <= side; ++rows) {
        for (int columns = 1; columns <= side && rows * columns <= cells; ++columns) {
            boards.push_back({rows, columns});
        }
    }
    return boards;
}

std::string nameOf(const Problem& problem) {
    return std::string(formatOf(problem).key) + " " + std::to_string(problem.board().rows) + " x " +
           std::to_string(problem.board().columns) +
           (problem.ends.start ? " from " + nameOf(*problem.ends.start) : "") +
           (problem.ends.end ? " to " + nameOf(*problem.ends.end) : "") +
           (problem.ends.loop ? " in a loop" : "");
}

}  // namespace gw::test
