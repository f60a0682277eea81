#include "export/export_options.h"

#include <array>

namespace gw {

std::vector<Format> availableFormats() {
    std::vector formats{Format::Png};
#ifdef GRIDWALK_HAS_SVG
    formats.push_back(Format::Svg);
#endif
    formats.push_back(Format::Pdf);
#ifdef GRIDWALK_HAS_GIF
    formats.push_back(Format::Gif);
#endif
    formats.push_back(Format::Text);
    return formats;
}

QString extensionOf(Format format) {
    constexpr std::array<QStringView, 5> extensions{u"png", u"svg", u"pdf", u"gif", u"txt"};
    return extensions[static_cast<std::size_t>(format)].toString();
}

std::optional<Format> formatOfPath(const QString& path) {
    for (const Format format : availableFormats()) {
        if (path.endsWith(u'.' + extensionOf(format), Qt::CaseInsensitive)) {
            return format;
        }
    }
    return std::nullopt;
}

}  // namespace gw
