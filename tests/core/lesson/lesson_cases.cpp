#include "lesson/lesson_cases.h"

#include <algorithm>
#include <array>
#include <set>
#include <sstream>
#include <vector>

#include "floor/floor_cases.h"
#include "problems/robot/floor/random_floor.h"
#include "support/cases.h"
#include "support/naive_walk.h"

namespace gw::test {
namespace {

void addPlainCases(Board board, Random& random, Problems& cases) {
    for (const Cell cell : cellsOf(board.bounds())) {
        cases.push_back(robotFrom(board, cell));
        cases.push_back(kingTo(board, cell));
        for (int ends = 0; ends < 3; ++ends) {
            cases.push_back(routeBetween(board, cell, random.cellOf(board)));
        }
    }
    cases.push_back(robotFrom(board, random.cellOf(board), true));
    cases.push_back(Problem{Terrain(board), {.end = random.cellOf(board)}});
    cases.push_back(Problem{Terrain(board)});
    cases.push_back(coasterOn(randomJoy(board, random.nextSeed(), 0, 30),
                              random.chance(50) ? Sweep::Rows : Sweep::Columns));
}

}  // namespace

Problems seededCases() {
    Random random(12);
    Problems cases;
    for (const Board board : boardsUpTo(6)) {
        addPlainCases(board, random, cases);
    }
    for (int round = 0; round < 60; ++round) {
        const Board board{random.between(2, 30), random.between(2, 30)};
        cases.push_back(routeBetween(board, random.cellOf(board), random.cellOf(board)));
        cases.push_back(kingTo(board, random.cellOf(board)));
        cases.push_back(walkableFloor({board.rows / 2 + 2, board.columns / 2 + 2}, random.nextSeed(), 15,
                                      round % 2 == 0));
    }
    // Wrong colours are by far the commonest reason, so most of those floors are passed over.
    for (int round = 0; round < 7'500; ++round) {
        Problem floor =
            anyFloor({random.between(3, 8), random.between(3, 8)}, round < 6'000 ? 12 : 1, random);
        floor = round < 6'000 ? floor : withWalls(floor, 10, random);
        const Answer answer = solve(floor);
        if (round % 20 == 0 ||
            (answer.verdict() == Verdict::Impossible && answer.reasons().front().kind != ReasonKind::Colour &&
             (round % 4 == 0 || answer.reasons().front().kind >= ReasonKind::Region))) {
            cases.push_back(floor);
        }
    }
    cases.push_back(floorOf("....../...##./..S#../....../#....#/....../......"));
    return cases;
}

LinkSet linksOf(const Walk& walk) {
    LinkSet links;
    for (Step step = 0; step < walk.moveCount(); ++step) {
        links.emplace(std::minmax({walk.cellAt(step), walk.cellAt(step + 1)}));
    }
    return links;
}

LinkSet linksOn(const Slide& slide) {
    LinkSet links;
    for (const Stroke& stroke : slide.strokes) {
        links.merge(linksOf(stroke.walk));
    }
    std::vector<Way> ways = slide.pieces.ways;
    ways.insert(ways.end(), slide.ways.begin(), slide.ways.end());
    for (const Way& way : ways) {
        const std::pair link = std::minmax({way.from, way.to});
        if (way.style == WayStyle::Closed) {
            links.erase(link);
        } else {
            links.insert(link);
        }
    }
    return links;
}

std::string spelledOut(const std::string& shortMoves) {
    const std::string times = "×";
    std::string moves;
    std::size_t groupStart = 0;
    std::istringstream words(shortMoves);
    for (std::string word; words >> word;) {
        if (word.front() == '(') {
            groupStart = moves.size();
            word.erase(0, 1);
        }
        const std::size_t close = word.find(')');
        const std::string run = word.substr(0, close);
        const std::size_t sign = run.find(times);
        for (int count = sign == std::string::npos ? 1 : std::stoi(run.substr(sign + times.size()));
             count > 0; --count) {
            moves += run.substr(0, sign);
        }
        const std::string group = close == std::string::npos ? "" : moves.substr(groupStart);
        for (int count = group.empty() ? 1 : std::stoi(word.substr(close + 1 + times.size())); count > 1;
             --count) {
            moves += group;
        }
    }
    return moves;
}

std::string spelledOut(const Walk& walk) {
    const std::array<std::array<const char*, 3>, 3> symbols{
        {{"↖", "U", "↗"}, {"L", "", "R"}, {"↙", "D", "↘"}}};
    std::string moves;
    for (Step step = 0; step < walk.moveCount(); ++step) {
        const Cell from = walk.cellAt(step);
        const Cell to = walk.cellAt(step + 1);
        moves += symbols.at(to.row - from.row + 1).at(to.column - from.column + 1);
    }
    return moves;
}

Walk wanderUntilStuck(const Problem& problem, Random& random) {
    Walk walk(*problem.ends.start);
    for (std::set<Cell> visited{walk.start()};; visited.insert(walk.end())) {
        std::vector<Cell> choices;
        for (const Direction direction : allDirections) {
            if (const Cell next = moved(walk.end(), direction);
                mayStep(problem, walk.end(), next) && !visited.contains(next)) {
                choices.push_back(next);
            }
        }
        if (choices.empty()) {
            return walk;
        }
        walk.goTo(choices[random.between(0, static_cast<int>(choices.size()) - 1)]);
    }
}

}  // namespace gw::test
