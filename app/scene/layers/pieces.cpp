#include <QPainter>
#include <QtMath>
#include <algorithm>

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

bool hasArrived(const Scene& scene) {
    return scene.exhibit->walk && scene.position >= scene.exhibit->moveCount();
}

/// On a map the dock is what is dragged, so a robot that is back on it is not drawn over it.
bool showsWalker(const PaintContext& context) {
    const Exhibit& exhibit = context.exhibit;
    return exhibit.walk && !exhibit.hasPuzzleLook() &&
           !(context.map != nullptr && hasArrived(context.scene) && exhibit.walk->walk().isLoop());
}

/// Sad at the end of a best try, at the fault of a checked answer, and where an own walk is lost.
Mood moodOf(const Scene& scene) {
    const Exhibit& exhibit = *scene.exhibit;
    bool fails = exhibit.explanation.tone == Tone::Bad || exhibit.isLost();
    if (const Answer* const answer = exhibit.answer()) {
        // Our walk is right, even under the verdict on a wrong answer.
        fails = answer->verdict() == Verdict::Impossible;
    } else if (const Slide* const slide = exhibit.as<Slide>()) {
        fails =
            slide->tone == Tone::Bad || std::ranges::count(slide->marks, MarkStyle::Lost, &Mark::style) > 0;
    }
    return fails && hasArrived(scene) ? Mood::Sad : Mood::Glad;
}

double markerRadius(const Camera& camera) {
    return std::max(camera.cellSize() * 0.2, 8 * camera.scale());
}

/// `point`, or the nearest place that is `distance` from `other`.
QPointF clearOf(QPointF point, QPointF other, double distance) {
    QLineF apart(other, point == other ? point + QPointF(1, 1) : point);
    apart.setLength(std::max(apart.length(), distance));
    return apart.p2();
}

/// The start is round and the end is square.
void paintEnd(const PaintContext& context, Cell cell, bool isStart) {
    const Camera& camera = context.camera;
    const double radius =
        std::max(markerRadius(camera), context.exhibit.hasPuzzleLook() ? context.side * 0.28 : 0);
    QPointF centre = camera.centreOf(cell);
    // The end's marker steps aside from the start's, and that from a walker that has come to rest over it.
    if (const std::optional<Cell> start = context.exhibit.start(); !isStart && start) {
        centre = clearOf(centre, camera.centreOf(*start), radius * 1.9);
    } else if (isStart && showsWalker(context) && hasArrived(context.scene) &&
               context.exhibit.moveCount() > 0 && !context.cellsReach(20)) {
        centre = clearOf(centre, walkerCentre(context.scene, camera), walkerRadius(camera) + (radius * 0.8));
    }
    if (!context.isNear(centre, radius * 1.5)) {
        return;
    }
    const QRectF box(centre - QPointF(radius, radius), centre + QPointF(radius, radius));
    QPainter& painter = context.canvas.painter();
    painter.setPen(QPen(QColor(isStart ? context.theme.trail.front() : context.theme.trail.back()),
                        std::max(radius / 6, 1.6 * camera.scale())));
    painter.setBrush(QColor(context.theme.paper));
    const double rounding = isStart ? radius : radius / 3;
    painter.drawRoundedRect(box, rounding, rounding);
    painter.setPen(QColor(context.theme.ink));
    painter.setFont(Type{qRound(radius * 1.1), true}.font());
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, QChar(isStart ? u'S' : u'E'));
}

}  // namespace

double walkerRadius(const Camera& camera) {
    return std::max(camera.cellSize() * 0.31, 11 * camera.scale());
}

QRect walkerBounds(const Scene& scene, const Camera& camera) {
    // With room for the start's marker, which steps aside as it arrives.
    const double reach =
        walkerRadius(camera) + 2 +
        (hasArrived(scene) && camera.cellSize() < camera.scaled(20) ? 2 * markerRadius(camera) : 0);
    return QRectF(walkerCentre(scene, camera), QSizeF(0, 0))
        .adjusted(-reach, -reach, reach, reach)
        .toAlignedRect();
}

void paintEnds(const PaintContext& context) {
    if (const Problem& problem = context.exhibit.problem; context.exhibit.hasPuzzleLook()) {
        for (const Cell cell : problem.clues ? std::vector<Cell>() : problem.ends.chosen()) {
            paintEnd(context, cell, cell == problem.ends.start);
        }
        return;
    }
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
    if (showsWalker(context) && context.scene.layers.walker &&
        context.canvas.clip().intersects(walkerBounds(context.scene, context.camera))) {
        paintFigure(context.canvas.painter(), kindOf(context.exhibit.problem).figure,
                    walkerCentre(context.scene, context.camera), walkerRadius(context.camera),
                    headingAt(context.exhibit.walk->walk(), context.scene.position), context.theme,
                    moodOf(context.scene));
    }
}

}  // namespace gw
