#include "engines/links/strands.h"

#include <gtest/gtest.h>

#include <chrono>
#include <set>

#include "engines/links/matching.h"
#include "floor/floor_cases.h"
#include "model/random.h"

namespace gw::floors {
namespace {

void gatherLinked(Node node, const Links& links, std::set<Node>& strand) {
    if (strand.insert(node).second) {
        for (const Direction side : links.of(node)) {
            gatherLinked(links.graph().beside(node, side), links, strand);
        }
    }
}

// On a floor this small, loops close and open all the time.
TEST(Strands, AgreeWithFollowingTheLinks) {
    Deadline deadline({.timeLimit = std::chrono::hours(1)});
    const FloorGraph graph(test::floorOf("..../..../..../...."), deadline);
    for (int seed = 0; seed < 20; ++seed) {
        Random random(seed);
        const auto anyNode = [&] { return graph.nodes()[random.between(0, graph.cellCount() - 1)]; };
        Links links = seed % 2 == 0 ? sweepingLinks(graph, deadline) : Links(graph, deadline);
        Strands strands(links, deadline);
        for (int step = 0; step < 1'000; ++step) {
            const Node a = anyNode();
            const Node b = graph.beside(a, straightDirections[random.between(0, 3)]);
            if (links.linked(a, b) && random.chance(20)) {
                strands.cut(a, b);
            } else if (!links.linked(a, b) && links.missing(a) > 0 && links.missing(b) > 0) {
                strands.join(a, b);
            } else {
                continue;
            }
            links.toggle(a, b);

            const Node asked = anyNode();
            const Node other = anyNode();
            std::set<Node> strand;
            gatherLinked(asked, links, strand);
            ASSERT_EQ(strands.lengthAt(asked), std::ssize(strand));
            ASSERT_EQ(strands.together(asked, other), strand.contains(other));
            ASSERT_EQ(strands.count(), std::ssize(links.strands(deadline)));
        }
    }
}

}  // namespace
}  // namespace gw::floors
