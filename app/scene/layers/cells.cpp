#include <vector>

#include "document/working_cells.h"
#include "scene/layers/layers.h"

namespace gw {
namespace {

constexpr double smallestCellWithAnInset = 12;
constexpr double smallestCellWithATick = 20;

bool showsWorkingCells(const Stage& stage) {
    return stage.scene.layers.workingCells && hasCellsToTry(stage.exhibit.problem);
}

/// Turns joy into a share for mix(): none for the lowest on the board, `most` for the highest.
class JoyShare {
public:
    JoyShare(const Exhibit& exhibit, int most)
        : lowest_(exhibit.joy.lowest),
          perJoy_(exhibit.joy.highest > lowest_
                      ? static_cast<float>(most) / static_cast<float>(exhibit.joy.highest - lowest_)
                      : 0) {}
    int operator()(Joy joy) const { return static_cast<int>(static_cast<float>(joy - lowest_) * perJoy_); }

private:
    Joy lowest_;
    float perJoy_;
};

void tintRow(const Stage& stage, int row, std::span<QRgb> colours) {
    const Rules& rules = stage.exhibit.rules;
    const int left = stage.cells.left;
    if (!rules.plan.empty()) {
        const auto tiles = rules.plan.row(row).subspan(left - 1);
        for (std::size_t at = 0; at < colours.size(); ++at) {
            colours[at] = tiles[at] == Tile::Blocked ? stage.theme.blockedCell : colours[at];
        }
    } else if (!rules.joy.empty() && stage.cellsReach(6) && !stage.cellsReach(smallestCellWithAnInset)) {
        const auto values = rules.joy.row(row).subspan(left - 1);
        const JoyShare share(stage.exhibit, 128);
        for (std::size_t at = 0; at < colours.size(); ++at) {
            colours[at] = mix(colours[at], stage.theme.joy, share(values[at]));
        }
    } else if (showsWorkingCells(stage) && !stage.cellsReach(smallestCellWithATick)) {
        for (int at = 0; at < std::ssize(colours); ++at) {
            if (worksWith(stage.exhibit.problem, {row, left + at})) {
                colours[at] = mix(colours[at], stage.theme.good, 90);
            }
        }
    }
}

}  // namespace

void paintCells(const Stage& stage) {
    if (stage.cells.empty()) {
        return;
    }
    std::vector<QRgb> colours(stage.cells.columns());
    for (int row = stage.cells.top; row <= stage.cells.bottom; ++row) {
        const Cell first{row, stage.cells.left};
        const std::array pair{stage.cellColour(colourOf(first)), stage.cellColour(opposite(colourOf(first)))};
        for (std::size_t at = 0; at < colours.size(); ++at) {
            colours[at] = pair[at % 2];
        }
        tintRow(stage, row, colours);
        stage.canvas.fillCells(stage.cornerOf(first), stage.side, colours);
    }
}

void paintJoyShading(const Stage& stage) {
    const JoyTable& joy = stage.exhibit.rules.joy;
    if (joy.empty() || !stage.cellsReach(smallestCellWithAnInset)) {
        return;
    }
    // A square that grows and deepens with the joy, inside a frame that keeps the cell's own colour.
    const JoyShare share(stage.exhibit, 256);
    const std::array ground{stage.cellColour(Colour::Light), stage.cellColour(Colour::Dark)};
    stage.forEachCell([&](Cell cell) {
        if (const int strength = share(joy[cell]); strength > 0) {
            const int inset = qRound(stage.side * (0.36 - (0.2 * strength / 256)));
            const int size = stage.side - (2 * inset);
            stage.canvas.fill({stage.cornerOf(cell) + QPoint(inset, inset), QSize(size, size)},
                              mix(ground[static_cast<std::size_t>(colourOf(cell))], stage.theme.joy,
                                  50 + (strength * 3 / 4)));
        }
    });
}

void paintWorkingCells(const Stage& stage) {
    if (!showsWorkingCells(stage) || !stage.cellsReach(smallestCellWithATick)) {
        return;
    }
    const int size = std::max(stage.camera.scaled(5), stage.side / 6);
    const int thickness = std::max(stage.camera.scaled(1.4), size / 4);
    const int offset = stage.side - size;
    stage.forEachCell([&](Cell cell) {
        const QPoint centre = stage.cornerOf(cell) + QPoint(offset, offset);
        if (worksWith(stage.exhibit.problem, cell)) {
            stage.canvas.stamp({Shape::Kind::Tick, size, thickness}, centre, stage.theme.good);
        } else {
            stage.canvas.stamp({Shape::Kind::Cross, size * 2 / 3, std::max(1, thickness * 3 / 4)}, centre,
                               stage.theme.bad);
        }
    });
}

}  // namespace gw
