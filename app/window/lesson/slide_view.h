#pragma once

#include <QEvent>
#include <QImage>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QResizeEvent>
#include <QWidget>
#include <functional>

#include "document/document.h"
#include "scene/slides/slide_picture.h"

class QPushButton;

namespace gw {

/// Shows the open lesson's slide, and lights what a phrase speaks of while it is pointed at.
class SlideView : public QWidget {
    Q_OBJECT

public:
    /// `tryIt` is offered beside the task, on the first slide.
    SlideView(LessonPlayer& lesson, std::function<void()> tryIt);

    /// Nothing while no lesson is open.
    const std::optional<SlidePicture>& picture() const { return picture_; }

protected:
    void paintEvent(QPaintEvent* event) override;

    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void layOutAnew();
    void followPlayback();
    void placeButton();
    void pointAt(std::optional<int> phrase);

    LessonPlayer& lesson_;
    QPushButton* tryIt_;
    std::optional<SlideLayout> layout_;
    std::optional<SlidePicture> picture_;

    QImage fading_;  // the slide before, while this one comes in
};

}  // namespace gw
