#include "scene/slides/ribbon.h"

#include <QEasingCurve>
#include <QLineF>
#include <QPainter>
#include <algorithm>
#include <optional>

#include "language/wording.h"
#include "scene/canvas/shape.h"

namespace gw {

RibbonPicture::RibbonPicture(const Ribbon& ribbon, QRect room)
    : ribbon_(ribbon),
      caption_(room.left(), room.top(), room.width(), ribbon.caption.empty() ? 0 : room.height() * 0.4) {
    const double height = room.height() * (ribbon.caption.empty() ? 1 : 0.55);
    const int digits = digitCount(ribbon.first ? (ribbon.places + 1) / 2 : ribbon.places);
    const double narrowest = height * std::max(0.78, 0.2 + (0.27 * digits));
    const Count shown =
        std::min(ribbon.places, std::max<Count>(4, static_cast<Count>(room.width() / narrowest)));
    const bool isShortened = shown < ribbon.places;
    const double width =
        std::min(room.width() / static_cast<double>(shown), std::max(height * 1.1, narrowest));
    numberType_ = qRound(std::min(height * 0.52, width * 1.12 / digits));
    for (Count slot = 0; slot < shown; ++slot) {
        const QRectF box(room.left() + (static_cast<double>(slot) * width), caption_.bottom(), width * 0.88,
                         height);
        if (isShortened && slot == shown / 2) {
            gap_ = box;
        } else {
            places_.push_back({isShortened && slot > shown / 2 ? ribbon.places - (shown - slot) : slot, box});
        }
    }
}

void RibbonPicture::paint(QPainter& painter, const Theme& theme, double reveal, const Subject* lit,
                          const std::function<QPointF(Count)>& sourceOf) const {
    painter.setPen(QColor(theme.softInk));
    if (!ribbon_.caption.empty()) {
        painter.setFont(Type{qRound(caption_.height() * 0.62)}.font());
        painter.drawText(caption_, Qt::AlignVCenter | Qt::TextDontClip, toText(ribbon_.caption));
    }
    painter.setFont(Type{numberType_, true}.font());
    if (!gap_.isNull()) {
        painter.drawText(gap_, Qt::AlignCenter | Qt::TextDontClip, QStringLiteral("…"));
    }

    const auto drops = [&](const Place& place) { return ribbon_.filled && ribbon_.numberAt(place.index); };
    for (const Place& place : places_) {
        if (drops(place)) {
            paintEmpty(painter, theme, place.box, ribbon_.isEmptyAt(place.index) && reveal > 0.9);
        } else {
            paintFull(painter, theme, place.index, place.box);
        }
    }
    // Each takes a third of the time, and they set off one after another.
    constexpr double flight = 0.33;
    for (double order = 0; const Place& place : places_) {
        const double setsOff = (0.9 - flight) * order++ / static_cast<double>(places_.size());
        if (drops(place) && !ribbon_.isEmptyAt(place.index) && reveal > setsOff) {
            const double flown =
                QEasingCurve(QEasingCurve::InOutQuad).valueForProgress((reveal - setsOff) / flight);
            QRectF box = place.box;
            box.moveCenter(QLineF(sourceOf(*ribbon_.numberAt(place.index)), box.center()).pointAt(flown));
            paintFull(painter, theme, place.index, box);
        }
        if (lit != nullptr && isLit(place.index, *lit)) {
            painter.setPen(QPen(QColor(theme.spotlight), place.box.height() / 8));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(place.box, place.box.height() / 6, place.box.height() / 6);
        }
    }
}

void RibbonPicture::paintFull(QPainter& painter, const Theme& theme, Count index, QRectF box) const {
    const Theme& board = theme.board();
    const std::optional<Colour> colour = ribbon_.colourAt(index);
    // A way looks as its chip does on the board.
    const bool isOffered = !colour && ribbon_.filled;
    painter.setPen(
        QPen(QColor(colour ? mix(board.darkCell, board.softInk, 70) : (isOffered ? board.other : board.bad)),
             box.height() / (colour ? 30 : 18)));
    painter.setBrush(QColor(colour ? board.cell(*colour) : (isOffered ? board.other : board.paper)));
    const double rounding = box.height() / (colour ? 6 : 2);
    painter.drawRoundedRect(box, rounding, rounding);
    if (const std::optional<Count> number = ribbon_.numberAt(index)) {
        painter.setPen(QColor(colour ? board.ink : (isOffered ? board.paper : board.bad)));
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, QString::number(*number));
    }
}

void RibbonPicture::paintEmpty(QPainter& painter, const Theme& theme, QRectF box, bool staysEmpty) const {
    QPen pen(QColor(staysEmpty ? theme.bad : theme.softInk), box.height() / (staysEmpty ? 13 : 30));
    pen.setDashPattern({2, 2});
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    const double rounding = box.height() / (ribbon_.first ? 6 : 2);
    painter.drawRoundedRect(box, rounding, rounding);
    if (staysEmpty) {
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, QStringLiteral("?"));
    }
}

bool RibbonPicture::isLit(Count index, const Subject& lit) const {
    return lit.kind == Subject::Kind::EmptyPlaces
               ? ribbon_.isEmptyAt(index)
               : lit.kind == Subject::Kind::Places && (!lit.colour || lit.colour == ribbon_.colourAt(index));
}

}  // namespace gw
