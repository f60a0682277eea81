#pragma once

#include <QPainter>
#include <QResizeEvent>
#include <QScrollArea>
#include <QSizePolicy>
#include <QTimer>
#include <algorithm>

#include "scene/tokens.h"
#include "window/look/appearance.h"
#include "window/look/flat_style.h"

namespace gw {

/// As tall as its wrapped content, and scrolls only where it is given less.
class FittedScrollArea final : public QScrollArea {
public:
    explicit FittedScrollArea(QWidget* content) {
        setFrameShape(NoFrame);
        setWidgetResizable(true);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
        setWidget(content);
        content->setAutoFillBackground(false);
        viewport()->setAutoFillBackground(false);
        afterLayout_.setSingleShot(true);
        connect(&afterLayout_, &QTimer::timeout, this, [this] {
            // Left to Qt, a scroll bar narrows the text, which then grows long enough to need it.
            const bool fits = height() >= sizeHint().height();
            setVerticalScrollBarPolicy(fits ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
            setFocusPolicy(fits ? Qt::NoFocus : Qt::TabFocus);
        });
    }

    /// Qt asks many times in one layout, and wrapping rich text is slow.
    QSize sizeHint() const override {
        if (wanted_.width() != width()) {
            wanted_ = {width(), std::max(least_, widget()->heightForWidth(width()))};
        }
        return wanted_;
    }
    QSize minimumSizeHint() const override { return {0, std::min(sizeHint().height(), 40)}; }

    /// From now on it is at least this tall, where there is room.
    void setLeastHeight(int least) {
        least_ = least;
        fit();
    }

    /// After the content has changed.
    void fit() {
        wanted_ = {};
        updateGeometry();
        afterLayout_.start();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (showsFocus(*this)) {
            QPainter painter(viewport());
            const Theme& theme = themeFor(palette());
            paintPlate(painter, viewport()->rect(), token::tightGap, theme.paper, theme.accent);
        }
    }

    void resizeEvent(QResizeEvent* event) override {
        QScrollArea::resizeEvent(event);
        updateGeometry();
        afterLayout_.start();
    }

private:
    // Until its parents have made room the area is too short, and a scroll bar would wrap the text anew.
    QTimer afterLayout_;
    mutable QSize wanted_;
    int least_ = 0;
};

}  // namespace gw
