#include "engines/links/trail_search.h"

#include <algorithm>

namespace gw::floors {

void TrailSearch::restart(Node source) {
    for (std::vector<Node>* nodes : {&reached_, &passed_}) {
        for (const Node node : *nodes) {
            deadline_.tick();
            cameBy_[node] = 0;
        }
        nodes->clear();
    }
    cameBy_[source] = markOf(Direction::Up);
    reached_.push_back(source);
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
