#include "window/dialogs/map_preview.h"

#include <array>

#include "map/units.h"
#include "scene/theme.h"

namespace gw {

ImportPreview previewOfMap(const QImage& grey, PictureScale scale, double resolution) {
    // From here up a pixel is white, give or take a scanner's noise.
    constexpr int white = 245;
    std::array<Count, 256> counts{};
    for (int y = 0; y < grey.height(); ++y) {
        for (const uchar level : std::span(grey.constScanLine(y), grey.width())) {
            ++counts[level];
        }
    }
    const Theme& theme = Theme::light();
    QList<QRgb> colours;
    Count floor = 0;
    Count greyFloor = 0;
    for (int level = 0; level < std::ssize(counts); ++level) {
        const bool isFree = scale.isFree(level);
        floor += isFree ? counts[level] : 0;
        greyFloor += isFree && level < white ? counts[level] : 0;
        colours << (isFree ? (level < white ? theme.spotlight : theme.paper)
                           : mix(theme.blockedCell, theme.unknownGround(), level));
    }
    QImage image = grey;
    image.reinterpretAsFormat(QImage::Format_Indexed8);
    image.setColorTable(colours);

    const auto area = [&](Count pixels) {
        return decimal(static_cast<double>(pixels) * resolution * resolution, 1);
    };
    const Message size =
        Message::tr("%1 × %2 m, with %3 m² of floor.")
            .with(decimal(grey.width() * resolution, 1), decimal(grey.height() * resolution, 1), area(floor));
    return {image.convertToFormat(QImage::Format_RGB32),
            joined(size, greyFloor > 0 ? Message::tr("Of that, %1 m² is light grey, and is marked in amber.")
                                             .with(area(greyFloor))
                                       : Message::tr("No grey counts as floor."))};
}

}  // namespace gw
