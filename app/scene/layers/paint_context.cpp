#include "scene/layers/paint_context.h"

#include <algorithm>

namespace gw {
namespace {

int trailWidthFor(int side, double scale, bool isPuzzle) {
    const int width =
        std::max(2, qRound(std::max(side * (isPuzzle ? 0.38 : 0.15), std::min(side * 0.35, 7 * scale))));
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
      theme(shown.theme->board()),
      camera(lens),
      canvas(target),
      cells(lens.cellsIn(target.clip())),
      side(static_cast<int>(lens.cellSize())),
      trailWidth(trailWidthFor(side, lens.scale(), exhibit.hasPuzzleLook())),
      shadesPerStep(Theme::trailShades / static_cast<double>(stepsOfAFullWalk(exhibit))) {}

QRgb PaintContext::cellColour(Colour colour) const {
    return exhibit.colouring() == Colouring::Hidden
               ? mix(theme.paper, theme.lightCell, exhibit.hasPuzzleLook() ? 0 : 110)
               : theme.cell(colour);
}

}  // namespace gw
