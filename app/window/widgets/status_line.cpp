#include "window/widgets/status_line.h"

#include <QPainter>

namespace gw {

StatusLine::StatusLine() {
    setObjectName(QStringLiteral("status"));
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(fontMetrics().height() + 2);
    noticeTimer_.setSingleShot(true);
    connect(&noticeTimer_, &QTimer::timeout, this, [this] {
        notice_.clear();
        refresh();
    });
}

void StatusLine::showNotice(const QString& notice) {
    notice_ = notice;
    noticeTimer_.start(3000);
    refresh();
}

void StatusLine::showCell(const QString& description) {
    cell_ = description;
    refresh();
}

void StatusLine::showHint(const QString& hint) {
    hint_ = hint;
    refresh();
}

void StatusLine::refresh() {
    const QString& standing = cell_.isEmpty() ? hint_ : cell_;
    setText(notice_.isEmpty() ? standing : notice_);
}

void StatusLine::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(palette().color(text() == hint_ ? QPalette::PlaceholderText : QPalette::WindowText));
    painter.drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

}  // namespace gw
