// Where cells are too small for lines, each takes the colour of its step: strong once cleaned, pale
// before. The board is sampled every 1, 2, 4, … cells. An even stride always meets a back-and-forth
// walk on its way out, never now out and now back, so there is no moiré.

#include <bit>
#include <cmath>
#include <vector>

#include "scene/canvas/pixel_canvas.h"
#include "scene/layers/layers.h"

namespace gw {
namespace {

/// How samples, each at least a pixel wide, fall on the pixels along one axis.
struct Resampling {
    struct Tap {
        int sample;          ///< counted from firstSample
        unsigned nextShare;  ///< of the sample after it, for mix()
    };

    Resampling(int firstPixel, int pixelCount, double sampleSize, int samplesOnBoard)
        : firstSample(std::min(static_cast<int>(firstPixel / sampleSize), samplesOnBoard - 1)),
          taps(pixelCount) {
        for (int at = 0; at < pixelCount; ++at) {
            const int pixel = firstPixel + at;
            const int sample = std::min(static_cast<int>(pixel / sampleSize), samplesOnBoard - 1);
            const double overhang = sample + 1 < samplesOnBoard ? pixel + 1 - ((sample + 1) * sampleSize) : 0;
            taps[at] = {sample - firstSample, static_cast<unsigned>(std::clamp(overhang, 0.0, 1.0) * 256)};
        }
        sampleCount = std::min(taps.back().sample + 2, samplesOnBoard - firstSample);
    }

    int firstSample;
    int sampleCount = 0;
    std::vector<Tap> taps;
};

/// Colours one row of samples at a time, top to bottom.
class Sampler {
public:
    Sampler(const Stage& stage, int stride, int first, int count)
        : stage_(stage),
          stride_(stride),
          first_(first),
          colours_(count + 1),
          noSteps_(count, WalkIndex::unvisited) {
        const Theme& theme = stage.theme;
        for (int shade = 0; shade < Theme::trailShades; ++shade) {
            palette_[shade] = theme.trail[shade];
            palette_[Theme::trailShades + shade] =
                mix(theme.plainCell(), theme.trail[shade], stage.scene.layers.ahead ? 44 : 0);
        }
        palette_.back() = theme.plainCell();
        if (stage.exhibit.walk && !usesCoarseFloor()) {
            reader_.emplace(*stage.exhibit.walk, (first * stride) + 1, stride, count);
        }
    }

    /// Has one entry to spare, so that blending with "the next" needs no test.
    std::span<const QRgb> colours(int sampleRow) {
        const QRgb blocked = stage_.theme.blockedCell;
        if (usesCoarseFloor()) {
            const auto& levels = stage_.exhibit.coarseFloors;
            const CoarseFloor& floor = levels
                [std::min<std::size_t>(std::countr_zero(static_cast<unsigned>(stride_)), levels.size()) - 1];
            const std::size_t start = floor.blocks.indexOf({sampleRow + 1, first_ + 1});
            colourSteps(std::span(floor.latestStep).subspan(start, noSteps_.size()));
            const std::uint8_t* shares = &floor.blocked[start];
            for (std::size_t at = 0; at < noSteps_.size(); ++at) {
                colours_[at] = mix(colours_[at], blocked, shares[at]);
            }
            return colours_;
        }
        const int row = (sampleRow * stride_) + 1;
        colourSteps(reader_ ? reader_->read(row) : noSteps_);
        if (const FloorPlan& plan = stage_.exhibit.rules.plan; !plan.empty()) {
            const auto tiles = plan.row(row).subspan(first_, noSteps_.size());
            std::ranges::transform(tiles, colours_, colours_.begin(), [&](Tile tile, QRgb colour) {
                return tile == Tile::Blocked ? blocked : colour;
            });
        }
        return colours_;
    }

private:
    bool usesCoarseFloor() const { return stride_ > 1 && !stage_.exhibit.coarseFloors.empty(); }

    void colourSteps(std::span<const Step> steps) {
        const auto now = static_cast<Step>(stage_.scene.position);
        const auto shadesPerStep = static_cast<float>(stage_.shadesPerStep * 0.999);
        // Two loops, because the first vectorises and the second cannot.
        for (std::size_t at = 0; at < steps.size(); ++at) {
            const int shade = static_cast<int>(static_cast<float>(steps[at]) * shadesPerStep);
            colours_[at] =
                steps[at] < 0 ? 2 * Theme::trailShades : shade + (steps[at] > now ? Theme::trailShades : 0);
        }
        for (std::size_t at = 0; at < steps.size(); ++at) {
            colours_[at] = palette_[colours_[at]];
        }
    }

    const Stage& stage_;
    int stride_;
    int first_;
    std::array<QRgb, (2 * Theme::trailShades) + 1> palette_{};  // cleaned, ahead, off the walk
    std::vector<QRgb> colours_;
    std::vector<Step> noSteps_;
    std::optional<WalkIndex::RowReader> reader_;
};

/// Keeps the two sample rows that a row of pixels can lie in, already stretched to its width.
class StretchedRows {
public:
    StretchedRows(Sampler& sampler, const Resampling& across)
        : sampler_(sampler), across_(across), next_(across.taps.size()), shares_(across.taps.size()) {
        std::ranges::transform(across.taps, shares_.begin(), &Resampling::Tap::nextShare);
        rows_.fill(next_);
    }

    const QRgb* row(int sampleRow) {
        std::vector<QRgb>& pixels = rows_[sampleRow % 2];
        if (sampleRow > newest_) {
            newest_ = sampleRow;
            const QRgb* colours = sampler_.colours(sampleRow).data();
            for (std::size_t x = 0; x < pixels.size(); ++x) {
                const QRgb* pair = colours + across_.taps[x].sample;
                pixels[x] = pair[0];
                next_[x] = pair[1];
            }
            for (std::size_t x = 0; x < pixels.size(); ++x) {
                pixels[x] = mix(pixels[x], next_[x], shares_[x]);
            }
        }
        return pixels.data();
    }

private:
    Sampler& sampler_;
    const Resampling& across_;
    std::vector<QRgb> next_;
    std::vector<unsigned> shares_;
    std::array<std::vector<QRgb>, 2> rows_;
    int newest_ = -1;
};

}  // namespace

void paintOverview(const Stage& stage, PixelCanvas& canvas) {
    const Camera& camera = stage.camera;
    const QRect rect = camera.boardRect() & canvas.clip();
    if (rect.isEmpty()) {
        return;
    }
    // A gradient loses nothing to samples two pixels wide; a floor's shelves need every pixel.
    const double smallestSample = stage.exhibit.rules.plan.empty() ? 2 : 1;
    const int stride =
        static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::ceil(smallestSample / camera.cellSize()))));
    const QPoint first = rect.topLeft() - camera.origin();
    const Resampling across(first.x(), rect.width(), camera.cell().width() * stride,
                            (camera.board().columns + stride - 1) / stride);
    const Resampling down(first.y(), rect.height(), camera.cell().height() * stride,
                          (camera.board().rows + stride - 1) / stride);

    Sampler sampler(stage, stride, across.firstSample, across.sampleCount);
    StretchedRows rows(sampler, across);
    for (int y = 0; y < rect.height(); ++y) {
        const auto [sample, share] = down.taps[y];
        QRgb* const pixels = canvas.scanLine(rect.top() + y) + rect.left();
        const QRgb* const upper = rows.row(down.firstSample + sample);
        if (share == 0) {
            std::copy_n(upper, rect.width(), pixels);
        } else {
            std::transform(
                upper, upper + rect.width(), rows.row(down.firstSample + sample + 1), pixels,
                [lowerShare = share](QRgb above, QRgb below) { return mix(above, below, lowerShare); });
        }
    }
}

}  // namespace gw
