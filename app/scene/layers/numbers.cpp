#include <optional>
#include <span>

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
    /// For a cell's joy where the problem has that, and else for its visits. Nothing where no number is
    /// written.
    static std::optional<NumberPen> of(const PaintContext& context) {
        const Exhibit& exhibit = context.exhibit;
        const Problem& problem = exhibit.problem;
        const bool isJoy = problem.seeksJoy();
        if (!context.scene.layers.numbers || !context.cellsReach(20) || exhibit.is<shown::Pending>() ||
            exhibit.hasPuzzleLook() || (!isJoy && !exhibit.walk)) {
            return std::nullopt;
        }
        const int digits =
            digitCount(isJoy ? Count{exhibit.measures.joy.highest}
                             : std::max(problem.terrain.freeColours().total(),
                                        problem.mayRepeat() ? Count{exhibit.moveCount()} + 1 : 0));
        // Diagonals run through the corners.
        const int corner = problem.terrain.hasDiagonals()
                               ? 0
                               : ((context.side - context.trailWidth) / 2) - paddingOf(context) -
                                     std::max(1, context.side / 30);
        if (const std::optional<Type> type =
                typeFitting(context, digits, corner, isJoy ? 0.21 : 0.145, isJoy)) {
            return NumberPen(context, *type, digits, false);
        }
        const std::optional<Type> type =
            typeFitting(context, digits, roomOnABead(context.side, context.camera.scale()), 0.18, isJoy);
        return type ? std::optional(NumberPen(context, *type, digits, true)) : std::nullopt;
    }

    bool beads() const { return beads_; }
    /// A long joy value lies above the middle where it can, clear of the markers, the car and a label.
    int raise() const { return raise_; }
    /// Every how many visits one is numbered: beads on every cell can leave too little of the trail to
    /// follow.
    Step spacing() const {
        return beads_ && !context_.exhibit.problem.seeksJoy() &&
                       2 * ((digits_ * type_.digitWidth()) + type_.digitHeight()) > context_.side
                   ? 5
                   : 1;
    }

    QRect boxOf(Cell cell, Count value) const {
        const QSize size = sizeOf(value);
        const QPoint centred((context_.side - size.width()) / 2,
                             ((context_.side - size.height()) / 2) - raise_);
        return {context_.cornerOf(cell) + (beads_ ? centred : QPoint(padding_, padding_ * 5 / 4)), size};
    }
    void write(Cell cell, Count value, QRgb ink) const {
        context_.canvas.number(value, type_, boxOf(cell, value).topLeft(), ink);
    }

    /// The visits of a cell that is entered again: one in each corner, or else on beads one above another.
    bool hasRoomFor(int count) const {
        return !beads() || ((count * 3) + 1) * type_.digitHeight() <= 2 * context_.side;
    }
    int loweringOf(int count, int index) const {
        return ((2 * index) + 1 - count) * type_.digitHeight() * 3 / 4;
    }
    void writeOneOf(int count, int index, Cell cell, Count value, QRgb ink) const {
        const QSize size = sizeOf(value);
        const QPoint free(context_.side - size.width(), context_.side - size.height());
        QPoint place(index == 0 || index == 3 ? padding_ : free.x() - padding_,
                     index % 2 == 0 ? padding_ * 5 / 4 : free.y() - (padding_ * 5 / 4));
        if (beads()) {
            place = {free.x() / 2, (free.y() / 2) + loweringOf(count, index)};
        }
        context_.canvas.number(value, type_, context_.cornerOf(cell) + place, ink);
    }

    void bead(Cell cell, Count value, QRgb colour, int lowered = 0) const {
        const QSize size = sizeOf(value);
        const int height = size.height() * 2;
        context_.canvas.stamp({Shape::Kind::Pill, std::max(height, size.width() + size.height() - 1), height},
                              context_.camera.centreOf(cell) + QPointF(0, lowered), colour);
    }

private:
    NumberPen(const PaintContext& context, Type type, int digits, bool beads)
        : context_(context),
          type_(type),
          widths_(type.widths()),
          digits_(digits),
          padding_(paddingOf(context)),
          raise_(beads && context.exhibit.problem.seeksJoy() && context.cellsReach(44) ? context.side * 8 / 25
                                                                                       : 0),
          beads_(beads) {}

    static int paddingOf(const PaintContext& context) {
        return std::max(context.camera.scaled(2), context.side / 14);
    }
    QSize sizeOf(Count value) const { return {widths_.of(value), type_.digitHeight()}; }

    const PaintContext& context_;
    Type type_;
    DigitWidths widths_;
    int digits_;  // of the largest number
    int padding_;
    int raise_;
    bool beads_;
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

/// `unreachedInk` is for cells that the walker has not come to.
void writeNumber(const PaintContext& context, const NumberPen& pen, Cell cell, Step step, Count value,
                 QRgb unreachedInk) {
    const bool reached = isReached(context, step);
    const bool isThreaded = reached && pen.beads() && pen.raise() == 0;
    if (pen.beads()) {
        pen.bead(cell, value,
                 isThreaded ? context.theme.trail[context.shadeAt(step)] : context.cellColour(colourOf(cell)),
                 -pen.raise());
    }
    pen.write(cell, value, isThreaded ? context.theme.paper : (reached ? context.theme.ink : unreachedInk));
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
    const bool written = context.scene.layers.numbers && context.map == nullptr &&
                         (exhibit.walk || exhibit.problem.seeksJoy());
    return (written && context.cellsReach(20)) ||
           (!exhibit.explanation.badges.empty() && context.cellsReach(10));
}

bool numbersEveryCell(const PaintContext& context) {
    const std::optional<NumberPen> pen = NumberPen::of(context);
    return pen && pen->spacing() == 1;
}

void paintJoyPlates(const PaintContext& context) {
    const Exhibit& exhibit = context.exhibit;
    const std::optional<NumberPen> pen = exhibit.problem.seeksJoy() ? NumberPen::of(context) : std::nullopt;
    if (!pen || pen->beads()) {
        return;
    }
    for (const Mark& mark : exhibit.explanation.marks) {
        for (const CellRect& cells :
             isTextured(mark.style) ? std::span(mark.area) : std::span<const CellRect>()) {
            for (const Cell cell : cellsOf(cells.intersected(context.cells))) {
                const QRect box = pen->boxOf(cell, exhibit.problem.joy[cell]);
                context.canvas.fill(
                    {context.cornerOf(cell), box.bottomRight() + (QPoint(1, 1) * (box.height() / 3))},
                    context.cellColour(colourOf(cell)));
            }
        }
    }
}

void paintNumbers(const PaintContext& context) {
    const std::optional<NumberPen> fitting = NumberPen::of(context);
    if (!fitting || context.cells.empty()) {
        return;
    }
    const NumberPen& pen = *fitting;
    const Problem& problem = context.exhibit.problem;
    if (problem.seeksJoy()) {
        forEachStep(context, [&](Cell cell, Step step) {
            writeNumber(context, pen, cell, step, problem.joy[cell], context.theme.ink);
        });
        return;
    }
    const Step spacing = pen.spacing();
    forEachStep(context, [&](Cell cell, Step step) {
        if (problem.mayRepeat() && writeEveryVisit(context, pen, cell)) {
            return;
        }
        if ((step + 1) % spacing == 0 &&
            (isReached(context, step) || (step != WalkIndex::unvisited && context.scene.layers.ahead))) {
            writeNumber(context, pen, cell, step, step + 1, context.theme.softCellInk);
        }
    });
}

}  // namespace gw
