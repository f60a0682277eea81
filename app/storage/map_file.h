#pragma once

#include "storage/opening.h"

namespace gw {

/// `yaml` is the content of the request's input.
Result<Opened> openMapSettings(QIODevice& yaml, const OpenRequest& request, Progress& progress);

/// The YAML file in a picture's folder that names it. Empty where there is none, and an error where there are
/// two.
Result<QString> settingsBeside(const QString& picturePath);

/// A picture with no settings of its own, in grey. The request has its threshold and its resolution.
Result<Opened> openBareMap(const QImage& grey, const OpenRequest& request, Progress& progress);

}  // namespace gw
