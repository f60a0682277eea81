#include "floor/floor_cases.h"

#include <algorithm>

#include "formats/inputs.h"
#include "problems/robot/floor/random_floor.h"
#include "support/cases.h"
#include "support/every_problem.h"
#include "text/write.h"

namespace gw::test {

Problem floorOf(std::string text) {
    std::ranges::replace(text, '/', '\n');
    MemorySource source(text);
    return readProblems(floorFormat(), source)->front();
}

std::string drawingOf(const Problem& floor) {
    return nameOf(floor) + "\n" + inputText(floor, &floorFormat());
}

Problem withWalls(const Problem& floor, int percent, Random& random) {
    std::vector<Wall> walls;
    for (const Cell cell : cellsOf(floor.board().bounds())) {
        for (const Walls side : {Walls::Right, Walls::Below}) {
            if (random.chance(percent)) {
                walls.push_back({cell, side});
            }
        }
    }
    return floor.with(floor.terrain.with(walls, true));
}

Problem anyFloor(Board board, int percent, Random& random) {
    const Cell start = random.cellOf(board);
    Problem floor{Terrain(scatteredFloor(board, random.between(0, 1'000'000'000), percent, start))};
    floor.ends.loop = random.chance(20);
    if (random.chance(60)) {
        floor.ends.start = start;
    }
    if (!floor.ends.loop && random.chance(40)) {
        floor.ends.end = random.cellOf(board);
        floor.terrain = floor.terrain.with(*floor.ends.end, Tile::Free);
    }
    return floor;
}

}  // namespace gw::test
