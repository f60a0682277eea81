#include "scene/figures.h"

#include <QPainter>
#include <QPainterPath>

namespace gw {
namespace {

// Figures are drawn in a circle of radius 100, facing up, from filled shapes only: strokes are slower.
// They keep their own white and black in every theme, and a rim of both shows them on any ground.

const QColor shell = Qt::white;

QColor outlineFor(const Theme& theme) {
    return &theme == &Theme::print() ? theme.ink : Theme::light().ink;
}

void disc(QPainter& painter, QPointF centre, double radius, const QColor& colour) {
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
}

/// Its bumper turns, while its face stays upright and only looks that way.
void paintRobot(QPainter& painter, double heading, const Theme& theme) {
    const QColor outline = outlineFor(theme);
    const QPointF forward = QTransform().rotate(heading).map(QPointF(0, -1));
    disc(painter, {}, 100, shell);
    disc(painter, {}, 93, outline);
    painter.setBrush(QColor(theme.spotlight));
    painter.drawPie(QRectF(-86, -86, 172, 172), qRound((25 - heading) * 16), 130 * 16);
    disc(painter, forward * -6, 70, shell);
    painter.translate(forward * 8);
    for (const double side : {-1, 1}) {
        disc(painter, {side * 23, -15}, 11, outline);
    }
    painter.drawChord(QRectF(-23, -8, 46, 42), 190 * 16, 160 * 16);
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
    const bool grey = &theme == &Theme::print();
    const QColor outline = outlineFor(theme);
    painter.setBrush(outline);
    for (const double axle : {-36, 30}) {
        painter.drawRoundedRect(QRectF(-68, axle, 136, 32), 9, 9);
    }
    painter.fillPath(carBody(58, 98), shell);
    painter.fillPath(carBody(51, 91), grey ? QColor(theme.spotlight) : QColor(0xffdc2626));
    for (const double seat : {-32, 22}) {
        painter.setBrush(outline);
        painter.drawRoundedRect(QRectF(-41, seat, 82, 44), 12, 12);
        for (const double side : {-1, 1}) {
            disc(painter, {side * 19, seat + 23}, 14, grey ? shell : QColor(0xfffde3b8));
        }
    }
    disc(painter, {0, -64}, 12, shell);
}

void paintCrown(QPainter& painter, const Theme& theme) {
    const QColor outline = outlineFor(theme);
    disc(painter, {}, 100, shell);
    disc(painter, {}, 93, outline);
    disc(painter, {}, 85, &theme == &Theme::print() ? shell : QColor(0xfffcd34d));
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
                 const Theme& theme) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.translate(centre);
    painter.scale(radius / 100, radius / 100);
    switch (figure) {
    case Figure::Robot:
        paintRobot(painter, heading, theme);
        break;
    case Figure::Car:
        painter.rotate(heading);
        paintCar(painter, theme);
        break;
    case Figure::Crown:
        paintCrown(painter, theme);
        break;
    }
    painter.restore();
}

}  // namespace gw
