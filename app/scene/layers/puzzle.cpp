#include <QPainter>
#include <algorithm>

#include "scene/layers/layers.h"

namespace gw {
namespace {

/// As large as `share` of a cell, or as fits in `room` of it.
void writeCentred(const PaintContext& context, const Clue& clue, double share, double room, QRgb colour) {
    const int size = qRound(context.side * std::min(share, room * 1.5 / digitCount(clue.number)));
    if (size >= 5) {
        QPainter& painter = context.canvas.painter();
        painter.setPen(QColor(colour));
        painter.setFont(Type{size, true}.font());
        painter.drawText(context.camera.rectOf(CellRect::of(clue.cell)), Qt::AlignCenter | Qt::TextDontClip,
                         QString::number(clue.number));
    }
}

}  // namespace

void paintLinks(const PaintContext& context) {
    const Theme& theme = context.theme;
    const double arm = context.side / 13.0;
    for (const Way& way : context.exhibit.pieces().ways) {
        if (!context.cells.grown(1).contains(way.from)) {
            continue;
        }
        const QLineF line(context.camera.centreOf(way.from), context.camera.centreOf(way.to));
        QPainter& painter = context.canvas.painter();
        if (way.style == WayStyle::Taken) {
            painter.setPen(QPen(QColor(mix(theme.paper, theme.accent, 100)), context.trailWidth,
                                Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(line);
        } else {
            painter.setPen(QPen(QColor(theme.softInk), arm / 2, Qt::SolidLine, Qt::RoundCap));
            for (const QPointF half : {QPointF(arm, arm), QPointF(arm, -arm)}) {
                painter.drawLine(line.center() - half, line.center() + half);
            }
        }
    }
}

void paintTrailEnds(const PaintContext& context) {
    const Exhibit& exhibit = context.exhibit;
    if (!exhibit.hasPuzzleLook() || !exhibit.walk || context.scene.position == 0) {
        return;
    }
    QPainter& painter = context.canvas.painter();
    const auto dot = [&](QPointF centre, QRgb colour, double width) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(colour));
        painter.drawEllipse(centre, width / 2, width / 2);
    };
    const QPointF head = walkerCentre(context.scene, context.camera);
    dot(context.camera.centreOf(exhibit.walk->walk().start()), context.theme.trail.front(),
        context.trailWidth);
    dot(head, context.theme.trail[context.shadeAt(context.scene.position)], context.trailWidth);
    // A spark runs along the walk that has just been found.
    if (exhibit.explanation.tone == Tone::Good && context.scene.position < exhibit.moveCount()) {
        dot(head, context.theme.spotlight, context.side * 0.56);
        dot(head, context.theme.paper, context.side * 0.24);
    }
}

void paintClues(const PaintContext& context) {
    const Exhibit& exhibit = context.exhibit;
    const Theme& theme = context.theme;
    for (const Clue& visit : exhibit.measures.visits) {
        const bool isOnTrail =
            exhibit.walk &&
            exhibit.walk->stepAt(visit.cell).value_or(exhibit.moveCount() + 1) <= context.scene.position;
        if (context.scene.layers.numbers && context.cells.contains(visit.cell) &&
            (isOnTrail || !exhibit.pieces().ways.empty())) {
            writeCentred(context, visit, 0.22, 0.34, isOnTrail ? theme.paper : theme.ink);
        }
    }
    // On paper a pencil goes over them.
    const bool isPrinted = &theme == &Theme::print();
    for (const Clue& clue : exhibit.problem.clues.all()) {
        if (context.cells.contains(clue.cell)) {
            QPainter& painter = context.canvas.painter();
            painter.setPen(QPen(QColor(isPrinted ? theme.ink : theme.paper), context.side / 40.0));
            painter.setBrush(QColor(isPrinted ? theme.paper : theme.ink));
            const double radius = context.side * (context.cellsReach(40) ? 0.31 : 0.42);
            painter.drawEllipse(context.camera.centreOf(clue.cell), radius, radius);
            writeCentred(context, clue, radius * 1.05 / context.side, radius * 1.6 / context.side,
                         isPrinted ? theme.ink : theme.paper);
        }
    }
}

}  // namespace gw
