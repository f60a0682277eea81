#include "engines/puzzle/sat_routes.h"

#include <span>
#include <utility>

#ifdef GRIDWALK_HAS_SAT

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <vector>

#include "algo/union_find.h"
#include "engines/links/sat_solver.h"

namespace gw::puzzles {
namespace {

using floors::SatSolver;
using Literal = SatSolver::Literal;

/// Each way is taken or not, and each cell without a number lies in one gap. Rings are ruled out as they
/// appear.
class RouteModel {
public:
    RouteModel(const Sketch& sketch, int slack, Deadline& deadline)
        : sketch_(sketch),
          graph_(sketch.graph()),
          solver_(deadline),
          never_(solver_.newVariable()),
          ways_(graph_.size()),
          gaps_(graph_.size()),
          ranks_(graph_.size()) {
        solver_.require({-never_});
        for (int rank = 0; const Clue& clue : graph_.problem().clues.all()) {
            ranks_[graph_.nodeOf(clue.cell)] = ++rank;
        }
        for (const Node node : graph_.nodes()) {
            addWays(node);
            addGaps(node, slack);
        }
        for (const Node node : graph_.nodes()) {
            requireDegree(node);
            requireGaps(node);
        }
    }

    std::optional<Sketch> solve(std::int64_t budget) {
        while (solver_.solve(budget) == SatSolver::Status::Satisfied) {
            if (!forbidRings()) {
                Sketch answer = sketch_;
                forEachWay([&](Side side, Literal way) {
                    if (solver_.holds(way) && answer[side.node].open.has(side.direction)) {
                        answer.take(side);
                    }
                });
                return answer.isComplete() ? std::optional(answer) : std::nullopt;
            }
        }
        return std::nullopt;
    }

private:
    Literal& wayOf(Side side) { return ways_[side.node][static_cast<std::size_t>(side.direction)]; }

    template <typename Visitor>
    void forEachWay(const Visitor& visit) {
        for (const Node node : graph_.nodes()) {
            for (const Direction direction : graph_.openSides(node)) {
                visit(Side{node, direction}, wayOf({node, direction}));
            }
        }
    }

    void addWays(Node node) {
        for (const Direction direction : graph_.openSides(node)) {
            if (Literal& way = wayOf({node, direction}); way == 0) {
                way = wayOf({graph_.beside(node, direction), opposite(direction)}) = solver_.newVariable();
                if (!sketch_[node].open.has(direction)) {
                    solver_.require({sketch_[node].taken.has(direction) ? way : -way});
                }
            }
        }
    }

    /// Those whose straight way it is least far from.
    void addGaps(Node node, int slack) {
        const std::span<const Clue> clues = graph_.problem().clues.all();
        const auto apart = [](Cell a, Cell b) {
            return std::abs(a.row - b.row) + std::abs(a.column - b.column);
        };
        const Cell cell = graph_.cellOf(node);
        std::vector<int> detours;
        for (std::size_t gap = 1; gap < clues.size() && ranks_[node] == 0; ++gap) {
            detours.push_back(apart(cell, clues[gap - 1].cell) + apart(cell, clues[gap].cell) -
                              apart(clues[gap - 1].cell, clues[gap].cell));
        }
        std::vector<Literal> any;
        for (std::size_t at = 0; at < detours.size(); ++at) {
            if (detours[at] <= std::ranges::min(detours) + slack) {
                const Literal lies = gaps_[node][static_cast<int>(at) + 1] = solver_.newVariable();
                for (const Literal other : any) {
                    solver_.require({-lies, -other});
                }
                any.push_back(lies);
            }
        }
        if (!any.empty()) {
            solver_.require(any);
        }
    }

    /// A number lies in the gaps on both sides of it.
    Literal liesIn(Node node, int gap) const {
        if (ranks_[node] > 0) {
            return ranks_[node] == gap || ranks_[node] == gap + 1 ? -never_ : never_;
        }
        const auto found = gaps_[node].find(gap);
        return found == gaps_[node].end() ? never_ : found->second;
    }

    void requireDegree(Node node) {
        const int wanted = graph_.demand(node);
        const Moves sides = graph_.openSides(node);
        for (unsigned chosen = 0; chosen < 1U << static_cast<unsigned>(sides.count()); ++chosen) {
            for (const int sign : {1, -1}) {
                std::vector<Literal> clause;
                for (unsigned bit = 1; const Direction direction : sides) {
                    if ((chosen & std::exchange(bit, 2 * bit)) != 0) {
                        clause.push_back(sign * wayOf({node, direction}));
                    }
                }
                if (std::ssize(clause) == (sign > 0 ? sides.count() - wanted : wanted) + 1) {
                    solver_.require(clause);
                }
            }
        }
    }

    void requireGaps(Node node) {
        const int rank = ranks_[node];
        for (const Direction direction : graph_.openSides(node)) {
            const Literal way = wayOf({node, direction});
            const Node next = graph_.beside(node, direction);
            for (const auto& [gap, lies] : gaps_[node]) {
                solver_.require({-way, -lies, liesIn(next, gap)});
            }
            for (const Direction second : rank > 0 ? graph_.openSides(node) : Moves()) {
                for (const int gap : {rank - 1, rank}) {
                    if (second < direction) {
                        solver_.require({-way, -wayOf({node, second}), liesIn(next, gap),
                                         liesIn(graph_.beside(node, second), gap)});
                    }
                }
            }
        }
    }

    /// Some way must lead out of each. False where there is none.
    bool forbidRings() {
        algo::UnionFind pieces(graph_.size());
        forEachWay([&](Side side, Literal way) {
            if (solver_.holds(way)) {
                pieces.join(side.node, sketch_.across(side));
            }
        });
        std::map<Node, std::vector<Literal>> waysOut;
        forEachWay([&](Side side, Literal way) {
            if (!pieces.together(side.node, sketch_.across(side))) {
                waysOut[pieces.rootOf(side.node)].push_back(way);
            }
        });
        for (const auto& [piece, ways] : waysOut) {
            solver_.require(ways);
        }
        return !waysOut.empty();
    }

    const Sketch& sketch_;
    const floors::FloorGraph& graph_;
    SatSolver solver_;
    Literal never_;
    std::vector<std::array<Literal, 4>> ways_;
    std::vector<std::map<int, Literal>> gaps_;
    std::vector<int> ranks_;
};

}  // namespace

std::optional<Sketch> answerBySat(const Sketch& sketch, int slack, std::int64_t budget, Deadline& deadline) {
    return RouteModel(sketch, slack, deadline).solve(budget);
}

}  // namespace gw::puzzles

#endif
