#include "engines/links/trail_search.h"

#include <algorithm>
#include <functional>

namespace gw::floors {

void TrailSearch::restart(Node source) {
    for (std::vector<Node>* nodes : {&reached_, &passed_}) {
        for (const Node node : *nodes) {
            deadline_.tick();
            cameBy_[node] = 0;
        }
        nodes->clear();
    }
    waiting_.clear();
    cameBy_[source] = markOf(Direction::Up);
    reached_.push_back(source);
}

Node TrailSearch::takeNearest(Node aim, std::size_t taken) {
    while (taken + waiting_.size() < reached_.size()) {
        const Node node = reached_[taken + waiting_.size()];
        waiting_.emplace_back(links_.graph().squaredDistance(node, aim), node);
        std::ranges::push_heap(waiting_, std::greater());
    }
    std::ranges::pop_heap(waiting_, std::greater());
    const Node nearest = waiting_.back().second;
    waiting_.pop_back();
    return nearest;
}

void TrailSearch::traceBack(Node goal, Node last) {
    trail_ = {goal, last};
    while (last != reached_.front()) {
        deadline_.tick();
        last = links_.graph().beside(last, opposite(static_cast<Direction>(cameBy_[last] - 1)));
        trail_.push_back(last);
    }
    std::ranges::reverse(trail_);
}

}  // namespace gw::floors
