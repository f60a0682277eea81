#pragma once

#include <QImage>
#include <QRegion>
#include <functional>

#include "engines/sweep/walks.h"
#include "exhibit/exhibit.h"
#include "exhibit/working_cells.h"
#include "scene/camera.h"
#include "scene/theme.h"

class QPainter;

namespace gw {

struct Layers {
    bool numbers = true;
    bool ahead = true;  ///< the walk still to come
    bool workingCells = false;
    bool secondWalk = false;  ///< where another walk differs
    bool rulers = true;
    bool walker = true;
    friend bool operator==(const Layers&, const Layers&) = default;
};

/// All that a picture of the board depends on. The window and every export draw it with the same code.
struct Scene {
    ExhibitPointer exhibit;
    double position = 0;  ///< in steps
    Layers layers;
    const Theme* theme = &Theme::light();
    double reveal = 1;                   ///< how much of a slide's new strokes is drawn, from 0 to 1
    std::shared_ptr<const Subject> lit;  ///< what a phrase is pointing at
    std::shared_ptr<const TriedCells> tried;
    std::shared_ptr<const Census> census;
    /// Where it is set, it is called in the trail's turn with the trail's width. A web page draws its own.
    std::function<void(int)> insteadOfTrail;
};

/// Paints `clip` exactly as a whole frame would have it, at a cost that follows the clip and not the
/// board. The image's offset() is its place in the viewport. Precondition: it is Format_RGB32, with a
/// device pixel ratio of 1, and holds the clip.
void paintScene(const Scene& scene, const Camera& camera, QImage& image, QRect clip);

/// The same picture as shapes, for SVG and PDF. The camera must be detailed. Shapes at the edge
/// of the viewport may reach a cell beyond it.
void paintSceneAsVectors(const Scene& scene, const Camera& camera, QPainter& painter);

/// Where the picture differs from that at another position.
QRegion changedRegion(const Scene& scene, const Camera& camera, double otherPosition);

QPointF walkerCentre(const Scene& scene, const Camera& camera);

/// In pixels: the smallest cell that has room for a joy value this large.
int smallestCellShowing(Count value);

}  // namespace gw
