#include "scene/canvas/pixel_rows.h"

#include "scene/theme.h"

// Plain x86-64 has no 32-bit vector multiply. With this, the loader picks an AVX2 twin where it can run.
#if defined(__x86_64__) && defined(__GLIBC__) && defined(__GNUC__) && !defined(__clang__)
#define GRIDWALK_WITH_AVX2_TWIN __attribute__((target_clones("avx2", "default")))
#else
#define GRIDWALK_WITH_AVX2_TWIN
#endif

namespace gw {

GRIDWALK_WITH_AVX2_TWIN
void blendRow(std::span<QRgb> pixels, const std::uint8_t* __restrict coverage, QRgb colour) {
    for (std::size_t x = 0; x < pixels.size(); ++x) {
        pixels[x] = mix(pixels[x], colour, coverage[x] + (coverage[x] >> 7U));
    }
}

GRIDWALK_WITH_AVX2_TWIN
void mixRows(std::span<QRgb> pixels, const QRgb* __restrict under, const QRgb* __restrict over,
             unsigned share) {
    for (std::size_t x = 0; x < pixels.size(); ++x) {
        pixels[x] = mix(under[x], over[x], share);
    }
}

GRIDWALK_WITH_AVX2_TWIN
void stretchRow(std::span<QRgb> pixels, const QRgb* __restrict colours, const int* __restrict samples,
                const unsigned* __restrict nextShares) {
    for (std::size_t x = 0; x < pixels.size(); ++x) {
        pixels[x] = mix(colours[samples[x]], colours[samples[x] + 1], nextShares[x]);
    }
}

GRIDWALK_WITH_AVX2_TWIN
void colourSteps(std::span<QRgb> colours, const Step* __restrict steps, const Tile* __restrict tiles,
                 Step now, float shadesPerStep, std::span<const QRgb> palette) {
    const int shades = static_cast<int>(palette.size() / 2) - 1;
    // Two loops, because the first vectorises and the second cannot.
    for (std::size_t at = 0; at < colours.size(); ++at) {
        const int shade =
            static_cast<int>(static_cast<float>(steps[at]) * shadesPerStep) + (steps[at] > now ? shades : 0);
        const int offTheWalk = steps[at] >> 31;
        colours[at] = (shade & ~offTheWalk) | (((2 * shades) + static_cast<int>(tiles[at])) & offTheWalk);
    }

#pragma GCC unroll 8
    for (QRgb& colour : colours) {
        colour = palette[colour];
    }
}

}  // namespace gw
