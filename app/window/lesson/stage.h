#pragma once

#include <QStackedWidget>

namespace gw {

/// Holds the board, and whatever takes its place: a slide, the course, or what a program printed.
class Stage : public QStackedWidget {
    Q_OBJECT

public:
    /// It takes the focus too, if what it replaces had that.
    void bringOn(QWidget& page);

    /// To present, it fills the screen, and the window clears all else away.
    bool isPresenting() const { return presenting_; }
    void setPresenting(bool presenting);

signals:
    void presentingChanged();

private:
    bool presenting_ = false;
};

}  // namespace gw
