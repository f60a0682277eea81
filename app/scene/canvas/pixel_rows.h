#pragma once

#include <QRgb>
#include <cstdint>
#include <span>

#include "model/walk.h"

namespace gw {

// The loops that touch every pixel of a frame, kept plain so that the compiler vectorises them. No two
// arguments overlap, and all rows are as long as the first.

/// Lays `colour` on each pixel as thickly as its coverage says.
void blendRow(std::span<QRgb> pixels, const std::uint8_t* coverage, QRgb colour);

/// mix() for each pixel.
void mixRows(std::span<QRgb> pixels, const QRgb* under, const QRgb* over, unsigned share);

/// Each pixel mixes `colours[sample]` with the colour after it. `pairs` is scratch.
void stretchRow(std::span<QRgb> pixels, const QRgb* colours, const int* samples, const unsigned* nextShares,
                std::uint64_t* pairs);

/// Looks each step up in a palette of shades for steps up to `now`, as many for later steps,
/// and a last one for cells off the walk.
void colourSteps(std::span<QRgb> colours, const Step* steps, Step now, float shadesPerStep,
                 std::span<const QRgb> palette);

}  // namespace gw
