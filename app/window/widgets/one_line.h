#pragma once

#include <QLabel>
#include <QPainter>

namespace gw {

/// Plain text that takes what width there is, and is cut short with an ellipsis.
class OneLine : public QLabel {
public:
    OneLine(const char* name, const QFont& type, QPalette::ColorRole ink = QPalette::WindowText) {
        setObjectName(QLatin1StringView(name));
        setTextFormat(Qt::PlainText);
        setFont(type);
        setForegroundRole(ink);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(fontMetrics().height() + 2);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).drawText(rect(),
                                static_cast<int>((alignment() & Qt::AlignHorizontal_Mask) | Qt::AlignVCenter),
                                fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

}  // namespace gw
