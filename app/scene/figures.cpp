#include "scene/figures.h"

#include <QPainter>
#include <QPainterPath>

namespace gw {
namespace {

// Figures are drawn in a circle of radius 100, facing up, from filled shapes: strokes are slower.
// A rim of both light and dark shows them on any ground.

void disc(QPainter& painter, QPointF centre, double radius, const QColor& colour) {
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
}

/// Its bumper turns, while its face stays upright. A sad one is going nowhere, and is all face.
void paintRobot(QPainter& painter, double heading, Mood mood, const Theme& theme) {
    const QColor shell = theme.figures.shell;
    disc(painter, {}, 100, shell);
    disc(painter, {}, 96, theme.ink);
    disc(painter, {}, 84, shell);
    if (mood == Mood::Glad) {
        painter.setBrush(QColor(theme.spotlight));
        painter.drawPie(QRectF(-85, -85, 170, 170), qRound((25 - heading) * 16), 130 * 16);
        const QPointF forward = QTransform().rotate(heading).map(QPointF(0, -1));
        disc(painter, forward * -9, 72, shell);
    }
    for (const double side : {-1, 1}) {
        disc(painter, {side * 27, -18}, 12, theme.ink);
    }
    if (mood == Mood::Glad) {
        painter.drawChord(QRectF(-27, -10, 54, 50), 185 * 16, 170 * 16);
    } else {
        QPainterPath frown({-28, 41});
        frown.quadTo(0, 11, 28, 41);
        painter.strokePath(frown, QPen(QColor(theme.ink), 11, Qt::SolidLine, Qt::RoundCap));
    }
}

QPainterPath carBody(double halfWidth, double halfLength) {
    QPainterPath body({0, -halfLength});
    body.cubicTo(halfWidth * 0.7, -halfLength, halfWidth, -halfLength * 0.6, halfWidth, -halfLength * 0.2);
    body.lineTo(halfWidth, halfLength * 0.65);
    body.quadTo(halfWidth, halfLength * 0.85, halfWidth * 0.6, halfLength * 0.85);
    body.lineTo(-halfWidth * 0.6, halfLength * 0.85);
    body.quadTo(-halfWidth, halfLength * 0.85, -halfWidth, halfLength * 0.65);
    body.lineTo(-halfWidth, -halfLength * 0.2);
    body.cubicTo(-halfWidth, -halfLength * 0.6, -halfWidth * 0.7, -halfLength, 0, -halfLength);
    return body;
}

void paintCar(QPainter& painter, const Theme& theme) {
    const QColor shell = theme.figures.shell;
    const QColor outline = theme.ink;
    painter.setBrush(outline);
    for (const double axle : {-36, 30}) {
        painter.drawRoundedRect(QRectF(-68, axle, 136, 32), 9, 9);
    }
    painter.fillPath(carBody(58, 98), shell);
    painter.fillPath(carBody(51, 91), QColor(theme.figures.car));
    for (const double seat : {-32, 22}) {
        painter.setBrush(outline);
        painter.drawRoundedRect(QRectF(-41, seat, 82, 44), 12, 12);
        for (const double side : {-1, 1}) {
            disc(painter, {side * 19, seat + 23}, 14, theme.figures.rider);
        }
    }
    disc(painter, {0, -64}, 12, shell);
}

void paintCrown(QPainter& painter, const Theme& theme) {
    const QColor outline = theme.ink;
    disc(painter, {}, 100, theme.figures.shell);
    disc(painter, {}, 96, outline);
    disc(painter, {}, 84, theme.figures.crown);
    QPainterPath crown({-34, 34});
    crown.cubicTo(-84, -20, -30, -52, -7, -14);
    crown.lineTo(-7, -43);
    crown.lineTo(7, -43);
    crown.lineTo(7, -14);
    crown.cubicTo(30, -52, 84, -20, 34, 34);
    painter.fillPath(crown, outline);
    painter.setBrush(outline);
    painter.drawRect(QRectF(-7, -72, 14, 40));
    painter.drawRect(QRectF(-20, -60, 40, 13));
    painter.drawRoundedRect(QRectF(-40, 41, 80, 17), 6, 6);
}

}  // namespace

void paintFigure(QPainter& painter, Figure figure, QPointF centre, double radius, double heading,
                 const Theme& theme, Mood mood) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.translate(centre);
    painter.scale(radius / 100, radius / 100);
    switch (figure) {
    case Figure::Robot:
        paintRobot(painter, heading, mood, theme.board());
        break;
    case Figure::Car:
        painter.rotate(heading);
        paintCar(painter, theme.board());
        break;
    case Figure::Crown:
        paintCrown(painter, theme.board());
        break;
    }
    painter.restore();
}

}  // namespace gw
