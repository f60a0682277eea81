// Where cells are too small for lines, each takes the colour of its step: strong once cleaned, pale
// before. The board is sampled every 1, 2, 4, … cells. An even stride always meets a back-and-forth
// walk on its way out, never now out and now back, so there is no moiré.

#include <bit>
#include <cmath>
#include <vector>

#include "scene/canvas/pixel_canvas.h"
#include "scene/canvas/pixel_rows.h"
#include "scene/layers/layers.h"

namespace gw {
namespace {

/// How samples, each at least a pixel wide, fall on the pixels along one axis.
struct Resampling {
    Resampling(int firstPixel, int pixelCount, double sampleSize, int samplesOnBoard)
        : firstSample(std::min(static_cast<int>(firstPixel / sampleSize), samplesOnBoard - 1)) {
        for (int pixel = firstPixel; pixel < firstPixel + pixelCount; ++pixel) {
            const int sample = std::min(static_cast<int>(pixel / sampleSize), samplesOnBoard - 1);
            const double overhang = sample + 1 < samplesOnBoard ? pixel + 1 - ((sample + 1) * sampleSize) : 0;
            samples.push_back(sample - firstSample);
            nextShares.push_back(static_cast<unsigned>(std::clamp(overhang, 0.0, 1.0) * 256));
        }
        sampleCount = std::min(samples.back() + 2, samplesOnBoard - firstSample);
    }

    int firstSample;
    int sampleCount = 0;
    std::vector<int> samples;          ///< for each pixel, counted from firstSample
    std::vector<unsigned> nextShares;  ///< how much of it the sample after that one covers
};

/// Colours one row of samples at a time, top to bottom.
class Sampler {
public:
    Sampler(const PaintContext& context, int stride, int first, int count)
        : context_(context),
          stride_(stride),
          first_(first),
          colours_(count + 1),
          noSteps_(count, WalkIndex::unvisited),
          allFree_(count, Tile::Free) {
        const Theme& theme = context.theme;
        for (int shade = 0; shade < Theme::trailShades; ++shade) {
            palette_[shade] = theme.trail[shade];
            palette_[Theme::trailShades + shade] =
                context.scene.layers.ahead
                    ? mix(mix(theme.plainCell(), theme.paper, 110), theme.trail[shade], 44)
                    : theme.plainCell();
        }
        palette_[2 * Theme::trailShades] = theme.plainCell();
        palette_.back() = theme.blockedCell;
        if (context.exhibit.walk && !usesCoarseFloor()) {
            reader_.emplace(*context.exhibit.walk, (first * stride) + 1, stride, count);
        }
    }

    const QRgb* colours(int sampleRow) {
        const std::span<QRgb> colours = std::span(colours_).first(noSteps_.size());
        const int row = (sampleRow * stride_) + 1;
        const Step* steps = reader_ ? reader_->read(row).data() : noSteps_.data();
        const Tile* tiles = allFree_.data();
        const std::uint8_t* blocked = nullptr;
        if (usesCoarseFloor()) {
            const auto& levels = context_.exhibit.measures.coarseFloors;
            const CoarseFloor& floor = levels
                [std::min<std::size_t>(std::countr_zero(static_cast<unsigned>(stride_)), levels.size()) - 1];
            steps = &floor.latestStep[floor.blocks.indexOf({sampleRow + 1, first_ + 1})];
            blocked = &floor.blocked[floor.blocks.indexOf({sampleRow + 1, first_ + 1})];
        } else if (const FloorPlan& plan = context_.exhibit.problem.terrain.tiles(); !plan.empty()) {
            tiles = &plan.row(row)[first_];
        }
        // Just short of the true rate, so that rounding cannot pass the last shade.
        colourSteps(colours, steps, tiles, static_cast<Step>(context_.scene.position),
                    static_cast<float>(context_.shadesPerStep * 0.999), palette_);
        if (blocked != nullptr) {
            blendRow(colours, blocked, context_.theme.blockedCell);
        }
        return colours.data();
    }

private:
    bool usesCoarseFloor() const { return stride_ > 1 && !context_.exhibit.measures.coarseFloors.empty(); }

    const PaintContext& context_;
    int stride_;
    int first_;
    std::array<QRgb, (2 * Theme::trailShades) + 2> palette_{};
    std::vector<QRgb> colours_;  // with one more, which the last sample mixes in at a share of none
    std::vector<Step> noSteps_;
    std::vector<Tile> allFree_;
    std::optional<WalkIndex::RowReader> reader_;
};

/// Keeps the two sample rows that a row of pixels can lie in, already stretched to its width.
class StretchedRows {
public:
    StretchedRows(Sampler& sampler, const Resampling& across) : sampler_(sampler), across_(across) {
        rows_.fill(std::vector<QRgb>(across.samples.size()));
    }

    const QRgb* row(int sampleRow) {
        std::vector<QRgb>& pixels = rows_[sampleRow % 2];
        if (sampleRow > newest_) {
            newest_ = sampleRow;
            stretchRow(pixels, sampler_.colours(sampleRow), across_.samples.data(),
                       across_.nextShares.data());
        }
        return pixels.data();
    }

private:
    Sampler& sampler_;
    const Resampling& across_;

    std::array<std::vector<QRgb>, 2> rows_;
    int newest_ = -1;
};

}  // namespace

void paintOverview(const PaintContext& context, PixelCanvas& canvas) {
    const Camera& camera = context.camera;
    const QRect rect = camera.boardRect() & canvas.clip();
    if (rect.isEmpty()) {
        return;
    }
    // A gradient loses nothing to samples two pixels wide; a floor's shelves need every pixel.
    const double smallestSample = context.exhibit.problem.terrain.isPlain() ? 2 : 1;
    const int stride =
        static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::ceil(smallestSample / camera.cellSize()))));
    const QPoint first = rect.topLeft() - camera.origin();
    const Resampling across(first.x(), rect.width(), camera.cell().width() * stride,
                            (camera.board().columns + stride - 1) / stride);
    const Resampling down(first.y(), rect.height(), camera.cell().height() * stride,
                          (camera.board().rows + stride - 1) / stride);

    Sampler sampler(context, stride, across.firstSample, across.sampleCount);
    StretchedRows rows(sampler, across);
    for (int y = 0; y < rect.height(); ++y) {
        const std::span<QRgb> pixels = canvas.pixelsAt(rect.topLeft() + QPoint(0, y), rect.width());
        const int sample = down.firstSample + down.samples[y];
        const QRgb* const upper = rows.row(sample);
        if (down.nextShares[y] == 0) {
            std::copy_n(upper, pixels.size(), pixels.begin());
        } else {
            mixRows(pixels, upper, rows.row(sample + 1), down.nextShares[y]);
        }
    }
}

}  // namespace gw
