#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engines/puzzle/sketch.h"
#include "model/deduction.h"

namespace gw::puzzles {

/// The faults that one look at a sketch shows. It keeps its arrays, so that a look allocates little.
class Onlooker {
public:
    explicit Onlooker(const Givens& givens);

    /// Whether there is one. O(tips), and with visit numbers that for each gap.
    bool seesFault(const Sketch& sketch);
    /// Where that look found it.
    Node place() const { return place_; }
    /// The same fault, with all that its words and marks need.
    Fault fault(const Sketch& sketch) const;

    /// After a look that found none: closes each way that no route between two numbers can take. False where
    /// there is no such way.
    bool closeUnusedWays(Sketch& sketch) const;

private:
    bool blame(Fault::Kind kind, Node place);
    bool seesDoor(const Sketch& sketch);
    bool seesColours(const Sketch& sketch);
    bool seesBrokenRoute(const Sketch& sketch);
    /// The tips from which the walk may leave this number, upwards or downwards. noNode stands for none.
    std::array<Node, 2> tipsOf(const Sketch& sketch, int rank, bool isUp) const;
    void markWay(const Sketch& sketch, Side side);

    void findRooms(const Sketch& sketch);
    void seed(const Sketch& sketch, int rank, bool isUp, std::vector<int>& moves);
    // Each marks the ways of the gap's routes, and is false where it has none.
    bool markRoutesByRooms(const Sketch& sketch, int gap);
    bool markRoutesByLength(const Sketch& sketch, int gap);

    std::vector<Node> tips_;
    std::vector<std::array<Node, 2>> tipsByRank_;
    std::vector<int> marks_;
    /// In the gap at hand: the fewest moves from its lower number to leaving a tip, and the same from its
    /// higher one.
    std::vector<int> fromLower_;
    std::vector<int> fromHigher_;
    /// A room is the tips without a number that open ways and pieces join. It is named after the first.
    std::vector<Node> rooms_;
    std::vector<bool> isRoomUsed_;
    std::vector<Node> queue_;
    std::vector<Moves> used_;

    Fault::Kind kind_ = Fault::Kind::Starved;
    Node place_ = noNode;
    Node behind_ = noNode;  ///< a door
    int gap_ = 0;
};

/// The cell's closed ways whose reason is a clash.
std::vector<Barred> barredAt(const Sketch& sketch, Node node);

}  // namespace gw::puzzles
