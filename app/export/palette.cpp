#include "export/palette.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <unordered_map>

namespace gw {
namespace {

int distance(QRgb a, QRgb b) {
    const int red = qRed(a) - qRed(b);
    const int green = qGreen(a) - qGreen(b);
    const int blue = qBlue(a) - qBlue(b);
    return (2 * red * red) + (4 * green * green) + (blue * blue);
}

}  // namespace

Palette::Palette(std::span<const QImage> images, std::size_t size) : remembered_(1U << 16U) {
    assert(size <= 256 && images.front().format() == QImage::Format_RGB32);
    std::unordered_map<QRgb, int> counts;
    for (const QImage& image : images) {
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
        for (const QRgb pixel : std::span(pixels, image.sizeInBytes() / sizeof(QRgb))) {
            ++counts[pixel];
        }
    }
    struct Candidate {
        QRgb colour;
        double weight;
        int error;
    };
    std::vector<Candidate> candidates;
    candidates.reserve(counts.size());
    for (const auto& [colour, count] : counts) {
        candidates.push_back({colour, std::pow(count, 0.75), distance(0, RGB_MASK)});
    }
    std::ranges::sort(candidates, {}, &Candidate::colour);
    // Takes the colour that is served worst, again and again, so flat areas keep their exact colours.
    while (colours_.size() < std::min(size, candidates.size())) {
        colours_.push_back(std::ranges::max(candidates, {}, [](const Candidate& one) {
                               return one.weight * one.error;
                           }).colour);
        for (Candidate& candidate : candidates) {
            candidate.error = std::min(candidate.error, distance(candidate.colour, colours_.back()));
        }
    }
}

std::uint8_t Palette::indexOf(QRgb colour) {
    Remembered& slot = remembered_[(colour * 0x9e3779b1U) >> 16U];
    if (slot.colour != colour) {
        const auto nearest =
            std::ranges::min_element(colours_, {}, [&](QRgb one) { return distance(one, colour); });
        slot = {colour, static_cast<std::uint8_t>(nearest - colours_.begin())};
    }
    return slot.index;
}

}  // namespace gw
