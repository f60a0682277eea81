#include "window/lesson/slide_view.h"

#include <QEvent>
#include <QKeyEvent>
#include <QMargins>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QResizeEvent>
#include <QtMath>
#include <algorithm>
#include <optional>

#include "window/look/appearance.h"
#include "window/widgets/controls.h"

namespace gw {

SlideView::SlideView(LessonPlayer& lesson, std::function<void()> tryIt)
    : lesson_(lesson), tryIt_(pushButton("trySlide", Message::tr("Try it yourself"), std::move(tryIt))) {
    setObjectName(QStringLiteral("slide"));
    setAccessibleName(toText(Message::tr("Lesson")));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    tryIt_->setParent(this);
    connect(&lesson, &LessonPlayer::changed, this, &SlideView::layOutAnew);
    connect(&lesson.playback(), &Playback::moved, this, &SlideView::followPlayback);
    layOutAnew();
}

void SlideView::layOutAnew() {
    picture_.reset();
    layout_.reset();
    shown_ = {};
    if (lesson_.deck()) {
        layout_.emplace(*lesson_.deck(), size() * devicePixelRatio(), devicePixelRatio());
        followPlayback();
    }
}

void SlideView::followPlayback() {
    const int index = qCeil(lesson_.playback().position());
    if (layout_ && lesson_.deck() && (!picture_ || picture_->index() != index)) {
        fading_ = shown_;
        picture_.emplace(lesson_.deck(), index, *layout_, themeFor(palette()), RichText::Use::Pointing);
        setAccessibleDescription(plainTextOf(picture_->slide()));
        placeButton();
    }
    update();
}

void SlideView::placeButton() {
    const double scale = devicePixelRatio();
    QFont large = font();
    large.setPixelSize(qRound(layout_->type * 0.85 / scale));
    tryIt_->setFont(large);
    QRect place({}, tryIt_->sizeHint().grownBy(QMargins(4, 1, 4, 1) * (large.pixelSize() / 8)));
    if (layout_->isSideBySide) {
        place.moveTopLeft(QPoint(layout_->text.left(), picture_->textBottom() + qRound(layout_->type)) /
                          scale);
    } else {
        place.moveBottomRight((layout_->dots.bottomRight() / scale) - QPoint(0, 4));
    }
    tryIt_->setGeometry(place);
    tryIt_->setVisible(picture_->slide().colouring == Colouring::Hidden);
}

void SlideView::paintEvent(QPaintEvent* /*event*/) {
    if (layout_ && layout_->page != size() * devicePixelRatio()) {
        layOutAnew();
    }
    QPainter painter(this);
    if (!picture_) {
        painter.fillRect(rect(), QColor(themeFor(palette()).paper));
        return;
    }
    // The slide before fades first, and then this one's own things move.
    constexpr double fadeShare = 0.15;
    const double comeIn = 1 - (picture_->index() - lesson_.playback().position());
    shown_ = picture_->render(std::max(0.0, 1 - ((1 - comeIn) / (1 - fadeShare))));
    painter.drawImage(rect(), shown_);
    if (comeIn < fadeShare && !fading_.isNull()) {
        painter.setOpacity(1 - (comeIn / fadeShare));
        painter.drawImage(rect(), fading_);
    }
}

void SlideView::pointAt(std::optional<int> phrase) {
    if (picture_ && picture_->pointed() != phrase) {
        picture_->pointAt(phrase);
        update();
    }
}

void SlideView::mouseMoveEvent(QMouseEvent* event) {
    if (picture_) {
        const QPointF point = event->position() * devicePixelRatio();
        pointAt(picture_->phraseAt(point));
        setCursor(picture_->pointed() || picture_->dotAt(point) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }
}

void SlideView::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    Playback& playback = lesson_.playback();
    if (picture_ && !picture_->pointed()) {
        const Step next = playback.step() + (event->button() == Qt::RightButton ? -1 : 1);
        playback.glideTo(picture_->dotAt(event->position() * devicePixelRatio()).value_or(next));
    }
}

void SlideView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        lesson_.playback().glideTo(lesson_.playback().step() + (key == Qt::Key_Right ? 1 : -1));
    } else if (picture_ && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        // Round the phrases, with a stop at none.
        const int none = picture_->phraseCount();
        const int next = (picture_->pointed().value_or(none) + (key == Qt::Key_Down ? 1 : none)) % (none + 1);
        pointAt(next == none ? std::nullopt : std::optional(next));
    } else {
        QWidget::keyPressEvent(event);
    }
}

void SlideView::leaveEvent(QEvent* /*event*/) {
    pointAt(std::nullopt);
}

void SlideView::resizeEvent(QResizeEvent* /*event*/) {
    layOutAnew();
}

void SlideView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        layOutAnew();
    }
    QWidget::changeEvent(event);
}

}  // namespace gw
