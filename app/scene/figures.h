#pragma once

#include <QPointF>

#include "document/setup.h"
#include "scene/theme.h"

class QPainter;

namespace gw {

/// Stays within `radius` of `centre`. `heading` is in degrees, clockwise from up; the king ignores it.
void paintFigure(QPainter& painter, Walker walker, QPointF centre, double radius, double heading,
                 const Theme& theme);

}  // namespace gw
