#pragma once

#include <QString>
#include <optional>
#include <vector>

namespace gw {

enum class Format : std::uint8_t { Png, Svg, Pdf, Gif, Text };
enum class TextForm : std::uint8_t { Moves, Cells, Grid };

struct ExportOptions {
    static constexpr double smallestCellSize = 0.01;
    static constexpr double largestCellSize = 1000;
    static constexpr double longestSeconds = 300;

    Format format = Format::Png;
    TextForm text = TextForm::Moves;
    std::optional<double> cellSize;  ///< nothing: one that suits the board
    bool caption = true;
    double seconds = 6;  ///< of a GIF, before its last frame is held
};

/// Those that this build can write.
std::vector<Format> availableFormats();
/// Without the dot.
QString extensionOf(Format format);
std::optional<Format> formatOfPath(const QString& path);

constexpr bool isVector(Format format) {
    return format == Format::Svg || format == Format::Pdf;
}

}  // namespace gw
