#pragma once

#include <functional>

#include "engines/improve/tour.h"

namespace gw::floors {

/// Several first walks are each improved a little, and the best of them get the rest of the steps: no worm
/// moves an end far, or changes the order of many rooms.
struct Contest {
    const FloorGraph& graph;
    Tour::Aim aim;
    double effort = 1;
    Count lowestCost = 0;  ///< nothing can beat it
    std::function<Route(unsigned variant)> firstRoute;
    std::function<void(const Route&)> onBetter = [](const Route&) {};
    std::optional<Terrain> wanted;  ///< as Tour takes it
};

/// `first` is variant 0. Once the deadline has passed, it gives the best so far.
Route winnerOf(const Contest& contest, const Route& first, Deadline& deadline);

}  // namespace gw::floors
