#pragma once

#include <QFont>
#include <QPainterPath>

#include "model/direction.h"

namespace gw {

/// A small shape that a picture repeats many times, centred on the origin.
struct Shape {
    enum class Kind : std::uint8_t { Pill, Ring, Arrow, Diagonal, Tick, Cross };

    Kind kind = Kind::Pill;
    int size = 0;       ///< its width; for a Diagonal, the side of a cell
    int thickness = 0;  ///< of its line; for a Pill, its height
    Direction direction = Direction::Right;

    static Shape disc(int diameter) { return {Kind::Pill, diameter, diameter}; }
    QPainterPath path() const;
};

/// The figures of a number.
struct Type {
    int pixelSize = 10;
    bool bold = false;

    QFont font() const;
    /// Every digit is given the same width.
    int digitWidth() const;
    int digitHeight() const { return ((pixelSize * 3) + 2) / 4; }
};

}  // namespace gw
