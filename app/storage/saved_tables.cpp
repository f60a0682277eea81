#include <QtEndian>

#include "model/size_limits.h"
#include "storage/saved_parts.h"

namespace gw {
namespace {

bool isValid(Joy value) {
    return value >= 0 && value <= limits::joy;
}

bool isValid(Tile tile) {
    return tile == Tile::Free || tile == Tile::Blocked;
}

QJsonValue plainRow(std::span<const Joy> values) {
    QJsonArray row;
    std::ranges::for_each(values, [&](Joy value) { row.append(value); });
    return row;
}

QJsonValue plainRow(std::span<const Tile> tiles) {
    QString row;
    std::ranges::for_each(tiles, [&](Tile tile) { row += tile == Tile::Blocked ? u'#' : u'.'; });
    return row;
}

// The readers leave a row of the wrong length, or an invalid value, for the caller to refuse.

void readPlainRow(const QJsonValue& json, std::vector<Joy>& values) {
    for (const QJsonValueConstRef value : json.toArray()) {
        values.push_back(value.toInt(-1));
    }
}

void readPlainRow(const QJsonValue& json, std::vector<Tile>& tiles) {
    for (const QChar letter : json.toString()) {
        if (letter != u'#' && letter != u'.') {
            tiles.clear();
            return;
        }
        tiles.push_back(letter == u'#' ? Tile::Blocked : Tile::Free);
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
    constexpr int fastest = 1;
    return QString::fromLatin1(qCompress(bytes, fastest).toBase64());
}

QByteArray unpack(const QJsonValue& json, qsizetype mostBytes) {
    const QByteArray packed =
        QByteArray::fromBase64(json.toString().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    // The stated length is checked before it is trusted with memory, and zlib never swells data this much.
    if (packed.size() < 4 || packed.size() > (2 * mostBytes) + 64 ||
        qFromBigEndian<quint32>(packed.data()) > mostBytes) {
        return {};
    }
    const QByteArray bytes = qUncompress(packed);
    return bytes.size() <= mostBytes ? bytes : QByteArray();
}

Packing packingFor(Board board) {
    return board.cellCount() > 10'000 ? Packing::Packed : Packing::Plain;
}

template <typename T>
QJsonArray encodeTable(const Grid<T>& table, Packing packing, Progress& progress) {
    QJsonArray rows;
    const int rowCount = table.board().rows;
    for (int row = 1; row <= rowCount && !progress.cancelled(); ++row) {
        rows.append(packing == Packing::Packed ? packedRow(table.row(row)) : plainRow(table.row(row)));
        progress.report(static_cast<double>(row) / rowCount);
    }
    return rows;
}

template <typename T>
Result<Grid<T>> decodeTable(const QJsonArray& rows, Board board, Packing packing, Progress& progress) {
    if (rows.size() != board.rows) {
        return Error{
            Message::tr("The table has %1 {row|rows}, but the board has %2.").with(rows.size(), board.rows)};
    }
    std::vector<std::vector<T>> table(board.rows);
    for (int row = 0; row < board.rows; ++row) {
        if (progress.cancelled()) {
            return Error::cancelled();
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
        progress.report(static_cast<double>(row) / board.rows);
    }
    return Grid<T>(std::move(table));
}

template QJsonArray encodeTable(const JoyTable&, Packing, Progress&);
template QJsonArray encodeTable(const FloorPlan&, Packing, Progress&);
template Result<JoyTable> decodeTable(const QJsonArray&, Board, Packing, Progress&);
template Result<FloorPlan> decodeTable(const QJsonArray&, Board, Packing, Progress&);

}  // namespace gw
