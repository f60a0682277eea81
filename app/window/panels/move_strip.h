#pragma once

#include <QWidget>

#include "document/document.h"

namespace gw {

/// The move string around the current move. It draws only the letters in view, so a hundred million
/// cost the same as twenty.
class MoveStrip : public QWidget {
public:
    explicit MoveStrip(Document& document);

    /// Moves count from 1: move N leads to step N.
    QRect rectOfMove(Step move) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    int capacity() const;
    QChar letterOf(Direction direction) const;
    /// The move after the last, where an answer broke the rules with one that has a letter.
    std::optional<Direction> faultyDirection() const;

    Document& document_;
    int letterWidth_;
    Step first_ = 1;
    Step shownStep_ = -1;
};

}  // namespace gw
