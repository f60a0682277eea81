#pragma once

#include <QImage>

#include "model/message.h"
#include "problems/robot/floor/picture.h"

namespace gw {

struct ImportPreview {
    QImage image;
    Message note;
};

/// The picture itself, in which the floor is white, and any grey that would become floor is marked.
ImportPreview previewOfMap(const QImage& grey, PictureScale scale, double resolution);

}  // namespace gw
