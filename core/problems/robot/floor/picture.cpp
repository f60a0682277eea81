#include "problems/robot/floor/picture.h"

#include <algorithm>
#include <vector>

#include "model/size_limits.h"

namespace gw {

Result<Problem> floorOfPicture(const GreyPicture& picture, PictureScale scale, const OnRemark& onRemark) {
    const int side = scale.cellPixels;
    const Board whole{picture.height / side, picture.width / side};
    std::vector<Tile> tiles(whole.cellCount(), Tile::Free);
    for (int y = 0; y < whole.rows * side; ++y) {
        const std::span line = picture.pixels.subspan(y * picture.bytesPerLine);
        for (int x = 0; x < whole.columns * side; ++x) {
            if (!scale.isFree(line[x])) {
                tiles[whole.indexOf({(y / side) + 1, (x / side) + 1})] = Tile::Blocked;
            }
        }
    }
    std::optional<CellRect> free;
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        if (tiles[index] == Tile::Free) {
            const CellRect cell = CellRect::of(whole.cellAt(index));
            free = free.value_or(cell).united(cell);
        }
    }
    if (!free) {
        return Error{
            Message::tr("No cell of %1 × %1 pixels is lighter than %2 throughout. Try smaller cells.")
                .with(side, scale.threshold)};
    }
    if (std::max(free->rows(), free->columns()) > limits::floorSide) {
        return Error{Message::tr("That makes %1 × %2 cells, and a side may be at most %3. Try larger cells.")
                         .with(free->rows(), free->columns(), limits::floorSide)};
    }
    std::vector<FloorPlan::Row> rows;
    for (int row = free->top; row <= free->bottom; ++row) {
        const auto first = tiles.begin() + static_cast<std::ptrdiff_t>(whole.indexOf({row, free->left}));
        rows.emplace_back(first, first + free->columns());
    }
    Skipped skipped;
    if (picture.width % side != 0 || picture.height % side != 0) {
        skipped.others.push_back(
            Message::tr("Skipped the pixels that fill no whole cell: %1 at the right and %2 at the bottom.")
                .with(picture.width % side, picture.height % side));
    }
    if (*free != whole.bounds()) {
        skipped.others.push_back(
            Message::tr("Cropped the picture's %1 × %2 cells to those that are free, from %3.")
                .with(whole.rows, whole.columns, positionText(free->top, free->left)));
    }
    remarkOn(skipped, sizeRead({free->rows(), free->columns()}), onRemark);
    return Problem{Terrain(FloorPlan(std::move(rows)))};
}

}  // namespace gw
