#pragma once

#include <QIODevice>
#include <QString>

#include "model/result.h"
#include "model/robot_map.h"

namespace gw {

/// The YAML file of a map, as ROS's map_server reads it.
struct MapSettings {
    enum class Mode : std::uint8_t { Trinary, Scale, Raw };

    QString image;
    MapPicture frame;  ///< with no pixels yet
    bool negate = false;
    double occupiedThreshold = 0;
    double freeThreshold = 0;
    Mode mode = Mode::Trinary;

    /// `grey` is from 0 for black to 255.
    Ground groundOf(int grey, bool isOpaque) const;
};

Result<MapSettings> readMapSettings(QIODevice& file);

}  // namespace gw
