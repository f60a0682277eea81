#include "window/widgets/segments.h"

#include <QAction>
#include <QBoxLayout>
#include <QPainter>

#include "scene/tokens.h"
#include "window/look/appearance.h"
#include "window/look/flat_style.h"
#include "window/widgets/controls.h"

namespace gw {

namespace {

constexpr int segmentInset = 2;

}  // namespace

Segments::Segments() {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(QMargins() + segmentInset);
    row->setSpacing(0);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QToolButton* Segments::add(QAction* action) {
    QToolButton* const button = toolButton(action, ButtonKind::Segment);
    button->setFont(typeOf(1, QFont::Medium));
    button->setToolButtonStyle(action->icon().isNull() ? Qt::ToolButtonTextOnly
                                                       : Qt::ToolButtonTextBesideIcon);
    button->setIconSize(QSize(1, 1) * fontMetrics().height());
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    const auto fitWords = [button] {
        button->setMinimumSize(button->sizeHint().width() + token::wideGap,
                               token::controlHeight - (2 * segmentInset));
    };
    connect(action, &QAction::changed, button, fitWords);
    fitWords();
    layout()->addWidget(button);
    return button;
}

void Segments::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRgb well = themeFor(palette()).well;
    paintPlate(painter, rect(), token::controlRadius + segmentInset, well, well);
}

}  // namespace gw
