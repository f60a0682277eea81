#include <QPainter>
#include <QtMath>

#include "scene/figures.h"
#include "scene/layers/layers.h"

namespace gw {
namespace {

double headingOf(Direction direction) {
    return qRadiansToDegrees(std::atan2(columnDelta(direction), -rowDelta(direction)));
}

/// At rest the walker faces the way it came. It turns during the first part of the next move.
double headingAt(const Walk& walk, double position) {
    if (walk.moveCount() == 0) {
        return 0;
    }
    const auto step = static_cast<Step>(position);
    const double before = headingOf(walk.directionAfter(std::max(step - 1, 0)));
    const double after = headingOf(walk.directionAfter(std::min(step, walk.moveCount() - 1)));
    const double turned = std::min((position - step) / 0.4, 1.0);
    return before + (std::remainder(after - before, 360) * turned * turned * (3 - (2 * turned)));
}

/// The start is round and the end is square.
void paintEnd(const PaintContext& context, Cell cell, bool isStart) {
    const double radius = std::max(context.camera.cellSize() * 0.2, 8 * context.camera.scale());
    QPointF centre = context.camera.centreOf(cell);
    // Where the two markers would cover each other, the end's steps aside.
    if (const std::optional<Cell> start = context.exhibit.start(); !isStart && start) {
        QLineF apart(context.camera.centreOf(*start), cell == start ? centre + QPointF(1, 1) : centre);
        apart.setLength(std::max(apart.length(), radius * 1.9));
        centre = apart.p2();
    }
    if (!context.isNear(centre, radius * 1.5)) {
        return;
    }
    const QRectF box(centre - QPointF(radius, radius), centre + QPointF(radius, radius));
    QPainter& painter = context.canvas.painter();
    painter.setPen(
        QPen(QColor(isStart ? context.theme.trail.front() : context.theme.trail.back()), radius / 4.5));
    painter.setBrush(QColor(context.theme.paper));
    const double rounding = isStart ? radius : radius / 3;
    painter.drawRoundedRect(box, rounding, rounding);
    painter.setPen(QColor(context.theme.ink));
    painter.setFont(Type{qRound(radius * 1.15), true}.font());
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, QChar(isStart ? u'S' : u'E'));
}

}  // namespace

double walkerRadius(const Camera& camera) {
    return std::max(camera.cellSize() * 0.31, 11 * camera.scale());
}

QRect walkerBounds(const Scene& scene, const Camera& camera) {
    const double reach = walkerRadius(camera) + 2;
    return QRectF(walkerCentre(scene, camera), QSizeF(0, 0))
        .adjusted(-reach, -reach, reach, reach)
        .toAlignedRect();
}

void paintEnds(const PaintContext& context) {
    // The walker that has arrived takes the end's place.
    const auto& index = context.exhibit.walk;
    const std::optional<Cell> end = context.exhibit.problem.ends.end;
    if (end && !(index && index->stepAt(*end) == context.scene.position && context.cellsReach(30))) {
        paintEnd(context, *end, false);
    }
    if (const std::optional<Cell> start = context.exhibit.start()) {
        paintEnd(context, *start, true);
    }
}

void paintWalker(const PaintContext& context) {
    if (context.exhibit.walk &&
        context.canvas.clip().intersects(walkerBounds(context.scene, context.camera))) {
        paintFigure(context.canvas.painter(), kindOf(context.exhibit.problem).figure,
                    walkerCentre(context.scene, context.camera), walkerRadius(context.camera),
                    headingAt(context.exhibit.walk->walk(), context.scene.position), context.theme);
    }
}

}  // namespace gw
