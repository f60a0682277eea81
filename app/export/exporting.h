#pragma once

#include "exhibit/case_list.h"
#include "export/picture.h"
#include "files/files.h"
#include "text/streams.h"

namespace gw {

/// The walk up to the scene's step. Where there is no walk, every form gives the judge's verdict: a longest
/// attempt is not an answer.
bool writeText(const Scene& scene, const ExportOptions& options, ByteSink& sink);

/// Atomic.
std::optional<Error> exportScene(const Scene& scene, const ExportOptions& options,
                                 const Destination& destination, Progress& progress);

/// The cases of a list, each whole and shown as the open one is: solved, with its checked answer, or blank
/// where the user is to walk it.
struct AllCases {
    CaseList cases;
    int open = 0;
    Scene like;
    View view;  ///< of the open case
    SolveOptions solving;
    std::function<void(int index, const Exhibit&)> onCase = [](int, const Exhibit&) {};

    Scene sceneAt(int index, Progress& progress) const;
};

bool writeAllText(const AllCases& all, const ExportOptions& options, ByteSink& sink, Progress& progress);
/// Text goes into the one file; pictures go to numberedPath().
std::optional<Error> exportAllCases(const AllCases& all, const ExportOptions& options,
                                    const Destination& destination, Progress& progress);

/// "walk.png" becomes "walk-07.png" for the seventh of 12.
QString numberedPath(const QString& path, int index, int count);

}  // namespace gw
