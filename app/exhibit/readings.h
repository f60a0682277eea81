#pragma once

#include "exhibit/exhibit.h"

// What the window says of one step or one cell of an exhibit.
namespace gw {

/// A count that grows as the walk goes on.
struct Tally {
    Message text;  ///< "8 of 12 dark cleaned"
    double share = 0;
    std::optional<Colour> colour;
};

/// None without a walk.
std::vector<Tally> talliesAt(const Exhibit& exhibit, Step step);

/// A cell's position, colour and step.
Message describeCell(const Exhibit& exhibit, Cell cell);

}  // namespace gw
