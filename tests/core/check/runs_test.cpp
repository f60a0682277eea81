#include <gtest/gtest.h>

#include <array>
#include <map>
#include <optional>
#include <tuple>

#include "check/replay.h"
#include "floor/floor_cases.h"
#include "support/cases.h"
#include "support/every_problem.h"

namespace gw::test {
namespace {

/// Plain boards, floors, kings and coasters, some wider than a word of bits.
Problem anyCaseToReplay(Random& random) {
    const Board board{random.between(1, 5),
                      random.chance(10) ? random.between(60, 70) : random.between(1, 5)};
    const int choice = random.between(0, 5);
    if (choice < 2) {
        return choice == 0 ? kingTo(board, random.cellOf(board))
                           : coasterOn(randomJoy(board, random.nextSeed(), 0, 9));
    }
    const std::array<Task, 3> tasks{Once(), Cover(), Longest()};
    const Problem floor = anyFloor(board, choice < 4 ? 0 : 15, random);
    return withWalls(floor, choice % 2 == 0 ? 0 : 8, random).with(tasks[random.between(0, 2)]);
}

/// Some or all of a right answer, where one is quickly had. Else a start, and perhaps a small ring.
Walk openingOf(const Problem& problem, Random& random) {
    const Answer answer =
        problem.board().cellCount() <= 25 ? solve(problem.with(withEffort(problem.task, 0))) : Answer();
    if (const Walk* walk = answer.walk()) {
        return random.chance(60) ? *walk
                                 : walk->between(0, random.between(0, static_cast<int>(walk->moveCount())));
    }
    Cell start = problem.ends.start.value_or(random.cellOf(problem.board()));
    while (!problem.terrain.isFree(start)) {
        start = random.cellOf(problem.board());
    }
    Walk walk(start);
    if (random.chance(50)) {
        for (const Direction side : {Direction::Right, Direction::Down, Direction::Left, Direction::Up}) {
            walk.go(side);
        }
    }
    return walk;
}

auto stateOf(const Replay& replay) {
    return std::tuple(replay.position(), replay.moves(), replay.misstep(), replay.loss(), replay.isRight(),
                      replay.joy(), replay.unvisitedCount(), replay.misstep() ? replay.target() : Cell());
}

TEST(Replay, JudgesARunAsItsMovesOneByOne) {
    Random random(20);
    std::map<std::optional<Misstep>, int> endings;
    int right = 0;
    int pastALoopWithCellsLeft = 0;
    for (int round = 0; round < 6'000; ++round) {
        const Problem problem = anyCaseToReplay(random);
        const Walk opening = openingOf(problem, random);
        Replay byRuns(problem, opening.start());
        Replay byMoves(problem, opening.start());
        const auto agreeAfter = [&](Direction direction, int length) {
            byRuns.go(direction, length);
            for (int move = 0; move < length; ++move) {
                byMoves.goTo(moved(byMoves.position(), direction));
            }
            return stateOf(byRuns) == stateOf(byMoves);
        };
        for (const gw::Run& run : opening.runs()) {
            // A run that overshoots may close a loop on its way.
            const bool isLast = run.firstStep + run.length == opening.moveCount();
            ASSERT_TRUE(agreeAfter(run.direction, run.length + (isLast && random.chance(30) ? 2 : 0)))
                << drawingOf(problem);
        }
        right += byRuns.isRight() ? 1 : 0;
        for (int runs = random.between(0, 8); runs > 0 && !byRuns.misstep(); --runs) {
            const bool isClosed =
                problem.ends.loop && byRuns.moves() > 0 && byRuns.position() == byRuns.start();
            pastALoopWithCellsLeft += isClosed && byRuns.unvisitedCount() > 0 ? 1 : 0;
            const Direction direction =
                allDirections[random.between(0, problem.terrain.hasDiagonals() || random.chance(5) ? 7 : 3)];
            ASSERT_TRUE(agreeAfter(direction, random.between(1, random.chance(80) ? 2 : 70)))
                << drawingOf(problem);
        }
        ++endings[byRuns.misstep()];
    }
    EXPECT_GT(right, 1'000);
    EXPECT_GT(pastALoopWithCellsLeft, 20);
    for (const Misstep misstep : {Misstep::Obstructed, Misstep::Revisit, Misstep::EarlyReturn}) {
        EXPECT_GT(endings[misstep], 0);
    }
}

}  // namespace
}  // namespace gw::test
