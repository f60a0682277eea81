#pragma once

#include "algo/splay_forest.h"
#include "engines/links/links.h"

namespace gw::floors {

/// Follows the strands while links come and go, in amortised O(log cells) a call. Each strand is a
/// splay tree of its cells in order; a loop is a path whose ends are known to be linked.
class Strands {
public:
    Strands(const Links& links, Deadline& deadline);

    int count() const { return count_; }
    int lengthAt(Node node);
    bool together(Node a, Node b);

    /// Precondition: the two are linked.
    void cut(Node a, Node b);
    /// Precondition: each is an end of a path.
    void join(Node a, Node b);

private:
    struct Subtree {
        int size = 0;
        bool closed = false;  ///< at a root: the strand is a loop

        void mirror() {}
        void gather(const Subtree& front, const Subtree& back) { size = 1 + front.size + back.size; }
    };
    using Forest = algo::SplayForest<Subtree>;

    void splay(Node node);
    int placeOf(Node node);

    Deadline& deadline_;
    Forest forest_;
    int count_ = 0;
};

}  // namespace gw::floors
