#pragma once

#include <QToolButton>

namespace gw {

/// A row of choices in a hollow, with the chosen one raised.
class Segments final : public QWidget {
public:
    Segments();

    /// The button follows the action, which is checkable, and shows its short text.
    QToolButton* add(QAction* action);

protected:
    void paintEvent(QPaintEvent* event) override;
};

}  // namespace gw
