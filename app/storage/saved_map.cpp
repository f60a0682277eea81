// A robot's map, as a part of a saved problem.
#include <QJsonArray>
#include <limits>

#include "map/map_edits.h"
#include "storage/saved_fields.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

constexpr std::array robotFields{std::pair{u"width", &Robot::width}, std::pair{u"margin", &Robot::margin},
                                 std::pair{u"speed", &Robot::speed},
                                 std::pair{u"turnTime", &Robot::turnTime}};

QJsonArray encodePoint(Point point) {
    return {point.x, point.y};
}

/// An array of so many coordinates.
template <std::size_t Size>
std::array<double, Size> coordinatesIn(const QJsonValue& json, Fields& fields, const QString& key) {
    // A turned picture reaches beyond its origin.
    constexpr double farthest = 100 * MapPicture::farthest;
    std::array<double, Size> numbers{};
    const QJsonArray list = json.toArray();
    fields.require(list.size() == Size, key);
    for (int index = 0; index < std::ssize(numbers) && !fields.failed(); ++index) {
        numbers[index] = list[index].toDouble(std::numeric_limits<double>::infinity());
        fields.require(std::abs(numbers[index]) <= farthest, key);
    }
    return numbers;
}

Point pointIn(Fields& fields, const QString& key) {
    const auto [x, y] = coordinatesIn<2>(fields.take(key, QJsonValue::Array), fields, key);
    return {x, y};
}

MapPicture decodeMapPicture(Fields& fields, TableCodec& tables) {
    const int height = fields.number(u"pictureHeight"_s, 1, MapPicture::mostPixels);
    const int width = fields.number(u"pictureWidth"_s, 1, static_cast<int>(MapPicture::mostPixels / height));
    return {.pixels = fields.table<Ground>(u"picture"_s, u"packedPicture"_s,
                                           fields.failed() ? Board() : Board{height, width}, tables),
            .resolution =
                fields.decimal(u"resolution"_s, MapPicture::finestResolution, MapPicture::coarsestResolution),
            .origin = pointIn(fields, u"origin"_s),
            .yaw = fields.decimal(u"yaw"_s, -MapPicture::farthest, MapPicture::farthest),
            .name = fields.text(u"name"_s).toStdString()};
}

}  // namespace

QJsonObject encodeMap(const RobotMap& map, TableCodec& tables) {
    const MapPicture& picture = map.picture;
    const Packing packing = packingFor(picture.pixels.board());
    QJsonObject json{{u"name"_s, QString::fromStdString(picture.name)},
                     {u"pictureHeight"_s, picture.pixels.board().rows},
                     {u"pictureWidth"_s, picture.pixels.board().columns},
                     {packing == Packing::Packed ? u"packedPicture"_s : u"picture"_s,
                      tables.encode(picture.pixels, packing)},
                     {u"resolution"_s, picture.resolution},
                     {u"origin"_s, encodePoint(picture.origin)},
                     {u"yaw"_s, picture.yaw},
                     {u"angle"_s, map.angle},
                     {u"floorSize"_s, encodePoint(map.floorSize)},
                     {u"cellWidth"_s, map.cellWidth},
                     {u"corner"_s, encodePoint(map.corner)}};
    for (const auto& [key, member] : robotFields) {
        json[key] = map.robot.*member;
    }
    if (map.dock) {
        json[u"dock"] = encodePoint(*map.dock);
    }
    QJsonArray zones;
    for (const auto& [least, most] : map.noGo) {
        zones.append(QJsonArray{least.x, least.y, most.x, most.y});
    }
    json[u"noGo"] = zones;
    return json;
}

Terrain decodeMap(Fields& fields, const Terrain& open, TableCodec& tables) {
    RobotMap map{.picture = decodeMapPicture(fields, tables),
                 .angle = fields.decimal(u"angle"_s, -1, 1),
                 .floorSize = pointIn(fields, u"floorSize"_s),
                 .corner = pointIn(fields, u"corner"_s),
                 .open = open};
    for (const auto& [key, member] : robotFields) {
        map.robot.*member = fields.decimal(QString::fromUtf16(key), leastRobot.*member, mostRobot.*member);
    }
    map.cellWidth = fields.decimal(u"cellWidth"_s, map.robot.width / 2, map.robot.width);
    if (fields.has(u"dock"_s)) {
        map.dock = pointIn(fields, u"dock"_s);
    }
    const QJsonArray zones = fields.take(u"noGo"_s, QJsonValue::Array).toArray();
    fields.require(zones.size() <= static_cast<qsizetype>(RobotMap::mostZones), u"noGo"_s);
    for (const QJsonValueConstRef json : zones) {
        const auto [left, top, right, bottom] = coordinatesIn<4>(json, fields, u"noGo"_s);
        fields.require(left <= right && top <= bottom, u"noGo"_s);
        map.noGo.push_back({{left, top}, {right, bottom}});
    }
    return fields.failed() ? open : terrainOf(map);
}

}  // namespace gw
