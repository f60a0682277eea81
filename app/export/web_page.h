#pragma once

#include <QString>
#include <functional>
#include <optional>

#include "exhibit/exhibit.h"
#include "files/files.h"

namespace gw {

/// One file in which a browser plays the cases and, where it has their answers, shows their walks and
/// lessons.
struct WebPage {
    Problems cases;
    bool hasAnswers = false;  ///< else nothing is solved, so nothing can be given away
    bool opensOnLesson = false;
    // As the user typed them. Either may be empty.
    QString title;
    QString instructions;
    std::function<void(int index, const Exhibit&)> onCase = [](int, const Exhibit&) {};

    /// What it will hold.
    Message contents() const;
};

std::optional<Error> refusalOf(const WebPage& page);

/// Atomic. The options must have a Progress.
std::optional<Error> exportPage(const WebPage& page, const Destination& destination,
                                const SolveOptions& options);

}  // namespace gw
