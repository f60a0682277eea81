#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engines/puzzle/givens.h"
#include "model/deduction.h"
#include "model/direction.h"
#include "model/walk.h"

namespace gw::puzzles {

/// A cell's way to one side.
struct Side {
    Node node = noNode;
    Direction direction = Direction::Up;
};

/// Which ways are taken, closed or still open. Taken ways make pieces, and a piece's outer cells are its
/// tips.
///
/// It holds the easy rules. A way is closed as soon as one of its cells is full or it would clash, and a cell
/// that is left with no choice waits for force().
class Sketch {
public:
    struct Spot {
        Moves open;
        Moves taken;
        bool mayEnd = false;
        bool isEnd = false;
        // These hold only at a tip.
        std::int16_t far = noNode;  ///< the piece's other tip
        std::int16_t size = 1;
        std::int16_t rank = 0;      ///< of the nearest number along the piece; 0 where it has none
        std::int16_t distance = 0;  ///< to that number

        int needs() const { return 2 - taken.count() - (isEnd ? 1 : 0); }
        int options() const { return open.count() + (mayEnd ? 1 : 0); }
    };

    /// `givens` must outlive this.
    explicit Sketch(const Givens& givens);

    const Givens& givens() const { return *givens_; }
    const floors::FloorGraph& graph() const { return givens_->graph; }
    const Spot& operator[](Node node) const { return spots_[node]; }
    Node across(Side side) const { return graph().beside(side.node, side.direction); }
    Side sideOf(const Way& way) const;
    Way wayOf(Side side, WayStyle style) const;

    bool takes(const Way& way) const { return spots_[sideOf(way).node].taken.has(sideOf(way).direction); }
    int links() const { return links_; }
    /// The first cell that was left with too few ways, or noNode.
    Node starved() const { return starved_; }
    bool isComplete() const;
    /// From the start, or in the order of the numbers. Precondition: it is complete.
    Walk walk() const;

    /// Precondition: both cells still need a link.
    std::optional<Clash> clashOf(Side side) const;
    /// Whether the walk may leave this tip for a higher number, or else for a lower one.
    bool mayHead(Node tip, bool isUp) const;

    // The way must be open.
    void take(Side side);
    void close(Side side);
    void settle(Side side, bool isTaken) { isTaken ? take(side) : close(side); }

    /// The open ways that the cell must take.
    Moves forcedWays(Node node) const;
    /// Takes them, and makes it an end if it must be one. False where it had a choice.
    bool force(Node node);
    /// Forces the cells that wait, then those that this leaves with no choice, and so on for so many rounds.
    /// Each cell that is forced is added to `trail`.
    void forceRounds(int rounds = Givens::anyLength, std::vector<Node>* trail = nullptr);

private:
    /// The nearest number as seen from one tip.
    struct Lead {
        int rank = 0;
        int distance = 0;
        bool isEnd = false;
    };
    struct Waiting {
        Node node;
        Moves ways;
    };

    Lead leadAt(Node tip) const { return {spots_[tip].rank, spots_[tip].distance, spots_[tip].isEnd}; }
    /// At the far tip of `tip`'s piece, once that is linked to `other`.
    Lead leadBeyond(Node tip, Node other) const;
    bool fits(Lead lead, int gap) const;
    /// Whether a piece may be walked from its tip `first` to its tip `last`.
    bool mayRun(Lead first, Lead last) const;
    bool mustEnd(Node node) const {
        return spots_[node].mayEnd && spots_[node].options() == spots_[node].needs();
    }

    bool force(Waiting cell);
    void makeEnd(Node node);
    void closeWhatCannotBe(Node node);
    void review(Node node);

    const Givens* givens_;
    std::vector<Spot> spots_;
    std::vector<Waiting> waiting_;
    ColourCounts endsLeft_;
    int links_ = 0;
    Node starved_ = noNode;
};

}  // namespace gw::puzzles
