#pragma once

#include <QProxyStyle>
#include <cstdint>

#include "scene/theme.h"

namespace gw {

/// What a button is for, which decides how it looks.
enum class ButtonKind : std::uint8_t {
    Plain,
    Main,     ///< in the accent colour, as a dialog's default is
    Segment,  ///< one of a row, of which one is chosen
    Bare      ///< an icon, with no frame
};

void setKind(QWidget& button, ButtonKind kind);

/// A rounded rectangle whose rim lies on whole pixels of the screen.
void paintPlate(QPainter& painter, const QRectF& rect, double radius, QRgb fill, QRgb rim,
                double rimWidth = 1);
/// Whether it has the focus, and the person has been finding their way by the keys since their last click.
bool showsFocus(const QWidget& widget);

/// Draws every control flat, from the tokens, alike on every system.
class FlatStyle final : public QProxyStyle {
public:
    FlatStyle();

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;

    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override;

    using QProxyStyle::polish;
    void polish(QWidget* widget) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
};

}  // namespace gw
