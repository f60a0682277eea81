#pragma once

#include <utility>
#include <vector>

#include "engines/links/links.h"

namespace gw::floors {

/// Cells in a row whose steps are by turns not a link and a link. Toggling them all changes the number of
/// links only at the first and the last cell.
///
///     a   b---c   d---e   f     becomes     a---b   c---d   e---f
using Trail = std::vector<Node>;

/// Finds shortest trails, at a cost that follows the cells reached and not the floor.
class TrailSearch {
public:
    enum class Result : std::uint8_t { Found, Closed, TooFar };

    TrailSearch(const Links& links, Deadline& deadline)
        : links_(links), deadline_(deadline), cameBy_(deadline.array<std::uint8_t>(links.graph().size())) {
        reached_.reserve(links.graph().nodes().size());
        passed_.reserve(links.graph().nodes().size());
    }

    /// Looks for a trail that leaves `source` by one of `firstSides` and arrives, by a step that is not a
    /// link, at a cell where `isGoal(node)`. Goes on from at most `reach` cells. `twist` breaks ties.
    /// Given an `aim`, it always goes on from the cell nearest to that. The trail need not be a shortest one
    /// then, but on an open floor its cost follows the distance and not its square.
    template <typename Goal>
    Result find(Node source, Moves firstSides, std::size_t reach, unsigned twist, const Goal& isGoal,
                Node aim = noNode) {
        restart(source);
        for (std::size_t index = 0; index < reached_.size(); ++index) {
            if (index == reach) {
                return Result::TooFar;
            }
            deadline_.tick();
            const Node node = aim == noNode ? reached_[index] : takeNearest(aim, index);
            const Moves sides = index == 0 ? firstSides : links_.addable(node);
            for (unsigned turn = 0; turn < 4; ++turn) {
                const auto side = static_cast<Direction>((turn ^ twist) % 4);
                const Node across = links_.graph().beside(node, side);
                if (!sides.has(side) || cameBy_[across] != 0) {
                    continue;
                }
                if (isGoal(across)) {
                    traceBack(across, node);
                    return Result::Found;
                }
                passThrough(across, side);
            }
        }
        return Result::Closed;
    }

    /// After Found: from the source to the goal.
    const Trail& trail() const { return trail_; }
    /// After Closed: every cell of the source's colour that a trail reaches, the nearest first.
    const std::vector<Node>& reached() const { return reached_; }

private:
    void restart(Node source);
    Node takeNearest(Node aim, std::size_t taken);
    void traceBack(Node goal, Node last);

    void passThrough(Node node, Direction entered) {
        cameBy_[node] = markOf(entered);
        passed_.push_back(node);
        for (const Direction side : links_.removable(node)) {
            if (const Node next = links_.graph().beside(node, side); cameBy_[next] == 0) {
                cameBy_[next] = markOf(side);
                reached_.push_back(next);
            }
        }
    }

    static std::uint8_t markOf(Direction side) { return static_cast<std::uint8_t>(side) + 1; }

    const Links& links_;
    Deadline& deadline_;
    std::vector<std::uint8_t> cameBy_;
    std::vector<Node> reached_;
    std::vector<Node> passed_;                   // the cells of the other colour
    std::vector<std::pair<int, Node>> waiting_;  // a heap, by distance from the aim
    Trail trail_;
};

}  // namespace gw::floors
