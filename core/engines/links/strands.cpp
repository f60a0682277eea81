#include "engines/links/strands.h"

#include <cassert>
#include <span>
#include <utility>

namespace gw::floors {

Strands::Strands(const Links& links, Deadline& deadline)
    : deadline_(deadline), forest_(deadline.array<Forest::Entry>(links.graph().size())) {
    links.forEachStrand(deadline, [&](std::span<const Node> strand) {
        const Node root = forest_.build(0, static_cast<int>(strand.size()) - 1, [&](int at) {
            deadline.tick();
            return strand[at];
        });
        forest_[root].closed = links.of(strand.front()).count() == 2;
        ++count_;
    });
}

int Strands::lengthAt(Node node) {
    splay(node);
    return forest_[node].size;
}

bool Strands::together(Node a, Node b) {
    splay(a);
    splay(b);
    return a == b || forest_[a].parent != noNode;
}

void Strands::cut(Node a, Node b) {
    assert(together(a, b));
    const int gap = placeOf(b) - placeOf(a);
    const Node later = gap > 0 ? b : a;
    splay(later);
    const bool wasLoop = std::exchange(forest_[later].closed, false);
    if (gap != 1 && gap != -1) {
        return;  // the link that closed the loop
    }
    const Node front = forest_.detach(later, 0);
    forest_[front].closed = false;
    if (!wasLoop) {
        ++count_;
        return;
    }
    // The old front now follows the old back.
    const Node last = forest_.lastUnder(later);
    splay(last);
    forest_.attach(last, 1, front);
}

void Strands::join(Node a, Node b) {
    if (together(a, b)) {
        forest_[b].closed = true;
        return;
    }
    assert(!forest_[a].closed && !forest_[b].closed);
    // Both are roots now. Turn them so that a comes last and b first.
    if (forest_[a].child[1] != noNode) {
        forest_.reverse(a);
        splay(a);
    }
    if (forest_[b].child[0] != noNode) {
        forest_.reverse(b);
    }
    forest_.attach(a, 1, b);
    --count_;
}

void Strands::splay(Node node) {
    const Node oldRoot = forest_.splay(node, [this] { deadline_.tick(); });
    forest_[node].closed = forest_[oldRoot].closed;
}

int Strands::placeOf(Node node) {
    splay(node);
    return forest_[forest_[node].child[0]].size;
}

}  // namespace gw::floors
