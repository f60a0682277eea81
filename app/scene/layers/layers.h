#pragma once

#include <QLineF>

#include "scene/layers/paint_context.h"

namespace gw {

class PixelCanvas;

// What a layer draws at a pixel never depends on the clip, so a partial repaint leaves no seam.

// For a detailed camera, bottom to top.
void paintCells(const PaintContext& context);
/// Lines between the cells, where their colours are hidden.
void paintGrid(const PaintContext& context);
void paintWalls(const PaintContext& context);
void paintBlockedColours(const PaintContext& context);
/// Stands in for the values where they are not written.
void paintJoyShading(const PaintContext& context);
/// Clears a mark's texture from behind a value.
void paintJoyPlates(const PaintContext& context);
bool showsWorkingCells(const PaintContext& context);
void paintWorkingCells(const PaintContext& context);
void paintWalkAhead(const PaintContext& context);
/// Under the trail: a puzzle's pieces and crosses.
void paintLinks(const PaintContext& context);
void paintTrail(const PaintContext& context);
/// Where no walker covers them.
void paintTrailEnds(const PaintContext& context);
/// Under the trail: a halo on each cell that has been entered again.
void paintRepeatedCells(const PaintContext& context);
/// They give the trail's direction where visit numbers do not.
void paintArrows(const PaintContext& context);
/// Over it: a way that has been taken twice, as two lanes.
void paintLanes(const PaintContext& context);
void paintNumbers(const PaintContext& context);
/// How many walks each cell that works has.
void paintWalkCounts(const PaintContext& context);

// For any other camera.
void paintOverview(const PaintContext& context, PixelCanvas& canvas);
/// A walk over a small part of the board is drawn as a line, or the overview could miss it.
void paintSparseWalk(const PaintContext& context);

// For a robot's map, in place of the cells.
void paintMap(const PaintContext& context);
void paintNoGo(const PaintContext& context);
/// A dot on each free cell, where no route shows them.
void paintPlacesToStand(const PaintContext& context);
/// Where the camera is not detailed.
void paintThinRoute(const PaintContext& context);
void paintScaleBar(const PaintContext& context);

// At every zoom.
void paintMarkTextures(const PaintContext& context);
/// Under the trail.
void paintMarkOutlines(const PaintContext& context);
/// Over it: rings, fences, and a locator around a mark too small to see.
void paintMarkBeacons(const PaintContext& context);
void paintMarkLabels(const PaintContext& context);
void paintLitCells(const PaintContext& context);
void paintOutlines(const PaintContext& context);
void paintOutlineLetters(const PaintContext& context);
void paintStrokes(const PaintContext& context);
void paintWays(const PaintContext& context);
void paintBadges(const PaintContext& context);
void paintFaultyMove(const PaintContext& context);
void paintEnds(const PaintContext& context);
void paintClues(const PaintContext& context);
void paintWalker(const PaintContext& context);
void paintRulers(const PaintContext& context);

constexpr bool isTextured(MarkStyle style) {
    return style == MarkStyle::Lost || style == MarkStyle::Other;
}

/// Whether cells have numbers in them, which a label should not cover.
bool showsNumbers(const PaintContext& context);
/// Whether none is left without one: its joy where the problem has that, and else its place in the walk.
bool numbersEveryCell(const PaintContext& context);
void paintArrow(const PaintContext& context, QLineF line);
/// From the cell that the move left to the tip of its arrow.
QLineF faultyMoveLine(const PaintContext& context);
double walkerRadius(const Camera& camera);
QRect walkerBounds(const Scene& scene, const Camera& camera);

}  // namespace gw
