#pragma once

#include <QEvent>
#include <QWidget>

#include "document/document.h"
#include "exhibit/readings.h"

namespace gw {

/// The counts that tick as the walk goes on, each with a bar.
class TallyView : public QWidget {
public:
    explicit TallyView(Document& document);

protected:
    void paintEvent(QPaintEvent* event) override;

    void changeEvent(QEvent* event) override;

private:
    void refresh();
    int rowHeight() const;

    Document& document_;
    std::vector<Tally> tallies_;
};

}  // namespace gw
