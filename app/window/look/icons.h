#pragma once

#include <QIcon>
#include <cstdint>

namespace gw {

enum class Icon : std::uint8_t {
    Application,
    Back,
    Play,
    Pause,
    Forward,
    Pointer,
    Block,
    Erase,
    Tick,
    Cross,
    Minus,
    Plus,
    Down,
    Left,
    Up,
    Right,
    Folder,
    File,
    List,
    Table
};

/// One family, drawn from lines at whatever size is asked for.
void paintIcon(QPainter& painter, Icon icon, const QRectF& square, const QColor& ink);
/// The same, in the colour of the text around it.
QIcon iconOf(Icon icon);

}  // namespace gw
