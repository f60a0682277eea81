#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QString>
#include <optional>
#include <tuple>

#include "document/document_state.h"
#include "exhibit/checked_output.h"
#include "model/grid.h"
#include "model/problem.h"
#include "model/progress.h"
#include "model/result.h"
#include "model/robot_map.h"
#include "model/walk.h"

namespace gw {

// The tables and walks of a .gridwalk file: readable when small and packed when large.

enum class Packing : std::uint8_t { Plain, Packed };

Packing packingFor(Board board);

/// Writes or reads the tables of one file, in order. A row that a table shares with the last one of its type
/// is null in the file, so an earlier walk does not cost a second copy of its board.
class TableCodec {
public:
    static constexpr Count mostCells = 100'000'000;

    explicit TableCodec(Progress& progress) : progress_(progress) {}

    /// Stops short once there is an error().
    template <typename T>
    QJsonArray encode(const Grid<T>& table, Packing packing);
    template <typename T>
    Result<Grid<T>> decode(const QJsonArray& rows, Board board, Packing packing);

    /// Cancelled, or past mostCells.
    std::optional<Error> error() const;

private:
    template <typename T>
    bool lastHasRow(int row, Board board) const {
        const auto& last = std::get<Grid<T>>(last_);
        return !last.empty() && row <= last.board().rows && last.board().columns == board.columns;
    }

    Progress& progress_;
    std::tuple<JoyTable, FloorPlan, WallPlan, Grid<Ground>> last_;
    Count cells_ = 0;
};

/// Base64 of the length and a zlib stream.
QString pack(const QByteArray& bytes);
/// Empty for damaged text, or for more than `mostBytes`.
QByteArray unpack(const QJsonValue& json, qsizetype mostBytes);
QString toBase64(const std::string& bytes);
/// Empty for damaged text.
std::string fromBase64(const QJsonValue& json);

class Fields;

QJsonObject encodeWalk(const Walk& walk);
/// Takes a walk's `start` and its runs.
Walk decodeWalk(Fields& fields, const Problem& problem, int version);

/// What a person has drawn: a walk or, on a puzzle, pieces.
QJsonObject encodeOwnWalk(const EarlierWalk& own);
EarlierWalk decodeOwnWalk(Fields& fields, const Problem& problem, int version);

void addClues(const Clues& clues, QJsonObject& json);
/// None where it has no field "numbers".
Clues decodeClues(Fields& fields, const Terrain& terrain);

QJsonObject encodeMap(const RobotMap& map, TableCodec& tables);
/// `open` is the grid that was laid on it, without its no-go zones.
Terrain decodeMap(Fields& fields, const Terrain& open, TableCodec& tables);

/// A walk that a search found.
QJsonObject encodeFound(const Answer& answer);
Answer decodeFound(Fields& fields, const Problem& problem, int version);

QJsonObject encodeChecked(const CheckedOutput& output);
CheckedOutput decodeChecked(Fields& fields, int caseCount);

}  // namespace gw
