#pragma once

#include "model/grid.h"
#include "text/number_reader.h"

namespace gw {

/// `R C` and that many values, or else a spreadsheet's table of at least 2 rows and 3 columns.
Result<JoyTable> readCoasterJoy(NumberReader& numbers);

/// Any rectangle of values.
Result<JoyTable> readJoyRectangle(NumberReader& numbers);

}  // namespace gw
