#include <fstream>

#include "search_bench.h"

namespace gw::bench {
namespace {

std::vector<int> distancesFrom(Cell from, const Problem& problem) {
    std::vector<int> distances(problem.board().cellCount(), -1);
    distances[problem.board().indexOf(from)] = 0;
    std::vector<Cell> reached{from};
    for (std::size_t at = 0; at < reached.size(); ++at) {
        for (const Direction side : straightDirections) {
            if (const Cell next = moved(reached[at], side);
                problem.terrain.isFree(next) && distances[problem.board().indexOf(next)] < 0) {
                distances[problem.board().indexOf(next)] =
                    distances[problem.board().indexOf(reached[at])] + 1;
                reached.push_back(next);
            }
        }
    }
    return distances;
}

}  // namespace

std::pair<Count, Cost> coverWithLkh(const Setup& setup, const Problem& floor) {
    std::vector<Cell> cells = cellsOf(floor.board().bounds());
    std::erase_if(cells, [&](Cell cell) { return !floor.terrain.isFree(cell); });

    // One more city closes the tour. It is free to reach from the start, and as far from every other cell.
    constexpr int far = 1'000;
    std::ofstream table(setup.scratch / "floor.tsp");
    table << "TYPE: TSP\nDIMENSION: " << cells.size() + 1
          << "\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: UPPER_ROW\nEDGE_WEIGHT_SECTION\n";
    for (auto from = cells.begin(); from != cells.end(); ++from) {
        const std::vector<int> distances = distancesFrom(*from, floor);
        std::for_each(from + 1, cells.end(),
                      [&](Cell to) { table << distances[floor.board().indexOf(to)] << ' '; });
        table << (*from == floor.ends.start ? 0 : far) << '\n';
    }
    table.close();
    std::ofstream(setup.scratch / "floor.par") << "PROBLEM_FILE = " << (setup.scratch / "floor.tsp").string()
                                               << "\nRUNS = 1\nTIME_LIMIT = 20\nINITIAL_PERIOD = 100\n";
    const auto [cost, output] = setup.run({setup.lkh, setup.scratch / "floor.par"});
    return {numberAfter("Cost.min = ", output) - far + 1 - std::ssize(cells), cost};
}

}  // namespace gw::bench
