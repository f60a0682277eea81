#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace gw {

// The words for an enumeration stand in an array, in its order.

template <typename Enum, std::size_t Size>
std::optional<Enum> named(std::string_view key, const std::array<std::string_view, Size>& keys) {
    const auto found = std::ranges::find(keys, key);
    return found == keys.end() ? std::nullopt : std::optional(static_cast<Enum>(found - keys.begin()));
}

template <typename Enum, std::size_t Size>
constexpr std::string_view keyOf(Enum value, const std::array<std::string_view, Size>& keys) {
    return keys[static_cast<std::size_t>(value)];
}

}  // namespace gw
