#include "engines/improve/tour.h"

#include <gtest/gtest.h>

#include <chrono>
#include <cstdlib>
#include <set>

#include "floor/floor_cases.h"

namespace gw::floors {
namespace {

/// Round the rim of 4 by 5 cells, from (1, 1) to (2, 1). One that must visit all goes round the middle too.
Route poorRoute(const FloorGraph& graph, Tour::Aim aim) {
    Walk walk({1, 1});
    walk.go(Direction::Right, 4);
    walk.go(Direction::Down, 3);
    walk.go(Direction::Left, 4);
    walk.go(Direction::Up, 2);
    if (aim == Tour::Aim::FewestMoves) {
        walk.go(Direction::Right, 3);
        walk.go(Direction::Down, 1);
        walk.go(Direction::Left, 3);
        walk.go(Direction::Up, 1);
    }
    if (graph.problem().ends.loop) {
        walk.go(Direction::Up, 1);
    }
    return routeOf(walk, graph);
}

void expectLawfulAndRightlyScored(const Tour& tour, Tour::Aim aim, const FloorGraph& graph) {
    const Route route = tour.route();
    const Problem& rules = graph.problem();
    const std::size_t size = route.size();
    Count turns = 0;
    for (std::size_t at = 0; at + (rules.ends.loop ? 0 : 1) < size; ++at) {
        const Node node = route[at];
        const Node next = route[(at + 1) % size];
        const Cell from = graph.cellOf(node);
        const Cell to = graph.cellOf(next);
        EXPECT_TRUE(graph.isFree(next));
        EXPECT_EQ(std::abs(from.row - to.row) + std::abs(from.column - to.column), 1);
        const Node before = route[(at + size - 1) % size];
        if (at > 0 || (rules.ends.loop && !rules.ends.start)) {
            turns += before == next ? 2 : (node - before != next - node ? 1 : 0);
        }
    }
    EXPECT_TRUE(!rules.ends.start || rules.ends.start == graph.cellOf(route.front()));
    EXPECT_TRUE(!rules.ends.end || rules.ends.end == graph.cellOf(route.back()));
    const bool visitsAll = aim == Tour::Aim::FewestMoves;
    EXPECT_EQ(std::set(route.begin(), route.end()).size(), visitsAll ? graph.nodes().size() : size);
    EXPECT_EQ(tour.score().cost, visitsAll ? std::ssize(route) : -std::ssize(route));
    EXPECT_EQ(tour.score().turns, turns);
}

void expectWormsToPerfect(const Problem& floor, Tour::Aim aim, int seed) {
    SCOPED_TRACE(test::drawingOf(floor) + testing::PrintToString(seed));
    Deadline deadline({.timeLimit = std::chrono::hours(1)});
    const FloorGraph graph(floor, deadline);
    Tour tour(graph, poorRoute(graph, aim), aim, seed);
    EXPECT_EQ(tour.route(), poorRoute(graph, aim));
    expectLawfulAndRightlyScored(tour, aim, graph);
    for (int round = 0; round < 10; ++round) {
        for (const auto worms : {&Tour::mix, &Tour::improve, &Tour::straighten}) {
            const Tour::Score before = tour.score();
            (tour.*worms)(300, deadline);
            expectLawfulAndRightlyScored(tour, aim, graph);
            EXPECT_LE(tour.score().cost, before.cost);
            EXPECT_TRUE(worms != &Tour::straighten || tour.score() <= before);
        }
    }
    EXPECT_EQ(std::ssize(tour.route()), graph.cellCount());
    if (aim == Tour::Aim::FewestMoves) {
        tour.anneal(1'000, {.move = 10, .turn = 10}, 10, deadline);
        expectLawfulAndRightlyScored(tour, aim, graph);
    }
}

TEST(Tour, KeepsItsRulesAndItsScoreWhileItBecomesPerfect) {
    for (const Tour::Aim aim : {Tour::Aim::FewestMoves, Tour::Aim::FewestChanges}) {
        for (int seed = 0; seed < 5; ++seed) {
            Problem floor = test::floorOf("...../...../...../.....");
            expectWormsToPerfect(floor, aim, seed);
            floor.ends.start = Cell{1, 1};
            expectWormsToPerfect(floor, aim, seed);
            expectWormsToPerfect({floor.terrain, {.start = floor.ends.start, .loop = true}}, aim, seed);
            floor.ends.end = Cell{2, 1};
            expectWormsToPerfect(floor, aim, seed);
        }
    }
}

}  // namespace
}  // namespace gw::floors
