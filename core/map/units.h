#pragma once

#include <string>

#include "model/message.h"
#include "model/robot_map.h"

namespace gw {

/// Rounded to so many places, with no zero at its end and a point in every language.
std::string decimalText(double number, int places = 6);

inline Message decimal(double number, int places = 6) {
    return Message::verbatim(decimalText(number, places));
}

/// A point of the world.
Message placeOf(Point point);

}  // namespace gw
