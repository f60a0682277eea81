#pragma once

#include <QPointF>
#include <cstdint>

#include "problems/descriptor.h"
#include "scene/theme.h"

class QPainter;

namespace gw {

enum class Mood : std::uint8_t { Glad, Sad };

/// Stays within `radius` of `centre`. `heading` is in degrees, clockwise from up; the crown ignores it. Only
/// the robot has a face to show a mood.
void paintFigure(QPainter& painter, Figure figure, QPointF centre, double radius, double heading,
                 const Theme& theme, Mood mood = Mood::Glad);

}  // namespace gw
