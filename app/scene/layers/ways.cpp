#include <QPainter>
#include <algorithm>

#include "scene/layers/layers.h"

namespace gw {
namespace {

void paintWay(const PaintContext& context, const Way& way) {
    const QLineF line(context.camera.centreOf(way.from), context.camera.centreOf(way.to));
    const double side = context.side;
    QPainter& painter = context.canvas.painter();
    const auto usePen = [&](QRgb colour, double width) {
        painter.setPen(QPen(QColor(colour), width, Qt::SolidLine, Qt::RoundCap));
    };
    switch (way.style) {
    case WayStyle::Open:
        usePen(context.theme.hue(0), std::max(context.camera.scale() * 1.5, side / 14));
        painter.drawLine(line);
        usePen(context.theme.hue(0), side / 4.5);
        painter.drawPoint(line.p2());
        break;
    case WayStyle::Shared:
        usePen(context.theme.other, side / 10);
        painter.drawLine(line.pointAt(0.2), line.pointAt(0.8));
        break;
    case WayStyle::Taken:
        usePen(context.theme.hue(0), context.trailWidth);
        painter.drawLine(line);
        break;
    case WayStyle::Instead:
        if (context.exhibit.hasPuzzleLook()) {
            usePen(context.theme.warning, side / 10);
            for (const double share : {0.25, 0.5, 0.75}) {
                painter.drawPoint(line.pointAt(share));
            }
            break;
        }
        usePen(context.theme.paper, (side / 9) + 4);
        painter.drawLine(line);
        painter.setPen(QPen(QColor(context.theme.warning), side / 9, Qt::DotLine, Qt::FlatCap));
        painter.drawLine(line);
        break;
    case WayStyle::Closed:
        for (const auto& [colour, width] :
             {std::pair(context.theme.paper, side / 7), std::pair(context.theme.bad, side / 14)}) {
            usePen(colour, width);
            for (const QPointF arm : {QPointF(side, side) / 9, QPointF(side, -side) / 9}) {
                painter.drawLine(line.center() - arm, line.center() + arm);
            }
        }
        break;
    case WayStyle::Supposed: {
        const QRectF box(line.center() - (QPointF(side, side) * 0.16), QSizeF(side, side) * 0.32);
        usePen(context.theme.paper, side / 40);
        painter.setBrush(QColor(context.theme.other));
        painter.drawRoundedRect(box, side / 14, side / 14);
        painter.setFont(Type{qRound(side / 4), true}.font());
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, QStringLiteral("?"));
        break;
    }
    case WayStyle::Fatal:
        paintArrow(context, {line.p1(), line.pointAt(0.75)});
        break;
    }
}

}  // namespace

void paintWays(const PaintContext& context) {
    const bool showsSecond = context.scene.layers.secondWalk && context.scene.census;
    for (const WayStyle style : {WayStyle::Open, WayStyle::Shared, WayStyle::Taken, WayStyle::Instead,
                                 WayStyle::Closed, WayStyle::Fatal, WayStyle::Supposed}) {
        for (const Way& way :
             showsSecond ? context.scene.census->differences : context.exhibit.explanation.ways) {
            if (way.style == style && context.cellsReach(8) && context.cells.grown(1).contains(way.from)) {
                paintWay(context, way);
            }
        }
    }
}

}  // namespace gw
