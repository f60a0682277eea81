// The solver's later stages on their own: the earlier ones leave them too little to do on small floors.

#include <gtest/gtest.h>

#include <functional>
#include <future>
#include <thread>

#include "engines/links/loop_merger.h"
#include "engines/links/matching.h"
#include "engines/links/proofs.h"
#include "engines/links/searches.h"
#include "engines/links/solve_floor.h"
#include "engines/links/window_model.h"
#include "floor/floor_cases.h"
#include "problems/robot/floor/random_floor.h"
#include "support/brute_force.h"
#include "support/cases.h"
#include "support/every_problem.h"
#include "support/naive_walk.h"

#if __has_include(<sys/single_threaded.h>)
#include <sys/single_threaded.h>
#endif

namespace gw::floors {
namespace {

/// A floor taken as far as the matching.
struct Matched {
    explicit Matched(Problem problem) : floor(std::move(problem)) {
        const bool sameCell = floor.ends.start && floor.ends.start == floor.ends.end;
        complete = graph.cellCount() > 3 && !sameCell && !disconnectedProof(graph, deadline) &&
                   !colourProof(graph, deadline) && !completeLinks(links, deadline);
    }

    std::optional<std::string> fault() { return test::faultOf(floor, links.walk(deadline)); }

    Problem floor;
    Deadline deadline{{.timeLimit = std::chrono::hours(1)}};
    FloorGraph graph{floor, deadline};
    Links links = sweepingLinks(graph, deadline);
    bool complete = false;
};

TEST(FloorStages, FarMatchingAloneCompletesACoverFromNothing) {
    Matched floor({walkableFloor({60, 60}, 2, 12).terrain, {.loop = true}});
    Links links(floor.graph, floor.deadline);
    ASSERT_TRUE(matchFarCells(links, floor.deadline));
    for (const Node node : floor.graph.nodes()) {
        ASSERT_EQ(links.of(node).count(), 2);
    }
}

TEST(FloorStages, TheMergerAloneJoinsEveryStrand) {
    for (int seed = 0; seed < 10; ++seed) {
        Problem problem = walkableFloor({30, 30}, seed, 15);
        problem.ends.loop = seed % 2 == 0;
        Matched floor(problem);
        ASSERT_TRUE(LoopMerger(floor.links, seed, floor.deadline).merge(4));
        EXPECT_EQ(floor.fault(), std::nullopt);
    }
}

/// Asks `findsWalk` about small floors that pass the matching with several strands, half of them with a walk.
void expectAgreementWithBruteForce(int each, const std::function<bool(Matched&)>& findsWalk) {
    Random random(3);
    for (int walkable = 0, impossible = 0; walkable < each || impossible < each;) {
        Matched floor(test::anyFloor({random.between(3, 6), random.between(4, 6)}, 18, random));
        if (!floor.complete || strayStrands(floor.links, floor.deadline).empty()) {
            continue;
        }
        const bool hasWalk = test::bruteForceHasWalk(floor.floor);
        if (++(hasWalk ? walkable : impossible) <= each) {
            ASSERT_EQ(findsWalk(floor), hasWalk) << test::drawingOf(floor.floor);
            ASSERT_TRUE(!hasWalk || !floor.fault()) << test::drawingOf(floor.floor);
        }
    }
}

TEST(FloorStages, TheDoorSearchAloneAgreesWithBruteForce) {
    expectAgreementWithBruteForce(300, [](Matched& floor) {
        const Verdict verdict = searchDoors(floor.links, 5, floor.deadline);
        EXPECT_NE(verdict, Verdict::Undecided);
        return verdict == Verdict::Solved;
    });
}

#ifdef GRIDWALK_HAS_SAT

SatSolver::Status solveLazily(WindowModel& model) {
    std::int64_t budget = std::int64_t{1} << 40;
    SatSolver::Status answer = model.solve(budget);
    while (answer == SatSolver::Status::Satisfied && model.forbidStrays()) {
        answer = model.solve(budget);
    }
    return answer;
}

TEST(FloorStages, TheSatModelAloneAgreesWithBruteForce) {
    expectAgreementWithBruteForce(100, [](Matched& floor) {
        WindowModel model(floor.links, floor.graph.nodes(), Border::Pinned, floor.deadline);
        const bool found = solveLazily(model) == SatSolver::Status::Satisfied;
        if (found) {
            model.copyTo(floor.links);
        }
        return found;
    });
}

TEST(FloorStages, ALooseWindowNeverRefutesAFloorWithAWalk) {
    Random random(4);
    for (int tried = 0; tried < 200;) {
        Matched floor(test::anyFloor({7, 7}, 15, random));
        if (!floor.complete || solveFloor(floor.floor, {}).verdict() != Verdict::Solved) {
            continue;
        }
        ++tried;
        std::vector<Node> window = floor.graph.nodes();
        const CellRect outside = CellRect::spanning(random.cellOf({7, 7}), random.cellOf({7, 7}));
        std::erase_if(window, [&](Node node) { return outside.contains(floor.graph.cellOf(node)); });
        WindowModel model(floor.links, window, Border::Loose, floor.deadline);
        ASSERT_EQ(solveLazily(model), SatSolver::Status::Satisfied) << test::drawingOf(floor.floor);
    }
}

TEST(FloorStages, WindowsAndThenTheWholeFloorFinishAnUnmergedCover) {
    for (int seed = 0; seed < 4; ++seed) {
        Problem problem = walkableFloor({24, 24}, seed, 15);
        problem.ends.loop = seed % 2 == 0;
        Matched floor(problem);
        ASSERT_EQ(searchWithSat(floor.links, 1, floor.deadline), Verdict::Solved);
        EXPECT_EQ(floor.fault(), std::nullopt);
    }
}

#if __has_include(<sys/single_threaded.h>)
TEST(FloorStages, TheLastResortStartsNoThreadThatCouldOutliveACall) {
    // In a new process, where the C library knows whether there has ever been a second thread.
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const auto solveAlone = [] {
        Matched floor(walkableFloor({24, 24}, 1, 15));
        const bool solved = searchWithSat(floor.links, 1, floor.deadline) == Verdict::Solved;
        std::_Exit(solved && __libc_single_threaded != 0 ? 0 : 1);
    };
    EXPECT_EXIT(solveAlone(), testing::ExitedWithCode(0), "");
}
#endif

TEST(FloorStages, AWindowRefutesAFloorTooLargeToSearchWhole) {
    // Six of the eight cells round (2, 5) have two neighbours each, which closes the ring. The obstacles in
    // the last row only balance the colours.
    const Terrain corner = test::floorOf(
                               "..#...#./..#.#.#./......../....#.../......../......../"
                               "......../...#...#")
                               .terrain;
    Matched floor({corner.resized({370, 370}), {.loop = true}});
    ASSERT_TRUE(floor.complete);
    ASSERT_FALSE(mergeStrands(floor.links, 0, 0, floor.deadline));
    EXPECT_EQ(searchWithSat(floor.links, 0, floor.deadline), Verdict::Impossible);
}

TEST(FloorStages, ACancelStopsTheSatSolver) {
    // Thirty pigeons in 29 holes would keep it busy for years.
    constexpr int holes = 29;
    Progress progress;
    Deadline deadline({.timeLimit = std::chrono::hours(1), .progress = &progress});
    SatSolver sat(deadline);
    std::vector<std::vector<SatSolver::Literal>> pigeons;
    while (pigeons.size() <= holes) {
        std::vector<SatSolver::Literal> sitsIn(holes);
        for (int hole = 0; hole < holes; ++hole) {
            sitsIn[hole] = sat.newVariable();
            for (const auto& other : pigeons) {
                sat.require({-sitsIn[hole], -other[hole]});
            }
        }
        sat.require(sitsIn);
        pigeons.push_back(sitsIn);
    }
    std::int64_t budget = 10;
    EXPECT_EQ(sat.solve(budget), SatSolver::Status::OverBudget);

    budget = std::int64_t{1} << 60;
    progress.report(-1);
    const auto canceller = std::async(std::launch::async, [&] {
        // The solver reports its progress as it searches.
        while (progress.fraction() < 0) {
            std::this_thread::yield();
        }
        progress.cancel();
    });
    EXPECT_THROW(sat.solve(budget), OutOfTime);
    canceller.wait();
}

#endif

}  // namespace
}  // namespace gw::floors
