#pragma once

#include <cstdint>
#include <variant>

namespace gw {

// What is asked of a case, which no input can say.

/// A preference: where only one sweep gives the best sum, that one is taken.
enum class Sweep : std::uint8_t { Rows, Columns };

/// The problem's own answer: every free cell exactly once or, with joy, the best ride.
struct Once {
    Sweep sweep = Sweep::Rows;

    friend bool operator==(const Once&, const Once&) = default;
};

/// An effort multiplies the steps that a search for the best may take.
inline constexpr double mostEffort = 1'000;

inline constexpr double mostTurnCost = 100;

/// Every cell within reach, at the least cost: its moves, and `turnCost` more for each quarter turn.
struct Cover {
    /// What "Fewest turns" raises the turn cost to.
    static constexpr double straightTurnCost = 10;

    double effort = 1;
    double turnCost = 0;

    friend bool operator==(const Cover&, const Cover&) = default;
};

/// As many cells as possible, none twice.
struct Longest {
    double effort = 1;

    friend bool operator==(const Longest&, const Longest&) = default;
};

enum class WalkStyle : std::uint8_t { Orderly, Random, Straight };

/// Another of the walks over every cell once.
struct Restyle {
    static constexpr std::uint32_t mostSeed = 0x7fff'ffff;

    WalkStyle style = WalkStyle::Straight;
    std::uint32_t seed = 0;  ///< of a random walk

    friend bool operator==(const Restyle&, const Restyle&) = default;
};

/// The cells to block or to free, so that there is a walk over every cell once.
struct Repair {
    friend bool operator==(const Repair&, const Repair&) = default;
};

using Task = std::variant<Once, Cover, Longest, Restyle, Repair>;

/// For std::visit: one function for each alternative.
template <typename... Functions>
struct Each : Functions... {
    using Functions::operator()...;
};
template <typename... Functions>
Each(Functions...) -> Each<Functions...>;

inline double effortOf(const Task& task) {
    return std::visit(Each{[](Cover cover) { return cover.effort; },
                           [](Longest longest) { return longest.effort; }, [](auto) { return 1.0; }},
                      task);
}

inline double turnCostOf(const Task& task) {
    const Cover* const cover = std::get_if<Cover>(&task);
    return cover != nullptr ? cover->turnCost : 0;
}

inline Task withEffort(const Task& task, double effort) {
    return std::visit(
        Each{[=](Cover cover) -> Task { return Cover{effort, cover.turnCost}; },
             [=](Longest) -> Task { return Longest{effort}; }, [](auto other) -> Task { return other; }},
        task);
}

}  // namespace gw
