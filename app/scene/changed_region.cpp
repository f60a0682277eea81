#include <cmath>
#include <vector>

#include "scene/layers/layers.h"
#include "scene/scene.h"

namespace gw {
namespace {

/// The leftmost and rightmost change in each band of rows. Thousands of runs become a few rectangles.
class Bands {
public:
    explicit Bands(QSize viewport) : viewport_({}, viewport), extents_((viewport.height() / side) + 1) {}

    void add(QRect rect) {
        rect &= viewport_;
        for (int band = rect.top() / side; !rect.isEmpty() && band <= rect.bottom() / side; ++band) {
            extents_[band].first = std::min(extents_[band].first, rect.left() / side);
            extents_[band].last = std::max(extents_[band].last, rect.right() / side);
        }
    }

    QRegion region() const {
        QRegion region;
        for (int band = 0; band < std::ssize(extents_); ++band) {
            if (const auto [first, last] = extents_[band]; first <= last) {
                region += QRect(first * side, band * side, (last - first + 1) * side, side) & viewport_;
            }
        }
        return region;
    }

private:
    static constexpr int side = 16;
    struct Extent {
        int first = std::numeric_limits<int>::max();
        int last = -1;
    };

    QRect viewport_;
    std::vector<Extent> extents_;
};

}  // namespace

QRegion changedRegion(const Scene& scene, const Camera& camera, double otherPosition) {
    if (scene.position == otherPosition) {
        return {};
    }
    const Walk& walk = scene.exhibit->walk->walk();
    const auto first = static_cast<Step>(std::min(scene.position, otherPosition));
    const auto last = static_cast<Step>(std::ceil(std::max(scene.position, otherPosition)));
    // Past this many runs, listing what changed costs more than painting everything.
    constexpr std::size_t mostRuns = 60'000;
    const Walk::Runs runs = walk.runsBetween(first, last);
    if (runs.size() > mostRuns) {
        return QRect({}, camera.viewport());
    }
    Bands bands(camera.viewport());
    // Zoomed out, a cell shares its colour with a block up to 4 pixels wide, whose edge is blended.
    const int bleed = camera.detailed() ? 0 : 6;
    for (const Run& whole : runs) {
        const Run run = whole.between(std::max(first, whole.firstStep), std::min(last, whole.lastStep()));
        bands.add(
            camera.rectOf(CellRect::spanning(run.from, run.to())).adjusted(-bleed, -bleed, bleed, bleed));
    }
    Scene other = scene;
    other.position = otherPosition;
    bands.add(walkerBounds(scene, camera));
    bands.add(walkerBounds(other, camera));
    return bands.region();
}

}  // namespace gw
