#include "search/strands.h"

#include <cassert>
#include <utility>

namespace gw::floors {

Strands::Strands(const Cover& cover, Deadline& deadline)
    : deadline_(deadline), entries_(deadline.array<Entry>(cover.graph().size())) {
    cover.forEachStrand(deadline, [&](std::span<const Node> strand) {
        entries_[build(strand)].closed = cover.links(strand.front()).count() == 2;
        ++count_;
    });
}

int Strands::lengthAt(Node node) {
    splay(node);
    return entries_[node].size;
}

bool Strands::together(Node a, Node b) {
    splay(a);
    splay(b);
    return a == b || entries_[a].parent != noNode;
}

void Strands::cut(Node a, Node b) {
    assert(together(a, b));
    const int gap = placeOf(b) - placeOf(a);
    const Node later = gap > 0 ? b : a;
    splay(later);
    const bool wasLoop = std::exchange(entries_[later].closed, false);
    if (gap != 1 && gap != -1) {
        return;  // the link that closed the loop
    }
    const Node front = entries_[later].child[0];
    attach(later, 0, noNode);
    entries_[front].parent = noNode;
    entries_[front].closed = false;
    if (!wasLoop) {
        ++count_;
        return;
    }
    // The old front now follows the old back.
    Node last = later;
    while (entries_[last].child[1] != noNode) {
        last = entries_[last].child[1];
        settle(last);
    }
    splay(last);
    attach(last, 1, front);
}

void Strands::join(Node a, Node b) {
    if (together(a, b)) {
        entries_[b].closed = true;
        return;
    }
    assert(!entries_[a].closed && !entries_[b].closed);
    // Both are roots now. Turn them so that a comes last and b first.
    entries_[a].reversed = entries_[a].child[1] != noNode;
    entries_[b].reversed = entries_[b].child[0] != noNode;
    settle(a);
    attach(a, 1, b);
    --count_;
}

/// Recurses only log(cells) deep.
Node Strands::build(std::span<const Node> cells) {
    if (cells.empty()) {
        return noNode;
    }
    deadline_.tick();
    const std::size_t middle = cells.size() / 2;
    attach(cells[middle], 0, build(cells.first(middle)));
    attach(cells[middle], 1, build(cells.subspan(middle + 1)));
    return cells[middle];
}

void Strands::attach(Node parent, std::size_t side, Node child) {
    Entry& entry = entries_[parent];
    entry.child[side] = child;
    entry.size = 1 + entries_[entry.child[0]].size + entries_[entry.child[1]].size;
    entries_[child].parent = parent;
}

void Strands::settle(Node node) {
    Entry& entry = entries_[node];
    if (std::exchange(entry.reversed, false)) {
        std::swap(entry.child[0], entry.child[1]);
        for (const Node child : entry.child) {
            entries_[child].reversed = !entries_[child].reversed;
        }
    }
}

void Strands::rotate(Node node) {
    const Node parent = entries_[node].parent;
    const Node above = entries_[parent].parent;
    const std::size_t side = entries_[parent].child[1] == node ? 1 : 0;
    attach(parent, side, entries_[node].child[1 - side]);
    attach(node, 1 - side, parent);
    entries_[node].parent = above;
    entries_[node].closed = entries_[parent].closed;
    if (above != noNode) {
        entries_[above].child[entries_[above].child[1] == parent ? 1 : 0] = node;
    }
}

void Strands::splay(Node node) {
    while (entries_[node].parent != noNode) {
        deadline_.tick();
        const Node parent = entries_[node].parent;
        const Node above = entries_[parent].parent;
        if (above != noNode) {
            settle(above);
        }
        settle(parent);
        settle(node);
        if (above != noNode) {
            const bool inLine = (entries_[above].child[0] == parent) == (entries_[parent].child[0] == node);
            rotate(inLine ? parent : node);
        }
        rotate(node);
    }
    settle(node);
}

int Strands::placeOf(Node node) {
    splay(node);
    return entries_[entries_[node].child[0]].size;
}

}  // namespace gw::floors
