#include "export/picture.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QtMath>

#include "language/wording.h"
#include "scene/explanation_text.h"
#include "scene/out_of_memory.h"
#include "tasks/count.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

constexpr int narrowestCaption = 520;
constexpr int captionMargin = 32;

QString captionHtml(const Scene& scene, const ExportFormat& format) {
    const Exhibit& exhibit = *scene.exhibit;
    const auto step = static_cast<Step>(scene.position);
    RichText text;
    Explanation explanation = exhibit.explanation;
    if (scene.census) {
        explanation.conclusion.push_back(describeCensus(exhibit.problem, *scene.census));
    }
    Message title = titleOf(exhibit.problem);
    if (!format.isAnimated() && step < exhibit.moveCount()) {
        title = Message::tr("%1 · step %2 of %3").with(title, step, exhibit.moveCount());
    }
    return u"<p style='margin:0; color:%1'>%2</p><p style='margin:3px 0 0 0; font-size:22px; color:%3'><b>%4</b></p>"_s
               .arg(QColor(scene.theme->softInk).name(), toText(title).toHtmlEscaped(),
                    QColor(scene.theme->of(exhibit.explanation.tone)).name(),
                    toText(exhibit.explanation.headline).toHtmlEscaped()) +
           explanationHtml(explanation, *scene.theme, text);
}

bool fits(const Scene& scene, const ExportOptions& options) {
    const Picture picture(scene, options);
    const Exhibit& exhibit = *scene.exhibit;
    // A map is pixels in any picture.
    if (options.format->isVector() && exhibit.problem.terrain.map() == nullptr) {
        // From 6 pixels up each cell may have shapes of its own. Below that, only runs and blocked cells do.
        constexpr Count mostShapes = 300'000;
        const Count cells = exhibit.problem.board().cellCount();
        const Count runs = exhibit.walk ? std::ssize(exhibit.walk->walk().runs()) : 0;
        return (picture.camera().cellSize() >= 6
                    ? cells
                    : runs + cells - exhibit.problem.terrain.freeColours().total()) <= mostShapes;
    }
    // Qt draws no side longer than this, and reads back no image over 128 MB. A GIF has many frames.
    constexpr int longestSide = 32'767;
    const Count mostPixels = options.format->isAnimated() ? 4'000'000 : (Count{128} << 20) / 4;
    const QSize size = picture.size();
    return std::max(size.width(), size.height()) <= longestSide &&
           Count{size.width()} * size.height() < mostPixels;
}

std::optional<Error> refusalOfText(const Exhibit& exhibit, const ExportOptions& options) {
    const bool isWaypoints = options.format->isWaypoints();
    if (isWaypoints && exhibit.problem.terrain.map() == nullptr) {
        return Error{Message::tr("Waypoints are in metres, so they need a robot's map.")};
    }
    if (options.text == TextForm::Input) {
        return std::nullopt;
    }
    if (exhibit.is<shown::Question>()) {
        return Error{Message::tr("The answer is hidden. Reveal it first.")};
    }
    if (exhibit.is<shown::Failure>()) {
        return exhibit.as<shown::Failure>()->error;
    }
    if (exhibit.hidesItsWalk() || (isWaypoints && !exhibit.walk)) {
        const auto* const checked = exhibit.as<shown::Checked>();
        return Error{exhibit.is<shown::OwnWalk>() ||
                             (checked != nullptr && checked->judgement->tooLongToReplay)
                         ? Message::tr("This walk is too long to replay, so there are no moves to write.")
                         : Message::tr("This answer has no walk, so there are no moves to write.")};
    }
    return std::nullopt;
}

}  // namespace

double suitableCellSize(const Exhibit& exhibit, const ExportFormat& format) {
    const bool animated = format.isAnimated();
    const int side = std::max(exhibit.problem.board().rows, exhibit.problem.board().columns);
    double size = std::min((animated ? 600.0 : 1200.0) / side, animated ? 80.0 : 120.0);
    // The values are the point of their picture, so it grows to show them, within reason.
    if (const int needed = smallestCellShowing(exhibit.measures.joy.highest);
        exhibit.problem.seeksJoy() && needed * side <= 1'750) {
        size = std::max<double>(size, needed);
    }
    if (format.isVector()) {
        return std::max<double>(std::floor(size), Camera::smallestDetailedCell);
    }
    // A whole number of pixels to a cell, or of cells to a pixel, is the sharpest.
    return size >= 1 ? std::floor(size) : std::exp2(std::round(std::log2(size)));
}

Picture::Picture(Scene scene, const ExportOptions& options) : scene_(std::move(scene)) {
    const Board board = scene_.exhibit->problem.board();
    double cellSize = options.cellSize.value_or(suitableCellSize(*scene_.exhibit, *options.format));
    if (options.format->isVector()) {
        cellSize = std::max<double>(cellSize, Camera::smallestDetailedCell);
    }
    // Rulers and markers grow with large cells, and with a large picture whose cells have no detail to lose.
    // On a map they keep pace with the caption.
    const double longest = cellSize * std::max(board.rows, board.columns);
    const double scale = scene_.exhibit->problem.terrain.map() != nullptr
                             ? std::max(1.0, longest / 760)
                             : std::max({1.0, cellSize / 90, cellSize < 6 ? longest / 1300 : 0});
    const QMargins margins = Camera::marginsFor(board, scale);
    const QSize framed = Camera(board, {}, scale, cellSize, {}).boardRect().size().grownBy(margins);

    // Vectors are seen whole, however many units tall, so their caption keeps in proportion to the height.
    const int captionWidth =
        std::max(narrowestCaption, options.format->isVector() ? framed.height() * 2 / 5 : 0);
    const int width = std::max(framed.width(), options.caption ? captionWidth : 0);
    size_ = {width, framed.height()};
    camera_ = Camera(board, size_, scale, cellSize,
                     QPoint(margins.left() + ((width - framed.width()) / 2), margins.top()));
    if (options.caption) {
        captionScale_ = std::max(1.0, width / 760.0);
        QFont font;
        font.setPixelSize(15);
        font.setHintingPreference(QFont::PreferNoHinting);
        caption_ = std::make_unique<QTextDocument>();
        caption_->setDefaultFont(font);
        caption_->setDocumentMargin(0);
        caption_->setUseDesignMetrics(true);
        caption_->setHtml(captionHtml(scene_, *options.format));
        caption_->setTextWidth((width / captionScale_) - (2 * captionMargin));
        size_.rheight() += qCeil((caption_->size().height() + 24) * captionScale_);
    }
}

double Picture::pageScale() const {
    // A hundred inches. Viewers refuse much more, or run out of memory.
    constexpr double longestSide = 9'600;
    return std::min(1.0, longestSide / std::max(size_.width(), size_.height()));
}

QImage Picture::render(Progress& progress) const {
    QImage image = orOutOfMemory(QImage(size_, QImage::Format_RGB32));
    const QRect board({}, camera_.viewport());
    constexpr int bandHeight = 64;
    for (int top = 0; top < board.height(); top += bandHeight) {
        if (progress.cancelled()) {
            return {};
        }
        paintScene(scene_, camera_, image, QRect(0, top, board.width(), bandHeight) & board);
    }
    QPainter painter(&image);
    paintCaption(painter);
    return image;
}

void Picture::paintAsVectors(QPainter& painter) const {
    paintCaption(painter);
    paintSceneAsVectors(scene_, camera_, painter);
}

void Picture::paintCaption(QPainter& painter) const {
    if (!caption_) {
        return;
    }
    const int top = camera_.viewport().height();
    painter.fillRect(QRect(0, top - 1, size_.width(), size_.height() - top + 1), QColor(scene_.theme->paper));
    painter.save();
    painter.translate(captionMargin * captionScale_, top);
    painter.scale(captionScale_, captionScale_);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, scene_.theme->ink);
    caption_->documentLayout()->draw(&painter, context);
    painter.restore();
}

std::optional<Error> refusalOf(const Scene& scene, const ExportOptions& options) {
    if (!options.format->isPicture()) {
        return refusalOfText(*scene.exhibit, options);
    }
    if (fits(scene, options)) {
        return std::nullopt;
    }
    const Picture asked(scene, options);
    ExportOptions smaller = options;
    const auto fitsAt = [&](int hundredths) {
        smaller.cellSize = hundredths / 100.0;
        return fits(scene, smaller);
    };
    int fitting = 0;
    for (int tooLarge = qCeil(asked.camera().cellSize() * 100); tooLarge - fitting > 1;) {
        const int middle = (fitting + tooLarge) / 2;
        (fitsAt(middle) ? fitting : tooLarge) = middle;
    }
    if (fitting == 0) {
        return Error{Message::tr("This board has too many shapes for a vector picture. A PNG can hold it.")};
    }
    const Message size =
        verbatim(fitting >= 100 ? QString::number(fitting / 100) : QString::number(fitting / 100.0));
    return Error{
        Message::tr("The picture would be %1 × %2 pixels, which is too large. A cell size of %3 would fit.")
            .with(asked.size().width(), asked.size().height(), size)};
}

}  // namespace gw
