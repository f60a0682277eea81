// A robot's map under its route. The board stays square to the screen, so the map is what is turned.

#include <QPainter>
#include <QPainterPath>
#include <QtMath>
#include <array>
#include <numeric>
#include <vector>

#include "map/units.h"
#include "scene/layers/layers.h"
#include "scene/out_of_memory.h"

namespace gw {
namespace {

/// Red, green and blue in 16 bits each, so that colours can be added.
using Channels = std::uint64_t;

Channels channelsOf(QRgb colour) {
    return (Channels{colour & 0xff0000U} << 16U) | (Channels{colour & 0xff00U} << 8U) | (colour & 0xffU);
}

/// Each pixel is the mean of several samples, so that a thin wall shows however small the map is drawn.
QImage imageOfMap(const PaintContext& context, QRect rect) {
    const RobotMap& map = *context.map;
    const Theme& theme = context.theme;
    const std::optional<Swath>& swath = context.exhibit.measures.swath;
    const double cellsAPixel = 1 / context.camera.cellSize();
    const int samples = std::clamp(qCeil(cellsAPixel * map.cellWidth / map.picture.resolution), 1, 4);
    const Rotation toPixels = map.planToPixels();
    const std::array colours{channelsOf(theme.paper), channelsOf(theme.blockedCell),
                             channelsOf(theme.unknownGround())};
    const Channels unswept = channelsOf(theme.unsweptFloor());
    const auto colourAt = [&](Point inCells) {
        const Ground ground = map.picture.at(toPixels(map.corner + (inCells * map.cellWidth)));
        return ground == Ground::Free && swath && !swath->covers(inCells)
                   ? unswept
                   : colours[static_cast<std::size_t>(ground)];
    };

    // Neighbouring pixels share the samples on the border between them.
    const QPoint first = (rect.topLeft() - context.camera.origin()) * samples;
    const double step = cellsAPixel / samples;
    std::vector<Channels> line((rect.width() * samples) + 1);
    const auto sampleLine = [&](int y) {
        for (int x = 0; x < std::ssize(line); ++x) {
            line[x] = colourAt({(first.x() + x) * step, (first.y() + y) * step});
        }
    };
    QImage image = orOutOfMemory(QImage(rect.size(), QImage::Format_RGB32));
    const unsigned share = (65'536 / ((samples + 1) * (samples + 1))) + 1;
    sampleLine(0);
    std::vector<Channels> columns;
    for (int y = 0; y < rect.height(); ++y) {
        columns = line;
        for (int down = 1; down <= samples; ++down) {
            sampleLine((y * samples) + down);
            std::ranges::transform(columns, line, columns.begin(), std::plus());
        }
        for (auto column = columns.begin();
             QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), rect.width())) {
            const Channels sum = std::reduce(column, column + samples + 1);
            const auto mean = [&](unsigned shift) {
                return static_cast<int>((((sum >> shift) & 0xffffU) * share) >> 16U);
            };
            pixel = qRgb(mean(32), mean(16), mean(0));
            column += samples;
        }
    }
    return image;
}

/// The largest of 1, 2, 5, 10, … that is no more than this.
double roundLengthUnder(double most) {
    const double unit = std::pow(10, std::floor(std::log10(most)));
    return unit * (most >= 5 * unit ? 5 : (most >= 2 * unit ? 2 : 1));
}

}  // namespace

void paintMap(const PaintContext& context) {
    if (const QRect rect = context.camera.boardRect() & context.canvas.clip(); !rect.isEmpty()) {
        context.canvas.painter().drawImage(rect.topLeft(), imageOfMap(context, rect));
    }
}

void paintNoGo(const PaintContext& context) {
    const RobotMap& map = *context.map;
    const Camera& camera = context.camera;
    const auto onScreen = [&](Point place) {
        const Point inCells = (place - map.corner) * (1 / map.cellWidth);
        return camera.origin() + (QPointF(std::clamp<double>(inCells.x, 0, camera.board().columns),
                                          std::clamp<double>(inCells.y, 0, camera.board().rows)) *
                                  camera.cellSize())
                                     .toPoint();
    };
    const int half = std::max(camera.scaled(1), context.side / 12);
    std::vector<QRect> rects;
    QPainterPath wash;
    wash.setFillRule(Qt::WindingFill);
    for (const auto& [least, most] : map.noGo) {
        const QRect rect(onScreen(least), onScreen(most) - QPoint(1, 1));
        if (rect.adjusted(-half, -half, half, half).intersects(context.canvas.clip())) {
            rects.push_back(rect);
            wash.addRect(rect);
        }
    }
    QColor red(context.theme.bad);
    red.setAlpha(70);
    context.canvas.painter().fillPath(wash, red);
    for (const QRect rect : rects) {
        if (rect.isEmpty()) {
            context.canvas.fill(rect.adjusted(-half, -half, half, half) & camera.boardRect(),
                                context.theme.bad);
        } else {
            context.canvas.texture(rect, {Texture::Kind::Hatch, camera.scaled(5), camera.origin()},
                                   context.theme.bad);
        }
    }
}

void paintPlacesToStand(const PaintContext& context) {
    const Exhibit& exhibit = context.exhibit;
    if (!context.cellsReach(5) || (exhibit.walk && !exhibit.is<shown::OwnWalk>()) ||
        exhibit.is<shown::Pending>()) {
        return;
    }
    const Shape dot = Shape::disc(std::max(2, context.side / 6));
    context.forEachCell([&](Cell cell) {
        if (exhibit.problem.terrain.isFree(cell)) {
            context.canvas.stamp(dot, context.camera.centreOf(cell), context.theme.softInk);
        }
    });
}

void paintThinRoute(const PaintContext& context) {
    if (!context.exhibit.walk || context.cells.empty()) {
        return;
    }
    const auto position = static_cast<Step>(context.scene.position);
    const auto pixelOf = [&](Cell cell) {
        return QRect(context.camera.centreOf(cell).toPoint(), QSize(1, 1));
    };
    const int reach = 1 + qCeil(1 / context.camera.cellSize());
    context.exhibit.walk->forEachRunIn(context.cells.grown(reach), [&](const Run& whole) {
        if (whole.firstStep < position) {
            const Run run = whole.between(whole.firstStep, std::min(whole.lastStep(), position));
            context.canvas.fill(pixelOf(run.from) | pixelOf(run.to()),
                                context.theme.trail[context.shadeAt(run.firstStep)]);
        }
    });
}

void paintScaleBar(const PaintContext& context) {
    const Camera& camera = context.camera;
    const QRect seen = camera.boardRect() & QRect({}, camera.viewport());
    const double pixelsAMetre = camera.cellSize() / context.map->cellWidth;
    const double metres = roundLengthUnder(std::max(camera.scaled(60), seen.width() / 5) / pixelsAMetre);
    const QString words = QString::fromStdString(decimalText(metres) + " m");
    const Type type{camera.scaled(12)};
    const int length = qRound(metres * pixelsAMetre);
    const int gap = camera.scaled(6);

    // It lies under the board, and stays in view once the board's edge has scrolled away.
    QRect plate(seen.left(), seen.bottom() + camera.scaled(3),
                length + (3 * gap) + (type.digitWidth() * static_cast<int>(words.size())), camera.scaled(18));
    plate.moveBottom(std::min(plate.bottom(), camera.viewport().height() - 1));
    if (!context.canvas.clip().intersects(plate)) {
        return;
    }
    const Theme& theme = *context.scene.theme;
    context.canvas.fill(plate, theme.paper);
    context.canvas.endLayer();
    const int line = camera.scaled(1);
    const QRect bar(plate.left() + (plate.intersects(seen) ? gap : 0), plate.center().y(), length, line);
    context.canvas.fill(bar, theme.softInk);
    for (const int x : {bar.left(), bar.right() + 1 - line}) {
        context.canvas.fill({x, bar.top() - (gap / 2), line, (gap / 2 * 2) + line}, theme.softInk);
    }
    QPainter& painter = context.canvas.painter();
    painter.setPen(QColor(theme.softInk));
    painter.setFont(type.font());
    painter.drawText(QPoint(bar.right() + gap, bar.bottom() + ((type.digitHeight() + 1) / 2)), words);
}

}  // namespace gw
