#include "map/units.h"

#include <cmath>

namespace gw {

std::string decimalText(double number, int places) {
    const Count unit = std::llround(std::pow(10, places));
    const Count units = std::llround(std::abs(number) * static_cast<double>(unit));
    std::string fraction = std::to_string(unit + (units % unit));
    fraction.front() = '.';
    return (number < 0 && units > 0 ? "-" : "") + std::to_string(units / unit) +
           fraction.substr(0, fraction.find_last_not_of(".0") + 1);
}

Message placeOf(Point point) {
    return Message::tr("x %1 m, y %2 m").with(decimal(point.x, 2), decimal(point.y, 2));
}

}  // namespace gw
