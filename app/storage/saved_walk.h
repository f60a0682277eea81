#pragma once

#include <QString>

#include "model/problem.h"
#include "model/walk.h"
#include "words/result.h"

namespace gw {

/// A word for each run: "R5 D1 UL2".
QString encodeRuns(const Walk& walk);

/// Refuses a walk that breaks the rules.
Result<Walk> decodeRuns(const QString& runs, Cell start, const Rules& rules);

}  // namespace gw
