#pragma once

#include <QScrollArea>

#include "document/document.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace gw {

/// The verdict in words, with what can be done about it. As tall as its text, and it scrolls only where
/// the window is too short for that.
class VerdictCard final : public QScrollArea {
public:
    explicit VerdictCard(Document& document);

    QSize sizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void fitText();
    void takeOffer();

    Document& document_;
    QLabel* headline_;
    QLabel* body_;
    QProgressBar* progress_;
    QPushButton* offer_;
    QPushButton* watch_;
    QPushButton* anyStart_;
    QPushButton* stop_;
    QPushButton* keepTrying_;
};

}  // namespace gw
