#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "model/board.h"
#include "model/memory_block.h"

namespace gw {

/// An immutable value for each cell. Copies are O(1) and an edited grid shares its untouched rows, so
/// the document, the undo history, the solver's thread and the scene all hold the same memory.
template <typename T>
class Grid {
public:
    using Row = std::vector<T>;
    using Change = std::pair<Cell, T>;

    /// A grid with no cells.
    Grid() = default;
    Grid(Board board, T value)
        : rows_(std::make_shared<const Rows>(board.rows, std::make_shared<const Row>(board.columns, value))) {
    }
    /// At least one row, all of one length. An empty one stands for that row of `base`, and shares it.
    explicit Grid(std::vector<Row> rows, const Grid& base = {}) {
        Rows shared;
        shared.reserve(rows.size());
        for (Row& values : rows) {
            assert(!values.empty() || !base.empty());
            shared.push_back(values.empty() ? base.rows_->at(shared.size())
                                            : std::make_shared<const Row>(std::move(values)));
            assert(shared.back()->size() == shared.front()->size());
        }
        rows_ = std::make_shared<const Rows>(std::move(shared));
    }

    bool empty() const { return rows_ == nullptr; }
    Board board() const {
        assert(!empty());
        return {static_cast<int>(rows_->size()), static_cast<int>(rows_->front()->size())};
    }
    /// Element 0 is column 1.
    std::span<const T> row(int number) const { return *(*rows_)[number - 1]; }
    T operator[](Cell cell) const {
        assert(board().contains(cell));
        return row(cell.row)[cell.column - 1];
    }

    /// O(rows + the cells of the rows that change).
    Grid with(std::span<const Change> changes) const {
        Rows rows = *rows_;
        std::vector<Row*> copies(rows.size(), nullptr);
        for (const auto& [cell, value] : changes) {
            if (copies[cell.row - 1] == nullptr) {
                auto copy = std::make_shared<Row>(*rows[cell.row - 1]);
                copies[cell.row - 1] = copy.get();
                rows[cell.row - 1] = std::move(copy);
            }
            (*copies[cell.row - 1])[cell.column - 1] = value;
        }
        return sharing(std::move(rows));
    }
    Grid with(Cell cell, T value) const {
        const Change change{cell, value};
        return with(std::span(&change, 1));
    }

    /// Keeps the values that remain; new cells get `fill`.
    Grid resized(Board size, T fill) const {
        Rows rows = *rows_;
        const std::size_t kept = std::min<std::size_t>(rows.size(), size.rows);
        rows.resize(size.rows, std::make_shared<const Row>(size.columns, fill));
        for (std::size_t index = 0; index < kept && size.columns != board().columns; ++index) {
            Row values(size.columns, fill);
            std::copy_n(rows[index]->begin(), std::min(values.size(), rows[index]->size()), values.begin());
            rows[index] = std::make_shared<const Row>(std::move(values));
        }
        return sharing(std::move(rows));
    }

    template <typename Visitor>
    void forEachBlock(const Visitor& visit) const {
        if (!empty()) {
            visit(MemoryBlock{rows_.get(), rows_->size() * sizeof(rows_->front())});
            for (const auto& values : *rows_) {
                visit(MemoryBlock{values.get(), values->size() * sizeof(T)});
            }
        }
    }

    /// Whether one is a copy of the other. O(1), where == may read every cell.
    bool sharesAllWith(const Grid& other) const { return rows_ == other.rows_; }

    friend bool operator==(const Grid& a, const Grid& b) {
        if (a.rows_ == b.rows_ || a.empty() || b.empty()) {
            return a.rows_ == b.rows_;
        }
        return std::ranges::equal(*a.rows_, *b.rows_,
                                  [](const auto& x, const auto& y) { return x == y || *x == *y; });
    }

private:
    using Rows = std::vector<std::shared_ptr<const Row>>;

    static Grid sharing(Rows rows) {
        Grid grid;
        grid.rows_ = std::make_shared<const Rows>(std::move(rows));
        return grid;
    }

    std::shared_ptr<const Rows> rows_;
};

using Joy = std::int32_t;
using JoyTable = Grid<Joy>;

enum class Tile : std::uint8_t { Free, Blocked };
using FloorPlan = Grid<Tile>;

}  // namespace gw
