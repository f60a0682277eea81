#pragma once

#include "document/history.h"
#include "document/intent.h"
#include "files/files.h"
#include "model/robot_map.h"
#include "storage/picture_file.h"

namespace gw {

/// What a robot's map cannot say itself.
struct MapRequest {
    Robot robot;
    std::optional<Point> dock;
    bool isGiven = false;              ///< by options, which no other input takes
    bool clashes = false;              ///< with options that only a grid takes
    std::optional<double> resolution;  ///< makes a map of a bare picture
};

struct OpenRequest {
    Input input;
    const CaseFormat* format = &robotFormat();
    /// Whether text that is no input for `kind` may be opened as the one other problem it fits.
    bool tryOtherFormats = false;
    /// Whether `read` is only what the window happens to show, and so may be dropped.
    bool optionsAreHints = false;
    /// Whether a picture or a table of unknown symbols comes back as a question, and not as an error.
    bool mayAsk = false;
    std::optional<PictureScale> scale;
    MapRequest map;
    ReadOptions read;
    std::optional<int> caseNumber;  ///< from 1; else the first case, or the first wrong answer
    std::optional<Input> answer;
    SolveOptions::Seconds timeLimit = SolveOptions::defaultTimeLimit;  ///< for judging the answer
    std::optional<Step> step;
    bool lesson = false;  ///< open on its first slide
    bool veiled = false;
    bool reveals = false;       ///< an answer that the file hides
    bool keepsOwnList = false;  ///< a single case opens beside it, so that it can be added
};

/// What must be asked before an input can be opened.
struct Unclear {
    QImage picture;
    std::optional<TableQuestion> table;
    const CaseFormat* alsoFits = nullptr;  ///< the table is also an input of this
};

struct Opened {
    DocumentState state;
    FileLink file;  ///< only of a .gridwalk file
    std::optional<Step> step;
    std::optional<Unclear> unclear;  ///< in place of all the rest
    std::shared_ptr<const KnownAnswers> known;
    std::vector<Message> remarks;  ///< on what was skipped or trimmed
};

/// Opens a .gridwalk file or a judge's input, telling them apart by their content.
Result<Opened> openInput(const OpenRequest& request, Progress& progress);

/// Judges a file or pasted text as the answer to the state's cases. The options must have a Progress.
Result<intent::Check> checkOutput(const DocumentState& state, const Input& output,
                                  const SolveOptions& options);

/// The `gridwalk …` line that opens this case. Nothing for a case that needs a table.
std::optional<QString> commandFor(const Problem& problem);

}  // namespace gw
