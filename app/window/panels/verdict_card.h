#pragma once

#include <QWidget>
#include <functional>

#include "document/document.h"
#include "exhibit/card.h"
#include "scene/rich_text.h"
#include "window/commands/commands.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace gw {

class FittedScrollArea;

/// The verdict in words, with one main button and the ways on under it. It is as tall as they are. Where the
/// window is too short for that, the words scroll and the buttons stay.
class VerdictCard final : public QWidget {
    Q_OBJECT

public:
    explicit VerdictCard(Document& document);

signals:
    /// A phrase is pointed at, or with null no longer is.
    void pointed(std::shared_ptr<const gw::Subject> subject);
    void commandWanted(gw::Command command);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void addWaysOn();
    void take(WayOn way);
    Card card() const;
    void refreshCensus();
    void refresh();
    void refreshButtons();

    Document& document_;
    RichText words_;
    QLabel* headline_;
    QLabel* body_;
    QLabel* census_;
    FittedScrollArea* text_;
    QProgressBar* progress_;
    QPushButton* main_;
    std::vector<std::pair<WayOn, QPushButton*>> waysOn_;
};

}  // namespace gw
