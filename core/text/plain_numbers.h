#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "model/grid.h"

namespace gw {

struct PlainScan {
    std::size_t bytes = 0;
    std::size_t numbers = 0;
};

/// The fast path for joy values: reads numbers of up to eight digits, each followed by a space, until
/// `values` is full. It stops before anything else and refuses nothing, so NumberReader alone decides
/// what is bad input. It leaves the last `plainScanReach` bytes. `text` is taken to begin between
/// two numbers.
PlainScan scanPlainNumbers(std::string_view text, std::span<Joy> values);

inline constexpr std::size_t plainScanReach = 72;

/// Bit N tells of byte N.
struct ByteKinds {
    std::uint64_t digits = 0;
    std::uint64_t spaces = 0;
    friend bool operator==(const ByteKinds&, const ByteKinds&) = default;
};

/// Sorts 64 bytes, with vector instructions where there are any.
ByteKinds byteKinds(const char* block);
/// The same in plain C++.
ByteKinds portableByteKinds(const char* block);

}  // namespace gw
