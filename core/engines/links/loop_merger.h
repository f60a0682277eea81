#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engines/links/strands.h"
#include "engines/links/trail_search.h"
#include "model/random.h"

namespace gw::floors {

/// Joins the strands that no square flip can. It toggles a closed trail through an exit of a stray
/// strand. That may split strands too, so it is a local search: it takes a trail that gains where there is
/// one, wanders where there is none, and takes back what came to nothing.
class LoopMerger {
public:
    /// Precondition: the links are complete. They stay so.
    LoopMerger(Links& links, std::uint64_t seed, Deadline& deadline);

    /// Works on every stray strand, harder with each level of effort. True when one strand is left.
    bool merge(int effort);

private:
    /// A leap is taken however many strands it splits, in the hope that they are easier to join.
    enum class Move : std::uint8_t {
        Near,
        Hop,        ///< a leap through an exit that no short trail serves
        LeapFar,    ///< the same, though it may search the whole floor
        LeapToEnd,  ///< brings a free end of the walk here
    };

    void hop(int steps);
    void openLoop();
    bool isStray(Node node);
    std::vector<Node> strays();
    void chase(Node seed, int steps, Move opening);
    std::optional<Trail> bestNearMove(std::span<const Exit> exits);
    std::optional<Trail> leap(std::span<const Exit> exits, Move move);
    std::vector<Exit> exitsNear(Node stray);
    TrailSearch::Result findTrail(Exit exit, Move move);
    void toggle(const Trail& trail);

    Links& links_;
    Deadline& deadline_;
    Strands strands_;
    TrailSearch search_;
    Random random_;
    Trail found_;
    std::vector<std::pair<Node, Node>> added_;
};

/// Square flips, then a LoopMerger. True when one strand is left.
bool mergeStrands(Links& links, int effort, std::uint64_t seed, Deadline& deadline);

/// The cells of every strand but the longest, the shortest strand first. O(cells).
std::vector<std::vector<Node>> strayStrands(const Links& links, Deadline& deadline);

}  // namespace gw::floors
