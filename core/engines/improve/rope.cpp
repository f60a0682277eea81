#include "engines/improve/rope.h"

#include <cassert>
#include <utility>

namespace gw::floors {

Rope::Rope(int count) : tree_(std::vector<Tree::Entry>(count + 1)), last_(count), size_(count) {
    assert(count >= 2);
    root_ = tree_.build(1, count, [&](Knot knot) {
        tree_[knot].beside = {knot - 1, knot < count ? knot + 1 : noKnot};
        return knot;
    });
}

Knot Rope::after(Knot knot) {
    splay(knot);
    return tree_[knot].beside[1];
}

Knot Rope::append() {
    if (dropped_.empty()) {
        dropped_.push_back(tree_.addNode());
    }
    const Knot knot = dropped_.back();
    dropped_.pop_back();
    tree_[knot].beside = {last_, noKnot};
    tree_.attach(knot, 0, root_);
    relink(last_, noKnot, knot);
    ++size_;
    return root_ = last_ = knot;
}

void Rope::dropLast() {
    assert(size_ > 2);
    splay(last_);
    dropped_.push_back(last_);
    root_ = tree_.detach(last_, 0);
    last_ = tree_[last_].beside[0];
    relink(last_, dropped_.back(), noKnot);
    --size_;
}

void Rope::reverseAfter(Knot knot) {
    const Knot next = after(knot);
    assert(next != noKnot);
    if (next == last_) {
        return;
    }
    tree_.reverse(tree_[knot].child[1]);
    relink(next, knot, noKnot);
    relink(last_, noKnot, knot);
    tree_[knot].beside[1] = std::exchange(last_, next);
}

void Rope::reverse() {
    tree_.reverse(root_);
    std::swap(first_, last_);
}

void Rope::endAt(Knot knot) {
    const Knot next = after(knot);
    if (next == noKnot) {
        return;
    }
    tree_.detach(knot, 1);
    splay(last_);
    tree_.attach(last_, 1, knot);

    tree_[last_].beside[1] = first_;
    relink(first_, noKnot, last_);
    tree_[knot].beside[1] = noKnot;
    relink(next, knot, noKnot);
    first_ = next;
    last_ = knot;
}

void Rope::relink(Knot knot, Knot old, Knot fresh) {
    std::array<Knot, 2>& beside = tree_[knot].beside;
    beside[beside[0] == old ? 0 : 1] = fresh;
}

void Rope::splay(Knot knot) {
    tree_.splay(knot, [] {});
    root_ = knot;
}

}  // namespace gw::floors
