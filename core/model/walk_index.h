#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "model/board.h"
#include "model/walk.h"

namespace gw {

/// Finds the step at a cell, and the runs in a rectangle, without scanning the walk.
class WalkIndex {
public:
    static constexpr Step unvisited = -1;

    /// Precondition: the walk stays on the board and enters no cell twice, bar a loop's last move.
    /// O(runs log runs + rows + columns).
    WalkIndex(Board board, Walk walk);

    const Walk& walk() const { return walk_; }
    Board board() const { return board_; }

    /// A loop's start is step 0. O(log runs).
    std::optional<Step> stepAt(Cell cell) const;

    /// Calls `visit(Run)` so that each move that enters a cell of `rect` is passed exactly once.
    template <typename Visitor>
    void forEachRunIn(CellRect rect, const Visitor& visit) const {
        rect = rect.intersected(board_.bounds());
        if (rect.empty()) {
            return;
        }
        for (int row = rect.top; row <= rect.bottom; ++row) {
            visitLine(rows_.line(row), rect.left, rect.right, visit, [row](int at) { return Cell{row, at}; });
        }
        for (int column = rect.left; column <= rect.right; ++column) {
            visitLine(columns_.line(column), rect.top, rect.bottom, visit,
                      [column](int at) { return Cell{at, column}; });
        }
    }

    /// Reads the steps of evenly spaced columns, a row at a time, in O(1) a cell.
    class RowReader {
    public:
        /// Precondition: all `count` columns are on the board.
        RowReader(const WalkIndex& index, int firstColumn, int stride, int count);
        /// Precondition: rows are read top to bottom. Cells off the walk read `unvisited`.
        std::span<const Step> read(int row);

    private:
        void seekColumns(int row);
        void readAlongRow(int row);

        const WalkIndex& index_;
        int firstColumn_;
        int stride_;
        std::vector<Step> steps_;
        // Down each column the step is `base + slope * row` until `lastRow`. Separate arrays vectorise.
        std::vector<Step> base_;
        std::vector<Step> slope_;
        std::vector<int> lastRow_;
        int nextSeekRow_ = 0;
    };

private:
    /// The cells `low` to `high` of one row or column, entered by consecutive moves.
    struct Span {
        int low;
        int high;
        Step stepAtLow;
        Direction direction;

        int slope() const { return direction == Direction::Up || direction == Direction::Left ? -1 : 1; }
        Step stepAt(int at) const { return stepAtLow + (slope() * (at - low)); }
    };

    /// The spans of every row, or of every column, sorted along each.
    struct Lines {
        std::vector<Span> spans;
        std::vector<std::uint32_t> ends;

        std::span<const Span> line(int number) const {
            return std::span(spans).subspan(ends[number - 1], ends[number] - ends[number - 1]);
        }
    };

    /// The spans from the first that reaches `at`.
    static std::span<const Span> from(std::span<const Span> line, int at) {
        // A line with many spans tends to have them evenly spread. Looking there first saves the cache
        // misses of a whole binary search.
        constexpr std::size_t reach = 4;
        std::span<const Span> searched = line;
        if (line.size() > 4 * reach) {
            const auto guess = static_cast<std::size_t>(std::max(at, 0)) * line.size() / line.back().high;
            const auto near = line.subspan(std::clamp(guess, reach, line.size() - reach) - reach, 2 * reach);
            searched = near.front().high < at && at <= near.back().high ? near : line;
        }
        return line.subspan(std::to_address(std::ranges::lower_bound(searched, at, {}, &Span::high)) -
                            line.data());
    }

    template <typename Visitor, typename CellOfLine>
    static void visitLine(std::span<const Span> line, int low, int high, const Visitor& visit,
                          const CellOfLine& cellAt) {
        for (const Span& span : from(line, low)) {
            if (span.low > high) {
                break;
            }
            const int first = std::max(span.low, low);
            const int last = std::min(span.high, high);
            const int entered = span.slope() > 0 ? first : last;
            visit(Run{moved(cellAt(entered), span.direction, -1), span.stepAt(entered) - 1, last - first + 1,
                      span.direction});
        }
    }

    Lines indexLines(bool vertical) const;
    void tabulateSteps();

    Board board_;
    Walk walk_;
    Lines rows_;  // horizontal runs, and diagonal moves one by one
    Lines columns_;
    std::vector<Step> stepByCell_;  // only for walks that turn so often that it costs no more
};

}  // namespace gw
