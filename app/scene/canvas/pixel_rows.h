#pragma once

#include <QRgb>
#include <cstdint>
#include <span>

#include "model/grid.h"
#include "model/walk.h"

namespace gw {

// The loops that touch every pixel of a frame, kept plain so that the compiler vectorises them. No two
// arguments overlap, and all rows are as long as the first.

/// Lays `colour` on each pixel as thickly as its coverage says.
void blendRow(std::span<QRgb> pixels, const std::uint8_t* coverage, QRgb colour);

/// mix() for each pixel.
void mixRows(std::span<QRgb> pixels, const QRgb* under, const QRgb* over, unsigned share);

/// Each pixel mixes `colours[sample]` with the colour after it.
void stretchRow(std::span<QRgb> pixels, const QRgb* colours, const int* samples, const unsigned* nextShares);

/// Looks each step up in a palette of shades for steps up to `now`, as many for later steps,
/// and then one for a free and one for a blocked cell off the walk.
void colourSteps(std::span<QRgb> colours, const Step* steps, const Tile* tiles, Step now, float shadesPerStep,
                 std::span<const QRgb> palette);

}  // namespace gw
