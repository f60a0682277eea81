#include <QPainter>
#include <algorithm>
#include <vector>

#include "scene/layers/layers.h"

namespace gw {
namespace {

/// Where a badge goes in its cell, and how wide it may be, in cells. `place` counts the cell's earlier
/// badges.
struct Spot {
    QPointF centre;
    double size;
};

Spot spotFor(const Badge& badge, std::size_t place, bool hasMarker, bool isPuzzle) {
    // A puzzle's cell has its number or its piece in the middle.
    if (isPuzzle) {
        return badge.style == BadgeStyle::Lettered ? Spot{{0.17, 0.17}, 0.3} : Spot{{0.85, 0.85}, 0.36};
    }
    if (badge.style == BadgeStyle::Ordered) {
        return {{0.22 + (0.56 * static_cast<double>(place)), 0.22}, 0.4};
    }
    if (hasMarker) {
        return {{0.2 + (0.6 * static_cast<double>(place)), 0.2}, 0.36};
    }
    return {{0.5, 0.5}, badge.style == BadgeStyle::Offered ? 0.46 : 0.7};
}

void paintBadge(const PaintContext& context, const Badge& badge, const Spot& spot) {
    const Theme& theme = context.theme;
    const double size = spot.size * context.side;
    const bool isLetter = badge.style == BadgeStyle::Lettered;
    const bool bare = badge.style == BadgeStyle::Counted || badge.style == BadgeStyle::Needed;
    const double type =
        size * std::min(bare && spot.size > 0.5 ? 0.52 : 0.7, 1.2 / digitCount(isLetter ? 1 : badge.number));
    const QRectF box(
        QPointF(context.cornerOf(badge.cell)) + (spot.centre * context.side) - (QPointF(size, size) / 2),
        QSizeF(size, size));
    QPainter& painter = context.canvas.painter();
    if (!bare) {
        painter.setPen(QPen(QColor(theme.paper), std::max(1.0, size / 14)));
        painter.setBrush(QColor(badge.style == BadgeStyle::Offered ? theme.other
                                                                   : (isLetter ? theme.warning : theme.ink)));
        painter.drawEllipse(box);
    }
    if (type >= 6) {
        painter.setPen(QColor(bare ? theme.ink : theme.paper));
        painter.setFont(Type{qRound(type), true}.font());
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip,
                         isLetter ? QString(QChar(static_cast<int>('A' - 1 + badge.number)))
                                  : QString::number(badge.number));
    }
}

}  // namespace

void paintBadges(const PaintContext& context) {
    const Exhibit& exhibit = context.exhibit;
    const std::vector<Badge>& badges = exhibit.explanation.badges;
    for (std::size_t first = 0, past = 0; context.cellsReach(10) && first < badges.size(); first = past) {
        const Cell cell = badges[first].cell;
        while (past < badges.size() && badges[past].cell == cell) {
            ++past;
        }
        for (std::size_t at = first; at < past && context.cells.contains(cell); ++at) {
            paintBadge(
                context, badges[at],
                spotFor(badges[at], at - first, cell == exhibit.start() || cell == exhibit.problem.ends.end,
                        exhibit.hasPuzzleLook()));
        }
    }
}

}  // namespace gw
