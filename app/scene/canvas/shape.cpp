#include "scene/canvas/shape.h"

#include <QFontMetricsF>
#include <QThreadStorage>
#include <QTransform>
#include <QtMath>
#include <algorithm>
#include <map>

namespace gw {
namespace {

QPainterPath stroked(std::initializer_list<QPolygonF> lines, double thickness) {
    QPainterPath path;
    for (const QPolygonF& line : lines) {
        path.addPolygon(line);
    }
    QPainterPathStroker stroker;
    stroker.setWidth(thickness);
    stroker.setCapStyle(Qt::RoundCap);
    stroker.setJoinStyle(Qt::RoundJoin);
    return stroker.createStroke(path);
}

}  // namespace

QPainterPath Shape::path() const {
    const double half = size / 2.0;
    const QTransform turn =
        QTransform().rotateRadians(std::atan2(rowDelta(direction), columnDelta(direction)));
    QPainterPath path;
    switch (kind) {
    case Kind::Pill:
        path.addRoundedRect(QRectF(-half, -thickness / 2.0, size, thickness), thickness / 2.0,
                            thickness / 2.0);
        break;
    case Kind::Ring:
        path.addEllipse(QPointF(), half - thickness, half - thickness);
        path = path.toReversed();
        path.addEllipse(QPointF(), half, half);
        break;
    case Kind::Frame: {
        const QRectF outer(-half, -half, size, size);
        path.addRoundedRect(outer.adjusted(thickness, thickness, -thickness, -thickness), thickness,
                            thickness);
        path = path.toReversed();
        path.addRoundedRect(outer, 2 * thickness, 2 * thickness);
        break;
    }
    case Kind::Arrow:
        path.addPolygon(
            QList<QPointF>{{half * 0.9, 0}, {-half * 0.7, half}, {-half * 0.3, 0}, {-half * 0.7, -half}});
        return turn.map(path);
    case Kind::Diagonal:
        path.addRect(QRectF(-half * M_SQRT2, -thickness / 2.0, size * M_SQRT2, thickness));
        return turn.map(path);
    case Kind::Tick:
        return stroked({QList<QPointF>{{-half, half * 0.1}, {-half * 0.3, half * 0.75}, {half, -half * 0.7}}},
                       thickness);
    case Kind::Cross:
        return stroked(
            {QList<QPointF>{{-half, -half}, {half, half}}, QList<QPointF>{{-half, half}, {half, -half}}},
            thickness);
    }
    return path;
}

QFont Type::font() const {
    QFont font;
    font.setPixelSize(pixelSize);
    font.setWeight(bold ? QFont::DemiBold : QFont::Medium);
    return font;
}

const DigitWidths& Type::widths() const {
    // Not thread_local, which MinGW frees before it runs the destructor.
    static QThreadStorage<std::map<std::pair<int, bool>, DigitWidths>> known;
    const auto [entry, isNew] = known.localData().try_emplace({pixelSize, bold});
    if (isNew) {
        const QFontMetricsF metrics(font());
        for (int digit = 0; digit < 10; ++digit) {
            entry->second.each[digit] =
                std::max(1, qRound(metrics.horizontalAdvance(QString::number(digit))));
        }
    }
    return entry->second;
}

int Type::digitWidth() const {
    return std::ranges::max(widths().each);
}

}  // namespace gw
