#pragma once

#include <QIODevice>

#include "export/picture.h"

namespace gw {

// Each returns false when writing failed or was cancelled. Precondition: the build has the format.

bool writePng(const Picture& picture, QIODevice& file, Progress& progress);
bool writeSvg(const Picture& picture, QIODevice& file, Progress& progress);
bool writePdf(const Picture& picture, QIODevice& file, Progress& progress);
/// The walk from its start to the picture's step.
bool writeGif(const Picture& picture, double seconds, QIODevice& file, Progress& progress);

}  // namespace gw
