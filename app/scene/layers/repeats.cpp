#include "scene/layers/layers.h"

namespace gw {
namespace {

/// The repeats that enter `cells` and have begun.
std::vector<Run> repeatsBegunIn(const PaintContext& context, CellRect cells) {
    std::vector<Run> repeats;
    if (context.exhibit.walk && context.exhibit.problem.mayRepeat() && !context.cells.empty()) {
        for (int row = cells.top; row <= cells.bottom; ++row) {
            std::ranges::copy_if(context.exhibit.walk->repeatsIn(row, cells.left, cells.right),
                                 std::back_inserter(repeats),
                                 [&](const Run& run) { return run.firstStep < context.scene.position; });
        }
    }
    return repeats;
}

/// A way that is taken twice. The first pass keeps to its right, and the second takes the other lane.
struct Road {
    Run first;
    Run second;
};

std::optional<Run> firstPassOf(const Run& repeat, const WalkIndex& index) {
    const Walk& walk = index.walk();
    // No sensible walk enters a cell more often, and a senseless one must not slow the painting.
    constexpr std::size_t mostVisits = 6;
    const std::span<const Run> later =
        index.repeatsIn(repeat.to().row, repeat.to().column, repeat.to().column);
    for (std::size_t visit = 0; visit <= std::min(later.size(), mostVisits); ++visit) {
        const Step step = visit == 0 ? *index.stepAt(repeat.to()) : later[visit - 1].lastStep();
        if (step >= repeat.lastStep()) {
            break;
        }
        if (step > 0 && walk.directionAfter(step - 1) == repeat.direction) {
            return Run{repeat.from, step - 1, 1, repeat.direction};
        }
        if (walk.directionAfter(step) == opposite(repeat.direction)) {
            return Run{repeat.to(), step, 1, opposite(repeat.direction)};
        }
    }
    return std::nullopt;
}

class RoadPen {
public:
    explicit RoadPen(const PaintContext& context)
        : context_(context),
          lane_(std::max(2, std::min(context.trailWidth, context.side / 5))),
          gap_(std::max(1, lane_ / 3)) {
        // Of one parity with the cell, so that the road lies on its middle.
        gap_ += (context.side - gap_) % 2;
    }

    void caps(const Road& road) const {
        const QRgb colour = shadeOf(road.second);
        context_.canvas.stamp(Shape::disc(width()), context_.camera.centreOf(road.second.from), colour);
        if (isWhole(road)) {
            context_.canvas.stamp(Shape::disc(width()), context_.camera.centreOf(road.second.to()), colour);
        }
    }
    void lanes(const Road& road) const { context_.canvas.fill(band(road, 0, width()), shadeOf(road.second)); }
    void firstLane(const Road& road) const {
        context_.canvas.fill(band(road, sideOf(road), lane_), shadeOf(road.first));
    }
    void middle(const Road& road) const {
        const int reach = gap_ / 2;
        const QPoint along(std::abs(columnDelta(road.first.direction)) * reach,
                           std::abs(rowDelta(road.first.direction)) * reach);
        const QRect line = band(road, 0, gap_);
        context_.canvas.fill(QRect(line.topLeft() - along, line.bottomRight() + along), context_.theme.paper);
    }
    void arrows(const Road& road) const {
        if (isWhole(road) && context_.cellsReach(30)) {
            for (const auto& [run, side] :
                 {std::pair{road.first, sideOf(road)}, {road.second, -sideOf(road)}}) {
                context_.canvas.stamp({Shape::Kind::Arrow, lane_ * 2 / 3, 0, run.direction},
                                      QRectF(band(road, side, lane_)).center(), context_.theme.paper);
            }
        }
    }

private:
    int width() const { return (2 * lane_) + gap_; }
    bool isWhole(const Road& road) const { return road.second.lastStep() <= context_.scene.position; }
    QRgb shadeOf(const Run& run) const { return context_.theme.trail[context_.shadeAt(run.firstStep)]; }
    /// 1 where the first pass has its right hand towards higher rows or columns, else -1.
    static int sideOf(const Road& road) {
        return columnDelta(road.first.direction) - rowDelta(road.first.direction);
    }

    /// As far as the second pass has come: along the middle, or along the edge on that side.
    QRect band(const Road& road, int side, int thickness) const {
        const Run& run = road.second;
        const int length = qRound(std::min(context_.scene.position - run.firstStep, 1.0) * context_.side);
        const bool backwards = run.direction == Direction::Up || run.direction == Direction::Left;
        const int along = (context_.side / 2) - (backwards ? length : 0);
        const int across = (context_.side - thickness + (side * (width() - thickness))) / 2;
        const QPoint corner = context_.cornerOf(run.from);
        return rowDelta(run.direction) == 0
                   ? QRect(corner.x() + along, corner.y() + across, length, thickness)
                   : QRect(corner.x() + across, corner.y() + along, thickness, length);
    }

    const PaintContext& context_;
    int lane_;
    int gap_;
};

}  // namespace

void paintRepeatedCells(const PaintContext& context) {
    const Exhibit& exhibit = context.exhibit;
    for (const Run& repeat : repeatsBegunIn(context, context.cells)) {
        if (repeat.lastStep() > context.scene.position ||
            !std::ranges::binary_search(exhibit.measures.repeatSteps, repeat.lastStep())) {
            continue;
        }
        if (context.cellsReach(10)) {
            const int diameter = context.side - (context.cellsReach(44) ? 2 * (context.side / 6) : 0);
            const QPointF centre = context.camera.centreOf(repeat.to());
            const int casing = context.camera.scaled(1);
            context.canvas.stamp(Shape::disc(diameter - (2 * casing)), centre,
                                 mix(context.theme.spotlight, context.theme.paper, 90));
            context.canvas.stamp({Shape::Kind::Ring, diameter, casing}, centre, context.theme.warning);
        } else {
            context.canvas.fill(context.camera.rectOf(CellRect::of(repeat.to())), context.theme.spotlight);
        }
    }
}

void paintLanes(const PaintContext& context) {
    if (!context.cellsReach(10)) {
        return;
    }
    std::vector<Road> roads;
    for (const Run& repeat : repeatsBegunIn(context, context.cells.grown(1))) {
        if (const std::optional<Run> first = firstPassOf(repeat, *context.exhibit.walk)) {
            roads.push_back({*first, repeat});
        }
    }
    const RoadPen pen(context);
    for (const auto part :
         {&RoadPen::caps, &RoadPen::lanes, &RoadPen::firstLane, &RoadPen::middle, &RoadPen::arrows}) {
        for (const Road& road : roads) {
            (pen.*part)(road);
        }
        context.canvas.endLayer();
    }
}

}  // namespace gw
