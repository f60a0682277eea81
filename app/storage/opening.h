#pragma once

#include "document/work.h"
#include "storage/files.h"
#include "text/read.h"

namespace gw {

struct OpenRequest {
    Input input;
    ProblemKind kind = ProblemKind::Robot;
    /// Whether text that is no input for `kind` may be opened as the one other problem it fits.
    /// `kind` and `read` are then only what the window happens to show.
    bool tryOtherKinds = false;
    ReadOptions read;
    std::optional<int> caseNumber;  ///< from 1; else the first case, or the first wrong answer
    std::optional<Input> answer;
    std::optional<Step> step;
};

struct Opened {
    Work work;
    QString filePath;  ///< only of a .gridwalk file
    std::optional<Step> step;
};

/// Opens a .gridwalk file or a judge's input, telling them apart by their content.
Result<Opened> openInput(const OpenRequest& request, Progress& progress);

/// withAnswer() on a file or pasted text. Precondition: the options have a Progress.
Result<Work> checkOutput(const Work& work, const Input& output, const SolveOptions& options);

/// "4 6 3 2": the numbers of a plain case, as in its input.
QString numbersOf(const Problem& problem);

/// The `gridwalk …` line that opens this case. Nothing for a case that needs a table.
std::optional<QString> commandFor(const Problem& problem);

}  // namespace gw
