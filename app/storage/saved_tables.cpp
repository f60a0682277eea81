#include <QtEndian>
#include <string_view>
#include <type_traits>
#include <variant>

#include "document/judging.h"
#include "model/size_limits.h"
#include "storage/saved_parts.h"

namespace gw {
namespace {

bool isValid(Joy value) {
    return value >= 0 && value <= limits::joy;
}

/// For each value, in order.
template <typename T>
constexpr std::string_view letters =
    std::is_same_v<T, Tile> ? ".#" : (std::is_same_v<T, Ground> ? ".#?" : ".RDB");

template <typename T>
bool isValid(T value) {
    return static_cast<std::size_t>(value) < letters<T>.size();
}

QJsonValue plainRow(std::span<const Joy> values) {
    QJsonArray row;
    std::ranges::for_each(values, [&](Joy value) { row.append(value); });
    return row;
}

template <typename T>
QJsonValue plainRow(std::span<const T> values) {
    QString row;
    std::ranges::for_each(values,
                          [&](T value) { row += QLatin1Char(letters<T>[static_cast<std::size_t>(value)]); });
    return row;
}

// The readers leave a row of the wrong length, or an invalid value, for the caller to refuse.

void readPlainRow(const QJsonValue& json, std::vector<Joy>& values) {
    for (const QJsonValueConstRef value : json.toArray()) {
        values.push_back(value.toInt(-1));
    }
}

template <typename T>
void readPlainRow(const QJsonValue& json, std::vector<T>& values) {
    for (const QChar letter : json.toString()) {
        values.push_back(static_cast<T>(std::min(letters<T>.find(letter.toLatin1()), letters<T>.size())));
    }
}

template <typename T>
using Bits = typename QIntegerForSizeof<T>::Unsigned;

template <typename T>
QJsonValue packedRow(std::span<const T> values) {
    QByteArray bytes(static_cast<qsizetype>(values.size_bytes()), Qt::Uninitialized);
    qToLittleEndian<Bits<T>>(values.data(), std::ssize(values), bytes.data());
    return pack(bytes);
}

template <typename T>
void readPackedRow(const QJsonValue& json, int columns, std::vector<T>& values) {
    const qsizetype size = columns * qsizetype{sizeof(T)};
    if (const QByteArray bytes = unpack(json, size); bytes.size() == size) {
        values.resize(columns);
        qFromLittleEndian<Bits<T>>(bytes.data(), columns, values.data());
    }
}

}  // namespace

QString pack(const QByteArray& bytes) {
    return toBase64(packed({bytes.data(), static_cast<std::size_t>(bytes.size())}));
}

QByteArray unpack(const QJsonValue& json, qsizetype mostBytes) {
    return QByteArray::fromStdString(unpacked(fromBase64(json), mostBytes));
}

QString toBase64(const std::string& bytes) {
    return QString::fromLatin1(QByteArray::fromStdString(bytes).toBase64());
}

std::string fromBase64(const QJsonValue& json) {
    return QByteArray::fromBase64(json.toString().toLatin1(), QByteArray::AbortOnBase64DecodingErrors)
        .toStdString();
}

Packing packingFor(Board board) {
    return board.cellCount() > 10'000 ? Packing::Packed : Packing::Plain;
}

std::optional<Error> TableCodec::error() const {
    if (cells_ > mostCells) {
        return Error{
            Message::tr("The tables of a Gridwalk file never hold more than %1 cells.").with(mostCells)};
    }
    return progress_.cancelled() ? std::optional(Error::cancelled()) : std::nullopt;
}

template <typename T>
QJsonArray TableCodec::encode(const Grid<T>& table, Packing packing) {
    auto& last = std::get<Grid<T>>(last_);
    const Board board = table.board();
    QJsonArray rows;
    for (int row = 1; row <= board.rows && !error(); ++row) {
        if (lastHasRow<T>(row, board) && last.row(row).data() == table.row(row).data()) {
            rows.append(QJsonValue::Null);
        } else {
            rows.append(packing == Packing::Packed ? packedRow(table.row(row)) : plainRow(table.row(row)));
            cells_ += board.columns;
        }
        progress_.report(static_cast<double>(row) / board.rows);
    }
    last = table;
    return rows;
}

template <typename T>
Result<Grid<T>> TableCodec::decode(const QJsonArray& rows, Board board, Packing packing) {
    if (rows.size() != board.rows) {
        return Error{
            Message::tr("The table has %1 {row|rows}, but the board has %2.").with(rows.size(), board.rows)};
    }
    std::vector<std::vector<T>> table(board.rows);
    for (int row = 0; row < board.rows; ++row) {
        if (rows[row].isNull() && lastHasRow<T>(row + 1, board)) {
            continue;
        }
        cells_ += board.columns;
        if (error()) {
            return *error();
        }
        if (packing == Packing::Packed) {
            readPackedRow(rows[row], board.columns, table[row]);
        } else {
            readPlainRow(rows[row], table[row]);
        }
        if (std::ssize(table[row]) != board.columns ||
            !std::ranges::all_of(table[row], [](T value) { return isValid(value); })) {
            return Error{Message::tr("Row %1 of the table does not hold %2 valid {value|values}.")
                             .with(row + 1, board.columns)};
        }
        progress_.report(static_cast<double>(row) / board.rows);
    }
    auto& last = std::get<Grid<T>>(last_);
    last = Grid<T>(std::move(table), last);
    return last;
}

template QJsonArray TableCodec::encode(const JoyTable&, Packing);
template QJsonArray TableCodec::encode(const FloorPlan&, Packing);
template QJsonArray TableCodec::encode(const WallPlan&, Packing);
template QJsonArray TableCodec::encode(const Grid<Ground>&, Packing);
template Result<Grid<Ground>> TableCodec::decode(const QJsonArray&, Board, Packing);
template Result<WallPlan> TableCodec::decode(const QJsonArray&, Board, Packing);
template Result<JoyTable> TableCodec::decode(const QJsonArray&, Board, Packing);
template Result<FloorPlan> TableCodec::decode(const QJsonArray&, Board, Packing);

}  // namespace gw
