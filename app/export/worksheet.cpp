#include "export/worksheet.h"

#include <QAbstractTextDocumentLayout>
#include <QLocale>
#include <QPagedPaintDevice>
#include <QPainter>
#include <QTextDocument>

#include "export/writers.h"
#include "files/files.h"
#include "language/wording.h"
#include "lesson/puzzle_play.h"
#include "lesson/slides.h"
#include "problems/problems.h"
#include "problems/robot/floor/puzzle.h"
#include "scene/explanation_text.h"
#include "scene/scene.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

/// A page is laid out this wide, which is about 150 units to the inch.
constexpr double pageWidth = 1'240;
constexpr double pageMargin = 85;
constexpr double slotGap = 36;
constexpr double lineSpacing = 46;

class Block {
public:
    Block(const QString& html, int pixelSize, double width) {
        QFont font;
        font.setPixelSize(pixelSize);
        font.setHintingPreference(QFont::PreferNoHinting);
        text_.setDefaultFont(font);
        text_.setDocumentMargin(0);
        text_.setUseDesignMetrics(true);
        text_.setHtml(html);
        text_.setTextWidth(width);
    }

    double height() const { return text_.size().height(); }
    void paint(QPainter& painter, QPointF corner) const {
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, Qt::black);
        painter.translate(corner);
        text_.documentLayout()->draw(&painter, context);
        painter.translate(-corner);
    }

private:
    QTextDocument text_;
};

/// Rows and columns of slots.
Board gridFor(int count) {
    const int columns = count <= 2 ? 1 : (count <= 6 ? 2 : 3);
    return {(count + columns - 1) / columns, columns};
}

QString captionOf(const Worksheet& sheet, int number) {
    return u"<div align='%1'><b>%2. %3</b> &nbsp;·&nbsp; %4</div>"_s.arg(
        sheet.isPuzzlePage() ? u"center" : u"left", QString::number(number),
        toText(nameOf(sheet.levels[number - 1])).toHtmlEscaped(),
        toText(kindNameOf(sheet.cases[number - 1])).toHtmlEscaped());
}

QString wordsOf(const Exhibit& exhibit, int number) {
    RichText text;
    const Explanation& explanation = exhibit.explanation;
    const QString heading = u"<p style='margin:0'><b>%1. %2</b></p>"_s.arg(
        QString::number(number), toText(explanation.headline).toHtmlEscaped());
    const bool isPlainWalk = exhibit.answer() != nullptr && exhibit.answer()->found() != nullptr &&
                             !exhibit.problem.hasPar() && !exhibit.problem.seeksJoy();
    return heading + (isPlainWalk ? QString() : explanationHtml(explanation, Theme::print(), text));
}

/// Returns the room that it took. A puzzle has no rulers, and on a page of them it stands in the middle.
QRectF paintBoard(const Worksheet& sheet, const ExhibitPointer& exhibit, QPainter& painter, QRectF room) {
    // Drawn with large cells and scaled down, so that every detail is there at any size.
    const Board board = exhibit->problem.board();
    constexpr double cellSize = 64;
    const double longest = std::max(board.rows, board.columns) * cellSize;
    const double scale = std::clamp(1.5 * longest / std::min(room.width(), room.height()), 1.0, 1.8);
    const QMargins margins = !sheet.levels.empty() ? QMargins() + 12 : Camera::marginsFor(board, scale);
    const QSize size = Camera(board, {}, scale, cellSize, {}).boardRect().size().grownBy(margins);
    const double shrink = std::min({room.width() / size.width(), room.height() / size.height(), 2.2});
    painter.save();
    painter.translate(room.left() + (sheet.isPuzzlePage() ? (room.width() - (size.width() * shrink)) / 2 : 0),
                      room.top());
    painter.scale(shrink, shrink);
    painter.setClipRect(QRect({}, size));
    const Scene scene{
        exhibit,
        static_cast<double>(exhibit->moveCount()),
        {.numbers = exhibit->problem.seeksJoy() || exhibit->problem.clues, .rulers = sheet.levels.empty()},
        &Theme::print()};
    paintSceneAsVectors(scene, Camera(board, size, scale, cellSize, QPoint(margins.left(), margins.top())),
                        painter);
    painter.restore();
    return {room.topLeft(), size * shrink};
}

/// With lines beside it where there is room, and else under it.
void paintBoardToWriteBy(const Worksheet& sheet, const ExhibitPointer& exhibit, QPainter& painter,
                         QRectF room) {
    const Board board = exhibit->problem.board();
    const bool isBeside = room.width() - (room.height() * board.columns / board.rows) > 3 * lineSpacing;
    const QRectF taken =
        paintBoard(sheet, exhibit, painter,
                   room.adjusted(0, 0, 0, isBeside ? 0 : -std::max(room.height() / 4, lineSpacing)));
    const QRectF free = isBeside ? QRectF(taken.topRight() + QPointF(10, 0), room.bottomRight())
                                 : QRectF(taken.bottomLeft(), room.bottomRight());
    for (int line = 1; line <= 6 && line * lineSpacing <= free.height() + 1; ++line) {
        painter.fillRect(QRectF(free.left(), free.top() + (line * lineSpacing), free.width(), 1),
                         QColor(Theme::print().spotlight));
    }
}

/// Returns where it ends.
double paintHeading(const Worksheet& sheet, QPainter& painter) {
    const Message usual =
        !sheet.levels.empty() ? Message::tr("One-line puzzles") : Message::tr("Walks that cover a grid");
    const Message title = sheet.title.isEmpty() ? usual : verbatim(sheet.title);
    const Block heading(
        u"<b>%1</b>"_s.arg(
            toText(sheet.isAnswerKey ? Message::tr("%1: answers").with(title) : title).toHtmlEscaped()),
        40, pageWidth - (2 * pageMargin));
    heading.paint(painter, {pageMargin, pageMargin});
    const double bottom = pageMargin + heading.height() + 12;
    if (sheet.isAnswerKey) {
        return bottom + 20;
    }
    const QString rules = sheet.instructions.isEmpty() ? usualInstructions(sheet) : sheet.instructions;
    const QString last = sheet.isPuzzlePage()
                             ? u"<p style='margin:8px 0 0 0'><i>%1</i></p>"_s.arg(toText(
                                   Message::tr("Each puzzle has exactly one answer, and needs no guessing.")))
                             : u"<p style='margin:20px 0 0 0'>%1 ______________________________</p>"_s.arg(
                                   toText(Message::tr("Name:")));
    const Block task(rules.toHtmlEscaped().replace(u'\n', u"<br>"_s) + last, 22,
                     pageWidth - (2 * pageMargin));
    task.paint(painter, {pageMargin, bottom});
    return bottom + task.height() + slotGap;
}

}  // namespace

QPageSize::PageSizeId Worksheet::usualPaper() {
    return QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter
                                                                              : QPageSize::A4;
}

std::optional<Error> refusalOf(const Worksheet& sheet) {
    if (sheet.cases.size() > Worksheet::mostCases) {
        return Error{Message::tr("A worksheet holds at most %1 cases.").with(Worksheet::mostCases)};
    }
    for (Count number = 1; const Problem& problem : sheet.cases) {
        if (std::max(problem.board().rows, problem.board().columns) > Worksheet::longestSide) {
            return Error{Message::tr("Case %1 is too large to solve on paper: a side may be at most %2.")
                             .with(number, Worksheet::longestSide)};
        }
        ++number;
    }
    return std::nullopt;
}

void paintWorksheetPage(const Worksheet& sheet, int page, QPainter& painter, QSizeF size,
                        const SolveOptions& options) {
    painter.save();
    painter.scale(size.width() / pageWidth, size.width() / pageWidth);
    const double pageHeight = size.height() * pageWidth / size.width();
    const double top = paintHeading(sheet, painter);
    const int perPage = sheet.boardsPerPage();
    const int first = page * perPage;
    const Board grid = gridFor(perPage);
    const QSizeF pitch((pageWidth - (2 * pageMargin) + slotGap) / grid.columns,
                       (pageHeight - top - pageMargin + slotGap) / grid.rows);
    for (int slot = 0; slot < perPage && first + slot < std::ssize(sheet.cases); ++slot) {
        const Problem& problem = sheet.cases[first + slot];
        ExhibitPointer exhibit =
            exhibitFor(problem, sheet.isAnswerKey ? View(view::Solution()) : view::Question(), options);
        sheet.onCase(first + slot, *exhibit);
        const Cell place = grid.cellAt(slot);
        const QRectF room(pageMargin + ((place.column - 1) * pitch.width()),
                          top + ((place.row - 1) * pitch.height()), pitch.width() - slotGap,
                          pitch.height() - slotGap);
        if (!sheet.levels.empty() && exhibit->walk) {
            // As a solver would have drawn it, with no robot and no chessboard.
            const Walk walk = exhibit->walk->walk();
            exhibit = exhibitOf(problem, shown::OwnWalk{{.walk = walk, .pieces = piecesOf(walk)}});
        }
        const int number = first + slot + 1;
        const Block words(sheet.levels.empty() ? wordsOf(*exhibit, number) : captionOf(sheet, number),
                          std::array{24, 18, 16}[grid.columns - 1], room.width());
        words.paint(painter, room.topLeft());
        const QRectF below = room.adjusted(0, std::min(words.height(), room.height() - 60), 0, 0);
        if (sheet.isPuzzlePage() || sheet.isAnswerKey) {
            paintBoard(sheet, exhibit, painter, below);
        } else {
            paintBoardToWriteBy(sheet, exhibit, painter, below);
        }
    }
    Block(u"<center>%1 / %2</center>"_s.arg(page + 1).arg(sheet.pageCount()), 18, pageWidth)
        .paint(painter, {0, pageHeight - pageMargin + 10});
    painter.restore();
}

bool printWorksheet(const Worksheet& sheet, QPagedPaintDevice& device, const SolveOptions& options) {
    const Worksheet ready = graded(sheet, options);
    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    for (int page = 0; page < sheet.pageCount(); ++page) {
        if (options.progress->cancelled() || (page > 0 && !device.newPage())) {
            return false;
        }
        paintWorksheetPage(ready, page, painter, QSizeF(device.width(), device.height()), options);
        options.progress->report(static_cast<double>(page + 1) / sheet.pageCount());
    }
    return painter.end() && !options.progress->cancelled();
}

std::optional<Error> exportWorksheet(const Worksheet& sheet, const Destination& destination,
                                     const SolveOptions& options) {
    if (std::optional<Error> refusal = refusalOf(sheet)) {
        return refusal;
    }
    return writeAtomically(destination, *options.progress,
                           [&](QIODevice& file) { return writeWorksheetPdf(sheet, file, options); });
}

}  // namespace gw
