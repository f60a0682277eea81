#pragma once

#include "exhibit/exhibit.h"

// What the window says of one step or one cell of an exhibit.
namespace gw {

/// What grows as the walk goes on, beside its step: the joy, or the repeats. Else it is empty.
Message tallyAt(const Exhibit& exhibit, Step step);

/// A cell's position, colour and step.
Message describeCell(const Exhibit& exhibit, Cell cell);

}  // namespace gw
