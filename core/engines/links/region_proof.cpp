#include <algorithm>
#include <cassert>

#include "engines/links/proofs.h"

namespace gw::floors {
namespace {

/// Cells of one colour, with the steps they need and the steps they can get.
class Region {
public:
    Region(const FloorGraph& graph, Colour colour, Deadline& deadline)
        : graph_(graph),
          tally_(deadline.array<std::int8_t>(graph.size())),
          needed_(-graph.freeEnds().of(colour)) {}

    /// Whether a cell is in the region; for the other colour, whether it touches it.
    bool marks(Node node) const { return tally_[node] > 0; }
    Count needed() const { return needed_; }
    Count offered() const { return offered_; }
    bool isStarved() const { return needed_ > offered_; }

    void toggle(Node node) {
        const int change = marks(node) ? -1 : 1;
        add(node, change);
        needed_ += change * graph_.demand(node);
        for (const Direction side : graph_.openSides(node)) {
            const Node neighbour = graph_.beside(node, side);
            offered_ -= offerOf(neighbour);
            add(neighbour, change);
            offered_ += offerOf(neighbour);
        }
    }

private:
    void add(Node node, int change) { tally_[node] = static_cast<std::int8_t>(tally_[node] + change); }
    int offerOf(Node neighbour) const { return std::min<int>(tally_[neighbour], graph_.demand(neighbour)); }

    const FloorGraph& graph_;
    std::vector<std::int8_t> tally_;
    Count needed_;
    Count offered_ = 0;
};

}  // namespace

Reason regionProof(const FloorGraph& graph, const std::vector<Node>& cells, Deadline& deadline) {
    const Colour colour = colourOf(cells.front());
    Region region(graph, colour, deadline);
    for (const Node node : cells) {
        deadline.tick();
        if (!region.marks(node)) {
            region.toggle(node);
        }
    }
    assert(region.isStarved());

    constexpr int trimmingPasses = 3;
    for (int pass = 0; pass < trimmingPasses; ++pass) {
        for (std::size_t index = cells.size(); index-- > 0;) {
            deadline.tick();
            if (region.marks(cells[index])) {
                region.toggle(cells[index]);
                if (!region.isStarved()) {
                    region.toggle(cells[index]);
                }
            }
        }
    }

    Reason reason{
        .kind = ReasonKind::Region, .stepsNeeded = region.needed(), .stepsOffered = region.offered()};
    for (const Node node : graph.nodes()) {
        deadline.tick();
        if (region.marks(node) && colourOf(node) == colour) {
            reason.pivots.push_back(graph.cellOf(node));
        }
    }
    reason.parts.push_back(
        graph.areaWhere([&](Node node) { return region.marks(node) && colourOf(node) != colour; }, deadline));
    return reason;
}

}  // namespace gw::floors
