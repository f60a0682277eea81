#include "support/brute_force.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <functional>
#include <map>
#include <queue>
#include <stdexcept>
#include <tuple>
#include <unordered_set>

#include "support/naive_walk.h"

namespace gw::test {
namespace {

/// Bit N is the cell with index N.
using Cells = std::uint64_t;

class Search {
public:
    explicit Search(const Problem& problem) : rules_(problem) {
        if (problem.board().cellCount() > 64) {
            throw std::invalid_argument("too many cells for brute force");
        }
        for (int index = 0; index < problem.board().cellCount(); ++index) {
            const Cell cell = problem.board().cellAt(index);
            free_ |= problem.terrain.isFree(cell) ? bitOf(cell) : 0;
            for (const Direction direction : allDirections) {
                if (mayStep(problem, cell, moved(cell, direction))) {
                    around_[index] |= bitOf(moved(cell, direction));
                }
            }
        }
    }

    Cells bitOf(Cell cell) const { return Cells{1} << rules_.board().indexOf(cell); }

    Cells leftAfter(const Walk& walk) const {
        Cells left = free_;
        for (Step step = 0; step <= walk.moveCount(); ++step) {
            left &= ~bitOf(walk.cellAt(step));
        }
        return left;
    }

    bool canFinish(const Walk& walk) const {
        if (rules_.ends.loop && std::popcount(free_) < 4) {
            return false;
        }
        if (walk.isLoop()) {
            return leftAfter(walk) == 0;
        }
        const Cells last = rules_.ends.loop  ? around(bitOf(walk.start()))
                           : rules_.ends.end ? bitOf(*rules_.ends.end)
                                             : free_;
        return covers(bitOf(walk.end()), leftAfter(walk), last);
    }

    std::vector<Cells> starts() const {
        std::vector<Cells> all;
        for (Cells rest = rules_.ends.start ? bitOf(*rules_.ends.start) : free_; rest != 0;
             rest &= rest - 1) {
            all.push_back(lowest(rest));
        }
        return all;
    }

    /// Raises `best` to the most cells of a walk that has come from `start` to `at` over `cells` cells.
    void longest(Cells start, Cells at, Cells left, int cells, int& best) const {
        const bool mayStop = rules_.ends.loop ? cells >= 4 && (around(at) & start) != 0
                                              : !rules_.ends.end || at == bitOf(*rules_.ends.end);
        best = mayStop ? std::max(best, cells) : best;
        const int ceiling = cells + std::popcount(reachable(at, left));
        for (Cells next = around(at) & left; next != 0 && ceiling > best; next &= next - 1) {
            longest(start, lowest(next), left ^ lowest(next), cells + 1, best);
        }
    }

    void extend(Walk walk, const std::function<void(const Walk&)>& visit) const {
        const Cells left = leftAfter(walk);
        if (left == 0) {
            walk.goTo(rules_.ends.loop ? walk.start() : walk.end());
            visit(walk);
        }
        for (Cells next = around(bitOf(walk.end())) & left; next != 0; next &= next - 1) {
            Walk longer = walk;
            longer.goTo(rules_.board().cellAt(std::countr_zero(next)));
            if (canFinish(longer)) {
                extend(longer, visit);
            }
        }
    }

    Cells around(Cells cells) const { return around_[std::countr_zero(cells)]; }
    Cells roomOf(Cells cell) const { return cell | reachable(cell, free_); }

    /// Whether so many moves from `at` can take in all of `left` and stop on one of `last`. `failed` holds
    /// the most moves that have proved too few.
    bool coversIn(int moves, Cells at, Cells left, Cells last,
                  std::map<std::pair<Cells, Cells>, int>& failed) const {
        if (left == 0 && (at & last) != 0) {
            return true;
        }
        if (moves < std::max(std::popcount(left), 1) ||
            (moves == std::popcount(left) && reachable(at, left) != left)) {
            return false;
        }
        int& most = failed[{at, left}];
        for (Cells next = moves > most ? around(at) : 0; next != 0; next &= next - 1) {
            if (coversIn(moves - 1, lowest(next), left & ~lowest(next), last, failed)) {
                return true;
            }
        }
        most = std::max(most, moves);
        return false;
    }

    /// The largest sum of the cells after `at`, or -1.
    Count bestJoy(Cells at, Cells left) const {
        if (at == bitOf(*rules_.ends.end)) {
            return 0;
        }
        Count best = -1;
        for (Cells next = around(at) & left; next != 0; next &= next - 1) {
            if (const Count rest = bestJoy(lowest(next), left ^ lowest(next)); rest >= 0) {
                best = std::max(best, rest + rules_.joy[rules_.board().cellAt(std::countr_zero(next))]);
            }
        }
        return best;
    }

private:
    static Cells lowest(Cells cells) { return cells & (~cells + 1); }

    Cells reachable(Cells at, Cells left) const {
        Cells reached = 0;
        for (Cells open = at; open != 0;) {
            const Cells fresh = around(open) & left & ~reached;
            reached |= fresh;
            open = (open & (open - 1)) | fresh;
        }
        return reached;
    }

    /// Whether a walk from `at` takes all of `left` and stops on one of `last`.
    bool covers(Cells at, Cells left, Cells last) const {
        if (left == 0) {
            return (at & last) != 0;
        }
        // A cell with one way in has no way out, so it must come last.
        for (Cells rest = left; rest != 0; rest &= rest - 1) {
            if (const Cells ways = around(rest) & (left | at); (ways & (ways - 1)) == 0) {
                last &= lowest(rest);
            }
        }
        if ((last & left) == 0 || reachable(at, left) != left) {
            return false;
        }
        for (Cells next = around(at) & left; next != 0; next &= next - 1) {
            if (covers(lowest(next), left ^ lowest(next), last)) {
                return true;
            }
        }
        return false;
    }

    const Problem& rules_;
    Cells free_ = 0;
    std::array<Cells, 64> around_{};
};

}  // namespace

bool bruteForceHasWalk(const Problem& problem) {
    const Search search(problem);
    for (int index = 0; index < problem.board().cellCount(); ++index) {
        const Cell start = problem.board().cellAt(index);
        if (!problem.terrain.isFree(start) || problem.ends.start.value_or(start) != start) {
            continue;
        }
        // A loop passes every cell, so one start settles it.
        if (const bool found = search.canFinish(Walk(start)); found || problem.ends.loop) {
            return found;
        }
    }
    return false;
}

bool bruteForceCanFinish(const Problem& problem, const Walk& soFar) {
    return Search(problem).canFinish(soFar);
}

Count bruteForceLongest(const Problem& problem) {
    const Search search(problem);
    int best = 0;
    for (const Cells start : search.starts()) {
        search.longest(start, start, search.roomOf(start) ^ start, 1, best);
    }
    return best;
}

void forEveryWalk(const Problem& problem, const std::function<void(const Walk&)>& visit) {
    const Search search(problem);
    for (const Cells start : search.starts()) {
        if (const Walk walk(problem.board().cellAt(std::countr_zero(start))); search.canFinish(walk)) {
            search.extend(walk, visit);
        }
    }
}

Count bruteForceCount(const Problem& problem) {
    Problem anchored = problem;
    if (problem.ends.loop) {
        anchored.ends.start = problem.board().cellAt(std::countr_zero(Search(problem).starts().front()));
    }
    Count count = 0;
    forEveryWalk(anchored, [&](const Walk&) { ++count; });
    return problem.ends.loop || (!problem.ends.start && !problem.ends.end) ? (count + 1) / 2 : count;
}

std::optional<std::pair<Count, Count>> bruteForceCover(const Problem& problem) {
    const Search search(problem);
    const Cells ends = problem.ends.end ? search.bitOf(*problem.ends.end) : ~Cells{0};
    const auto sizeOf = [&](Cells start) {
        return (search.roomOf(start) & ends) != 0 ? std::popcount(search.roomOf(start)) : 0;
    };
    const std::vector<Cells> starts = search.starts();
    const int cells = sizeOf(std::ranges::max(starts, {}, sizeOf));
    std::map<Cells, std::map<std::pair<Cells, Cells>, int>> failed;
    for (int moves = cells - 1; cells > 0; ++moves) {
        for (const Cells start : starts) {
            const Cells last = problem.ends.loop ? start : ends;
            if (sizeOf(start) == cells &&
                search.coversIn(moves, start, search.roomOf(start) ^ start, last, failed[last])) {
                return std::pair<Count, Count>(cells, moves);
            }
        }
    }
    return std::nullopt;
}

// Dijkstra's search over the cells that are left, the start of a loop, and the last two cells.
Count bruteForceCheapestCover(const Problem& problem) {
    const Search search(problem);
    const Count turn = std::llround(turnCostOf(problem.task) * 1e6);
    const Count cells = bruteForceCover(problem).value().first;
    using State = std::tuple<Count, Cells, int, int, int>;
    std::priority_queue<State, std::vector<State>, std::greater<>> waiting;
    // Each cell that is left is paid for beforehand.
    for (const Cells start : search.starts()) {
        if (const int at = std::countr_zero(start); std::popcount(search.roomOf(start)) == cells) {
            waiting.emplace((cells - 1) * 1'000'000, search.roomOf(start) ^ start, problem.ends.loop ? at : 0,
                            at, at);
        }
    }
    for (std::unordered_set<Cells> seen;;) {
        const auto [cost, left, home, from, at] = waiting.top();
        waiting.pop();
        if (left == 0 &&
            (problem.ends.loop ? at == home
                               : !problem.ends.end || problem.ends.end == problem.board().cellAt(at))) {
            return cost;
        }
        const bool isNew =
            seen.insert((left << 12U) + static_cast<Cells>((256 * home) + (16 * from) + at)).second;
        for (Cells ways = isNew ? search.around(Cells{1} << at) : 0; ways != 0; ways &= ways - 1) {
            const int to = std::countr_zero(ways);
            const int turns = from == at || to - at == at - from ? 0 : (to == from ? 2 : 1);
            const Cells rest = left & ~(Cells{1} << to);
            waiting.emplace(cost + (rest == left ? 1'000'000 : 0) + (turns * turn), rest, home, at, to);
        }
    }
}

Count bruteForceBestJoy(const Problem& problem, const Walk& soFar) {
    const Search search(problem);
    Count sum = search.bestJoy(search.bitOf(soFar.end()), search.leftAfter(soFar));
    for (Step step = 0; sum >= 0 && step <= soFar.moveCount(); ++step) {
        sum += problem.joy[soFar.cellAt(step)];
    }
    return sum;
}

}  // namespace gw::test
