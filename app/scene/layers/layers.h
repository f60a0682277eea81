#pragma once

#include <QLineF>

#include "scene/layers/stage.h"

namespace gw {

class PixelCanvas;

// What a layer draws at a pixel never depends on the clip, so a partial repaint leaves no seam.

// For a detailed camera, bottom to top.
void paintCells(const Stage& stage);
void paintJoyShading(const Stage& stage);
void paintWorkingCells(const Stage& stage);
void paintWalkAhead(const Stage& stage);
void paintTrail(const Stage& stage);
void paintArrows(const Stage& stage);
void paintNumbers(const Stage& stage);

// For any other camera.
void paintOverview(const Stage& stage, PixelCanvas& canvas);
/// A walk over a small part of the board is drawn as a line, or the overview could miss it.
void paintSparseWalk(const Stage& stage);

// At every zoom.
void paintMarkTextures(const Stage& stage);
/// Under the trail.
void paintMarkOutlines(const Stage& stage);
/// Over it: rings, fences, and a locator around a mark too small to see.
void paintMarkBeacons(const Stage& stage);
void paintMarkLabels(const Stage& stage);
void paintSupplies(const Stage& stage);
void paintFaultyMove(const Stage& stage);
void paintEnds(const Stage& stage);
void paintWalker(const Stage& stage);
void paintRulers(const Stage& stage);

constexpr bool isTextured(MarkStyle style) {
    return style == MarkStyle::Lost || style == MarkStyle::Other;
}

/// From the cell that the move left to the tip of its arrow. Precondition: there is such a move.
QLineF faultyMoveLine(const Stage& stage);
double walkerRadius(const Camera& camera);
QRect walkerBounds(const Scene& scene, const Camera& camera);

}  // namespace gw
