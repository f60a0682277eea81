#include "window/look/appearance.h"

#include <QApplication>
#include <QFont>

#include "window/look/flat_style.h"
#include "window/settings/system_dark.h"

namespace gw {

namespace {

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Active, QPalette::WindowText).lightness() >
           palette.color(QPalette::Active, QPalette::Window).lightness();
}

QPalette paletteOf(const Theme& theme) {
    QPalette palette;
    const auto set = [&](QRgb colour, std::initializer_list<QPalette::ColorRole> roles) {
        for (const QPalette::ColorRole role : roles) {
            palette.setColor(role, colour);
        }
    };
    using enum QPalette::ColorRole;
    set(theme.paper, {Window, Base, Button, ToolTipBase});
    set(theme.panel, {AlternateBase});
    set(theme.line, {Light, Midlight, Mid, Dark, Shadow});
    set(theme.softInk, {PlaceholderText});
    set(theme.accent, {Highlight, Link, LinkVisited});
    set(theme.onAccent, {HighlightedText, BrightText});
    for (const QPalette::ColorRole role : {WindowText, Text, ButtonText, ToolTipText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, mix(theme.paper, theme.softInk, 150));
    }
    return palette;
}

}  // namespace

void useAppearance(Appearance appearance) {
    if (dynamic_cast<FlatStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new FlatStyle);
    }
    // That drops the fonts that Windows has for menus, lists and message boxes.
    QApplication::setFont(QApplication::font());
    // That brings the system's own palette back, to be looked at.
    QApplication::setPalette(QPalette());
    const bool dark = appearance == Appearance::System ? systemAsksForDark() : appearance == Appearance::Dark;
    QApplication::setPalette(paletteOf(dark ? Theme::dark() : Theme::light()));
}

const Theme& themeFor(const QPalette& palette) {
    return isDark(palette) ? Theme::dark() : Theme::light();
}

}  // namespace gw
