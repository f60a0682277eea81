#include "window/panels/tally_view.h"

#include <QPainter>

#include "language/wording.h"
#include "window/settings/appearance.h"

namespace gw {

TallyView::TallyView(Document& document) : document_(document) {
    setObjectName(QStringLiteral("tally"));
    connect(&document.playback(), &Playback::moved, this, &TallyView::refresh);
    refresh();
}

int TallyView::rowHeight() const {
    return fontMetrics().height() + 11;
}

void TallyView::refresh() {
    tallies_ = talliesAt(*document_.exhibit(), document_.playback().step());
    QStringList lines;
    for (const Tally& tally : tallies_) {
        lines << toText(tally.text);
    }
    if (const QString text = lines.join(u'\n'); text != accessibleName()) {
        setAccessibleName(text);
        setFixedHeight(rowHeight() * static_cast<int>(tallies_.size()));
        update();
    }
}

void TallyView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = themeFor(palette());
    QPainter painter(this);
    QRect line(0, 0, width(), fontMetrics().height());
    for (const Tally& tally : tallies_) {
        QRect text = line;
        if (tally.colour) {
            const int side = line.height() - 4;
            painter.setPen(QColor(theme.softInk));
            painter.setBrush(QColor(theme.cell(*tally.colour)));
            painter.drawRect(0, line.top() + 2, side, side);
            text.setLeft(side + 8);
        }
        painter.setPen(palette().windowText().color());
        painter.drawText(text, Qt::AlignVCenter,
                         fontMetrics().elidedText(toText(tally.text), Qt::ElideLeft, text.width()));
        QRectF bar(text.left(), line.bottom() + 3, text.width(), 4);
        painter.fillRect(bar, QColor(mix(palette().window().color().rgb(), theme.softInk, 60)));
        bar.setWidth(bar.width() * tally.share);
        painter.fillRect(bar, QColor(theme.good));
        line.translate(0, rowHeight());
    }
}

}  // namespace gw
