#pragma once

#include <optional>
#include <string_view>

#include "model/result.h"

namespace gw {

// Each check gives the complaint about numbers that are out of range, or nothing.

std::optional<Message> checkSides(Count rows, Count columns, int longestSide);

enum class CellRole : std::uint8_t { Start, End };
std::optional<Message> checkCell(CellRole role, Count row, Count column, Board board);

/// "3,2", as in `--start`.
Result<Cell> readCell(std::string_view text);

}  // namespace gw
