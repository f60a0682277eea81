#include "scene/floor_image.h"

#include <QPainter>

#include "scene/theme.h"

namespace gw {

QImage imageOfFloor(const Problem& floor, bool showsColours) {
    const Theme& theme = Theme::light();
    QImage image(floor.board().columns, floor.board().rows, QImage::Format_RGB32);
    for (Count index = 0; index < floor.board().cellCount(); ++index) {
        const Cell cell = floor.board().cellAt(index);
        const QRgb plain = floor.clues.numberAt(cell) > 0
                               ? theme.softInk
                               : theme.cell(showsColours ? colourOf(cell) : Colour::Light);
        const QRgb free = cell == floor.ends.start ? theme.trail.front()
                                                   : (cell == floor.ends.end ? theme.trail.back() : plain);
        image.setPixel(cell.column - 1, cell.row - 1, floor.terrain.isFree(cell) ? free : theme.blockedCell);
    }
    constexpr int side = 4;
    if (floor.terrain.hasWalls() && floor.board().cellCount() <= 10'000) {
        image = image.scaled(image.size() * side);
        QPainter painter(&image);
        for (const Wall wall : floor.terrain.wallsOf(floor.board().bounds())) {
            const Cell beyond = wall.otherCell();
            painter.fillRect(QRect(QPoint(beyond.column - 1, beyond.row - 1) * side,
                                   wall.side == Walls::Right ? QSize(1, side) : QSize(side, 1)),
                             QColor(theme.blockedCell));
        }
    }
    return image;
}

}  // namespace gw
