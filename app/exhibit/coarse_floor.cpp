#include "exhibit/coarse_floor.h"

#include <algorithm>
#include <optional>
#include <span>

namespace gw {
namespace {

struct FineRow {
    std::span<const Step> steps;
    std::span<const std::uint8_t> blocked;
};

template <typename ReadRow>
CoarseFloor halved(Board fine, const ReadRow& readRow) {
    const Board blocks{(fine.rows + 1) / 2, (fine.columns + 1) / 2};
    CoarseFloor coarse{blocks, std::vector<Step>(blocks.cellCount(), WalkIndex::unvisited),
                       std::vector<std::uint8_t>(blocks.cellCount())};
    // An odd last row or column counts twice.
    for (int row = 1; row <= blocks.rows * 2; ++row) {
        const FineRow cells = readRow(std::min(row, fine.rows));
        const std::size_t first = blocks.indexOf({(row + 1) / 2, 1});
        for (int block = 0; block < blocks.columns; ++block) {
            const int left = block * 2;
            const int right = std::min(left + 1, fine.columns - 1);
            Step& latest = coarse.latestStep[first + block];
            latest = std::max({latest, cells.steps[left], cells.steps[right]});
            coarse.blocked[first + block] +=
                static_cast<std::uint8_t>((cells.blocked[left] + cells.blocked[right]) / 4);
        }
    }
    return coarse;
}

}  // namespace

std::vector<CoarseFloor> coarsenings(const FloorPlan& plan, const WalkIndex* walk) {
    const Board board = plan.board();
    std::optional<WalkIndex::RowReader> reader;
    if (walk != nullptr) {
        reader.emplace(*walk, 1, 1, board.columns);
    }
    const std::vector<Step> noSteps(board.columns, WalkIndex::unvisited);
    std::vector<std::uint8_t> blocked(board.columns);

    std::vector<CoarseFloor> levels;
    levels.push_back(halved(board, [&](int row) {
        std::ranges::transform(plan.row(row), blocked.begin(),
                               [](Tile tile) -> std::uint8_t { return tile == Tile::Blocked ? 255 : 0; });
        return FineRow{reader ? reader->read(row) : noSteps, blocked};
    }));
    while (levels.back().blocks.cellCount() > 1) {
        const CoarseFloor& fine = levels.back();
        CoarseFloor coarse = halved(fine.blocks, [&](int row) {
            const std::size_t first = fine.blocks.indexOf({row, 1});
            return FineRow{std::span(fine.latestStep).subspan(first), std::span(fine.blocked).subspan(first)};
        });
        levels.push_back(std::move(coarse));
    }
    return levels;
}

}  // namespace gw
