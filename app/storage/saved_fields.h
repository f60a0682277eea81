#pragma once

#include <QJsonObject>
#include <algorithm>
#include <optional>

#include "language/wording.h"
#include "model/keys.h"
#include "storage/saved_parts.h"
#include "text/characters.h"

namespace gw {

/// Takes the fields of one JSON object. After a bad field it hands out harmless values and keeps the
/// first error, so that a caller checks once.
class Fields {
public:
    explicit Fields(const QJsonValue& json) : unread_(json.toObject()) {}

    bool has(const QString& key) const { return unread_.contains(key); }
    QJsonValue take(const QString& key, QJsonValue::Type type) {
        QJsonValue value = unread_.take(key);
        require(value.type() == type, key);
        return value;
    }
    QString text(const QString& key) { return take(key, QJsonValue::String).toString(); }
    bool flag(const QString& key) { return has(key) && take(key, QJsonValue::Bool).toBool(); }
    int number(const QString& key, int lowest, int highest) {
        const int value = unread_.take(key).toInt(lowest - 1);
        if (value < lowest || value > highest) {
            fail({Message::tr("\"%1\" must be a whole number from %2 to %3.")
                      .with(verbatim(key), lowest, highest)});
        }
        return std::clamp(value, lowest, highest);
    }
    double decimal(const QString& key, double least, double most) {
        const double value = take(key, QJsonValue::Double).toDouble();
        require(value >= least && value <= most, key);
        return std::clamp(value, least, most);
    }
    /// `keys` are in the order of the enumeration.
    template <typename Enum, std::size_t Size>
    Enum choice(const QString& key, const std::array<std::string_view, Size>& keys) {
        const std::optional<Enum> chosen = named<Enum>(text(key).toStdString(), keys);
        require(chosen.has_value(), key);
        return chosen.value_or(Enum{});
    }

    Cell cell(const QString& key, Board board) {
        const QJsonArray pair = unread_.take(key).toArray();
        const Cell cell{pair.at(0).toInt(), pair.at(1).toInt()};
        if (pair.size() != 2 || !board.contains(cell)) {
            fail({Message::tr("\"%1\" must be [row, column] of a cell on the board.").with(verbatim(key))});
        }
        return board.clamped(cell);
    }
    template <typename T>
    Grid<T> table(const QString& plainKey, const QString& packedKey, Board board, TableCodec& tables) {
        const bool packed = has(packedKey);
        const QJsonArray rows = take(packed ? packedKey : plainKey, QJsonValue::Array).toArray();
        auto table = tables.decode<T>(rows, board, packed ? Packing::Packed : Packing::Plain);
        if (!table) {
            fail(table.error());
        }
        return table ? *table : Grid<T>(board, T{});
    }

    void require(bool holds, const QString& key) {
        if (!holds) {
            fail({Message::tr("\"%1\" is missing or has a value that does not fit.").with(verbatim(key))});
        }
    }
    void fail(const Error& error) { error_ = error_.value_or(error); }
    bool failed() const { return error_.has_value(); }
    /// A field that nobody took is an error too: a misspelt "end" must not open as another problem.
    std::optional<Error> finish() {
        if (!unread_.isEmpty()) {
            fail({Message::tr("\"%1\" does not belong here.")
                      .with(printable(unread_.begin().key().left(40).toStdString()))});
        }
        return error_;
    }

    /// Finishes a part of this object, and takes on its error. False where there is any.
    bool absorb(Fields& part) {
        if (const std::optional<Error> error = part.finish()) {
            fail(*error);
        }
        return !failed();
    }

private:
    QJsonObject unread_;
    std::optional<Error> error_;
};

}  // namespace gw
