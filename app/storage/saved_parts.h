#pragma once

#include <QJsonArray>
#include <QString>

#include "model/grid.h"
#include "model/progress.h"
#include "model/result.h"
#include "model/rules.h"
#include "model/walk.h"

namespace gw {

// The tables of a .gridwalk file: a JSON entry a row, readable when small and packed when large.

enum class Packing : std::uint8_t { Plain, Packed };

Packing packingFor(Board board);

/// Stops short once cancelled.
template <typename T>
QJsonArray encodeTable(const Grid<T>& table, Packing packing, Progress& progress);

template <typename T>
Result<Grid<T>> decodeTable(const QJsonArray& rows, Board board, Packing packing, Progress& progress);

/// A word for each run: "R5 D1 UL2".
QString encodeRuns(const Walk& walk);

/// Refuses a walk that breaks the rules.
Result<Walk> decodeRuns(const QString& runs, Cell start, const Rules& rules);

}  // namespace gw
