#pragma once

#include <QIODevice>
#include <span>

#include "exhibit/deck.h"
#include "model/progress.h"
#include "scene/scene.h"

namespace gw {

struct ExportOptions;

/// Some slides of a deck, one after another.
struct SlideShow {
    DeckPointer deck;
    int first = 0;
    int count = 0;
    const Theme* theme = &Theme::light();
};

/// One kind of file that Gridwalk writes.
struct ExportFormat {
    enum class Kind : std::uint8_t { Pixels, Vectors, Animation, Page, Text, Waypoints };

    Message name;
    QString extension;  ///< without the dot
    Kind kind;
    /// False when writing failed or was cancelled. A page has neither, as it is no one scene: see
    /// exportPage(). Waypoints have no slides.
    bool (*write)(const Scene&, const ExportOptions&, QIODevice&, Progress&) = nullptr;
    bool (*writeSlides)(const SlideShow&, QIODevice&, Progress&) = nullptr;
    bool holdsOneSlide = false;

    bool isText() const { return kind == Kind::Text; }
    bool isPage() const { return kind == Kind::Page; }
    bool isWaypoints() const { return kind == Kind::Waypoints; }
    bool isPicture() const { return !isText() && !isPage() && !isWaypoints(); }
    bool isVector() const { return kind == Kind::Vectors; }
    bool isAnimated() const { return kind == Kind::Animation; }
};

/// Those that this build can write. The first is the usual one.
std::span<const ExportFormat> exportFormats();
/// By its extension; null where there is none.
const ExportFormat* formatOfPath(const QString& path);

enum class TextForm : std::uint8_t { Moves, Cells, Grid, Input };

struct ExportOptions {
    static constexpr double smallestCellSize = 0.01;
    static constexpr double largestCellSize = 1000;
    static constexpr double longestSeconds = 300;

    const ExportFormat* format = &exportFormats().front();
    TextForm text = TextForm::Moves;
    const CaseFormat* textFormat = nullptr;  ///< null for the case's own
    std::optional<double> cellSize;          ///< nothing: one that suits the board
    bool caption = true;
    double seconds = 6;  ///< of a GIF, before its last frame is held
};

}  // namespace gw
