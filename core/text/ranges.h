#pragma once

#include <optional>

#include "model/board.h"
#include "words/message.h"

namespace gw {

// Each gives the complaint about numbers that are out of range, or nothing.

std::optional<Message> checkSides(Count rows, Count columns, int longestSide);

enum class CellRole : std::uint8_t { Start, End };
std::optional<Message> checkCell(CellRole role, Count row, Count column, Board board);

}  // namespace gw
