#include <QLinearGradient>
#include <QPainter>
#include <cmath>

#include "scene/layers/layers.h"

namespace gw {
namespace {

/// Draws parts of runs at one width. Steps may be fractions, since the trail ends under a gliding walker.
class TrailPen {
public:
    TrailPen(const PaintContext& context, int width)
        : context_(context), width_(width), inset_((context.side - width) / 2), round_(width >= 5) {}

    void stroke(const Run& run, double first, double last, QRgb firstColour, QRgb lastColour) const {
        if (isDiagonal(run.direction)) {
            strokeDiagonal(run, first, last, firstColour, lastColour);
        } else {
            strokeStraight(run, qRound((first - run.firstStep) * context_.side),
                           qRound((last - run.firstStep) * context_.side), firstColour);
        }
    }

    /// Nearly every run of a dense walk, so it is kept to whole numbers.
    void strokeWhole(const Run& run, QRgb colour) const {
        if (isDiagonal(run.direction)) {
            strokeDiagonal(run, run.firstStep, run.lastStep(), colour, colour);
        } else {
            strokeStraight(run, 0, run.length * context_.side, colour);
        }
    }

    /// Thin lines have square corners, which their strokes already cover.
    void joint(Cell cell, QRgb colour) const {
        if (round_) {
            context_.canvas.stamp(Shape::disc(width_), context_.camera.centreOf(cell), colour);
        }
    }

private:
    /// `first` and `last` are in pixels from the start of the run.
    void strokeStraight(const Run& run, int first, int last, QRgb colour) const {
        const bool backwards = run.direction == Direction::Up || run.direction == Direction::Left;
        const int trim = round_ ? width_ / 2 : 0;
        const int offset = (backwards ? -last : first) + trim;
        const int length = last - first + width_ - (2 * trim);
        const QPoint corner = context_.cornerOf(run.from) + QPoint(inset_, inset_);
        context_.canvas.fill(rowDelta(run.direction) == 0
                                 ? QRect(corner.x() + offset, corner.y(), length, width_)
                                 : QRect(corner.x(), corner.y() + offset, width_, length),
                             colour);
    }

    void strokeDiagonal(const Run& run, double first, double last, QRgb firstColour, QRgb lastColour) const {
        const QPointF from = context_.camera.centreOf(run.from);
        const QPointF along = context_.camera.centreOf(run.to()) - from;
        const QLineF line(from + (along * (first - run.firstStep)), from + (along * (last - run.firstStep)));
        constexpr int largestStamp = 64;
        if (last - first == 1 && context_.side <= largestStamp) {
            context_.canvas.stamp({Shape::Kind::Diagonal, context_.side, width_, run.direction},
                                  line.center(), mix(firstColour, lastColour, 128));
            return;
        }
        QLinearGradient gradient(line.p1(), line.p2());
        gradient.setStops({{0, QColor(firstColour)}, {1, QColor(lastColour)}});
        // A filled outline, because Qt writes a pen's gradient to SVG as black.
        const QPointF aside =
            QPointF(-along.y(), along.x()) * (width_ / (2 * std::hypot(along.x(), along.y())));
        QPainter& painter = context_.canvas.painter();
        painter.setPen(Qt::NoPen);
        painter.setBrush(firstColour == lastColour ? QBrush(firstColour) : QBrush(gradient));
        painter.drawPolygon(
            QList<QPointF>{line.p1() + aside, line.p2() + aside, line.p2() - aside, line.p1() - aside});
    }

    const PaintContext& context_;
    int width_;
    int inset_;
    bool round_;
};

template <typename Visitor>
void forEachVisibleRun(const PaintContext& context, const Visitor& visit) {
    if (context.exhibit.walk && !context.cells.empty()) {
        // A move that leaves a visible cell enters one next to it.
        context.exhibit.walk->forEachRunIn(context.cells.grown(1), visit);
    }
}

/// One stroke for each shade that the part passes through.
void strokeInShades(const PaintContext& context, const TrailPen& pen, const Run& run, double last) {
    const auto& shades = context.theme.trail;
    const int lastShade = context.shadeAt(last);
    int shade = context.shadeAt(run.firstStep);
    double from = run.firstStep;
    for (; shade < lastShade && !isDiagonal(run.direction); ++shade) {
        const double to = std::min((shade + 1) / context.shadesPerStep, last);
        // Two pixels of overlap, or a PDF viewer shows a hairline between two shades.
        pen.stroke(run, from, std::min(to + (2.0 / context.side), last), shades[shade], shades[shade]);
        from = to;
    }
    pen.stroke(run, from, last, shades[shade], shades[lastShade]);
}

}  // namespace

void paintWalkAhead(const PaintContext& context) {
    const double position = context.scene.position;
    // In a smaller cell, the line would hide its colour.
    if (!context.scene.layers.ahead || !context.exhibit.pieces().ways.empty() ||
        position >= context.exhibit.moveCount() || (context.map == nullptr && !context.cellsReach(9))) {
        return;
    }
    const TrailPen pen(context, std::clamp(context.side / 40, context.camera.scaled(1), 4));
    // In small cells it is half of all that is seen, and would drown the trail.
    const QRgb colour =
        mix(context.theme.plainCell(), context.theme.softInk, context.cellsReach(20) ? 256 : 140);
    forEachVisibleRun(context, [&](const Run& run) {
        if (run.firstStep >= position) {
            pen.strokeWhole(run, colour);
        } else if (run.lastStep() > position) {
            pen.stroke(run, position, run.lastStep(), colour, colour);
        }
    });
}

void paintTrail(const PaintContext& context) {
    if (context.scene.insteadOfTrail) {
        context.scene.insteadOfTrail(context.trailWidth);
        return;
    }
    const double position = context.scene.position;
    const TrailPen pen(context, context.trailWidth);
    forEachVisibleRun(context, [&](const Run& run) {
        if (run.firstStep >= position) {
            return;
        }
        if (run.lastStep() > position) {
            strokeInShades(context, pen, run, position);
            return;
        }
        const int shade = context.shadeAt(run.lastStep());
        if (shade == context.shadeAt(run.firstStep)) {
            pen.strokeWhole(run, context.theme.trail[shade]);
        } else {
            strokeInShades(context, pen, run, run.lastStep());
        }
        pen.joint(run.to(), context.theme.trail[shade]);
    });
}

void paintArrows(const PaintContext& context) {
    if (!context.cellsReach(context.map != nullptr ? 28 : 14) || context.exhibit.hasPuzzleLook() ||
        (!context.exhibit.problem.seeksJoy() && numbersEveryCell(context))) {
        return;
    }
    const int spacing = context.cellsReach(34) ? 1 : 3;
    const int size = qRound(context.trailWidth * 0.7);
    forEachVisibleRun(context, [&](const Run& run) {
        for (int move = 0; move < run.length && run.firstStep + move + 0.5 < context.scene.position; ++move) {
            const Cell from = moved(run.from, run.direction, move);
            const Cell to = moved(from, run.direction);
            const int edge =
                from.row == to.row ? std::max(from.column, to.column) : std::max(from.row, to.row);
            if ((edge + 1) % spacing == 0) {
                context.canvas.stamp({Shape::Kind::Arrow, size, 0, run.direction},
                                     (context.camera.centreOf(from) + context.camera.centreOf(to)) / 2,
                                     context.theme.paper);
            }
        }
    });
}

void paintSparseWalk(const PaintContext& context) {
    constexpr std::size_t mostRuns = 5000;
    const auto& index = context.exhibit.walk;
    if (!index || index->walk().runCount() > mostRuns ||
        index->walk().visitCount() * 20 > context.exhibit.problem.terrain.freeColours().total()) {
        return;
    }
    for (const Run& whole : index->walk().runs()) {
        const Step last = std::min(whole.lastStep(), static_cast<Step>(context.scene.position));
        const int stride = isDiagonal(whole.direction) ? 1 : whole.length;
        for (Step first = whole.firstStep; first < last; first += stride) {
            const Run run = whole.between(first, std::min(first + stride, last));
            context.canvas.fill(
                context.camera.rectOf(CellRect::spanning(run.from, run.to())).adjusted(0, 0, 1, 1),
                context.theme.trail[context.shadeAt(first)]);
        }
    }
}

}  // namespace gw
