#pragma once

namespace gw::limits {

inline constexpr int plainSide = 10'000;
inline constexpr int joySide = 4'096;
inline constexpr int floorSide = 2'048;
inline constexpr int joy = 1'000'000'000;
/// In a floor's text, so that their lines fit beside the largest table.
inline constexpr int wallLines = 1'000'000;
inline constexpr int cases = 1'000'000;
/// A walk that may repeat cells has at most this many more moves than the board has cells. No floor needs
/// more.
inline constexpr int spareMoves = floorSide * floorSide;
/// A walk with more straight runs than this is judged, but not replayed.
inline constexpr int replayedRuns = 16'000'000;

}  // namespace gw::limits
