#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "model/keys.h"
#include "model/result.h"
#include "model/task.h"

namespace gw {

enum class Goal : std::uint8_t { Once, Cover, Longest };

// In the order of their enumerations: the words of the options and of a saved file.
inline constexpr std::array<std::string_view, 3> goalKeys{"once", "cover", "longest"};
inline constexpr std::array<std::string_view, 3> styleKeys{"orderly", "random", "straight"};

/// A Task as `--goal`, `--effort`, `--walk`, `--seed` and `--turn-cost` spell it.
struct Wish {
    Goal goal = Goal::Once;
    WalkStyle style = WalkStyle::Orderly;
    std::uint64_t seed = 0;
    double effort = 1;
    double turnCost = 0;

    static Wish of(const Task& task) {
        return std::visit(
            Each{[](Cover cover) {
                     return Wish{.goal = Goal::Cover, .effort = cover.effort, .turnCost = cover.turnCost};
                 },
                 [](Longest longest) { return Wish{.goal = Goal::Longest, .effort = longest.effort}; },
                 [](Restyle restyle) { return Wish{.style = restyle.style, .seed = restyle.seed}; },
                 [](auto) { return Wish(); }},
            task);
    }

    bool isUsual() const {
        return goal == Goal::Once && style == WalkStyle::Orderly && effort == 1 && turnCost == 0;
    }

    Result<Task> task() const {
        if (goal == Goal::Cover && style != WalkStyle::Random) {
            return Task(Cover{
                effort, std::max(turnCost, style == WalkStyle::Straight ? Cover::straightTurnCost : 0)});
        }
        if (turnCost != 0 && goal != Goal::Cover) {
            return Error{Message::tr("A turn cost goes with the goal cover.")};
        }
        if (style == WalkStyle::Orderly) {
            return goal == Goal::Once ? Task(Once()) : Longest{effort};
        }
        if (goal != Goal::Once) {
            return Error{
                Message::tr("A random walk goes with the goal once, and a straight one with once or cover.")};
        }
        // Only a random walk has a seed, and it keeps the low bits of this one.
        return Task(Restyle{
            style, style == WalkStyle::Random ? static_cast<std::uint32_t>(seed & Restyle::mostSeed) : 0});
    }

    friend bool operator==(const Wish&, const Wish&) = default;
};

}  // namespace gw
