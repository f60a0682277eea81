#pragma once

#include <QImage>
#include <optional>

#include "export/export_options.h"
#include "files/files.h"
#include "model/result.h"

namespace gw {

/// The files that exportSlides() writes: `path`, or "OUT-1.png" and so on where each slide needs its own.
QStringList pathsOfSlides(const SlideShow& show, const ExportFormat& format, const QString& path);

/// Each file is written atomically.
std::optional<Error> exportSlides(const SlideShow& show, const ExportFormat& format,
                                  const Destination& destination, Progress& progress);

/// The first slide of the show, as a PNG file holds it.
QImage renderSlide(const SlideShow& show);

/// A line for each slide, in the current language.
QString textOfSlides(const SlideShow& show);

}  // namespace gw
