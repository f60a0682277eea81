#ifdef GRIDWALK_HAS_GIF

#include <cgif.h>

#include <functional>
#include <memory>

#include "export/palette.h"
#include "export/writers.h"
#include "scene/out_of_memory.h"
#include "scene/slides/slide_picture.h"

namespace gw {
namespace {

// GIF counts time in hundredths of a second.
constexpr int shortestDelay = 4;
constexpr int heldDelay = 200;
constexpr int mostFrames = 200;
/// That leaves one index free, which cgif uses for "unchanged".
constexpr std::size_t mostColours = 255;

/// A whole number of frames to a move where there is time for that; else several moves to a frame.
int frameCountFor(Step moves, int hundredths) {
    const int most = std::clamp(hundredths / shortestDelay, 1, mostFrames);
    return moves == 0 || moves > most ? std::min(moves, most) : most / moves * moves;
}

void indexPixels(const QImage& image, QRect rect, Palette& palette, std::vector<std::uint8_t>& indices) {
    indices.resize(static_cast<std::size_t>(image.width()) * image.height());
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = rect.left(); x <= rect.right(); ++x) {
            indices[(static_cast<std::size_t>(y) * image.width()) + x] = palette.indexOf(pixels[x]);
        }
    }
}

/// `delay` is in hundredths of a second.
struct GifFrame {
    std::uint8_t* indices;
    int delay;
};

/// cgif uses its memory without asking whether it got any. So as much as one of its calls may take is got
/// here, which throws where there is none, and is given back just before that call.
class RoomForCgif {
public:
    /// For each pixel it takes a copy, a difference, a code and two packed codes; and then its dictionary.
    explicit RoomForCgif(QSize size)
        : bytes_(::operator new((std::size_t{8} * size.width() * size.height()) + (std::size_t{2} << 20U))) {}
    ~RoomForCgif() { giveBack(); }
    Q_DISABLE_COPY_MOVE(RoomForCgif)

    void giveBack() { ::operator delete(std::exchange(bytes_, nullptr)); }

private:
    void* bytes_;
};

bool writeFrames(QSize size, const Palette& palette, int count, const std::function<GifFrame(int)>& frameAt,
                 QIODevice& file, Progress& progress) {
    std::vector<std::uint8_t> colours;
    for (const QRgb colour : palette.colours()) {
        for (const int channel : {qRed(colour), qGreen(colour), qBlue(colour)}) {
            colours.push_back(static_cast<std::uint8_t>(channel));
        }
    }
    CGIF_Config config{};
    config.pGlobalPalette = colours.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(colours.size() / 3);
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = static_cast<std::uint16_t>(size.width());
    config.height = static_cast<std::uint16_t>(size.height());
    config.pContext = &file;
    config.pWriteFn = [](void* device, const std::uint8_t* bytes, std::size_t length) {
        const auto wanted = static_cast<qint64>(length);
        return static_cast<QIODevice*>(device)->write(reinterpret_cast<const char*>(bytes), wanted) == wanted
                   ? 0
                   : -1;
    };
    // Closing encodes the last frames, and is the only way to free them.
    RoomForCgif roomToClose(size);
    const auto close = [&](CGIF* open) {
        roomToClose.giveBack();
        return cgif_close(open) == CGIF_OK;
    };
    RoomForCgif(size).giveBack();
    std::unique_ptr<CGIF, decltype(close)> gif(cgif_newgif(&config), close);
    if (!gif) {
        return false;
    }
    bool written = true;
    for (int index = 0; written && index < count; ++index) {
        const GifFrame frame = frameAt(index);
        CGIF_FrameConfig next{};
        next.pImageData = frame.indices;
        next.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        next.delay = static_cast<std::uint16_t>(frame.delay);
        RoomForCgif(size).giveBack();
        written = cgif_addframe(gif.get(), &next) == CGIF_OK && !progress.cancelled();
        progress.report(static_cast<double>(index) / count);
    }
    return close(gif.release()) && written;
}

/// One image that follows the walk, repainted and indexed only where it changes.
class Frames {
public:
    Frames(const Picture& picture, QImage last)
        : scene_(picture.scene()),
          camera_(picture.camera()),
          image_(std::move(last)),
          palette_(samples(), mostColours) {
        indexPixels(image_, image_.rect(), palette_, indices_);
    }

    const Palette& palette() const { return palette_; }
    std::uint8_t* at(double position) {
        for (const QRect& rect : moveTo(position)) {
            indexPixels(image_, rect, palette_, indices_);
        }
        return indices_.data();
    }

private:
    std::vector<QImage> samples() {
        std::vector<QImage> images{orOutOfMemory(image_.copy())};
        for (const double position : {scene_.position * 0.43, 0.0}) {
            moveTo(position);
            images.push_back(orOutOfMemory(image_.copy()));
        }
        return images;
    }

    QRegion moveTo(double position) {
        const double before = std::exchange(scene_.position, position);
        QRegion changed = changedRegion(scene_, camera_, before);
        for (const QRect& rect : changed) {
            paintScene(scene_, camera_, image_, rect);
        }
        return changed;
    }

    Scene scene_;
    Camera camera_;
    QImage image_;
    Palette palette_;
    std::vector<std::uint8_t> indices_;
};

}  // namespace

bool writeGif(const Scene& scene, const ExportOptions& options, QIODevice& file, Progress& progress) {
    const Picture picture(scene, options);
    QImage last = picture.render(progress);
    if (last.isNull()) {
        return false;
    }
    Frames frames(picture, std::move(last));
    const auto moves = static_cast<Step>(picture.scene().position);
    const int hundredths = std::max(qRound(options.seconds * 100), shortestDelay);
    const int count = frameCountFor(moves, hundredths);
    const auto frameAt = [&](int frame) {
        const double position = frame == count ? moves : static_cast<double>(moves) * frame / count;
        return GifFrame{
            frames.at(count < moves ? std::round(position) : position),
            frame == count ? heldDelay : (hundredths * (frame + 1) / count) - (hundredths * frame / count)};
    };
    return writeFrames(picture.size(), frames.palette(), count + 1, frameAt, file, progress);
}

bool writeSlidesGif(const SlideShow& show, QIODevice& file, Progress& progress) {
    constexpr int framesComingIn = 24;
    const SlideLayout layout(*show.deck, slidePage / 2, 1);
    std::vector<SlidePicture> pictures;
    std::vector<QImage> samples;
    std::vector<std::pair<int, double>> moments;
    for (int slide = 0; slide < show.count; ++slide) {
        const SlidePicture& picture =
            pictures.emplace_back(show.deck, show.first + slide, layout, *show.theme);
        samples.push_back(picture.render());
        for (int frame = picture.moves() ? 0 : framesComingIn; frame <= framesComingIn; ++frame) {
            moments.emplace_back(slide, static_cast<double>(frame) / framesComingIn);
        }
    }
    Palette palette(samples, mostColours);
    std::vector<std::uint8_t> indices;
    const auto frameAt = [&](int frame) {
        const auto [slide, reveal] = moments[frame];
        indexPixels(pictures[slide].render(reveal), QRect({}, layout.page), palette, indices);
        return GifFrame{indices.data(),
                        reveal < 1 ? 6 : qRound(100 * readingSeconds(pictures[slide].slide()))};
    };
    return writeFrames(layout.page, palette, static_cast<int>(moments.size()), frameAt, file, progress);
}

}  // namespace gw

#endif
