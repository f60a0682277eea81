#include "window/board/board_view.h"

#include <QGuiApplication>
#include <QPaintEvent>
#include <QPainter>
#include <memory>

#include "exhibit/readings.h"
#include "language/wording.h"
#include "scene/tokens.h"
#include "window/look/appearance.h"
#include "window/look/flat_style.h"

namespace gw {

BoardView::BoardView(Document& document, Preferences& preferences) : document_(document) {
    setObjectName(QStringLiteral("board"));
    setAccessibleName(toText(Message::tr("Board")));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(260, 220);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    const auto readPreferences = [this, &preferences] {
        following_ = preferences[preference::follow];
        if (std::exchange(scene_.layers, preferences.layers()) != scene_.layers) {
            update();
        }
        refresh();
    };
    connect(&preferences, &Preferences::changed, this, readPreferences);
    connect(&document, &Document::exhibitChanged, this, &BoardView::refresh);
    connect(&document.survey(), &Survey::changed, this, &BoardView::refresh);
    connect(&document.playback(), &Playback::moved, this, &BoardView::refresh);
    readPreferences();
}

void BoardView::refresh() {
    const Scene before = std::exchange(
        scene_, {document_.exhibit(), document_.playback().position(), scene_.layers, &themeFor(palette())});
    const Board board = scene_.exhibit->problem.board();
    const bool sameWalk = before.exhibit == scene_.exhibit;
    scene_.tried = document_.survey().triedOn(document_.problem());
    scene_.census = document_.survey().censusOn(*scene_.exhibit);
    scene_.lit = sameWalk ? before.lit : nullptr;
    if (!sameWalk) {
        if (board != camera_.board()) {
            hovered_ = selected_ = std::nullopt;
            fit();
        }
        describe(hovered_ ? hovered_ : selected_);
    }
    // A person making a walk must see where it is, whether or not the view follows.
    const bool ownMove =
        scene_.exhibit->is<shown::OwnWalk>() && (!sameWalk || before.position != scene_.position);
    if (!fitted_ && scene_.exhibit->walk &&
        (following_ || (ownMove && QGuiApplication::mouseButtons() == Qt::NoButton))) {
        setCamera(camera_.showing(walkerCentre(scene_, camera_), following_ ? 0.35 : 0.1));
    }
    // Moving the camera closes a joy editor, whose value may have brought another exhibit by now.
    if (before.exhibit != scene_.exhibit || before.theme != scene_.theme || before.tried != scene_.tried ||
        (scene_.layers.secondWalk && before.census != scene_.census)) {
        update();
        return;
    }
    for (const QRectF rect : changedRegion(scene_, camera_, before.position)) {
        update(QRectF(rect.topLeft() / camera_.scale(), rect.size() / camera_.scale()).toAlignedRect());
    }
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
    setCamera(
        Camera::fitting(scene_.exhibit->problem.board(), size() * devicePixelRatio(), devicePixelRatio()));
}

std::optional<double> BoardView::zoom() const {
    return fitted_ ? std::nullopt
                   : std::optional(
                         camera_.cellSize() /
                         Camera::fitting(camera_.board(), camera_.viewport(), camera_.scale()).cellSize());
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
    update();
    emit cameraMoved();
}

void BoardView::setLit(const std::shared_ptr<const Subject>& subject) {
    if (std::exchange(scene_.lit, subject) != subject) {
        update();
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

void BoardView::paintEvent(QPaintEvent* event) {
    if (camera_.scale() != devicePixelRatio()) {
        fitViewport();
    }
    QPainter painter(this);
    const double scale = camera_.scale();
    painter.scale(1 / scale, 1 / scale);
    // Each rectangle has a fixed cost, so very many are slower than the one around them.
    for (const QRectF rect : event->region().rectCount() > 24 ? event->rect() : event->region()) {
        paintInBands(
            painter,
            QRectF(rect.topLeft() * scale, rect.size() * scale).toAlignedRect().adjusted(-1, -1, 1, 1));
    }
    painter.scale(scale, scale);
    paintOutlines(painter);
}

// A band is small enough to stay in the processor's cache from its first layer until it is on screen.
void BoardView::paintInBands(QPainter& painter, QRect pixels) {
    constexpr int pixelsInABand = 128 * 1024;
    const int height = std::clamp(pixelsInABand / pixels.width(), 16, std::max(pixels.height(), 16));
    band_.resize(std::max(band_.size(), static_cast<std::size_t>(pixels.width()) * height));
    for (int top = pixels.top(); top <= pixels.bottom(); top += height) {
        const QRect rect = QRect(pixels.left(), top, pixels.width(), height) & pixels;
        QImage image(reinterpret_cast<uchar*>(band_.data()), rect.width(), rect.height(),
                     QImage::Format_RGB32);
        image.setOffset(rect.topLeft());
        paintScene(scene_, camera_, image, rect);
        painter.drawImage(rect.topLeft(), image);
    }
}

void BoardView::paintOutlines(QPainter& painter) const {
    const auto outline = [&](Cell cell, QRgb colour, double width) {
        const QRectF rect = rectOf(cell);
        const double grown = std::max(0.0, (9 - rect.width()) / 2) - (width / 2);
        painter.setPen(QPen(QColor(colour), width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(rect.adjusted(-grown, -grown, grown, grown));
    };
    if (hovered_ && camera_.detailed()) {
        outline(*hovered_, scene_.theme->board().softInk, 1);
    }
    if (selected_) {
        outline(*selected_, scene_.theme->board().paper, 5);
        outline(*selected_, scene_.theme->board().accent, 3);
    }
    if (showsFocus(*this)) {
        paintPlate(painter, rect(), token::controlRadius, 0, scene_.theme->accent);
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
