#pragma once

#include <QStringList>
#include <string>

#include "export/export_options.h"
#include "storage/opening.h"

namespace gw {

/// The same as gridwalk-cli's `solve`.
enum class ExitCode : std::uint8_t { Answered = 0, InputOutput = 1, BadInput = 2, Undecided = 4 };

struct Arguments {
    bool help = false;
    bool version = false;
    const CaseFormat* problem = nullptr;
    /// Nothing where the command line names no case.
    std::optional<OpenRequest> request;
    QString exportPath;
    ExportOptions exportOptions;
    bool numbers = true;
    bool pageOpensOnLesson = false;
    std::optional<int> perPage;       ///< for a worksheet; 0 leaves it to the number of cases
    QString answerKeyPath;            ///< may be empty
    std::optional<double> timeLimit;  ///< in seconds
};

/// `words` begins with the program's name.
Result<Arguments> parseArguments(const QStringList& words);

std::string helpText();

/// Prints the error in English, as all of the command line is.
ExitCode report(const Error& error);

// The two things that `gridwalk` can do. Each makes the kind of Qt application it needs.

ExitCode showWindow(const Arguments& arguments, int& argc, char** argv);
ExitCode exportWithoutWindow(const Arguments& arguments, int& argc, char** argv);

}  // namespace gw
