#include <QPainter>
#include <QPainterPath>
#include <algorithm>
#include <cassert>
#include <utility>

#include "scene/layers/layers.h"

namespace gw {

QLineF faultyMoveLine(const PaintContext& context) {
    assert(context.exhibit.explanation.faultyMove);
    const auto [from, to] = *context.exhibit.explanation.faultyMove;
    const Camera& camera = context.camera;
    QLineF line(camera.centreOf(from), camera.centreOf(to));
    if (camera.board().contains(to)) {
        // Short of a marker in the middle of that cell.
        line.setLength(line.length() - (camera.cellSize() * 0.27));
    } else {
        // Just over the edge: a picture's margin is narrower than a cell.
        const double over = camera.scaled(15);
        const QRectF reach = QRectF(camera.boardRect()).adjusted(-over, -over, over, over);
        line.setP2({std::clamp(line.x2(), reach.left(), reach.right()),
                    std::clamp(line.y2(), reach.top(), reach.bottom())});
    }
    return line;
}

void paintFaultyMove(const PaintContext& context) {
    if (!context.exhibit.explanation.faultyMove || !context.cellsReach(20)) {
        return;
    }
    paintArrow(context, faultyMoveLine(context));
}

void paintArrow(const PaintContext& context, QLineF line) {
    if (line.isNull()) {
        return;
    }
    const double length = line.length();
    const double width = std::max(context.side / 17.0, 2.5 * context.camera.scale());
    const double head = width * 1.7;
    QPainterPath arrow;
    arrow.lineTo(length, 0);
    arrow.addPolygon(QList<QPointF>{{length - head, -head}, {length, 0}, {length - head, head}});
    QPainter& painter = context.canvas.painter();
    painter.save();
    painter.translate(line.p1());
    painter.rotate(-line.angle());
    // The casing parts it from a trail that it runs along.
    for (const auto& [colour, grown] :
         {std::pair(context.theme.paper, 2.5), std::pair(context.theme.bad, 0.0)}) {
        painter.strokePath(arrow, QPen(QColor(colour), width + (grown * context.camera.scale()),
                                       Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
    painter.restore();
}

}  // namespace gw
