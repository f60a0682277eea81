#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "model/direction.h"
#include "model/drawing.h"

namespace gw {

/// What is drawn on a puzzle: links, which make separate pieces until they meet, and crosses. Each call is
/// O(ways).
struct Pieces {
    std::vector<Way> ways;  ///< Taken or Closed, the earliest first
    int seconds = 0;        ///< played when the last was drawn; no part of what makes two equal

    /// Open where nothing is drawn there.
    WayStyle styleBetween(Cell a, Cell b) const {
        const auto found = std::ranges::find_if(ways, [&](const Way& way) { return way.joins(a, b); });
        return found == ways.end() ? WayStyle::Open : found->style;
    }

    /// The cells that this one is linked to.
    std::vector<Cell> linkedTo(Cell cell) const {
        std::vector<Cell> cells;
        for (const Way& way : ways) {
            if (way.style == WayStyle::Taken && (way.from == cell || way.to == cell)) {
                cells.push_back(way.from == cell ? way.to : way.from);
            }
        }
        return cells;
    }

    Count linkCount() const { return std::ranges::count(ways, WayStyle::Taken, &Way::style); }

    /// In place of what is there. An open way rubs it out.
    void put(const Way& way) {
        std::erase_if(ways, [&](const Way& other) { return other.joins(way.from, way.to); });
        if (way.style != WayStyle::Open) {
            ways.push_back(way);
        }
    }

    friend bool operator==(const Pieces& a, const Pieces& b) { return a.ways == b.ways; }
};

}  // namespace gw
