#pragma once

#include <QString>

#include "model/problem.h"
#include "words/message.h"

namespace gw {

/// The message in the current language. A cell such as "(3, 2)" is never broken across lines.
QString toText(const Message& message);

/// A file name or anything else a user wrote, as a message argument.
Message verbatim(const QString& text);

/// keyOf(), for a file or a command line.
QString keyText(ProblemKind kind);

/// "Cleaning robot on 4 × 6, from (3, 2)".
Message titleOf(const Problem& problem);

}  // namespace gw
