#pragma once

#include <QHash>
#include <QJsonArray>
#include <QStringList>
#include <functional>

#include "scene/theme.h"

class QPainter;

namespace gw {

/// The pictures of a web page, as SVG. A shape that several of them have is kept once, and its colours are in
/// a style sheet that has both the light theme and the dark.
class SvgShapes {
public:
    /// Draws the same shapes in either theme, and may leave a gap among them for the page to draw in.
    using Painting = std::function<void(QPainter&, const Theme&, const std::function<void()>& leaveGap)>;

    /// The picture's shapes from the bottom up, as places in all().
    QJsonArray add(const Painting& painting);

    QJsonArray all() const { return QJsonArray::fromStringList(shapes_.texts); }
    QString styleSheet() const;

private:
    struct Pool {
        QStringList texts;
        QHash<QString, qsizetype> places;

        qsizetype placeOf(const QString& text);
    };

    Pool shapes_;
    Pool styles_;  ///< the light declarations, a line break, and the dark ones
};

}  // namespace gw
