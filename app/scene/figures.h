#pragma once

#include <QPointF>

#include "problems/descriptor.h"
#include "scene/theme.h"

class QPainter;

namespace gw {

/// Stays within `radius` of `centre`. `heading` is in degrees, clockwise from up; the crown ignores it.
void paintFigure(QPainter& painter, Figure figure, QPointF centre, double radius, double heading,
                 const Theme& theme);

}  // namespace gw
