#pragma once

#include <QImage>
#include <new>

namespace gw {

/// Where Qt gets no memory for an image it gives a null one, and throws nothing.
inline QImage orOutOfMemory(QImage image) {
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    return image;
}

}  // namespace gw
