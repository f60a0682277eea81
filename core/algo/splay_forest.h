#pragma once

#include <array>
#include <cstddef>
#include <utility>
#include <vector>

namespace gw::algo {

/// Rows of nodes that are cut, joined and turned round in amortised O(log nodes), each as a splay tree.
/// Nodes count from 1, and 0 stands for none. Side 0 is the front, and side 1 the back.
///
/// Each node carries a `Note`, which is told to `mirror()` when the node is turned round, and to
/// `gather(front, back)` from the notes of its children when they change.
template <typename Note>
class SplayForest {
public:
    struct Entry : Note {
        bool reversed = false;  ///< it and its subtree are yet to be mirrored
        std::array<int, 2> child{};
        int parent = 0;
    };

    /// Takes blank entries, one more than there are nodes.
    explicit SplayForest(std::vector<Entry> blanks) : entries_(std::move(blanks)) {}

    Entry& operator[](int node) { return entries_[node]; }
    const Entry& operator[](int node) const { return entries_[node]; }
    int addNode() {
        entries_.emplace_back();
        return static_cast<int>(entries_.size()) - 1;
    }

    /// Makes a row of the blank nodes `nodeAt(from)` to `nodeAt(to)`, asked once each, and returns its root.
    template <typename NodeAt>
    int build(int from, int to, const NodeAt& nodeAt) {
        if (from > to) {
            return 0;
        }
        const int middle = from + ((to - from) / 2);
        const int root = nodeAt(middle);
        attach(root, 0, build(from, middle - 1, nodeAt));
        attach(root, 1, build(middle + 1, to, nodeAt));
        return root;
    }

    /// `parent` has just been splayed or is blank. `child` is a root, or none.
    void attach(int parent, std::size_t side, int child) {
        Entry& entry = entries_[parent];
        entry.child[side] = child;
        entry.gather(entries_[entry.child[0]], entries_[entry.child[1]]);
        entries_[child].parent = parent;
    }
    /// Cuts off what lies on one side of a node that has just been splayed, and returns its root.
    int detach(int parent, std::size_t side) {
        const int child = entries_[parent].child[side];
        attach(parent, side, 0);
        entries_[child].parent = 0;
        return child;
    }
    /// Turns round the node's subtree.
    void reverse(int node) { entries_[node].reversed = !entries_[node].reversed; }

    /// The last node of a root's row. Splay it next, to pay for the way down.
    int lastUnder(int node) {
        for (settle(node); entries_[node].child[1] != 0; settle(node)) {
            node = entries_[node].child[1];
        }
        return node;
    }

    /// Makes the node the root of its row, with its children and note up to date, and returns the old root.
    /// One call can take long, so it calls `tick()` at each step.
    template <typename Tick>
    int splay(int node, const Tick& tick) {
        int top = node;
        for (int parent = entries_[node].parent; parent != 0; parent = entries_[node].parent) {
            tick();
            const int above = entries_[parent].parent;
            top = above != 0 ? above : parent;
            settle(top);
            settle(parent);
            settle(node);
            if (above != 0) {
                rotate(sideOf(parent) == sideOf(node) ? parent : node);
            }
            rotate(node);
        }
        settle(node);
        return top;
    }

private:
    std::size_t sideOf(int node) const { return entries_[entries_[node].parent].child[1] == node ? 1 : 0; }

    void settle(int node) {
        if (Entry& entry = entries_[node]; entry.reversed) {
            entry.reversed = false;
            entry.mirror();
            entry.child = {entry.child[1], entry.child[0]};
            reverse(entry.child[0]);
            reverse(entry.child[1]);
        }
    }

    /// Entry 0 takes the writes that would else need a branch. Only its note is ever relied on.
    void rotate(int node) {
        const int parent = entries_[node].parent;
        const int above = entries_[parent].parent;
        const std::size_t side = sideOf(node);
        entries_[above].child[sideOf(parent)] = node;
        entries_[node].parent = above;
        attach(parent, side, entries_[node].child[1 - side]);
        attach(node, 1 - side, parent);
    }

    std::vector<Entry> entries_;
};

}  // namespace gw::algo
