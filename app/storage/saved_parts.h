#pragma once

#include <QJsonArray>
#include <QJsonValue>
#include <QString>

#include "model/grid.h"
#include "model/progress.h"
#include "model/result.h"
#include "model/rules.h"
#include "model/walk.h"

namespace gw {

// The tables and walks of a .gridwalk file: readable when small and packed when large.

enum class Packing : std::uint8_t { Plain, Packed };

Packing packingFor(Board board);

/// Stops short once cancelled.
template <typename T>
QJsonArray encodeTable(const Grid<T>& table, Packing packing, Progress& progress);

template <typename T>
Result<Grid<T>> decodeTable(const QJsonArray& rows, Board board, Packing packing, Progress& progress);

/// A word for each run, "R5 D1 UL2", as a string or, packed, as a list of strings.
QJsonValue encodeRuns(const Walk& walk, Packing packing);
/// Refuses a walk that breaks the rules.
Result<Walk> decodeRuns(const QJsonValue& runs, Cell start, const Rules& rules);

/// Base64 of the length and a zlib stream.
QString pack(const QByteArray& bytes);
/// Empty for damaged text, or for more than `mostBytes`.
QByteArray unpack(const QJsonValue& json, qsizetype mostBytes);

}  // namespace gw
