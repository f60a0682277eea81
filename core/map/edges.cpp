#include "map/edges.h"

#include <algorithm>
#include <numbers>
#include <numeric>

#include "model/random.h"

namespace gw {
namespace {

/// A fair sample, as the walls of a large map show in a small part of its edge.
std::vector<Point> someEdgePoints(const MapPicture& picture, const Progress& progress) {
    constexpr int most = 8'000;
    std::vector<Point> points;
    Random random(1);
    int seen = 0;
    forEachEdgePoint(picture, progress, [&](Point point) {
        if (++seen <= most) {
            points.push_back(point);
        } else if (const int place = random.between(0, seen - 1); place < most) {
            points[place] = point;
        }
    });
    return points;
}

/// Seen along a wall, its points fall into one strip. So this counts the pairs that share a strip, along the
/// angle and across it. No point is further than `extent` from the picture's corner.
double pairsInLine(std::span<const Point> points, double angle, double strip, double extent) {
    const double middle = std::ceil(extent / strip) + 1;
    std::vector<double> across(static_cast<std::size_t>(2 * middle) + 1);
    std::vector<double> down(across.size());
    const auto count = [middle](std::vector<double>& strips, double place) {
        const auto index = static_cast<std::size_t>(place + middle);
        const double share = place + middle - static_cast<double>(index);
        strips[index] += 1 - share;
        strips[index + 1] += share;
    };
    const Rotation toStrips(-angle, 1 / strip);
    for (const Point point : points) {
        const Point place = toStrips(point);
        count(across, place.x);
        count(down, place.y);
    }
    // Over two neighbouring strips, or a wall would count for less where it lies between them.
    double pairs = 0;
    for (std::size_t at = 1; at < across.size(); ++at) {
        const Point both{across[at - 1] + across[at], down[at - 1] + down[at]};
        pairs += (both.x * both.x) + (both.y * both.y);
    }
    return pairs;
}

}  // namespace

double angleOfWalls(const MapPicture& picture, const Progress& progress) {
    constexpr double degree = std::numbers::pi / 180;
    constexpr double clearlyBetter = 1.01;
    const std::vector<Point> points = someEdgePoints(picture, progress);
    const double extent = std::hypot(picture.pixels.board().rows, picture.pixels.board().columns);
    double best = 0;
    double strip = 1;
    // From coarse to fine. A strip is wide enough that no wall slips between two steps.
    for (const auto& [step, steps] : {std::pair{degree, 45}, {degree / 6, 6}, {degree / 36, 6}}) {
        strip = std::max(1.0, extent * step / 4);
        double mostPairs = 0;
        const double middle = best;
        for (int index = -steps; index <= steps; ++index) {
            const double angle = middle + (index * step);
            if (const double pairs = pairsInLine(points, angle, strip, extent); pairs > mostPairs) {
                mostPairs = pairs;
                best = angle;
            }
        }
    }
    return pairsInLine(points, best, strip, extent) > clearlyBetter * pairsInLine(points, 0, strip, extent)
               ? std::remainder(best, std::numbers::pi / 2)
               : 0;
}

}  // namespace gw
