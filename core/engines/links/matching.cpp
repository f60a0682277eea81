#include "engines/links/matching.h"

#include <algorithm>
#include <cassert>

#include "engines/links/proofs.h"
#include "engines/links/trail_search.h"

namespace gw::floors {
namespace {

void toggleAlong(const Trail& trail, Links& links) {
    for (std::size_t index = 1; index < trail.size(); ++index) {
        links.toggle(trail[index - 1], trail[index]);
    }
}

/// The nearest of those that are close to `node` in reading order. `sorted` is not empty.
Node nearTo(Node node, const std::vector<Node>& sorted, const FloorGraph& graph) {
    constexpr std::ptrdiff_t eitherWay = 128;
    const auto middle = std::ranges::lower_bound(sorted, node);
    return *std::ranges::min_element(middle - std::min(eitherWay, middle - sorted.begin()),
                                     middle + std::min(eitherWay, sorted.end() - middle), {},
                                     [&](Node other) { return graph.squaredDistance(node, other); });
}

/// As with up to an eighth of the cells blocked at random. On a tighter floor, trails that are longer than
/// they need be leave strands that are far harder to join.
bool isRoomy(const FloorGraph& graph, Deadline& deadline) {
    Count sides = 0;
    for (const Node node : graph.nodes()) {
        deadline.tick();
        sides += graph.openSides(node).count();
    }
    return 10 * sides >= Count{34} * graph.cellCount();
}

/// Gives cells their missing links along trails. Short trails come first: they spoil the fewest straight
/// runs, and the first region to be found starved is then a small one.
class Matcher {
public:
    Matcher(Links& links, Deadline& deadline)
        : links_(links), deadline_(deadline), search_(links, deadline), ends_(links.graph().freeEnds()) {}

    std::optional<Reason> run() {
        takeStock();
        if (constexpr Count crowd = 4'000; surplus_ > crowd && isRoomy(links_.graph(), deadline_)) {
            serveMostInHaste();
        }
        for (std::size_t reach = 2; surplus_ > 0 && reach <= nearby; reach *= 2) {
            if (std::optional<Reason> proof = serveAll(reach)) {
                return proof;
            }
        }
        if (surplus_ <= 0 || matchFarCells(links_, deadline_)) {
            return std::nullopt;
        }
        takeStock();
        return serveAll(links_.graph().size());
    }

private:
    static constexpr std::size_t nearby = 256;

    void takeStock() {
        wanting_.clear();
        surplus_ = -ends_.total();
        for (const Node node : links_.graph().nodes()) {
            deadline_.tick();
            if (links_.missing(node) > 0) {
                wanting_.push_back(node);
                surplus_ += links_.missing(node);
            }
        }
    }

    /// A trail has an end of each colour, so only a proof needs searches from both.
    void serveMostInHaste() {
        for (std::size_t reach = 2; reach <= nearby; reach *= 2) {
            if (serve(Colour::Light, reach)) {
                return;
            }
            std::erase_if(wanting_, [&](Node node) { return links_.missing(node) == 0; });
        }
        // Walls can lead an aimed search astray, so together they reach at most as many cells as there are.
        Count work = links_.graph().cellCount();
        for (int distance = 16; distance <= 4'096; distance *= 2) {
            aimAtPartners(distance, work);
        }
    }

    /// Each light cell heads for a dark one that lacks a link, if there is one within that distance.
    void aimAtPartners(int distance, Count& work) {
        const FloorGraph& graph = links_.graph();
        const auto lacks = [&](Node node) { return links_.missing(node) > 0; };
        const std::size_t reach = std::size_t{16} * distance;
        std::vector<Node> partners = wanting_;
        std::erase_if(partners, [&](Node node) { return colourOf(node) == Colour::Light || !lacks(node); });
        for (const Node node : wanting_) {
            while (colourOf(node) == Colour::Light && lacks(node) && surplus_ > 0 && work > 0 &&
                   !partners.empty()) {
                deadline_.tick();
                const Node aim = nearTo(node, partners, graph);
                if (graph.squaredDistance(node, aim) > distance * distance) {
                    break;
                }
                const auto result = search_.find(node, links_.addable(node), reach, 0, lacks, aim);
                work -= std::ssize(search_.reached());
                if (result != TrailSearch::Result::Found) {
                    break;
                }
                toggleAlong(search_.trail(), links_);
                surplus_ -= 2;
                if (const Node met = search_.trail().back(); !lacks(met)) {
                    partners.erase(std::ranges::lower_bound(partners, met));
                }
            }
        }
    }

    std::optional<Reason> serveAll(std::size_t reach) {
        std::optional<Reason> light = serve(Colour::Light, reach);
        std::optional<Reason> dark = serve(Colour::Dark, reach);
        return std::move(!dark || (light && light->pivots.size() <= dark->pivots.size()) ? light : dark);
    }

    /// A cell whose search closes keeps its lack for good. Only a free end can make up for that.
    std::optional<Reason> serve(Colour colour, std::size_t reach) {
        std::vector<Node> starved;
        Count lack = 0;
        for (const Node node : wanting_) {
            deadline_.tick();
            if (colourOf(node) != colour || !isStarved(node, reach)) {
                continue;
            }
            starved.insert(starved.end(), search_.reached().begin(), search_.reached().end());
            lack += links_.missing(node);
            if (lack > ends_.of(colour)) {
                return regionProof(links_.graph(), starved, deadline_);
            }
        }
        return std::nullopt;
    }

    /// Gives the cell what links it can find within reach; true when it has no hope of the rest.
    bool isStarved(Node node, std::size_t reach) {
        while (links_.missing(node) > 0 && surplus_ > 0) {
            const auto result = search_.find(node, links_.addable(node), reach, 0,
                                             [&](Node other) { return links_.missing(other) > 0; });
            if (result != TrailSearch::Result::Found) {
                return result == TrailSearch::Result::Closed;
            }
            toggleAlong(search_.trail(), links_);
            surplus_ -= 2;
        }
        return false;
    }

    Links& links_;
    Deadline& deadline_;
    TrailSearch search_;
    ColourCounts ends_;
    std::vector<Node> wanting_;
    Count surplus_ = 0;  // missing links beyond those of the free ends
};

/// The way in which the floor has fewer and so longer runs.
Direction grainOf(const FloorGraph& graph, Deadline& deadline) {
    int rowsAhead = 0;
    for (const Node node : graph.nodes()) {
        deadline.tick();
        const Moves open = graph.openSides(node);
        rowsAhead += (open.has(Direction::Right) ? 1 : 0) - (open.has(Direction::Down) ? 1 : 0);
    }
    return rowsAhead >= 0 ? Direction::Right : Direction::Down;
}

}  // namespace

Links sweepingLinks(const FloorGraph& graph, Deadline& deadline) {
    Links links(graph, deadline);
    const Direction along = grainOf(graph, deadline);
    for (const Direction side : {along, along == Direction::Right ? Direction::Down : Direction::Right}) {
        for (const Node node : graph.nodes()) {
            deadline.tick();
            if (graph.openSides(node).has(side) && links.missing(node) > 0 &&
                links.missing(graph.beside(node, side)) > 0) {
                links.toggle(node, side);
            }
        }
    }
    return links;
}

Links randomLinks(const FloorGraph& graph, Random& random, Deadline& deadline) {
    Links links(graph, deadline);
    for (int tries = 3 * graph.cellCount(); tries > 0; --tries) {
        deadline.tick();
        const Node node = graph.nodes()[random.between(0, graph.cellCount() - 1)];
        const Direction side = straightDirections[random.between(0, 3)];
        if (links.addable(node).has(side) && links.missing(node) > 0 &&
            links.missing(graph.beside(node, side)) > 0) {
            links.toggle(node, side);
        }
    }
    matchAllThatFit(links, deadline);
    return links;
}

std::optional<Reason> completeLinks(Links& links, Deadline& deadline) {
    assert(links.graph().cellCount() >= 2);
    return Matcher(links, deadline).run();
}

void matchAllThatFit(Links& links, Deadline& deadline) {
    const FloorGraph& graph = links.graph();
    const Colour scarce = graph.colours().light <= graph.colours().dark ? Colour::Light : Colour::Dark;
    const auto lacks = [&](Node node) { return links.missing(node) > 0; };
    TrailSearch search(links, deadline);
    // Short trails first, as they spoil the fewest straight runs.
    for (const std::size_t reach : {2, 8, 32, 128, 512}) {
        for (const Node node : graph.nodes()) {
            while (colourOf(node) == scarce && lacks(node) &&
                   search.find(node, links.addable(node), reach, 0, lacks) == TrailSearch::Result::Found) {
                toggleAlong(search.trail(), links);
            }
        }
    }
    matchFarCellsOf(scarce, links, deadline);
}

}  // namespace gw::floors
