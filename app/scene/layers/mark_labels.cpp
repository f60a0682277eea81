#include <QFontMetrics>
#include <QPainter>

#include "language/wording.h"
#include "scene/layers/layers.h"

namespace gw {
namespace {

/// The ends of the walk and the ringed cells, which a label should not hide.
std::vector<QRect> placesToKeepClear(const PaintContext& context) {
    const int reach = qRound(walkerRadius(context.camera));
    std::vector<QRect> places;
    const auto keep = [&](std::optional<Cell> cell) {
        if (cell) {
            places.push_back(QRect(context.camera.centreOf(*cell).toPoint(), QSize())
                                 .adjusted(-reach, -reach, reach, reach));
        }
    };
    keep(context.exhibit.start());
    keep(context.exhibit.problem.ends.end);
    keep(context.exhibit.walk ? std::optional(context.exhibit.walk->walk().end()) : std::nullopt);
    for (const Mark& mark : context.exhibit.explanation.marks) {
        if (mark.style == MarkStyle::Culprit && mark.area.size() == 1) {
            keep(Cell{mark.area.front().top, mark.area.front().left});
        }
    }
    if (context.exhibit.explanation.faultyMove) {
        const QLineF line = faultyMoveLine(context);
        places.push_back(QRectF(line.p1(), line.p2())
                             .normalized()
                             .toRect()
                             .adjusted(-reach / 2, -reach / 2, reach / 2, reach / 2));
    }
    return places;
}

QRect anchorOf(const PaintContext& context, const Mark& mark) {
    // Of the largest rectangles, the middle one: that is inside an area given row by row.
    const Count largest = std::ranges::max(mark.area, {}, &CellRect::cellCount).cellCount();
    std::vector<CellRect> candidates;
    std::ranges::copy_if(mark.area, std::back_inserter(candidates),
                         [&](CellRect cells) { return cells.cellCount() == largest; });
    QRect rect = context.camera.rectOf(candidates[candidates.size() / 2]);
    if (mark.style == MarkStyle::Fence) {
        rect.setLeft(rect.right());
    } else if (mark.style == MarkStyle::FenceBelow) {
        rect.setTop(rect.bottom());
    }
    return rect;
}

/// Whether the label lies on a number. One in a corner of the mark's own cell leaves room under it.
bool coversANumber(const PaintContext& context, QRect label, const Mark& mark) {
    if (!showsNumbers(context)) {
        return false;
    }
    const Exhibit& exhibit = context.exhibit;
    return std::ranges::any_of(cellsOf(context.camera.cellsIn(label.adjusted(2, 2, -2, -2))), [&](Cell cell) {
        const bool isBadged = std::ranges::count(exhibit.explanation.badges, cell, &Badge::cell) > 0;
        const bool isNumbered = context.scene.layers.numbers &&
                                (exhibit.problem.seeksJoy() || (exhibit.walk && exhibit.walk->stepAt(cell)));
        const bool hasRoom =
            context.cellsReach(44) && mark.area.front() == CellRect::of(cell) &&
            label.top() > context.cornerOf(cell).y() + (context.side * (isBadged ? 0.66 : 0.33));
        return (isBadged || isNumbered) && !hasRoom;
    });
}

/// On its mark if it fits there, else beside it, wherever it hides least. Null where each place has a number.
QRect placeLabel(const PaintContext& context, const Mark& mark, QSize size, const std::vector<QRect>& taken) {
    const QRect anchor = anchorOf(context, mark);
    // A large cell has room for a label across its edge; a tiny one has a locator ring to clear.
    const int gap = context.cellsReach(44)
                        ? 0
                        : (size.height() / 2) + context.camera.scaled(context.cellsReach(13) ? 2 : 14);
    const QPoint centre = anchor.center();
    const int sideways = ((anchor.width() + size.width() - size.height()) / 2) + gap;
    QList<QPoint> centres{{centre.x(), anchor.bottom() + gap},
                          {centre.x(), anchor.top() - gap},
                          centre + QPoint(sideways, 0),
                          centre - QPoint(sideways, 0)};
    if (isTextured(mark.style) && anchor.width() >= size.width() &&
        (anchor.height() >= size.height() || mark.area.size() > 1)) {
        centres.prepend(centre);
    }
    if (size.width() <= anchor.width() && 2 * size.height() <= anchor.height()) {
        centres.insert(1, {centre.x(), anchor.bottom() - (size.height() / 2)});
    }
    const QRect room =
        context.camera.boardRect() + Camera::marginsFor(context.camera.board(), context.camera.scale());
    QRect best;
    int leastHidden = std::numeric_limits<int>::max();
    for (const QPoint candidate : centres) {
        QRect label({}, size);
        label.moveCenter(candidate);
        label.moveLeft(std::max(room.left(), std::min(label.left(), room.right() + 1 - size.width())));
        label.moveTop(std::max(room.top(), std::min(label.top(), room.bottom() + 1 - size.height())));
        int hidden = 0;
        for (const QRect& place : taken) {
            hidden += (place & label).width() * (place & label).height();
        }
        if (hidden < leastHidden && !coversANumber(context, label, mark)) {
            leastHidden = hidden;
            best = label;
        }
    }
    return best;
}

QSize sizeOfLabel(const QString& text, const QFont& font) {
    return {QFontMetrics(font).horizontalAdvance(text) + (font.pixelSize() * 6 / 5),
            font.pixelSize() * 7 / 4};
}

/// A little smaller than usual, where that makes the label fit into one cell.
QFont fontFor(const PaintContext& context, const QString& text) {
    const Type usual{std::clamp(context.side * 2 / 15, context.camera.scaled(11), context.camera.scaled(16)),
                     true};
    for (Type type = usual; type.pixelSize >= context.camera.scaled(9); --type.pixelSize) {
        if (sizeOfLabel(text, type.font()).width() <= context.side) {
            return type.font();
        }
    }
    return usual.font();
}

}  // namespace

void paintMarkLabels(const PaintContext& context) {
    // With a tick or a cross in every cell, a label has nowhere to lie.
    if (context.exhibit.explanation.marks.empty() || showsWorkingCells(context)) {
        return;
    }
    std::vector<QRect> taken = placesToKeepClear(context);
    for (const Mark& mark : context.exhibit.explanation.marks) {
        if (mark.label.empty() || mark.area.empty()) {
            continue;
        }
        const QString text = toText(mark.label);
        const QFont font = fontFor(context, text);
        const QRect label = placeLabel(context, mark, sizeOfLabel(text, font), taken);
        const int height = label.height();
        taken.push_back(label);
        if (!label.isNull() && context.canvas.clip().intersects(label.adjusted(-4, -4, 4, 4))) {
            QPainter& painter = context.canvas.painter();
            painter.setPen(QPen(QColor(context.theme.paper), context.camera.scale()));
            painter.setBrush(QColor(context.theme.of(mark.style)));
            painter.drawRoundedRect(label, height / 2.0, height / 2.0);
            painter.setFont(font);
            painter.drawText(label, Qt::AlignCenter | Qt::TextDontClip, text);
        }
    }
}

}  // namespace gw
