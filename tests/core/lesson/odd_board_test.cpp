#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "lesson/lesson_cases.h"
#include "support/cases.h"
#include "support/naive_walk.h"

namespace gw::test {
namespace {

/// Does what the slides on the odd board say and no more, and takes any choice that they leave at random.
class Pupil {
public:
    Pupil(Board board, Cell start, Random& random) : start_(start), random_(random) {
        const int back = start.row % 2 == 0 ? 1 : 0;
        const Cell corner{start.row - back, start.column - back};
        const int top = corner.row + 2 > board.rows ? corner.row - 2 : corner.row;
        const int left = corner.column + 2 > board.columns ? corner.column - 2 : corner.column;
        block_ = {top, left, top + 2, left + 2};
        loopTheBlock();
        join({1, 1, top - 1, board.columns}, Direction::Up);
        join({top + 3, 1, board.rows, board.columns}, Direction::Down);
        join({top, 1, top + 2, left - 1}, Direction::Left);
        join({top, left + 3, top + 2, board.columns}, Direction::Right);
    }

    CellRect block() const { return block_; }

    Walk walk() {
        std::vector<Cell> neighbours;
        for (const Direction direction : straightDirections) {
            if (links_.contains(moved(start_, direction))) {
                neighbours.push_back(moved(start_, direction));
            }
        }
        Walk walk(start_);
        for (std::vector<Cell> next = neighbours; !next.empty();) {
            const Cell cell = anyOf(next);
            walk.goTo(cell);
            next.assign(links_[cell].begin(), links_[cell].end());
            for (const Cell other : next) {
                links_[other].erase(cell);
            }
        }
        return walk;
    }

private:
    template <typename Choice>
    Choice anyOf(const std::vector<Choice>& choices) {
        return choices.at(random_.between(0, static_cast<int>(choices.size()) - 1));
    }

    void link(Cell a, Cell b) {
        links_[a].insert(b);
        links_[b].insert(a);
    }

    void addLoop(const std::vector<Cell>& cells) {
        for (std::size_t at = 0; at < cells.size(); ++at) {
            link(cells[at], cells[(at + 1) % cells.size()]);
        }
    }

    void loopTheBlock() {
        const auto [top, left, bottom, right] = block_;
        std::vector<Cell> rim{{top, left},     {top, left + 1},    {top, right},   {top + 1, right},
                              {bottom, right}, {bottom, left + 1}, {bottom, left}, {top + 1, left}};
        std::ranges::replace(rim, start_, block_.middle());
        addLoop(rim);
    }

    void loopRectangle(CellRect rect, bool swapped) {
        const int lines = swapped ? rect.columns() : rect.rows();
        const int length = swapped ? rect.rows() : rect.columns();
        std::vector<Cell> cells;
        const auto visit = [&](int line, int place) {
            cells.push_back({rect.top + (swapped ? place : line), rect.left + (swapped ? line : place)});
        };
        for (int line = 0; line < lines; ++line) {
            for (int place = 1; place < length; ++place) {
                visit(line, line % 2 == 0 ? place : length - place);
            }
        }
        for (int line = lines - 1; line >= 0; --line) {
            visit(line, 0);
        }
        addLoop(cells);
    }

    void join(CellRect rect, Direction side) {
        if (rect.empty()) {
            return;
        }
        const bool isBeside = rowDelta(side) == 0;
        loopRectangle(rect, isBeside);
        const Cell middle = moved(block_.middle(), side);
        const Direction along = isBeside ? Direction::Down : Direction::Right;
        std::vector corners{moved(middle, along), moved(middle, along, -1)};
        std::erase(corners, start_);
        const Cell corner = anyOf(corners);
        for (const auto& [a, b] :
             {std::pair(middle, corner), std::pair(moved(middle, side), moved(corner, side))}) {
            EXPECT_EQ(links_[a].erase(b) + links_[b].erase(a), 2U) << "the slides promise this link";
        }
        link(middle, moved(middle, side));
        link(corner, moved(corner, side));
    }

    Cell start_;
    Random& random_;
    CellRect block_;
    std::map<Cell, std::set<Cell>> links_;
};

TEST(OddBoard, ItsSlidesAreEnoughToBuildAWalkFromEveryLightStart) {
    Random random(21);
    int starts = 0;
    for (const Board board : boardsUpTo(15)) {
        for (const Cell start : cellsOf(board.bounds())) {
            if (board.cellCount() % 2 == 0 || board.isStrip() || colourOf(start) == Colour::Dark) {
                continue;
            }
            const Problem robot = robotFrom(board, start);
            Pupil pupil(board, start, random);
            ASSERT_EQ(faultOf(robot, pupil.walk()).value_or(""), "") << nameOf(robot);
            const Answer answer = solve(robot);
            ASSERT_EQ(faultOf(robot, walkIn(answer)).value_or(""), "") << nameOf(robot);
            ASSERT_EQ(lessonOn(robot, answer)[3].marks.at(0).area, Area{pupil.block()}) << nameOf(robot);
            ++starts;
        }
    }
    EXPECT_EQ(starts, 2'009);
}

TEST(OddBoard, TheLoopsAndFlipsThatAreDrawnGiveTheWalkThatIsAnswered) {
    Random random(22);
    for (int round = 0; round < 150; ++round) {
        const Board board{(2 * random.between(1, 12)) + 1, (2 * random.between(2, 12)) + 1};
        const Cell cell = random.cellOf(board);
        const Problem robot =
            robotFrom(board, colourOf(cell) == Colour::Light ? cell : Cell{cell.row | 1, cell.column | 1});
        const Walk walk = walkIn(solve(robot));
        const Lesson lesson = lessonOf(robot);
        const auto flips = std::find_if(lesson.rbegin(), lesson.rend(), [](const Slide& slide) {
            return slide.title.english().starts_with("Flip ");
        });
        ASSERT_NE(flips, lesson.rend());
        Walk loop = walk.between(1, walk.moveCount());
        loop.goTo(loop.start());
        ASSERT_TRUE(linksOn(*flips) == linksOf(loop)) << nameOf(robot);
    }
}

}  // namespace

}  // namespace gw::test
