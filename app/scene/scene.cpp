#include "scene/scene.h"

#include <cassert>

#include "scene/canvas/pixel_canvas.h"
#include "scene/canvas/vector_canvas.h"
#include "scene/layers/layers.h"

namespace gw {
namespace {

void paintSurround(const PaintContext& context) {
    const QRect board = context.camera.boardRect();
    const bool isPuzzle = context.exhibit.hasPuzzleLook();
    const int line =
        isPuzzle ? std::max(context.camera.scaled(2), context.side / 30) : context.camera.scaled(1);
    context.canvas.fillBetween(context.canvas.clip(), board, context.scene.theme->paper);
    context.canvas.endLayer();
    context.canvas.fillBetween(board.adjusted(-line, -line, line, line), board,
                               isPuzzle ? context.theme.blockedCell
                                        : mix(context.scene.theme->paper, context.scene.theme->softInk, 120));
}

template <typename... Layer>
void paintInOrder(const PaintContext& context, Layer... layers) {
    ((layers(context), context.canvas.endLayer()), ...);
}

void paintDetail(const PaintContext& context) {
    if (context.map != nullptr) {
        paintInOrder(context, paintMap, paintNoGo, paintMarkTextures, paintLitCells, paintPlacesToStand,
                     paintWalkAhead, paintTrail, paintArrows);
        return;
    }
    paintInOrder(context, paintCells, paintGrid, paintBlockedColours, paintJoyShading, paintMarkTextures,
                 paintJoyPlates, paintMarkOutlines, paintWorkingCells, paintLitCells, paintWalls,
                 paintRepeatedCells, paintWalkAhead, paintLinks, paintTrail, paintTrailEnds, paintArrows,
                 paintLanes, paintNumbers, paintWalkCounts);
}

void paintOverlays(const PaintContext& context) {
    paintInOrder(context, paintOutlines, paintStrokes, paintWays, paintMarkBeacons, paintEnds, paintClues,
                 paintBadges, paintFaultyMove, paintWalker,
                 context.map != nullptr ? paintScaleBar : paintRulers, paintOutlineLetters, paintMarkLabels);
}

}  // namespace

void paintScene(const Scene& scene, const Camera& camera, QImage& image, QRect clip) {
    PixelCanvas canvas(image, clip);
    const PaintContext context(scene, camera, canvas);
    paintSurround(context);
    if (camera.detailed()) {
        paintDetail(context);
    } else if (context.map != nullptr) {
        paintInOrder(context, paintMap, paintNoGo, paintThinRoute);
    } else {
        paintOverview(context, canvas);
        paintInOrder(context, paintMarkTextures, paintMarkOutlines, paintLitCells, paintSparseWalk);
    }
    paintOverlays(context);
}

void paintSceneAsVectors(const Scene& scene, const Camera& camera, QPainter& painter) {
    assert(camera.detailed());
    VectorCanvas canvas(painter, QRect({}, camera.viewport()));
    const PaintContext context(scene, camera, canvas);
    paintInOrder(context, paintSurround, paintDetail, paintOverlays);
}

QPointF walkerCentre(const Scene& scene, const Camera& camera) {
    assert(scene.exhibit->walk);
    const Walk& walk = scene.exhibit->walk->walk();
    const auto step = static_cast<Step>(scene.position);
    const QPointF from = camera.centreOf(walk.cellAt(step));
    const QPointF to = camera.centreOf(walk.cellAt(std::min(step + 1, walk.moveCount())));
    return from + ((to - from) * (scene.position - step));
}

}  // namespace gw
