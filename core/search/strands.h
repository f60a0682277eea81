#pragma once

#include <array>
#include <span>
#include <vector>

#include "search/cover.h"

namespace gw::floors {

/// Follows a cover's strands while links come and go, in amortised O(log cells) a call. Each strand is a
/// splay tree of its cells in order; a loop is a path whose ends are known to be linked.
class Strands {
public:
    Strands(const Cover& cover, Deadline& deadline);

    int count() const { return count_; }
    int lengthAt(Node node);
    bool together(Node a, Node b);

    /// Precondition: the two are linked.
    void cut(Node a, Node b);
    /// Precondition: each is an end of a path.
    void join(Node a, Node b);

private:
    struct Entry {
        std::array<Node, 2> child{};
        Node parent = noNode;
        int size = 0;
        bool reversed = false;  ///< the subtree is yet to be mirrored
        bool closed = false;    ///< at a root: the strand is a loop
    };

    Node build(std::span<const Node> cells);
    void attach(Node parent, std::size_t side, Node child);
    void settle(Node node);
    void rotate(Node node);
    void splay(Node node);
    int placeOf(Node node);

    Deadline& deadline_;
    std::vector<Entry> entries_;
    int count_ = 0;
};

}  // namespace gw::floors
