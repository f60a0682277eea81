#include "export/export_options.h"

#include <algorithm>
#include <span>

#include "export/writers.h"

namespace gw {

std::span<const ExportFormat> exportFormats() {
    using namespace Qt::StringLiterals;
    using enum ExportFormat::Kind;
    static const std::vector<ExportFormat> formats{
        {Message::tr("PNG picture"), u"png"_s, Pixels, writePng, writeSlidePng, true},
#ifdef GRIDWALK_HAS_SVG
        {Message::tr("SVG picture"), u"svg"_s, Vectors, writeSvg, writeSlideSvg, true},
#endif
        {Message::tr("PDF document"), u"pdf"_s, Vectors, writePdf, writeSlidesPdf},
#ifdef GRIDWALK_HAS_GIF
        {Message::tr("GIF animation"), u"gif"_s, Animation, writeGif, writeSlidesGif},
#endif
        {Message::tr("Web page, to play and learn"), u"html"_s, Page},
        {Message::tr("Text: %1"), u"txt"_s, Text, writeTextFile, writeSlidesText},
        {Message::tr("Waypoints: CSV"), u"csv"_s, Waypoints, writeTextFile},
        {Message::tr("Waypoints: YAML for Nav2"), u"yaml"_s, Waypoints, writeTextFile},
    };
    return formats;
}

const ExportFormat* formatOfPath(const QString& path) {
    const auto found = std::ranges::find_if(exportFormats(), [&](const ExportFormat& format) {
        return path.endsWith(u'.' + format.extension, Qt::CaseInsensitive);
    });
    return found == exportFormats().end() ? nullptr : &*found;
}

}  // namespace gw
