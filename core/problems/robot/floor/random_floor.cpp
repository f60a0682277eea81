#include "problems/robot/floor/random_floor.h"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

namespace gw {
namespace {

/// A loop that is kneaded at random; the cells it leaves out are the obstacles. It begins round a random
/// maze, and each move keeps it one loop (they are Berg and Foerster's moves for self-avoiding walks):
///
///     a   .      a---x          a   .      a---x
///     |      to      |          |      and     |      either way
///     b---c      .   c          b   .      b---y
///
/// No solver has a say in where the obstacles end up.
class KneadedLoop {
public:
    KneadedLoop(Board board, Random& random)
        : board_(board),
          random_(random),
          stride_(board.columns + 2),
          sides_{1, stride_, -1, -stride_},
          next_(static_cast<std::size_t>(board.rows + 2) * stride_, rim),
          leftOut_(board.cellCount()) {
        for (int row = 1; row <= board.rows; ++row) {
            std::fill_n(next_.begin() + placeOf({row, 1}), board.columns, off);
        }
        circleMaze();
    }

    bool holds(Cell cell) const { return isOn(placeOf(cell)); }
    Cell after(Cell cell) const { return {next_[placeOf(cell)] / stride_, next_[placeOf(cell)] % stride_}; }

    /// Lets every obstacle try a move, then makes new ones until `wanted` cells are left out. They are born
    /// in pairs, and a pair that fails to part is swallowed again, so most obstacles end up alone.
    void knead(Count wanted) {
        for (int place = 0; place < std::ssize(next_); ++place) {
            const int first = next_[place] == off ? random_.between(0, 3) : 0;
            for (int turn = 0; turn < 8 && next_[place] == off; ++turn) {
                const int a = place + sides_[(first + turn) % 4];
                const int b = place + sides_[(first + turn + 1) % 4];
                const auto move = turn < 4 ? &KneadedLoop::flipCorner : &KneadedLoop::swallowPair;
                (this->*move)(place, a, b);
                (this->*move)(place, b, a);
            }
        }
        shrink(wanted, board_.cellCount() / 2);
    }

    void shrink(Count wanted, Count tries) {
        for (; tries > 0 && leftOut_ + 1 < wanted; --tries) {
            retractAfter(placeOf(random_.cellOf(board_)));
        }
    }

private:
    static constexpr int off = 0;
    static constexpr int rim = -1;

    int placeOf(Cell cell) const { return (cell.row * stride_) + cell.column; }
    bool isOn(int place) const { return next_[place] > 0; }

    /// Each 2 x 2 block is a clockwise loop, spliced to a neighbour as Prim's algorithm reaches it.
    void circleMaze() {
        struct Door {
            int block;
            int side;
        };
        const std::array<int, 4> corners{1, stride_ + 1, stride_, 0};  // where each side's edge begins
        std::vector<Door> doors;
        const auto add = [&](int block) {
            for (int side = 0; side < 4; ++side) {
                next_[block + corners[side]] = block + corners[(side + 1) % 4];
                doors.push_back({block, side});
            }
            leftOut_ -= 4;
        };
        add(placeOf({1, 1}));
        while (!doors.empty()) {
            // Mostly recent doors, which gives winding passages and not a fan from the corner.
            const int last = static_cast<int>(doors.size()) - 1;
            std::swap(doors.back(), doors[random_.between(std::max(last - 11, 0), last)]);
            const auto [block, side] = doors.back();
            doors.pop_back();
            const int other = block + (2 * sides_[side]);
            if (next_[block + corners[side] + sides_[side]] == off && next_[other + stride_ + 1] == off) {
                add(other);
                std::swap(next_[block + corners[side]], next_[other + corners[(side + 2) % 4]]);
            }
        }
    }

    // Both moves bring the loop into `place`, within the square that it spans with its neighbours a and b.

    void flipCorner(int place, int a, int b) {
        const int across = a + b - place;
        const auto isOff = [&](int side) { return next_[across + side] == off; };
        if (next_[a] == across && next_[across] == b && std::ranges::none_of(sides_, isOff)) {
            lead(a, {place, b});
            next_[across] = off;
        }
    }

    void swallowPair(int place, int a, int b) {
        const int across = a + b - place;
        if (next_[b] == off && next_[a] == across) {
            lead(a, {place, b, across});
            leftOut_ -= 2;
        } else if (next_[b] == off && next_[across] == a) {
            lead(across, {b, place, a});
            leftOut_ -= 2;
        }
    }

    void lead(int from, std::initializer_list<int> through) {
        for (const int place : through) {
            next_[from] = place;
            from = place;
        }
    }

    /// Cuts off a U-turn, if one follows `place`.
    void retractAfter(int place) {
        if (!isOn(place) || board_.cellCount() - leftOut_ <= 4) {
            return;
        }
        const int first = next_[place];
        const int second = next_[first];
        if (next_[second] - second == place - first) {
            next_[place] = next_[second];
            next_[first] = next_[second] = off;
            leftOut_ += 2;
        }
    }

    Board board_;
    Random& random_;
    int stride_;
    std::array<int, 4> sides_;
    std::vector<int> next_;
    Count leftOut_;
};

template <typename Predicate>
Terrain planWhere(Board board, const Predicate& isFree) {
    std::vector<FloorPlan::Row> rows(board.rows, FloorPlan::Row(board.columns));
    for (int row = 1; row <= board.rows; ++row) {
        for (int column = 1; column <= board.columns; ++column) {
            rows[row - 1][column - 1] = isFree(Cell{row, column}) ? Tile::Free : Tile::Blocked;
        }
    }
    return Terrain(FloorPlan(std::move(rows)));
}

}  // namespace

Terrain scatteredFloor(Board board, std::uint64_t seed, int percent, Cell keptFree) {
    Random random(seed);
    return planWhere(board, [&](Cell cell) { return !random.chance(percent) || cell == keptFree; });
}

Problem walkableFloor(Board board, std::uint64_t seed, int percent, bool toAnEnd) {
    const Count wanted = std::min(board.cellCount() * percent / 100, board.cellCount() - 1);
    if (board.isStrip()) {
        const auto isFree = [&](Cell cell) {
            return cell.row + cell.column - 1 <= board.cellCount() - wanted;
        };
        const Cell last = board.cellAt(board.cellCount() - wanted - 1);
        return {planWhere(board, isFree), {Cell{1, 1}, toAnEnd ? std::optional(last) : std::nullopt}};
    }
    Random random(seed);
    KneadedLoop loop(board, random);
    constexpr int rounds = 30;
    for (int round = 0; round < rounds; ++round) {
        loop.knead(wanted);
    }
    loop.shrink(wanted, 10 * board.cellCount());
    std::size_t start = board.indexOf(random.cellOf(board));
    while (!loop.holds(board.cellAt(start))) {
        start = (start + 1) % board.cellCount();
    }
    return {planWhere(board, [&](Cell cell) { return loop.holds(cell); }),
            {board.cellAt(start), toAnEnd ? std::optional(loop.after(board.cellAt(start))) : std::nullopt}};
}

}  // namespace gw
