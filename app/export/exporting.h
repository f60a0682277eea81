#pragma once

#include "exhibit/case_list.h"
#include "export/picture.h"
#include "text/streams.h"

namespace gw {

/// The walk up to the scene's step. Where there is no walk, every form gives the judge's verdict: a longest
/// attempt is not an answer.
bool writeText(const Scene& scene, TextForm form, ByteSink& sink);

/// Atomic.
std::optional<Error> exportScene(const Scene& scene, const ExportOptions& options, const QString& path,
                                 Progress& progress);

/// Every case of a list, whole, styled like `scene` and from its source. Text goes into the one file;
/// pictures go to numberedPath().
std::optional<Error> exportAllCases(const CaseList& cases, const Scene& scene, const ExportOptions& options,
                                    const QString& path, Progress& progress);

/// "walk.png" becomes "walk-07.png" for the seventh of 12.
QString numberedPath(const QString& path, int index, int count);

}  // namespace gw
