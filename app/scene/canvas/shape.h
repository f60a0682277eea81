#pragma once

#include <QFont>
#include <QPainterPath>
#include <array>
#include <cstdint>

#include "model/board.h"
#include "model/direction.h"

namespace gw {

/// A small shape that a picture repeats many times, centred on the origin.
struct Shape {
    enum class Kind : std::uint8_t { Pill, Ring, Frame, Arrow, Diagonal, Tick, Cross };

    Kind kind = Kind::Pill;
    int size = 0;       ///< its width; for a Diagonal, the side of a cell
    int thickness = 0;  ///< of its line; for a Pill, its height
    Direction direction = Direction::Right;

    static Shape disc(int diameter) { return {Kind::Pill, diameter, diameter}; }
    QPainterPath path() const;
};

/// How far each digit moves the pen, in whole pixels. A 1 is much narrower than the rest.
struct DigitWidths {
    std::array<int, 10> each{};

    int of(Count value) const {
        int width = each[value % 10];
        while ((value /= 10) > 0) {
            width += each[value % 10];
        }
        return width;
    }
};

/// The figures of a number.
struct Type {
    int pixelSize = 10;
    bool bold = false;

    QFont font() const;
    const DigitWidths& widths() const;
    /// Of the widest digit.
    int digitWidth() const;
    int digitHeight() const { return ((pixelSize * 3) + 2) / 4; }
};

}  // namespace gw
