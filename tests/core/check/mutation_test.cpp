// The checker against a naive replay, on right answers with one thing changed.

#include <gtest/gtest.h>

#include <iterator>
#include <set>
#include <sstream>

#include "check/check.h"
#include "model/cell_bits.h"
#include "problems/judge_cases.h"
#include "support/brute_force.h"
#include "support/cases.h"
#include "support/every_problem.h"
#include "support/naive_walk.h"
#include "text/write.h"

namespace gw {
namespace {

using Lines = std::vector<std::string>;

/// Tokens between white space.
class NaiveJudge {
public:
    NaiveJudge(const CaseFormat* format, const std::string& output) : format_(format), in_(output) {}

    bool accepts(const std::vector<Problem>& problems) {
        return std::ranges::all_of(problems,
                                   [this](const Problem& problem) { return acceptsOne(problem); }) &&
               take().empty();
    }

private:
    bool acceptsOne(const Problem& problem) {
        const bool isRoute = format_ == &routeFormat();
        if (problem.joy.empty() && !problem.terrain.hasDiagonals() && !test::bruteForceHasWalk(problem)) {
            return take() == (isRoute ? "NO" : "IMPOSSIBLE");
        }
        if (isRoute && take() != "YES") {
            return false;
        }
        const std::optional<Walk> walk =
            problem.terrain.hasDiagonals() ? takeCells(problem) : takeMoves(problem);
        return walk && !test::faultOf(problem, *walk) &&
               (problem.joy.empty() ||
                test::joyAlong(problem.joy, *walk) == test::bruteForceBestJoy(problem));
    }

    std::optional<Walk> takeMoves(const Problem& rules) {
        Walk walk(rules.ends.start ? *rules.ends.start : takeCell());
        for (const char letter : rules.terrain.freeColours().total() > 1 ? take() : "") {
            const std::size_t index = std::string_view("UDLR").find(letter);
            if (index == std::string_view::npos) {
                return std::nullopt;
            }
            walk.go(straightDirections[index]);
        }
        return walk;
    }

    std::optional<Walk> takeCells(const Problem& rules) {
        Walk walk(takeCell());
        while (walk.moveCount() + 1 < rules.board().cellCount()) {
            const std::optional<Direction> direction = directionBetween(walk.end(), takeCell());
            if (!direction) {
                return std::nullopt;
            }
            walk.go(*direction);
        }
        return walk;
    }

    /// The boards are small, so what is not one digit is off the board.
    Cell takeCell() {
        const auto number = [this] {
            const std::string token = take();
            return token.size() == 1 ? token.front() - '0' : -9;
        };
        return {number(), number()};
    }

    std::string take() {
        std::string token;
        in_ >> token;
        return token;
    }

    const CaseFormat* format_;
    std::istringstream in_;
};

std::vector<Problem> smallInput(const CaseFormat* kind, Random& random) {
    const bool isList = kind == &robotFormat() || kind == &routeFormat();
    const bool loop = random.chance(25);
    std::vector<Problem> problems;
    for (int left = isList ? random.between(1, 3) : 1; left > 0; --left) {
        const Board board{random.between(isList ? 1 : 2, 4), random.between(2, 4)};
        Problem& problem = problems.emplace_back(kind->randomCase(board, random));
        if (kind == &robotFormat() && random.chance(10)) {
            problem = test::robotFrom({1, 1}, {1, 1});
        } else if (kind == &floorFormat() && !random.chance(50)) {
            problem.ends.start.reset();
        }
        problem.ends.loop = loop && kind->givens.loop;
    }
    return problems;
}

Lines rightAnswer(const CaseFormat* kind, const std::vector<Problem>& problems) {
    StringSink sink;
    for (const Problem& problem : problems) {
        writeAnswer(questionOf(problem, kind), solve(problem), sink);
    }
    std::istringstream text(sink.text());
    Lines lines;
    for (std::string line; std::getline(text, line);) {
        lines.push_back(line);
    }
    return lines;
}

std::string mutated(Lines lines, Random& random) {
    const auto anyOf = [&](auto& items) {
        return items.begin() + random.between(0, static_cast<int>(items.size()) - 1);
    };
    const auto line = anyOf(lines);
    const std::string_view characters = line->find(' ') == std::string::npos ? "UDLRUDLRUDLRux " : "012345";
    const int choice = random.between(line->empty() ? 3 : 0, 8);
    if (choice == 0) {
        *anyOf(*line) = *anyOf(characters);
    } else if (choice == 1) {
        line->erase(anyOf(*line));
    } else if (choice == 2) {
        std::iter_swap(anyOf(*line), anyOf(*line));
    } else if (choice == 3) {
        line->insert(random.between(0, static_cast<int>(line->size())), 1, *anyOf(characters));
    } else if (choice == 4) {
        const Lines verdicts{"IMPOSSIBLE", "NO", "YES", "UNDECIDED", "RDL"};
        *line = *anyOf(verdicts);
    } else if (choice == 5) {
        lines.erase(line);
    } else if (choice == 6) {
        lines.insert(anyOf(lines), std::string(*line));
    } else if (choice == 7) {
        std::iter_swap(line, anyOf(lines));
    }
    std::ostringstream text;
    std::ranges::copy(lines, std::ostream_iterator<std::string>(text, "\n"));
    return text.str();
}

TEST(CheckMutations, GetTheVerdictOfANaiveReplay) {
    Random random(4);
    for (const CaseFormat* kind : allFormats()) {
        const Judging options{.decide = [](const Problem& problem) { return solve(problem).verdict(); },
                              .format = kind};
        std::set<Grade> seen;
        for (int trial = 0; trial < 2'000; ++trial) {
            const std::vector<Problem> problems = smallInput(kind, random);
            const std::string output = mutated(rightAnswer(kind, problems), random);
            MemorySource source(output);
            const Result<std::vector<Judgement>> judgements = judgeAll(problems, source, options);
            const Grade worst = std::ranges::max(*judgements, {}, &Judgement::grade).grade;
            seen.insert(worst);
            ASSERT_EQ(worst == Grade::Accepted, NaiveJudge(kind, output).accepts(problems))
                << test::nameOf(problems.front()) << " answered\n"
                << output;
        }
        EXPECT_EQ(seen, (std::set{Grade::Accepted, Grade::WrongAnswer, Grade::WrongFormat})) << kind->key;
    }
}

// Small boards never take a whole word at a time, so that is tried here.
TEST(CellBits, AgreeWithASetOfCellsOnLongRuns) {
    Random random(8);
    for (int trial = 0; trial < 300; ++trial) {
        const Board board{random.between(1, 45), random.between(1, 45)};
        CellBits bits(board);
        const std::vector<Cell> cells = cellsOf(board.bounds());
        std::set<Cell> missing(cells.begin(), cells.end());
        for (int run = 0; run < 25; ++run) {
            const Cell from = random.cellOf(board);
            const Direction direction = allDirections[random.between(0, 7)];
            int moves = random.between(0, 45);
            while (!board.contains(moved(from, direction, moves))) {
                --moves;
            }
            int added = 0;
            while (added < moves && missing.erase(moved(from, direction, added + 1)) == 1) {
                ++added;
            }
            ASSERT_EQ(bits.addRun(from, direction, moves), added);
        }
        std::vector<Cell> found = cellsOf(bits.missing(cells.size()));
        std::ranges::sort(found);
        ASSERT_EQ(found, std::vector(missing.begin(), missing.end()));
    }
}

}  // namespace
}  // namespace gw
