#include "support/seeded_map.h"

#include <QPainter>
#include <QtMath>
#include <algorithm>
#include <sstream>

#include "model/random.h"

namespace gw::test {
namespace {

double distanceTo(QLineF line, QPointF point) {
    const QPointF along = line.p2() - line.p1();
    const double square = std::max(QPointF::dotProduct(along, along), 1e-18);
    const double share = std::clamp(QPointF::dotProduct(point - line.p1(), along) / square, 0.0, 1.0);
    return QLineF(line.pointAt(share), point).length();
}

double distanceTo(QLineF line, QRectF box) {
    const std::array corners{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
    double least = box.contains(line.p1()) ? 0 : 1e9;
    for (std::size_t at = 0; at < corners.size(); ++at) {
        const QLineF side(corners[at], corners[(at + 1) % corners.size()]);
        least = line.intersects(side, nullptr) == QLineF::BoundedIntersection
                    ? 0
                    : std::min({least, distanceTo(line, side.p1()), distanceTo(side, line.p1()),
                                distanceTo(side, line.p2())});
    }
    return least;
}

}  // namespace

SeededMap SeededMap::flat(int seed, double degrees) {
    Random random(seed);
    QImage picture(120, 116, QImage::Format_RGB32);
    picture.fill(qRgb(205, 205, 205));
    QPainter painter(&picture);
    painter.translate(60, 58);
    painter.rotate(degrees);
    painter.fillRect(QRect(-46, -34, 92, 68), Qt::black);
    painter.fillRect(QRect(-44, -32, 88, 64), QColor(254, 254, 254));
    painter.fillRect(QRect(random.between(-10, 10), -32, 2, 36), Qt::black);
    for (int piece = 0; piece < 4; ++piece) {
        const QPoint corner(random.between(-40, 36), random.between(-30, 26));
        const int side = random.between(1, 6);
        painter.fillRect(QRect(corner, QSize(side, side)), piece == 0 ? QColor(205, 205, 205) : Qt::black);
    }
    painter.end();
    return {picture.convertToFormat(QImage::Format_Grayscale8)};
}

std::string SeededMap::yaml() const {
    std::ostringstream text;
    text.precision(17);
    // This threshold would let the grey of the unknown pass for floor.
    text << "image: map.pgm\nresolution: " << resolution << "\norigin: [" << origin.x() << ", " << origin.y()
         << ", " << yaw << "]\nnegate: " << negate << "\noccupied_thresh: 0.65\nfree_thresh: 0.25\n";
    return text.str();
}

std::string SeededMap::pgm() const {
    std::string bytes =
        "P5\n" + std::to_string(picture.width()) + " " + std::to_string(picture.height()) + "\n255\n";
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            bytes += static_cast<char>(picture.constScanLine(y)[x] ^ (negate ? 255U : 0U));
        }
    }
    return bytes;
}

QPointF SeededMap::worldOf(QPointF pixel) const {
    return origin +
           QTransform().rotateRadians(yaw).map(QPointF(pixel.x(), picture.height() - pixel.y()) * resolution);
}

QPointF SeededMap::pixelOf(QPointF world) const {
    const QPointF fromBottom = QTransform().rotateRadians(-yaw).map(world - origin) / resolution;
    return {fromBottom.x(), picture.height() - fromBottom.y()};
}

std::vector<std::array<double, 3>> rowsOfWaypoints(const std::string& csv) {
    std::vector<std::array<double, 3>> rows;
    std::istringstream text(csv.substr(csv.find('\n')));
    char comma = 0;
    for (std::array<double, 3> row{}; text >> row[0] >> comma >> row[1] >> comma >> row[2];) {
        rows.push_back(row);
    }
    return rows;
}

MapReplay replayOnPixels(const SeededMap& map, const std::string& csv, double robotWidth) {
    constexpr double farthestLooked = 0.6;
    MapReplay replay{.clearance = farthestLooked};
    const auto isFree = [&](QPoint pixel) {
        return map.picture.valid(pixel) && map.picture.constScanLine(pixel.y())[pixel.x()] == 254;
    };
    std::vector<bool> swept(static_cast<std::size_t>(map.picture.width()) * map.picture.height());
    const std::vector<std::array<double, 3>> rows = rowsOfWaypoints(csv);
    for (std::size_t at = 1; at < rows.size(); ++at) {
        const QLineF leg(rows[at - 1][0], rows[at - 1][1], rows[at][0], rows[at][1]);
        replay.metres += leg.length();
        replay.worstYaw =
            std::max(replay.worstYaw,
                     std::abs(std::remainder(std::atan2(leg.dy(), leg.dx()) - rows[at - 1][2], 2 * M_PI)));
        const QLineF line(map.pixelOf(leg.p1()), map.pixelOf(leg.p2()));
        const QRect near = QRectF(line.p1(), line.p2()).normalized().toAlignedRect() +
                           (QMargins() + qCeil(farthestLooked / map.resolution));
        for (int index = 0; index < near.width() * near.height(); ++index) {
            const QPoint pixel = near.topLeft() + QPoint(index % near.width(), index / near.width());
            const double fromCentre = distanceTo(line, pixel + QPointF(0.5, 0.5)) * map.resolution;
            if (isFree(pixel) && fromCentre <= robotWidth / 2) {
                swept[(pixel.y() * map.picture.width()) + pixel.x()] = true;
            } else if (!isFree(pixel) && fromCentre < replay.clearance + map.resolution) {
                replay.clearance = std::min(replay.clearance,
                                            distanceTo(line, QRectF(pixel, QSizeF(1, 1))) * map.resolution);
            }
        }
    }
    const std::string pixels = SeededMap{map.picture}.pgm();
    replay.sweptPercent = 100.0 * static_cast<double>(std::ranges::count(swept, true)) /
                          static_cast<double>(std::ranges::count(pixels, static_cast<char>(254)));
    return replay;
}

}  // namespace gw::test
