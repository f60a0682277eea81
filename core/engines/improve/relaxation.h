#pragma once

#include <array>
#include <vector>

#include "engines/floor_graph.h"
#include "model/price.h"

namespace gw::floors {

/// What a move and a quarter turn cost, in a unit that suits an int.
struct Tariff {
    int move = 0;
    int turn = 0;

    static Tariff of(Price turnPrice);
};

/// A cover as a linear program, which allows fractions and separate loops. It has a variable for each *pass*
/// through a cell: straight, round a corner or back. The two cells beside a way use it equally often, and
/// each cell is passed once, and once more for each neighbour that turns back to it.
///
/// Chambolle and Pock's primal-dual steps solve it, in whole numbers, so that every machine agrees.
class Relaxation {
public:
    /// On a larger floor there is neither the memory nor the time for enough steps.
    static bool takes(const FloorGraph& graph) { return graph.size() <= 1'100'000; }

    Relaxation(const FloorGraph& graph, Price turnPrice);

    /// Each step is O(cells).
    void refine(Count steps, Deadline& deadline);

    /// No walk between the graph's ends has less than this in turns and in moves beyond cells - 1. It holds
    /// however far the steps have come.
    Price leastWaste() const;
    /// The ways that are used most. Each variant rounds them differently.
    std::vector<Moves> lanes(unsigned variant) const;

private:
    struct Dual {
        std::array<int, 4> toll{};  ///< by side; the cell beyond has the opposite
        int prize = 0;
    };
    struct Primal {
        std::array<int, 10> passes{};
        std::array<int, 4> uses{};  ///< by side; these two look one step ahead
        std::array<int, 4> returns{};
    };

    std::array<int, 10> netCosts(const std::vector<Dual>& duals, Node node) const;
    void stepPrimal(Node node);
    void stepDual(Node node);

    const FloorGraph& graph_;
    Price turnPrice_;
    Tariff tariff_;
    std::vector<Dual> duals_;
    std::vector<Primal> primals_;
};

}  // namespace gw::floors
