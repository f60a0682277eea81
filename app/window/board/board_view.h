#pragma once

#include <QWidget>
#include <memory>

#include "document/document.h"
#include "scene/scene.h"
#include "window/settings/preferences.h"

namespace gw {

/// Shows the document's board through a camera. It repaints only what a step
/// changes. BoardInput gives it the mouse and the keys. Points are in the widget's own coordinates.
class BoardView : public QWidget {
    Q_OBJECT

public:
    BoardView(Document& document, Preferences& preferences);

    const Scene& scene() const { return scene_; }
    const Camera& camera() const { return camera_; }
    /// May lie off the board.
    Cell cellAt(QPointF point) const { return camera_.cellAt(point * camera_.scale()); }
    QRectF rectOf(Cell cell) const;

    void zoomBy(double factor, QPointF anchor);
    /// Around the selected cell, else the walker, else the middle.
    void zoomBy(double factor);
    void panBy(QPointF offset);
    void fit();
    /// How many times as large the cells are as when the board is fitted. Nothing while it is.
    std::optional<double> zoom() const;

    /// What a phrase beside the board is pointing at; null for nothing.
    void setLit(const std::shared_ptr<const Subject>& subject);
    void setHovered(std::optional<Cell> cell);
    /// The cell that keys act on. Selecting one brings it into view.
    std::optional<Cell> selected() const { return selected_; }
    void setSelected(std::optional<Cell> cell);

signals:
    /// Position, colour and step of the cell last pointed at; empty for none.
    void cellDescribed(const QString& text);
    void cameraMoved();
    /// A tool says why it did nothing, or more than was asked.
    void remarked(const QString& remark);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void fitViewport();
    void setCamera(const Camera& camera);

    void moveOutline(std::optional<Cell>& outline, std::optional<Cell> cell);
    void describe(std::optional<Cell> cell);
    void paintInBands(QPainter& painter, QRect pixels);
    void paintOutlines(QPainter& painter) const;

    Document& document_;
    Scene scene_;
    Camera camera_;
    bool fitted_ = true;
    bool following_ = false;
    std::optional<Cell> hovered_;
    std::optional<Cell> selected_;
    std::vector<QRgb> band_;
};

}  // namespace gw
