#include <optional>

#include "scene/layers/layers.h"

namespace gw {
namespace {

constexpr double smallestType = 9;

int roomOnABead(int side, double scale) {
    return (side * 4 / 5) - qRound(5 * scale);
}

/// The largest type, up to `share` of a cell, in which `digits` fit into `room`.
std::optional<Type> typeFitting(const PaintContext& context, int digits, int room, double share, bool bold) {
    const int smallest = context.camera.scaled(smallestType);
    // Digits are about 0.6 of the type size wide. Starting near the answer saves loading many fonts.
    const int largest = std::min(std::max(qRound(context.side * share), smallest + 2), room * 2 / digits);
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

    NumberPen(const PaintContext& context, Count largest, Corner corner, double share, bool bold)
        : context_(context),
          corner_(corner),
          padding_(std::max(context.camera.scaled(2), context.side / 16)) {
        const int digits = digitCount(largest);
        if (corner != Corner::None) {
            type_ = typeFitting(context, digits, ((context.side - context.trailWidth) / 2) - padding_ - 1,
                                share, bold);
        }
        if (!type_ && corner != Corner::BottomRight && context.cellsReach(20)) {
            corner_ = Corner::None;
            type_ =
                typeFitting(context, digits, roomOnABead(context.side, context.camera.scale()), 0.22, bold);
        }
        digitWidth_ = type_ ? type_->digitWidth() : 0;
    }

    bool fits() const { return type_.has_value(); }
    bool beads() const { return corner_ == Corner::None; }
    /// Whether beads on every cell would leave too little of the trail to follow.
    bool hidesTrail(Count largest) const {
        return beads() && 2 * (sizeOf(largest).width() + sizeOf(largest).height()) > context_.side;
    }

    void write(Cell cell, Count value, QRgb ink) const {
        const QSize size = sizeOf(value);
        const QPoint free(context_.side - size.width(), context_.side - size.height());
        const QPoint padding(padding_, padding_);
        const QPoint centred(free.x() / 2, free.y() / 2);
        const QPoint inCorner = corner_ == Corner::TopLeft ? padding : free - padding;
        context_.canvas.number(value, *type_, context_.cornerOf(cell) + (beads() ? centred : inCorner), ink);
    }

    /// The visits of a cell that is entered again: one in each corner, or else on beads one above another.
    bool hasRoomFor(int count) const {
        return !beads() || ((count * 3) + 1) * type_->digitHeight() <= 2 * context_.side;
    }
    int loweringOf(int count, int index) const {
        return ((2 * index) + 1 - count) * type_->digitHeight() * 3 / 4;
    }
    void writeOneOf(int count, int index, Cell cell, Count value, QRgb ink) const {
        const QSize size = sizeOf(value);
        const QPoint free(context_.side - size.width(), context_.side - size.height());
        QPoint place(index == 0 || index == 3 ? padding_ : free.x() - padding_,
                     index % 2 == 0 ? padding_ : free.y() - padding_);
        if (beads()) {
            place = {free.x() / 2, (free.y() / 2) + loweringOf(count, index)};
        }
        context_.canvas.number(value, *type_, context_.cornerOf(cell) + place, ink);
    }

    void bead(Cell cell, Count value, QRgb colour, int lowered = 0) const {
        const QSize size = sizeOf(value);
        const int height = size.height() * 2;
        context_.canvas.stamp({Shape::Kind::Pill, std::max(height, size.width() + size.height() - 1), height},
                              context_.camera.centreOf(cell) + QPointF(0, lowered), colour);
    }

private:
    QSize sizeOf(Count value) const { return {digitCount(value) * digitWidth_, type_->digitHeight()}; }

    const PaintContext& context_;
    Corner corner_;
    int padding_;
    std::optional<Type> type_;
    int digitWidth_ = 0;
};

/// Calls `visit(cell, step)` for each visible cell; the step may be WalkIndex::unvisited.
template <typename Visitor>
void forEachStep(const PaintContext& context, const Visitor& visit) {
    if (!context.exhibit.walk) {
        context.forEachCell([&](Cell cell) { visit(cell, WalkIndex::unvisited); });
        return;
    }
    WalkIndex::RowReader reader(*context.exhibit.walk, context.cells.left, 1, context.cells.columns());
    for (int row = context.cells.top; row <= context.cells.bottom; ++row) {
        int column = context.cells.left;
        for (const Step step : reader.read(row)) {
            visit(Cell{row, column++}, step);
        }
    }
}

bool isReached(const PaintContext& context, Step step) {
    return step != WalkIndex::unvisited && step <= context.scene.position;
}

/// `faintInk` is for cells that the walker has not reached.
void writeNumber(const PaintContext& context, const NumberPen& pen, Cell cell, Step step, Count value,
                 QRgb ink, QRgb faintInk) {
    const bool reached = isReached(context, step);
    if (pen.beads()) {
        pen.bead(cell, value,
                 reached ? context.theme.trail[context.shadeAt(step)] : context.cellColour(colourOf(cell)));
        ink = context.theme.paper;
    }
    pen.write(cell, value, reached ? ink : faintInk);
}

/// False for a cell that has had one visit at most so far, or has no room for more.
bool writeEveryVisit(const PaintContext& context, const NumberPen& pen, Cell cell) {
    const WalkIndex& index = *context.exhibit.walk;
    if (index.repeatsIn(cell.row, cell.column, cell.column).empty()) {
        return false;
    }
    std::vector<Step> steps = index.stepsAt(cell, context.exhibit.problem.countsReturn());
    std::erase_if(steps, [&](Step step) { return !isReached(context, step); });
    const int count = static_cast<int>(std::min<std::size_t>(steps.size(), 4));
    if (count < 2 || !pen.hasRoomFor(count)) {
        return false;
    }
    for (int visit = 0; visit < count && pen.beads(); ++visit) {
        pen.bead(cell, steps[visit] + 1, context.theme.trail[context.shadeAt(steps[visit])],
                 pen.loweringOf(count, visit));
    }
    for (int visit = 0; visit < count; ++visit) {
        pen.writeOneOf(count, visit, cell, steps[visit] + 1,
                       pen.beads() ? context.theme.paper : context.theme.ink);
    }
    return true;
}

}  // namespace

int smallestCellShowing(Count value) {
    const int width = Type{static_cast<int>(smallestType), true}.digitWidth() * digitCount(value);
    int side = 20;
    while (roomOnABead(side, 1) < std::max(width, Type{static_cast<int>(smallestType)}.digitHeight())) {
        ++side;
    }
    return side;
}

bool showsNumbers(const PaintContext& context) {
    const Exhibit& exhibit = context.exhibit;
    const bool written = context.scene.layers.numbers && (exhibit.walk || exhibit.problem.seeksJoy());
    return (written && context.cellsReach(20)) ||
           (!exhibit.explanation.badges.empty() && context.cellsReach(10));
}

void paintNumbers(const PaintContext& context) {
    using Corner = NumberPen::Corner;
    const Exhibit& exhibit = context.exhibit;
    const Theme& theme = context.theme;
    if (!context.scene.layers.numbers || context.cells.empty() || exhibit.is<shown::Pending>()) {
        return;
    }
    // Diagonals run through the corners, and a cell's joy takes the first one.
    Corner visitCorner = exhibit.problem.terrain.hasDiagonals() ? Corner::None : Corner::TopLeft;
    if (const JoyTable& joy = exhibit.problem.joy; exhibit.problem.seeksJoy()) {
        const NumberPen pen(context, exhibit.measures.joy.highest, Corner::TopLeft, 0.2, true);
        if (pen.fits()) {
            forEachStep(context, [&](Cell cell, Step step) {
                writeNumber(context, pen, cell, step, joy[cell], theme.ink, theme.ink);
            });
        }
        if (!pen.fits() || pen.beads()) {
            return;
        }
        visitCorner = Corner::BottomRight;
    }
    const bool secondary = visitCorner == Corner::BottomRight;
    const Count largest = std::max(exhibit.problem.terrain.freeColours().total(),
                                   exhibit.problem.mayRepeat() ? Count{exhibit.moveCount()} + 1 : 0);
    const NumberPen pen(context, largest, visitCorner, secondary ? 0.11 : 0.15, false);
    if (!pen.fits() || !exhibit.walk) {
        return;
    }
    const Step spacing = pen.hidesTrail(largest) ? 5 : 1;
    forEachStep(context, [&](Cell cell, Step step) {
        if (exhibit.problem.mayRepeat() && writeEveryVisit(context, pen, cell)) {
            return;
        }
        if ((step + 1) % spacing == 0 &&
            (isReached(context, step) || (step != WalkIndex::unvisited && context.scene.layers.ahead))) {
            const QRgb faint = mix(context.cellColour(colourOf(cell)), theme.softInk, 170);
            writeNumber(context, pen, cell, step, step + 1, secondary ? theme.softInk : theme.ink, faint);
        }
    });
}

}  // namespace gw
