#include "window/widgets/status_line.h"

#include "scene/tokens.h"

namespace gw {

StatusLine::StatusLine() : OneLine("status", typeOf(token::smallType)) {
    setAlignment(Qt::AlignHCenter);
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
    setForegroundRole(text() == hint_ ? QPalette::PlaceholderText : QPalette::WindowText);
}

}  // namespace gw
