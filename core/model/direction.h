#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "model/board.h"

namespace gw {

enum class Direction : std::uint8_t { Up, Down, Left, Right, UpLeft, DownRight, UpRight, DownLeft };

inline constexpr std::array straightDirections{Direction::Up, Direction::Down, Direction::Left,
                                               Direction::Right};
inline constexpr std::array allDirections{Direction::Up,      Direction::Down,    Direction::Left,
                                          Direction::Right,   Direction::UpLeft,  Direction::DownRight,
                                          Direction::UpRight, Direction::DownLeft};

// Inside the functions, these would be copied to the stack at every call.
inline constexpr std::array rowDeltas{-1, 1, 0, 0, -1, 1, -1, 1};
inline constexpr std::array columnDeltas{0, 0, -1, 1, -1, 1, 1, -1};

constexpr int rowDelta(Direction direction) {
    return rowDeltas[static_cast<std::size_t>(direction)];
}

constexpr int columnDelta(Direction direction) {
    return columnDeltas[static_cast<std::size_t>(direction)];
}

constexpr bool isDiagonal(Direction direction) {
    return direction >= Direction::UpLeft;
}

constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>(static_cast<unsigned>(direction) ^ 1U);
}

constexpr Cell moved(Cell cell, Direction direction, int moves = 1) {
    return {cell.row + (rowDelta(direction) * moves), cell.column + (columnDelta(direction) * moves)};
}

constexpr char letterOf(Direction direction) {
    assert(!isDiagonal(direction));
    return "UDLR"[static_cast<std::size_t>(direction) % 4];
}

/// A set of directions: the moves from a cell, or the links that it has.
class Moves {
public:
    struct Iterator {
        using value_type = Direction;
        using difference_type = std::ptrdiff_t;

        unsigned bits = 0;

        Direction operator*() const {
            return static_cast<Direction>(std::countr_zero(bits) % allDirections.size());
        }
        Iterator& operator++() {
            bits &= bits - 1;
            return *this;
        }
        Iterator operator++(int) { return {std::exchange(bits, bits & (bits - 1))}; }
        friend bool operator==(Iterator, Iterator) = default;
    };

    bool has(Direction direction) const { return (bits_ & bitOf(direction)) != 0; }
    int count() const { return counts[bits_]; }
    /// Just up and down, or just left and right.
    bool isStraight() const { return bits_ == 0b0011 || bits_ == 0b1100; }
    void toggle(Direction direction) { bits_ ^= bitOf(direction); }
    void addIf(bool condition, Direction direction) {
        bits_ |= condition ? bitOf(direction) : std::uint8_t{0};
    }
    Moves without(Moves other) const { return of(bits_ & ~other.bits_); }
    Moves withoutDiagonals() const { return of(bits_ & 0b1111); }

    Iterator begin() const { return {bits_}; }
    static Iterator end() { return {0}; }

    friend bool operator==(Moves, Moves) = default;

private:
    /// Without a popcount instruction, which a portable build may not use, a table is the quickest.
    static constexpr auto counts = [] {
        std::array<std::uint8_t, 256> table{};
        for (unsigned bits = 0; bits < table.size(); ++bits) {
            table[bits] = static_cast<std::uint8_t>(std::popcount(bits));
        }
        return table;
    }();

    static std::uint8_t bitOf(Direction direction) {
        return static_cast<std::uint8_t>(1U << static_cast<unsigned>(direction));
    }
    static Moves of(int bits) {
        Moves moves;
        moves.bits_ = static_cast<std::uint8_t>(bits);
        return moves;
    }

    std::uint8_t bits_ = 0;
};

/// The one move that leads from `from` to `to`, if they touch by a side or a corner.
constexpr std::optional<Direction> directionBetween(Cell from, Cell to) {
    for (const Direction direction : allDirections) {
        if (moved(from, direction) == to) {
            return direction;
        }
    }
    return std::nullopt;
}

}  // namespace gw
