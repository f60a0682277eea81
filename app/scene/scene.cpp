#include "scene/scene.h"

#include "scene/canvas/pixel_canvas.h"
#include "scene/canvas/vector_canvas.h"
#include "scene/layers/layers.h"

namespace gw {
namespace {

void paintSurround(const Stage& stage) {
    const QRect board = stage.camera.boardRect();
    const int line = stage.camera.scaled(1);
    stage.canvas.fillBetween(stage.canvas.clip(), board, stage.theme.paper);
    stage.canvas.endLayer();
    stage.canvas.fillBetween(board.adjusted(-line, -line, line, line), board,
                             mix(stage.theme.paper, stage.theme.softInk, 150));
}

template <typename... Layer>
void paintInOrder(const Stage& stage, Layer... layers) {
    ((layers(stage), stage.canvas.endLayer()), ...);
}

void paintDetail(const Stage& stage) {
    paintInOrder(stage, paintCells, paintJoyShading, paintMarkTextures, paintMarkOutlines, paintWorkingCells,
                 paintWalkAhead, paintTrail, paintArrows, paintNumbers);
}

void paintOverlays(const Stage& stage) {
    paintInOrder(stage, paintMarkBeacons, paintEnds, paintSupplies, paintFaultyMove, paintWalker, paintRulers,
                 paintMarkLabels);
}

}  // namespace

void paintScene(const Scene& scene, const Camera& camera, QImage& image, QRect clip) {
    PixelCanvas canvas(image, clip);
    const Stage stage(scene, camera, canvas);
    paintSurround(stage);
    if (camera.detailed()) {
        paintDetail(stage);
    } else {
        paintOverview(stage, canvas);
        paintInOrder(stage, paintMarkTextures, paintMarkOutlines, paintSparseWalk);
    }
    paintOverlays(stage);
}

void paintSceneAsVectors(const Scene& scene, const Camera& camera, QPainter& painter) {
    VectorCanvas canvas(painter, QRect({}, camera.viewport()));
    const Stage stage(scene, camera, canvas);
    paintInOrder(stage, paintSurround, paintDetail, paintOverlays);
}

QPointF walkerCentre(const Scene& scene, const Camera& camera) {
    const Walk& walk = scene.exhibit->walk->walk();
    const auto step = static_cast<Step>(scene.position);
    const QPointF from = camera.centreOf(walk.cellAt(step));
    const QPointF to = camera.centreOf(walk.cellAt(std::min(step + 1, walk.moveCount())));
    return from + ((to - from) * (scene.position - step));
}

}  // namespace gw
