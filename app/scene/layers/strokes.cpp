#include <QPainter>
#include <QPainterPath>
#include <QtMath>
#include <algorithm>
#include <vector>

#include "scene/layers/layers.h"

namespace gw {
namespace {

/// An empty one where the exhibit is none.
const Slide& slideOf(const PaintContext& context) {
    static const Slide none;
    return context.exhibit.is<Slide>() ? *context.exhibit.as<Slide>() : none;
}

QColor translucent(QRgb colour, int alpha) {
    return {qRed(colour), qGreen(colour), qBlue(colour), alpha};
}

/// As far as `position`, and only where it is in view.
QPainterPath pathOf(const PaintContext& context, const Walk& walk, double position) {
    const CellRect near = context.cells.grown(1);
    QPainterPath path;
    for (const Run& run : walk.runsBetween(0, qCeil(position))) {
        const CellRect seen = CellRect::spanning(run.from, run.to()).intersected(near);
        if (seen.empty()) {
            continue;
        }
        const QRectF limits(context.camera.centreOf({seen.top, seen.left}),
                            context.camera.centreOf({seen.bottom, seen.right}));
        const QLineF line(context.camera.centreOf(run.from), context.camera.centreOf(run.to()));
        const auto pointAt = [&](double share) {
            return QPointF(qBound(limits.left(), line.pointAt(share).x(), limits.right()),
                           qBound(limits.top(), line.pointAt(share).y(), limits.bottom()));
        };
        if (path.isEmpty() || path.currentPosition() != pointAt(0)) {
            path.moveTo(pointAt(0));
        }
        path.lineTo(pointAt(std::min(1.0, (position - run.firstStep) / run.length)));
    }
    return path;
}

void paintArrowhead(const PaintContext& context, const Walk& walk, QRgb colour) {
    const Shape arrow{Shape::Kind::Arrow, context.trailWidth * 5 / 2, 0,
                      walk.directionAfter(walk.moveCount() - 1)};
    context.canvas.painter().fillPath(arrow.path().translated(context.camera.centreOf(walk.end())),
                                      QColor(colour));
}

void paintStroke(const PaintContext& context, const Stroke& stroke) {
    const Walk& walk = stroke.walk;
    const QRgb colour =
        stroke.hue ? context.theme.hue(*stroke.hue) : mix(context.theme.darkCell, context.theme.softInk, 190);
    const double reveal = stroke.hue ? context.scene.reveal : 1;
    QPainter& painter = context.canvas.painter();
    // Lines that are closer than a pixel make a block.
    constexpr std::size_t fewRuns = 6;
    if (!context.camera.detailed() && walk.runCount() > fewRuns) {
        painter.fillRect(context.camera.rectOf(walk.between(0, qRound(walk.moveCount() * reveal)).bounds()),
                         translucent(colour, 110));
        return;
    }
    const int width = context.camera.detailed() ? context.trailWidth : context.camera.scaled(3);
    painter.strokePath(pathOf(context, walk, walk.moveCount() * reveal),
                       QPen(QColor(colour), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (stroke.hue && reveal == 1 && !slideOf(context).outlines.empty() && walk.end() != walk.start() &&
        context.cellsReach(14)) {
        paintArrowhead(context, walk, colour);
    }
}

}  // namespace

void paintStrokes(const PaintContext& context) {
    for (const Stroke& stroke : slideOf(context).strokes) {
        paintStroke(context, stroke);
    }
}

void paintOutlines(const PaintContext& context) {
    const double line = std::max<double>(context.camera.scaled(2), context.side / 24.0);
    // A cell's joy is written where an inset line would run.
    const bool isInset = context.camera.detailed() && !context.exhibit.problem.seeksJoy();
    const double inset = isInset ? context.side / 16.0 : 0;
    for (const Outline& outline : slideOf(context).outlines) {
        QPainter& painter = context.canvas.painter();
        painter.setPen(QPen(QColor(context.theme.hue(outline.hue)), line));
        painter.setBrush(translucent(context.theme.hue(outline.hue), 16));
        painter.drawRoundedRect(
            QRectF(context.camera.rectOf(outline.rect)).adjusted(inset, inset, -inset, -inset), 2 * inset,
            2 * inset);
    }
}

void paintOutlineLetters(const PaintContext& context) {
    const double size = std::max<double>(context.camera.scaled(17), context.side / 3.4);
    std::vector<QRectF> taken;
    for (const Outline& outline : slideOf(context).outlines) {
        const QRectF rect = context.camera.rectOf(outline.rect);
        // A cell's number is at its top left.
        QRectF tag(rect.topRight() - QPointF(size, 0), QSizeF(size, size));
        while (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(tag); })) {
            tag.translate(rect.width() > rect.height() ? QPointF(-size, 0) : QPointF(0, size));
        }
        taken.push_back(tag);
        QPainter& painter = context.canvas.painter();
        painter.setPen(QPen(QColor(context.theme.paper), context.camera.scale()));
        painter.setBrush(QColor(context.theme.hue(outline.hue)));
        painter.drawRoundedRect(tag, size / 5, size / 5);
        painter.setFont(Type{qRound(size * 0.7), true}.font());
        painter.drawText(tag, Qt::AlignCenter | Qt::TextDontClip, QChar::fromLatin1(outline.letter));
    }
}

}  // namespace gw
