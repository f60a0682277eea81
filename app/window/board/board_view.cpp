#include "window/board/board_view.h"

#include <QGuiApplication>
#include <QPaintEvent>
#include <QPainter>

#include "document/wording.h"
#include "window/settings/appearance.h"

namespace gw {

BoardView::BoardView(Document& document, Preferences& preferences) : document_(document) {
    setObjectName(QStringLiteral("board"));
    setAccessibleName(tr("Board"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(260, 220);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    const auto readPreferences = [this, &preferences] {
        following_ = preferences[preference::follow];
        if (std::exchange(scene_.layers, preferences.layers()) != scene_.layers) {
            invalidate(frame_.rect());
        }
        refresh();
    };
    connect(&preferences, &Preferences::changed, this, readPreferences);
    connect(&document, &Document::exhibitChanged, this, &BoardView::refresh);
    connect(&document.playback(), &Playback::moved, this, &BoardView::refresh);
    readPreferences();
}

void BoardView::refresh() {
    const Scene before = std::exchange(
        scene_, {document_.exhibit(), document_.playback().position(), scene_.layers, &themeFor(palette())});
    const Board board = scene_.exhibit->rules.board;
    const bool sameWalk = before.exhibit == scene_.exhibit;
    if (!sameWalk) {
        if (board != camera_.board()) {
            hovered_ = selected_ = std::nullopt;
            fit();
        }
        describe(hovered_ ? hovered_ : selected_);
    }
    // A person making a walk must see where it is, whether or not the view follows.
    const bool ownMove =
        scene_.exhibit->source == Source::OwnWalk && (!sameWalk || before.position != scene_.position);
    if (!fitted_ && scene_.exhibit->walk &&
        (following_ || (ownMove && QGuiApplication::mouseButtons() == Qt::NoButton))) {
        setCamera(camera_.showing(walkerCentre(scene_, camera_), following_ ? 0.35 : 0.1));
    }
    invalidate(sameWalk && before.theme == scene_.theme ? changedRegion(scene_, camera_, before.position)
                                                        : frame_.rect());
}

QRectF BoardView::rectOf(Cell cell) const {
    const QRectF pixels = camera_.rectOf(CellRect::of(cell));
    return {pixels.topLeft() / camera_.scale(), pixels.size() / camera_.scale()};
}

void BoardView::zoomBy(double factor, QPointF anchor) {
    fitted_ = false;
    setCamera(camera_.zoomedBy(factor, anchor * camera_.scale()));
}

void BoardView::zoomBy(double factor) {
    QPointF anchor = rect().center();
    if (selected_) {
        anchor = rectOf(*selected_).center();
    } else if (scene_.exhibit->walk) {
        anchor = walkerCentre(scene_, camera_) / camera_.scale();
    }
    zoomBy(factor, QRectF(rect()).contains(anchor) ? anchor : QRectF(rect()).center());
}

void BoardView::panBy(QPointF offset) {
    fitted_ = false;
    setCamera(camera_.pannedBy(offset * camera_.scale()));
}

void BoardView::fit() {
    fitted_ = true;
    setCamera(Camera::fitting(scene_.exhibit->rules.board, size() * devicePixelRatio(), devicePixelRatio()));
}

void BoardView::fitViewport() {
    if (fitted_) {
        fit();
    } else {
        setCamera(camera_.resized(size() * devicePixelRatio(), devicePixelRatio()));
    }
}

void BoardView::setCamera(const Camera& camera) {
    if (camera == camera_) {
        return;
    }
    camera_ = camera;
    if (frame_.size() != camera.viewport()) {
        frame_ = QImage(camera.viewport(), QImage::Format_RGB32);
        stale_ = {};
    }
    invalidate(frame_.rect());
    emit cameraMoved();
}

void BoardView::invalidate(const QRegion& pixels) {
    stale_ += pixels;
    for (const QRectF rect : pixels) {
        update(QRectF(rect.topLeft() / camera_.scale(), rect.size() / camera_.scale()).toAlignedRect());
    }
}

void BoardView::setHovered(std::optional<Cell> cell) {
    moveOutline(hovered_, cell && camera_.board().contains(*cell) ? cell : std::nullopt);
}

void BoardView::setSelected(std::optional<Cell> cell) {
    if (cell && !QRectF(rect()).adjusted(30, 24, 0, 0).contains(rectOf(*cell)) && !fitted_) {
        setCamera(camera_.showing(camera_.centreOf(*cell), 0.25));
    }
    moveOutline(selected_, cell);
}

void BoardView::moveOutline(std::optional<Cell>& outline, std::optional<Cell> cell) {
    if (outline == cell) {
        return;
    }
    for (const std::optional<Cell>& changed : {std::exchange(outline, cell), cell}) {
        if (changed) {
            update(rectOf(*changed).toAlignedRect().adjusted(-8, -8, 8, 8));
        }
    }
    describe(cell ? cell : selected_);
}

void BoardView::describe(std::optional<Cell> cell) {
    const QString text = cell ? toText(describeCell(*scene_.exhibit, *cell)) : QString();
    setAccessibleDescription(text);
    emit cellDescribed(text);
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    if (camera_.scale() != devicePixelRatio()) {
        fitViewport();
    }
    // Each rectangle has a fixed cost, so very many are slower than the one around them.
    const QRegion stale = std::exchange(stale_, {});
    for (const QRect& rect : stale.rectCount() > 24 ? stale.boundingRect() : stale) {
        paintScene(scene_, camera_, frame_, rect & frame_.rect());
    }
    QPainter painter(this);
    painter.drawImage(QRectF({}, QSizeF(frame_.size()) / camera_.scale()), frame_);
    paintOutlines(painter);
}

void BoardView::paintOutlines(QPainter& painter) const {
    const auto outline = [&](Cell cell, QRgb colour, double width) {
        const QRectF rect = rectOf(cell);
        const double grown = std::max(0.0, (9 - rect.width()) / 2) - (width / 2);
        painter.setPen(QPen(QColor(colour), width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(rect.adjusted(-grown, -grown, grown, grown));
    };
    if (hovered_ && camera_.detailed()) {
        outline(*hovered_, scene_.theme->softInk, 1);
    }
    if (selected_) {
        outline(*selected_, scene_.theme->paper, 4);
        outline(*selected_, scene_.theme->ink, 2);
    }
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
    fitViewport();
}

void BoardView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        refresh();
    }
    QWidget::changeEvent(event);
}

}  // namespace gw
