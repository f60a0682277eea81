#pragma once

#include <QAbstractSlider>
#include <vector>

#include "document/document.h"

namespace gw {

/// The scrubber. It is the move string, with each long run written short, as "R×12". A walk that is too long
/// for that, and a lesson's slides, get a plain bar.
class MoveStrip : public QAbstractSlider {
    Q_OBJECT

public:
    explicit MoveStrip(Document& document);

    bool showsLetters() const { return !words_.empty(); }
    /// Where a click goes to that step. Move N leads to step N.
    QPoint pointOf(Step step) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// One letter, or a whole long run.
    struct Word {
        Step first = 0;
        Step last = 0;
        QString text;
        QRectF rect;
    };

    void layOutWords();
    void followPlayback();
    QRectF track() const;
    void paintWords(QPainter& painter) const;
    void paintBar(QPainter& painter) const;

    Document& document_;
    std::vector<Word> words_;  // the last may be a move that broke the rules
};

}  // namespace gw
