#pragma once

#include <array>
#include <span>
#include <vector>

#include "engines/links/links.h"
#include "engines/links/sat_solver.h"

namespace gw::floors {

/// What a window assumes of the links that cross its border.
enum class Border : std::uint8_t {
    Pinned,  ///< they stay as they are, so a solution can be put back
    Loose,   ///< they may be anything, so no solution means no walk
};

/// Some of a floor's cells as a SAT problem: a variable a step, and the right number of links a cell.
/// Stray strands are forbidden only as they turn up. Defined only with GRIDWALK_HAS_SAT.
class WindowModel {
public:
    WindowModel(const Links& links, std::vector<Node> cells, Border border, Deadline& deadline);

    /// Makes the search begin at these links.
    void prefer(const Links& links);
    SatSolver::Status solve(std::int64_t& budget);

    /// Forbids each strand of the solution that neither leaves the window nor covers the floor.
    /// False when there is none.
    bool forbidStrays();
    /// Precondition: `cells` are in the window, and are not the whole floor.
    void requireExit(std::span<const Node> cells);
    /// Puts the solution in. Precondition: the border is pinned.
    void copyTo(Links& links) const;

private:
    using Literal = SatSolver::Literal;
    static constexpr int outside = -1;

    struct Place {
        std::array<int, 4> neighbour{outside, outside, outside, outside};
        std::array<Literal, 4> link{};
        bool marked = false;
    };

    int placeOf(Node node) const;
    void addSteps();
    void addDegrees(const Links& links);
    void requireExactly(int count, std::span<const Literal> literals);
    void requireAtMost(int count, std::span<const Literal> literals);
    void requireExitFrom(std::span<const int> places);

    const FloorGraph& graph_;
    Border border_;
    Deadline& deadline_;
    std::vector<Node> cells_;
    std::vector<Place> places_;
    std::vector<std::pair<Node, Literal>> ends_;
    SatSolver sat_;
};

}  // namespace gw::floors
