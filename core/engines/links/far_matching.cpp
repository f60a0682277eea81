#include <limits>
#include <queue>
#include <vector>

#include "engines/links/matching.h"

namespace gw::floors {
namespace {

/// The lack of a link is handed on from one light cell to the next until it meets a dark cell's.
class Slope {
public:
    /// With `sliding` dark, read the two colours the other way round.
    Slope(Links& links, Colour sliding, Deadline& deadline)
        : links_(links),
          light_(sliding),
          deadline_(deadline),
          distance_(deadline.array<int>(links.graph().size())) {}

    /// `spare` links of light cells may stay missing.
    bool run(Count spare) {
        Count wanted = -spare;
        for (const Node node : links_.graph().nodes()) {
            deadline_.tick();
            wanted += colourOf(node) == light_ ? links_.missing(node) : 0;
        }
        while (wanted > 0 && measure()) {
            // The map goes stale as links move, so it is drawn again after a while.
            for (int work = 1 + (links_.graph().cellCount() / 8); work > 0 && wanted > 0 && !lacks_.empty();
                 --work) {
                deadline_.tick();
                wanted -= handOn(lacks_.front()) ? 1 : 0;
                lacks_.pop();
            }
        }
        return wanted <= 0;
    }

private:
    static constexpr int unreachable = std::numeric_limits<int>::max() / 2;

    /// Finds each cell's distance along trails to a dark cell that lacks a link. False when no light
    /// cell that lacks one has a way there.
    bool measure() {
        const FloorGraph& graph = links_.graph();
        std::queue<Node> waiting;
        for (const Node node : graph.nodes()) {
            deadline_.tick();
            distance_[node] = unreachable;
            if (links_.missing(node) > 0 && colourOf(node) != light_) {
                distance_[node] = 0;
                waiting.push(node);
            }
        }
        lacks_ = {};
        for (; !waiting.empty(); waiting.pop()) {
            deadline_.tick();
            const Node node = waiting.front();
            const bool light = colourOf(node) == light_;
            for (int lack = light ? links_.missing(node) : 0; lack > 0; --lack) {
                lacks_.push(node);
            }
            for (const Direction side : light ? links_.removable(node) : links_.addable(node)) {
                if (const Node next = graph.beside(node, side); distance_[next] == unreachable) {
                    distance_[next] = distance_[node] + 1;
                    waiting.push(next);
                }
            }
        }
        return !lacks_.empty();
    }

    /// The lowest neighbour on those sides, or noNode. The cell is put just above it.
    Node relabel(Node node, Moves sides) {
        Node lowest = noNode;
        distance_[node] = unreachable;
        for (const Direction side : sides) {
            if (const Node next = links_.graph().beside(node, side); distance_[next] + 1 < distance_[node]) {
                distance_[node] = distance_[next] + 1;
                lowest = next;
            }
        }
        return lowest;
    }

    /// True when the cell's lack has met its match.
    bool handOn(Node light) {
        const Node dark = relabel(light, links_.addable(light));
        if (dark == noNode) {
            return false;
        }
        if (links_.missing(dark) > 0) {
            links_.toggle(light, dark);
            return true;
        }
        const Node loser = relabel(dark, links_.removable(dark));
        if (distance_[dark] < distance_[light]) {
            links_.toggle(light, dark);
            links_.toggle(dark, loser);
            light = loser;
        }
        lacks_.push(light);
        return false;
    }

    Links& links_;
    Colour light_;
    Deadline& deadline_;
    std::vector<int> distance_;
    std::queue<Node> lacks_;  // a light cell for each link it lacks
};

}  // namespace

bool matchFarCells(Links& links, Deadline& deadline) {
    return Slope(links, Colour::Light, deadline).run(links.graph().freeEnds().light);
}

void matchFarCellsOf(Colour colour, Links& links, Deadline& deadline) {
    Slope(links, colour, deadline).run(0);
}

}  // namespace gw::floors
