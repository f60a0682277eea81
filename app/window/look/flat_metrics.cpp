#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollBar>
#include <QStyleOption>
#include <QStyledItemDelegate>

#include "scene/tokens.h"
#include "window/look/flat_style.h"
#include "window/look/icons.h"

// The style's measures and habits.

namespace gw {

namespace {

/// It grows with the type, as on a projector.
int controlHeightFor(const QStyleOption& option) {
    return std::max(token::controlHeight, option.fontMetrics.height() * 15 / 8);
}

int stepperWidthOf(const QStyleOption& option) {
    return static_cast<const QStyleOptionSpinBox&>(option).buttonSymbols == QAbstractSpinBox::NoButtons
               ? 0
               : controlHeightFor(option) - 2;
}

}  // namespace

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    const QRect whole = option->rect;
    if (control == CC_SpinBox && part != SC_SpinBoxFrame) {
        const int stepper = stepperWidthOf(*option);
        if (part == SC_SpinBoxEditField) {
            return whole.adjusted(std::max(stepper, 3), 3, -std::max(stepper, 3), -3);
        }
        return {part == SC_SpinBoxUp ? whole.right() + 1 - stepper : whole.left(), whole.top(), stepper,
                whole.height()};
    }
    if (control == CC_ComboBox && part == SC_ComboBoxEditField) {
        return whole.adjusted(token::gap + 2, 0, -option->fontMetrics.height() - token::gap, 0);
    }
    if (control == CC_ScrollBar && (part == SC_ScrollBarAddLine || part == SC_ScrollBarSubLine)) {
        return {};
    }
    return QProxyStyle::subControlRect(control, option, part, widget);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    const int height = controlHeightFor(*option);
    const int line = option->fontMetrics.height();
    switch (type) {
    case CT_PushButton:
        return {std::max(size.width() + line + token::gap, 2 * height), height};
    case CT_ComboBox:
        return {size.width() + (3 * line), height};
    case CT_SpinBox:
        return {size.width() + (2 * stepperWidthOf(*option)) + token::gap, height};
    case CT_LineEdit:
        return {usual.width(), height};
    case CT_MenuBarItem:
        return {size.width() + token::wideGap, line + token::gap};
    case CT_MenuItem:
        return static_cast<const QStyleOptionMenuItem*>(option)->menuItemType ==
                       QStyleOptionMenuItem::Separator
                   ? QSize(line, token::gap + 1)
                   : QSize(size.width() + (4 * line), line + token::gap + 2);
    case CT_ItemViewItem:
        return usual.expandedTo({0, line + token::gap + 2});
    default:
        return usual;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ButtonShiftHorizontal:
    case PM_ButtonShiftVertical:
        return 0;

    case PM_DefaultFrameWidth:
        return 3;
    case PM_MenuHMargin:
    case PM_MenuVMargin:
    case PM_MenuBarVMargin:
    case PM_ToolTipLabelFrameWidth:
        return token::tightGap;
    case PM_MenuBarHMargin:
    case PM_SplitterWidth:
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
    case PM_CheckBoxLabelSpacing:
        return token::gap;
    case PM_ScrollBarExtent:
        return 10;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
        return 18;
    case PM_LayoutLeftMargin:
    case PM_LayoutTopMargin:
    case PM_LayoutRightMargin:
    case PM_LayoutBottomMargin:
        return token::wideGap;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText:
    case SH_ScrollView_FrameOnlyAroundContents:
        return 0;
    case SH_UnderlineShortcut:
        return static_cast<int>(QApplication::focusWidget() != nullptr &&
                                showsFocus(*QApplication::focusWidget()));
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

// Qt's own dialogs ask for these. A message and a button need none.
QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* /*option*/,
                              const QWidget* /*widget*/) const {
    static const QHash<StandardPixmap, Icon> ours{
        {SP_ArrowBack, Icon::Left},          {SP_ArrowForward, Icon::Right},
        {SP_FileDialogToParent, Icon::Up},   {SP_FileDialogNewFolder, Icon::Plus},
        {SP_FileDialogListView, Icon::List}, {SP_FileDialogDetailedView, Icon::Table},
        {SP_DirIcon, Icon::Folder},          {SP_DirLinkIcon, Icon::Folder},
        {SP_DirHomeIcon, Icon::Folder},      {SP_ComputerIcon, Icon::Folder},
        {SP_DriveHDIcon, Icon::Folder},      {SP_FileIcon, Icon::File},
        {SP_FileLinkIcon, Icon::File},       {SP_LineEditClearButton, Icon::Cross}};
    return ours.contains(icon) ? iconOf(ours[icon]) : QIcon();
}

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (auto* const box = qobject_cast<QAbstractSpinBox*>(widget)) {
        box->setAlignment(Qt::AlignCenter);
    } else if (auto* const choice = qobject_cast<QComboBox*>(widget)) {
        // The usual one does not ask the style how tall a row is.
        choice->setItemDelegate(new QStyledItemDelegate(choice));
    } else if (auto* const field = qobject_cast<QLineEdit*>(widget); field != nullptr && field->hasFrame()) {
        field->setTextMargins(token::tightGap, 0, token::tightGap, 0);
    } else if (qobject_cast<QScrollBar*>(widget) != nullptr) {
        widget->setAttribute(Qt::WA_OpaquePaintEvent, false);
    }
}

}  // namespace gw
