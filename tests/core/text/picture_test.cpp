#include "problems/robot/floor/picture.h"

#include <gmock/gmock.h>

#include "formats/inputs.h"
#include "model/random.h"
#include "support/every_problem.h"

namespace gw::test {
namespace {

/// Each free cell is light throughout, and each other cell has one pixel that is dark, or the grey of
/// unknown.
std::vector<std::uint8_t> photographOf(const Terrain& terrain, Cell margin, PictureScale scale,
                                       const GreyPicture& shape, Random& random) {
    std::vector<std::uint8_t> pixels(shape.bytesPerLine * shape.height);
    constexpr int unknown = 205;
    std::ranges::generate(pixels, [&] {
        const int light = random.between(scale.threshold + 1, 255);
        return light == unknown ? unknown + 1 : light;
    });
    const int side = scale.cellPixels;
    for (int row = 0; row < shape.height / side; ++row) {
        for (int column = 0; column < shape.width / side; ++column) {
            const Cell cell{row + 1 - margin.row, column + 1 - margin.column};
            if (!terrain.isFree(cell)) {
                const int y = (row * side) + random.between(0, side - 1);
                const int x = (column * side) + random.between(0, side - 1);
                pixels[(y * shape.bytesPerLine) + x] =
                    static_cast<std::uint8_t>(random.chance(25) ? unknown : scale.threshold);
            }
        }
    }
    return pixels;
}

TEST(Picture, GivesBackTheFloorThatItShowsWhateverTheScaleAndTheMargin) {
    Random random(6);
    for (int round = 0; round < 300; ++round) {
        const Board board{random.between(1, 8), random.between(1, 8)};
        std::vector<FloorPlan::Row> rows(board.rows, FloorPlan::Row(board.columns));
        for (FloorPlan::Row& row : rows) {
            std::ranges::generate(row,
                                  [&] { return random.between(0, 2) == 0 ? Tile::Blocked : Tile::Free; });
        }
        rows.front().front() = rows.back().back() = Tile::Free;
        const Problem floor{Terrain(FloorPlan(std::move(rows)))};
        const PictureScale scale{random.between(1, 5), random.between(0, 254)};
        const Cell margin{random.between(0, 2), random.between(0, 2)};
        const auto pixelsFor = [&](int cells) {
            return (cells * scale.cellPixels) + random.between(0, 2 * scale.cellPixels);
        };
        GreyPicture picture{.width = pixelsFor(margin.column + board.columns),
                            .height = pixelsFor(margin.row + board.rows)};
        picture.bytesPerLine = picture.width + random.between(0, 3);
        const std::vector<std::uint8_t> pixels = photographOf(floor.terrain, margin, scale, picture, random);
        picture.pixels = pixels;
        ASSERT_EQ(inputText(*floorOfPicture(picture, scale), &floorFormat()),
                  inputText(floor, &floorFormat()))
            << round;
    }
}

TEST(Picture, ItsCropIsSaid) {
    const std::vector<std::uint8_t> pixels{0, 255, 255};
    std::string said;
    const auto note = [&](const Message& remark) { said += remark.english(); };
    ASSERT_TRUE(floorOfPicture({std::span(pixels).subspan(1), 2, 1, 2}, {1}, note));
    ASSERT_TRUE(floorOfPicture({pixels, 3, 1, 3}, {1}, note));
    EXPECT_EQ(said,
              "Cropped the picture's 1 × 3 cells to those that are free, from (1, 2). Read 1 × 2 cells.");
}

TEST(Picture, OneWithNoFreeCellOrTooManyIsRefused) {
    const std::vector<std::uint8_t> white(3'000, 255);
    const GreyPicture line{white, 3'000, 1, 3'000};
    EXPECT_THAT(floorOfPicture(line, {2}).error().message().english(), testing::HasSubstr("smaller cells"));
    EXPECT_THAT(floorOfPicture(line, {1}).error().message().english(), testing::HasSubstr("at most 2,048"));
}

}  // namespace
}  // namespace gw::test
