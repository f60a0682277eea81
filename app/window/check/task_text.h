#pragma once

#include <QString>

#include "problems/case_format.h"

namespace gw {

/// What a program reads and must print, in a few lines.
Message statementOf(const CaseFormat& format, bool loop);
/// The same with all that it takes to write one: the conventions, the limits and an example.
QString taskInFull(const CaseFormat& format, bool loop, const Message& limits);

}  // namespace gw
