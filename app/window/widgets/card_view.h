#pragma once

#include <QWidget>
#include <functional>
#include <vector>

#include "exhibit/card.h"
#include "scene/rich_text.h"

class QGridLayout;
class QLabel;
class QMenu;
class QProgressBar;
class QPushButton;

namespace gw {

class FittedScrollArea;

struct CardButton {
    Message text;
    std::function<void()> run;
};

/// One claim, one main button, one second button, and the rest under More. It is as tall as they are. Where
/// the window is too short for that, the words scroll and the buttons stay.
class CardView : public QWidget {
    Q_OBJECT

public:
    explicit CardView(const char* name);

    void showWords(CardWords words);
    /// While it holds, shorter words never move a button up and under the pointer.
    void holdHeight(bool holds);
    void showButtons(std::optional<CardButton> main, std::vector<CardButton> others);
    /// From 0 to 1, where 0 has no measure. Nothing hides the bar.
    void showProgress(std::optional<double> share);

signals:
    /// A phrase is pointed at, or with null no longer is.
    void pointed(std::shared_ptr<const gw::Subject> subject);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class RibbonView;

    void setOutWords();
    void placeButtons();

    bool holdsHeight_ = false;
    CardWords words_;
    RichText phrases_;
    std::optional<CardButton> mainWay_;
    std::vector<CardButton> otherWays_;
    QString lastPressed_;
    QLabel* claim_;
    QLabel* text_;
    RibbonView* ribbon_;
    QLabel* notes_;
    FittedScrollArea* scroller_ = nullptr;
    QProgressBar* progress_;
    QGridLayout* buttons_;
    QMenu* rest_;
    QPushButton* main_;
    QPushButton* second_;
    QPushButton* more_;
};

}  // namespace gw
