#include "scene/slides/slide_layout.h"

#include <QColor>
#include <QMargins>
#include <QRegularExpression>
#include <QtMath>
#include <algorithm>
#include <memory>

#include "scene/tokens.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

/// Qt breaks Korean between any two syllables, which reads badly in large type.
QString withWholeWords(QString html) {
    static const QRegularExpression insideAWord(
        u"(?<=[^\\s>])((?:</[ab]>)*)(?=\\p{Hangul})|(?<=\\p{Hangul})(?=[0-9(])"_s);
    return html.replace(insideAWord, u"\\1\u2060"_s);
}

/// Written moves are set in the type of the move strip, where the spaces between them show.
QString styleOf(const Message& paragraph) {
    static const QRegularExpression moves(u"^([A-Z]: )?[UDLR↖↗↙↘×()0-9 ]+$"_s);
    return moves.match(QString::fromStdString(paragraph.english())).hasMatch()
               ? u"; font-family:\"%1\""_s.arg(fixedType().families().join(u"\",\""_s))
               : QString();
}

int tallestText(const Deck& deck, double type, int width) {
    double tallest = 0;
    for (const Slide& slide : deck.slides) {
        RichText text;
        tallest = std::max(tallest, typesetSlide(slide, Theme::light(), type, width, text)->size().height());
    }
    return qCeil(tallest);
}

double cellSizeIn(QSize room, CellRect cells) {
    return std::min(std::max<double>(room.width(), 16) / cells.columns(),
                    std::max<double>(room.height(), 16) / cells.rows());
}

}  // namespace

std::unique_ptr<QTextDocument> typesetSlide(const Slide& slide, const Theme& theme, double type, int width,
                                            RichText& text) {
    const QRgb titleInk = slide.tone == Tone::Neutral ? theme.ink : theme.of(slide.tone);
    QString html = u"<p style='margin:0; font-size:%1px; font-weight:600; color:%2'>%3</p>"_s.arg(
        QString::number(qRound(type * token::claimType)), QColor(titleInk).name(),
        text.html(slide.title, titleInk));
    for (const Message& paragraph : slide.text) {
        html += u"<p style='margin:%1px 0 0 0; line-height:108%; color:%2%3'>%4</p>"_s.arg(
            QString::number(qRound(type * 0.55)), QColor(theme.ink).name(), styleOf(paragraph),
            text.html(paragraph, theme.ink));
    }
    QFont font;
    font.setPixelSize(qRound(type));
    font.setHintingPreference(QFont::PreferNoHinting);
    auto document = std::make_unique<QTextDocument>();
    document->setDefaultFont(font);
    document->setDocumentMargin(0);
    document->setUseDesignMetrics(true);
    document->setHtml(withWholeWords(std::move(html)));
    document->setTextWidth(width);
    return document;
}

SlideLayout::SlideLayout(const Deck& deck, QSize size, double scale)
    : page(size), type(std::max(14 * scale, std::min(size.height() / 25.0, size.width() / 42.0))) {
    const int margin = qRound(type);
    QRect room = QRect({}, page).marginsRemoved({margin, margin * 3 / 4, margin, 0});
    const auto takeFromBottom = [&room](double height) {
        room.setBottom(room.bottom() - qRound(height));
        return QRect(room.left(), room.bottom() + 1, room.width(), qRound(height));
    };
    dots = takeFromBottom(type * 1.5);
    const bool hasRibbon =
        std::ranges::any_of(deck.slides, [](const Slide& slide) { return slide.ribbon.has_value(); });
    ribbon = takeFromBottom(hasRibbon ? type * 3.1 : 0);
    markScale = std::max(scale, type / 22);

    const Board shape = deck.slides.front().problem.board();
    isSideBySide = 5 * page.width() >= 7 * page.height() && shape.columns < 2.2 * shape.rows;
    text = room;
    board = room;
    if (isSideBySide) {
        const double wanted = room.height() * static_cast<double>(shape.columns) / shape.rows;
        board.setWidth(qRound(std::clamp(wanted, room.width() * 0.3, room.width() * 0.58)));
        text.setLeft(board.right() + (margin * 3 / 2));
        text.setTop(text.top() + Camera::marginsFor(shape, markScale).top() - qRound(type * 0.3));
    }
    const int mostHeight = isSideBySide ? text.height() : room.height() * 2 / 5;
    int height = tallestText(deck, type, text.width());
    while (height > mostHeight && type > 12 * scale) {
        type *= 0.93;
        height = tallestText(deck, type, text.width());
    }
    if (isSideBySide) {
        // A wide board and short texts stand in the middle of the page.
        const int boardHeight = cameraFor({.problem = deck.slides.front().problem}).viewport().height();
        const int spare =
            std::max(0, room.height() - std::max(boardHeight, text.top() - room.top() + height));
        board.adjust(0, spare / 2, 0, -spare / 2);
        text.translate(0, spare / 2);
    } else {
        text.setHeight(height);
        board.setTop(std::min(text.bottom() + 1 + (margin / 2), board.bottom() - 100));
    }
}

Camera SlideLayout::cameraFor(const Slide& slide) const {
    const Board whole = slide.problem.board();
    CellRect cells = slide.focus.value_or(whole.bounds());
    const QMargins margins = Camera::marginsFor(whole, markScale);
    const QSize room = board.size().shrunkBy(margins);
    const double cellSize = std::min(cellSizeIn(room, cells), page.height() / 4.0);
    // The room that the focus leaves shows more of the board.
    const auto widen = [cellSize](int& first, int& last, int pixels, int side) {
        const int length = std::clamp(static_cast<int>(pixels / cellSize), last - first + 1, side);
        first = std::clamp(first - ((length - (last - first + 1)) / 2), 1, side - length + 1);
        last = first + length - 1;
    };
    widen(cells.top, cells.bottom, room.height(), whole.rows);
    widen(cells.left, cells.right, room.width(), whole.columns);
    const QRect shown = Camera(whole, {}, markScale, cellSize, {}).rectOf(cells);
    return {whole, shown.size().grownBy(margins), markScale, cellSize,
            QPoint(margins.left(), margins.top()) - shown.topLeft()};
}

QPoint SlideLayout::boardCorner(const Camera& camera) const {
    const QSize spare = board.size() - camera.viewport();
    return board.topLeft() + QPoint(spare.width() / 2, isSideBySide ? 0 : spare.height() / 2);
}

}  // namespace gw
