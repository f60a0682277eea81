#include "window/look/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

#include "scene/figures.h"

namespace gw {

namespace {

using Points = QList<QPointF>;

/// About the middle of a square of side 24.
void paintShape(QPainter& painter, Icon icon) {
    const QColor ink = painter.pen().color();
    switch (icon) {
    case Icon::Application:
        paintFigure(painter, Figure::Robot, {}, 11.5, 0, Theme::light());
        break;
    case Icon::Back:
        painter.scale(-1, 1);
        [[fallthrough]];
    case Icon::Forward:
        painter.setBrush(ink);
        painter.drawPolygon(Points{{-6, -6}, {2, 0}, {-6, 6}});
        painter.drawLine(6, -7, 6, 7);
        break;
    case Icon::Play:
        painter.setBrush(ink);
        painter.drawPolygon(Points{{-4, -7}, {8, 0}, {-4, 7}});
        break;
    case Icon::Pause:
        painter.drawRects({QRectF(-5, -6.5, 2, 13), QRectF(3, -6.5, 2, 13)});
        break;
    case Icon::Pointer:
        painter.drawPolygon(Points{{-6, -9}, {8, 1}, {1, 2.5}, {-3, 8.5}});
        break;
    case Icon::Block:
        painter.setBrush(ink);
        painter.drawRect(-7, -7, 14, 14);
        break;
    case Icon::Erase:
        painter.drawPolygon(Points{{-9, 3}, {2, -8}, {9, -1}, {0, 8}, {-4, 8}});
        painter.drawLine(-4, -2, 3, 5);
        break;
    case Icon::Tick:
        painter.drawPolyline(Points{{-6, 0.5}, {-2, 4.5}, {6, -4.5}});
        break;
    case Icon::Cross:
        painter.rotate(45);
        [[fallthrough]];
    case Icon::Plus:
        painter.drawLine(0, -6, 0, 6);
        [[fallthrough]];
    case Icon::Minus:
        painter.drawLine(-6, 0, 6, 0);
        break;
    case Icon::Down:
    case Icon::Left:
    case Icon::Up:
    case Icon::Right:
        painter.rotate(90 * (static_cast<int>(icon) - static_cast<int>(Icon::Down)));
        painter.drawPolyline(Points{{-5.5, -2.5}, {0, 3}, {5.5, -2.5}});
        break;
    case Icon::Folder:
        painter.drawPolygon(Points{{-9, -7}, {-3, -7}, {0, -4}, {9, -4}, {9, 7}, {-9, 7}});
        break;
    case Icon::File:
        painter.drawPolygon(Points{{-7, -9}, {2, -9}, {7, -4}, {7, 9}, {-7, 9}});
        break;
    case Icon::Table:
        painter.drawLine(-2, -6, -2, 6);
        [[fallthrough]];
    case Icon::List:
        for (const int y : {-6, 0, 6}) {
            painter.drawLine(-8, y, 8, y);
        }
        break;
    }
}

class DrawnIcon final : public QIconEngine {
public:
    explicit DrawnIcon(Icon icon) : icon_(icon) {}

    QIconEngine* clone() const override { return new DrawnIcon(icon_); }

    /// Selected stands for "on the accent colour".
    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        paintIcon(*painter, icon_, rect,
                  QGuiApplication::palette().color(
                      mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                      mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::ButtonText));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return {{16, 16}, {32, 32}, {64, 64}, {128, 128}};
    }

private:
    Icon icon_;
};

}  // namespace

void paintIcon(QPainter& painter, Icon icon, const QRectF& square, const QColor& ink) {
    const double scale = std::min(square.width(), square.height()) / 24;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.center());
    painter.scale(scale, scale);
    painter.setPen(QPen(ink, 2.1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    paintShape(painter, icon);
    painter.restore();
}

QIcon iconOf(Icon icon) {
    return QIcon(new DrawnIcon(icon));
}

}  // namespace gw
