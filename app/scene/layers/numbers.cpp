#include <optional>

#include "scene/layers/layers.h"

namespace gw {
namespace {

constexpr double smallestType = 9;

/// The largest type, up to `share` of a cell, in which `digits` fit into `room`.
std::optional<Type> typeFitting(const Stage& stage, int digits, int room, double share, bool bold) {
    const int smallest = stage.camera.scaled(smallestType);
    // Digits are about 0.6 of the type size wide. Starting near the answer saves loading many fonts.
    const int largest = std::min(std::max(qRound(stage.side * share), smallest + 2), room * 2 / digits);
    for (Type type{largest, bold}; type.pixelSize >= smallest; --type.pixelSize) {
        if (type.digitHeight() <= room && type.digitWidth() * digits <= room) {
            return type;
        }
    }
    return std::nullopt;
}

/// Writes a number in each cell: in a corner, clear of the trail, where there is room, else on a bead
/// threaded on it.
class NumberPen {
public:
    enum class Corner : std::uint8_t { TopLeft, BottomRight, None };

    NumberPen(const Stage& stage, Count largest, Corner corner, double share, bool bold)
        : stage_(stage), corner_(corner), padding_(std::max(stage.camera.scaled(2), stage.side / 16)) {
        const int digits = digitCount(largest);
        if (corner != Corner::None) {
            type_ =
                typeFitting(stage, digits, ((stage.side - stage.trailWidth) / 2) - padding_ - 1, share, bold);
        }
        if (!type_ && corner != Corner::BottomRight && stage.cellsReach(20)) {
            corner_ = Corner::None;
            type_ = typeFitting(stage, digits, (stage.side * 4 / 5) - stage.camera.scaled(5), 0.22, bold);
        }
        digitWidth_ = type_ ? type_->digitWidth() : 0;
    }

    bool fits() const { return type_.has_value(); }
    bool beads() const { return corner_ == Corner::None; }

    void write(Cell cell, Count value, QRgb ink) const {
        const QSize size = sizeOf(value);
        const QPoint free(stage_.side - size.width(), stage_.side - size.height());
        const QPoint padding(padding_, padding_);
        const QPoint centred(free.x() / 2, free.y() / 2);
        const QPoint inCorner = corner_ == Corner::TopLeft ? padding : free - padding;
        stage_.canvas.number(value, *type_, stage_.cornerOf(cell) + (beads() ? centred : inCorner), ink);
    }

    void bead(Cell cell, Count value, QRgb colour) const {
        const QSize size = sizeOf(value);
        const int height = size.height() * 2;
        stage_.canvas.stamp({Shape::Kind::Pill, std::max(height, size.width() + size.height() - 1), height},
                            stage_.camera.centreOf(cell), colour);
    }

private:
    QSize sizeOf(Count value) const { return {digitCount(value) * digitWidth_, type_->digitHeight()}; }

    const Stage& stage_;
    Corner corner_;
    int padding_;
    std::optional<Type> type_;
    int digitWidth_ = 0;
};

/// Calls `visit(cell, step)` for each visible cell; the step may be WalkIndex::unvisited.
template <typename Visitor>
void forEachStep(const Stage& stage, const Visitor& visit) {
    if (!stage.exhibit.walk) {
        stage.forEachCell([&](Cell cell) { visit(cell, WalkIndex::unvisited); });
        return;
    }
    WalkIndex::RowReader reader(*stage.exhibit.walk, stage.cells.left, 1, stage.cells.columns());
    for (int row = stage.cells.top; row <= stage.cells.bottom; ++row) {
        int column = stage.cells.left;
        for (const Step step : reader.read(row)) {
            visit(Cell{row, column++}, step);
        }
    }
}

bool isReached(const Stage& stage, Step step) {
    return step != WalkIndex::unvisited && step <= stage.scene.position;
}

/// `faintInk` is for cells that the walker has not reached.
void writeNumber(const Stage& stage, const NumberPen& pen, Cell cell, Step step, Count value, QRgb ink,
                 QRgb faintInk) {
    const bool reached = isReached(stage, step);
    if (pen.beads()) {
        pen.bead(cell, value,
                 reached ? stage.theme.trail[stage.shadeAt(step)] : stage.cellColour(colourOf(cell)));
        ink = stage.theme.paper;
    }
    pen.write(cell, value, reached ? ink : faintInk);
}

}  // namespace

void paintNumbers(const Stage& stage) {
    using Corner = NumberPen::Corner;
    const Exhibit& exhibit = stage.exhibit;
    const Theme& theme = stage.theme;
    if (!stage.scene.layers.numbers || stage.cells.empty() || exhibit.pending) {
        return;
    }
    // Diagonals run through the corners, and a coaster's first corner is for its joy.
    Corner visitCorner = exhibit.rules.kingMoves ? Corner::None : Corner::TopLeft;
    if (const JoyTable& joy = exhibit.rules.joy; !joy.empty()) {
        const NumberPen pen(stage, exhibit.joy.highest, Corner::TopLeft, 0.2, true);
        if (pen.fits()) {
            forEachStep(stage, [&](Cell cell, Step step) {
                writeNumber(stage, pen, cell, step, joy[cell], theme.ink, theme.ink);
            });
        }
        if (!pen.fits() || pen.beads()) {
            return;
        }
        visitCorner = Corner::BottomRight;
    }
    const bool secondary = visitCorner == Corner::BottomRight;
    const NumberPen pen(stage, exhibit.freeColours.total(), visitCorner, secondary ? 0.11 : 0.15, false);
    if (!pen.fits() || !exhibit.walk) {
        return;
    }
    forEachStep(stage, [&](Cell cell, Step step) {
        if (isReached(stage, step) || (step != WalkIndex::unvisited && stage.scene.layers.ahead)) {
            const QRgb faint = mix(stage.cellColour(colourOf(cell)), theme.softInk, 170);
            writeNumber(stage, pen, cell, step, step + 1, secondary ? theme.softInk : theme.ink, faint);
        }
    });
}

}  // namespace gw
