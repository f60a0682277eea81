#include "window/settings/appearance.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleHints>
#include <QStyleOption>

namespace gw {
namespace {

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::WindowText).lightness() > palette.color(QPalette::Window).lightness();
}

/// Fusion outlines a check box in a shade darker than the window, which on a dark one is lost.
class OutlinedFusion final : public QProxyStyle {
public:
    OutlinedFusion() : QProxyStyle(QStringLiteral("fusion")) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox) {
            painter->save();
            painter->setPen(option->palette.placeholderText().color());
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }
};

bool systemAsksForDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark;
    }
#endif
    return isDark(QApplication::palette());
}

QPalette paletteFor(bool dark) {
    const Theme& theme = dark ? Theme::dark() : Theme::light();
    QPalette palette(QColor(dark ? 0xff343c49 : 0xffefefef), QColor(dark ? 0xff252b35 : 0xffefefef));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, mix(theme.paper, theme.softInk, 150));
    }
    palette.setColor(QPalette::Base, theme.paper);
    palette.setColor(QPalette::ToolTipBase, theme.paper);
    palette.setColor(QPalette::AlternateBase, mix(theme.paper, theme.ink, 12));
    palette.setColor(QPalette::PlaceholderText, theme.softInk);
    palette.setColor(QPalette::Link, theme.other);
    palette.setColor(QPalette::Highlight, 0xff2f74c0);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

}  // namespace

void useAppearance(Appearance appearance) {
    static const QString systemStyle = QApplication::style()->name();
    if (QApplication::style()->name() != systemStyle) {
        QApplication::setStyle(systemStyle);
    }
    QApplication::setPalette(QPalette());
    const bool dark = appearance == Appearance::System ? systemAsksForDark() : appearance == Appearance::Dark;
    if (dark != isDark(QApplication::palette())) {
        // Native styles ignore a palette.
        QApplication::setStyle(new OutlinedFusion);
        QApplication::setPalette(paletteFor(dark));
    }
}

const Theme& themeFor(const QPalette& palette) {
    return isDark(palette) ? Theme::dark() : Theme::light();
}

}  // namespace gw
