#include "window/look/flat_style.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QPainter>
#include <QStyleOption>
#include <cmath>

#include "scene/tokens.h"
#include "window/look/appearance.h"
#include "window/look/icons.h"

// What the style paints. Its measures are in flat_metrics.cpp.

namespace gw {

namespace {

constexpr const char* kindProperty = "buttonKind";
constexpr QRgb unpainted = 0;

// Qt's own sign of this is never taken back, and is also given when a widget with the focus is hidden.
bool isUsingKeys = false;

bool has(const QStyleOption& option, QStyle::State states) {
    return option.state.testFlags(states);
}

bool isPointedAt(const QStyleOption& option) {
    return has(option, QStyle::State_Enabled) &&
           option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Sunken);
}

bool hasKeyFocus(const QStyleOption& option) {
    return isUsingKeys && has(option, QStyle::State_HasFocus);
}

QColor inkOf(const QStyleOption& option) {
    return option.palette.color(has(option, QStyle::State_Enabled) ? QPalette::Active : QPalette::Disabled,
                                QPalette::ButtonText);
}

ButtonKind kindOf(const QStyleOption& option, const QWidget* widget) {
    const auto* const button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const auto kind = static_cast<ButtonKind>(widget != nullptr ? widget->property(kindProperty).toInt() : 0);
    if (kind == ButtonKind::Main ||
        (button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton))) {
        return has(option, QStyle::State_Enabled) ? ButtonKind::Main : ButtonKind::Plain;
    }
    return has(option, QStyle::State_AutoRaise) ? ButtonKind::Bare : kind;
}

QRectF iconAt(QPointF centre, const QStyleOption& option) {
    const double side = option.fontMetrics.height();
    return {centre - QPointF(side / 2, side / 2), QSizeF(side, side)};
}

void paintField(QPainter& painter, const QStyleOption& option, QRgb fill, bool isFocused) {
    const Theme& theme = themeFor(option.palette);
    paintPlate(painter, option.rect, token::controlRadius, fill, isFocused ? theme.accent : theme.line,
               isFocused ? token::focusRing : 1);
}

void paintChevron(QPainter& painter, const QStyleOption& option) {
    const QPointF centre(option.rect.right() + 1 - option.fontMetrics.height(),
                         QRectF(option.rect).center().y());
    paintIcon(painter, Icon::Down, iconAt(centre, option), inkOf(option));
}

void paintButton(QPainter& painter, const QStyleOption& option, ButtonKind kind) {
    const Theme& theme = themeFor(option.palette);
    const QRectF rect = option.rect;
    const double radius = rect.width() == rect.height() ? rect.height() / 2 : token::controlRadius;
    if (kind == ButtonKind::Main) {
        const QRgb fill = mix(theme.accent, theme.ink, isPointedAt(option) ? 50 : 0);
        paintPlate(painter, rect, radius, fill, fill);
        if (hasKeyFocus(option)) {
            paintPlate(painter, rect.adjusted(2, 2, -2, -2), radius - 2, unpainted, theme.onAccent,
                       token::focusRing);
        }
        return;
    }
    const bool isChosen = has(option, QStyle::State_On);
    if (kind == ButtonKind::Plain || isChosen) {
        paintPlate(painter, rect, radius, isPointedAt(option) && !isChosen ? theme.well : theme.paper,
                   theme.line);
    } else if (isPointedAt(option)) {
        paintPlate(painter, rect, radius, theme.line, theme.line);
    }
    if (hasKeyFocus(option)) {
        paintPlate(painter, rect, radius, unpainted, theme.accent, token::focusRing);
    }
}

void paintCheckBox(QPainter& painter, const QStyleOption& option) {
    const Theme& theme = themeFor(option.palette);
    const bool isOn = has(option, QStyle::State_On);
    paintPlate(painter, option.rect, token::tightGap, isOn ? theme.accent : theme.paper,
               isOn ? theme.accent : theme.softInk);
    if (isOn) {
        paintIcon(painter, Icon::Tick, option.rect, theme.onAccent);
    }
}

void paintMenuEntry(QPainter& painter, const QStyleOptionMenuItem& entry, int mnemonic) {
    const Theme& theme = themeFor(entry.palette);
    const QRect rect = entry.rect;
    if (entry.menuItemType == QStyleOptionMenuItem::Separator) {
        painter.fillRect(rect.left(), rect.center().y(), rect.width(), 1, QColor(theme.line));
        return;
    }
    if (has(entry, QStyle::State_Selected | QStyle::State_Enabled)) {
        paintPlate(painter, rect, token::tightGap, theme.accentWash, theme.accentWash);
    }
    const int side = rect.height();
    const double middle = QRectF(rect).center().y();
    if (entry.checked) {
        paintIcon(painter, Icon::Tick, iconAt({rect.left() + (side / 2.0), middle}, entry), theme.accent);
    }
    if (entry.menuItemType == QStyleOptionMenuItem::SubMenu) {
        paintIcon(painter, Icon::Right, iconAt({rect.right() - (side / 2.0), middle}, entry), inkOf(entry));
    }
    const QRect words = rect.adjusted(side, 0, -token::gap, 0);
    painter.setFont(entry.font);
    painter.setPen(inkOf(entry));
    painter.drawText(words, Qt::AlignVCenter | mnemonic, entry.text.section(u'\t', 0, 0));
    painter.setPen(has(entry, QStyle::State_Enabled) ? QColor(theme.softInk) : inkOf(entry));
    painter.drawText(words, Qt::AlignVCenter | Qt::AlignRight, entry.text.section(u'\t', 1));
}

void paintProgress(QPainter& painter, const QStyleOptionProgressBar& bar) {
    const Theme& theme = themeFor(bar.palette);
    QRectF track(bar.rect.left(), bar.rect.center().y() - 2, bar.rect.width(), 6);
    // With no measure, the whole track is tinted.
    const bool hasMeasure = bar.maximum > bar.minimum;
    paintPlate(painter, track, 3, hasMeasure ? theme.line : mix(theme.paper, theme.accent, 110), unpainted);
    if (hasMeasure && bar.progress > bar.minimum) {
        track.setWidth(
            std::max(6.0, track.width() * (bar.progress - bar.minimum) / (bar.maximum - bar.minimum)));
        paintPlate(painter, track, 3, theme.accent, unpainted);
    }
}

}  // namespace

void setKind(QWidget& button, ButtonKind kind) {
    button.setProperty(kindProperty, static_cast<int>(kind));
    button.update();
}

void paintPlate(QPainter& painter, const QRectF& rect, double radius, QRgb fill, QRgb rim, double rimWidth) {
    const double scale = painter.device()->devicePixelRatio();
    const double width = qAlpha(rim) == 0 ? 0 : std::floor(rimWidth * scale) / scale;
    const QTransform toScreen = painter.deviceTransform();
    const QRectF onScreen = toScreen.mapRect(rect);
    const QRectF whole = toScreen.inverted().mapRect(
        QRectF(QPointF(onScreen.topLeft().toPoint()), QPointF(onScreen.bottomRight().toPoint())));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(width > 0 ? QPen(QColor(rim), width) : QPen(Qt::NoPen));
    painter.setBrush(QColor::fromRgba(fill));
    painter.drawRoundedRect(whole.adjusted(width / 2, width / 2, -width / 2, -width / 2), radius, radius);
    painter.restore();
}

bool showsFocus(const QWidget& widget) {
    return isUsingKeys && widget.hasFocus();
}

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("fusion")) {
    qApp->installEventFilter(this);
}

bool FlatStyle::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool findsWay = key == Qt::Key_Tab || key == Qt::Key_Backtab || key == Qt::Key_Alt;
    if (findsWay || event->type() == QEvent::MouseButtonPress) {
        QWidget* const focused = QApplication::focusWidget();
        if (std::exchange(isUsingKeys, findsWay) != findsWay && focused != nullptr) {
            focused->window()->update();
        }
    }
    return false;
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const Theme& theme = themeFor(option->palette);
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        paintButton(*painter, *option, kindOf(*option, widget));
        break;
    case PE_PanelLineEdit:
        // One inside a spin box has no frame of its own.
        if (static_cast<const QStyleOptionFrame*>(option)->lineWidth > 0) {
            paintField(*painter, *option, theme.paper, has(*option, State_HasFocus));
        }
        break;
    case PE_Frame:
        paintField(*painter, *option, theme.paper,
                   has(*option, State_HasFocus) && widget != nullptr &&
                       (isUsingKeys || widget->testAttribute(Qt::WA_InputMethodEnabled)));
        break;
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        paintPlate(*painter, option->rect, 0, theme.paper, mix(theme.line, theme.softInk, 70));
        break;
    case PE_IndicatorCheckBox:
        paintCheckBox(*painter, *option);
        break;
    case PE_FrameFocusRect:
        if (isUsingKeys && widget != nullptr && widget->inherits("QCheckBox")) {
            paintPlate(*painter, widget->rect(), token::tightGap, unpainted, theme.accent, token::focusRing);
        }
        break;
    case PE_FrameMenu:
    case PE_FrameDefaultButton:
    case PE_PanelMenuBar:
    case PE_PanelScrollAreaCorner:
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const Theme& theme = themeFor(option->palette);
    const int mnemonic = styleHint(SH_UnderlineShortcut, option, widget, nullptr) != 0 ? Qt::TextShowMnemonic
                                                                                       : Qt::TextHideMnemonic;
    painter->save();
    if (element == CE_PushButton) {
        const auto& button = static_cast<const QStyleOptionButton&>(*option);
        const ButtonKind kind = kindOf(button, widget);
        const bool hasMenu = button.features.testFlag(QStyleOptionButton::HasMenu);
        paintButton(*painter, button, kind);
        if (hasMenu) {
            paintChevron(*painter, button);
        }
        painter->setPen(kind == ButtonKind::Main ? QColor(theme.onAccent) : inkOf(button));
        const QRect room = button.rect.adjusted(token::tightGap, 0,
                                                hasMenu ? -button.fontMetrics.height() : -token::tightGap, 0);
        painter->drawText(
            room, Qt::AlignCenter | mnemonic,
            button.fontMetrics.elidedText(button.text, Qt::ElideRight, room.width(), Qt::TextShowMnemonic));
    } else if (element == CE_MenuItem) {
        paintMenuEntry(*painter, static_cast<const QStyleOptionMenuItem&>(*option), mnemonic);
    } else if (element == CE_MenuBarItem) {
        if (has(*option, State_Selected)) {
            paintPlate(*painter, option->rect, token::tightGap, theme.well, theme.well);
        }
        painter->setPen(QColor(theme.softInk));
        painter->drawText(option->rect, Qt::AlignCenter | mnemonic,
                          static_cast<const QStyleOptionMenuItem&>(*option).text);
    } else if (element == CE_ProgressBar) {
        paintProgress(*painter, static_cast<const QStyleOptionProgressBar&>(*option));
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea || element == CE_Splitter) {
        painter->fillRect(option->rect, QColor(theme.paper));
    } else if (element != CE_MenuBarEmptyArea && element != CE_SizeGrip) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
    painter->restore();
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const Theme& theme = themeFor(option->palette);
    if (control == CC_ComboBox) {
        paintField(*painter, *option, isPointedAt(*option) ? theme.well : theme.paper, hasKeyFocus(*option));
        paintChevron(*painter, *option);
    } else if (control == CC_SpinBox) {
        const auto& box = static_cast<const QStyleOptionSpinBox&>(*option);
        paintField(*painter, box, theme.paper, has(box, State_HasFocus));
        for (const bool isUp : {false, true}) {
            const SubControl part = isUp ? SC_SpinBoxUp : SC_SpinBoxDown;
            const QRectF rect = subControlRect(control, option, part, widget);
            const bool works = box.stepEnabled.testFlag(isUp ? QAbstractSpinBox::StepUpEnabled
                                                             : QAbstractSpinBox::StepDownEnabled);
            if (works && box.activeSubControls == part && isPointedAt(box)) {
                paintPlate(*painter, rect.adjusted(3, 3, -3, -3), token::tightGap, theme.well, unpainted);
            }
            if (!rect.isEmpty()) {
                paintIcon(*painter, isUp ? Icon::Plus : Icon::Minus, iconAt(rect.center(), box),
                          works ? theme.softInk : theme.line);
            }
        }
    } else if (control == CC_ScrollBar) {
        paintPlate(*painter,
                   subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2), 3,
                   mix(theme.paper, theme.softInk, isPointedAt(*option) ? 256 : 170), unpainted);
    } else if (control == CC_ToolButton) {
        QStyleOptionToolButton button = static_cast<const QStyleOptionToolButton&>(*option);
        const ButtonKind kind = kindOf(button, widget);
        paintButton(*painter, button, kind);
        if (kind == ButtonKind::Segment && !has(button, State_On)) {
            button.palette.setColor(QPalette::ButtonText,
                                    has(button, State_Enabled) ? QColor(theme.softInk) : inkOf(button));
        } else if (kind == ButtonKind::Main) {
            button.icon =
                button.icon.pixmap(button.iconSize, painter->device()->devicePixelRatio(), QIcon::Selected);
        }
        if (button.toolButtonStyle == Qt::ToolButtonTextBesideIcon) {
            button.rect.adjust(token::gap, 0, 0, 0);
            button.text.prepend(u' ');
        }
        QProxyStyle::drawControl(CE_ToolButtonLabel, &button, painter, widget);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

}  // namespace gw
