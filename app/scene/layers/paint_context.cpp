#include "scene/layers/paint_context.h"

#include <algorithm>

namespace gw {
namespace {

int trailWidthFor(int side, double scale, const Exhibit& exhibit) {
    // A map must show between the lanes.
    const double share = exhibit.problem.terrain.map() != nullptr ? 0.22 : 0.35;
    const int width = std::max(2, qRound(std::max(side * (exhibit.hasPuzzleLook() ? 0.38 : 0.15),
                                                  std::min(side * share, 7 * scale))));
    // Of one parity with the cell, its round joints sit exactly on it.
    return width >= 5 && (side - width) % 2 != 0 ? width + 1 : width;
}

/// An unfinished walk takes the colours that it would keep when finished.
Count stepsOfAFullWalk(const Exhibit& exhibit) {
    const Count whole = exhibit.is<shown::OwnWalk>() || exhibit.is<shown::Checked>()
                            ? exhibit.problem.terrain.freeColours().total() - 1
                            : 0;
    return std::max<Count>({exhibit.moveCount(), whole, 1});
}

}  // namespace

PaintContext::PaintContext(const Scene& shown, const Camera& lens, Canvas& target)
    : scene(shown),
      exhibit(*shown.exhibit),
      map(exhibit.problem.terrain.map()),
      theme(shown.theme->board()),
      camera(lens),
      canvas(target),
      cells(lens.cellsIn(target.clip())),
      side(static_cast<int>(lens.cellSize())),
      trailWidth(trailWidthFor(side, lens.scale(), exhibit)),
      shadesPerStep(Theme::trailShades / static_cast<double>(stepsOfAFullWalk(exhibit))) {}

QRgb PaintContext::cellColour(Colour colour) const {
    return exhibit.colouring() == Colouring::Hidden
               ? mix(theme.paper, theme.lightCell, exhibit.hasPuzzleLook() ? 0 : 110)
               : theme.cell(colour);
}

}  // namespace gw
