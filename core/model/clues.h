#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "model/board.h"

namespace gw {

enum class Numbering : std::uint8_t {
    Order,   ///< start on 1, pass the numbers in order, and end on the highest
    Visits,  ///< the cell marked k is the k-th of the walk
};
inline constexpr std::array<std::string_view, 2> numberingKeys{"order", "visits"};

struct Clue {
    Cell cell;
    int number = 1;

    friend bool operator==(const Clue&, const Clue&) = default;
};

/// The numbers on a floor, and what they mean. It never changes, and copies are O(1).
class Clues {
public:
    static constexpr int longestSide = 30;
    static constexpr int highest = 999;

    Clues() = default;
    /// No cell and no number is there twice.
    Clues(Numbering numbering, std::vector<Clue> clues) {
        std::ranges::sort(clues, {}, &Clue::number);
        given_ = std::make_shared<const Given>(Given{numbering, std::move(clues)});
    }

    /// Whether the floor takes numbers, even if it has none yet.
    explicit operator bool() const { return given_ != nullptr; }
    bool are(Numbering numbering) const { return given_ && given_->numbering == numbering; }
    Numbering numbering() const { return are(Numbering::Visits) ? Numbering::Visits : Numbering::Order; }
    /// The lowest first.
    std::span<const Clue> all() const { return given_ ? std::span(given_->clues) : std::span<const Clue>(); }

    /// 0 for a blank cell. O(numbers).
    int numberAt(Cell cell) const {
        const auto found = std::ranges::find(all(), cell, &Clue::cell);
        return found == all().end() ? 0 : found->number;
    }
    std::optional<Cell> cellOf(Count number) const {
        const auto found = std::ranges::find(all(), number, &Clue::number);
        return found == all().end() ? std::nullopt : std::optional(found->cell);
    }

    friend bool operator==(const Clues& a, const Clues& b) {
        return a.given_ == b.given_ || (a.given_ && b.given_ && *a.given_ == *b.given_);
    }

private:
    struct Given {
        Numbering numbering;
        std::vector<Clue> clues;

        friend bool operator==(const Given&, const Given&) = default;
    };

    std::shared_ptr<const Given> given_;
};

}  // namespace gw
