#include <QApplication>
#include <QKeyEvent>
#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "language/wording.h"
#include "lesson/puzzle_play.h"
#include "window/board/tool.h"

namespace gw {
namespace {

class PenTool final : public Tool {
public:
    using Tool::Tool;

    bool pressBetween(QPointF point, Act act) override {
        gesture_ = document().beginGesture();
        pen_ = view().cellAt(point);
        pressed_ = point;
        stroke_ = {pen_};
        const QPointF away = offsetOf(point);
        const bool isOnASide = act.isRightButton || std::max(std::abs(away.x()), std::abs(away.y())) > 0.3;
        const Direction side = std::abs(away.x()) > std::abs(away.y())
                                   ? (away.x() > 0 ? Direction::Right : Direction::Left)
                                   : (away.y() > 0 ? Direction::Down : Direction::Up);
        tapped_ = isOnASide ? std::optional(side) : std::nullopt;
        return true;
    }

    void drag(QPointF point) override {
        if ((point - pressed_).manhattanLength() >= QApplication::startDragDistance()) {
            tapped_.reset();
        }
        const Cell target = problem().board().clamped(view().cellAt(point));
        // Well into the next cell, so that a shaky hand draws no spurs.
        const QPointF away = offsetOf(point);
        if (tapped_ || std::max(std::abs(away.x()), std::abs(away.y())) < 0.65) {
            return;
        }
        while (pen_ != target && drawTo(nextTowards(pen_, target, false))) {
        }
    }

    void release(QPointF /*point*/) override {
        if (const std::optional<Direction> side = std::exchange(tapped_, std::nullopt)) {
            crossOut(*side);
        } else if (pen_ == view().cellAt(pressed_)) {
            view().setSelected(pen_);
        }
    }

    bool key(const QKeyEvent& event) override {
        const std::optional<Direction> direction =
            directionOfArrow(event) ? directionOfArrow(event) : directionOfPlace(event);
        if (event.key() != Qt::Key_Backspace && (!direction || isDiagonal(*direction))) {
            return false;
        }
        const Way last = pieces().ways.empty() ? Way{document().draft().start, document().draft().start}
                                               : pieces().ways.back();
        gesture_ = Gesture::None;
        pen_ = view().selected().value_or(last.to);
        if (stroke_.empty() || stroke_.back() != pen_) {
            stroke_ = {pen_};
        }
        if (!direction) {
            pen_ = last.from;
            put({last.from, last.to, WayStyle::Open});
        } else if (event.modifiers().testFlag(Qt::ControlModifier)) {
            crossOut(*direction);
        } else if (event.modifiers().testFlag(Qt::ShiftModifier)) {
            pen_ = problem().board().clamped(moved(pen_, *direction));
        } else {
            drawTo(moved(pen_, *direction));
        }
        view().setSelected(pen_);
        return true;
    }

    bool claims(const QKeyEvent& event) const override {
        return directionOfArrow(event) &&
               event.modifiers().testFlags(Qt::ControlModifier | Qt::ShiftModifier);
    }

    Qt::CursorShape cursorOver(Cell /*cell*/) const override { return Qt::PointingHandCursor; }

    QString hint() const override {
        return toText(
            Message::tr("Arrows draw. With Shift they only move, and with Ctrl+Shift they cross out."));
    }

private:
    const Problem& problem() const { return document().problem(); }
    const Pieces& pieces() const { return document().exhibit()->pieces(); }

    /// From the middle of the pen's cell, in cells.
    QPointF offsetOf(QPointF point) const {
        const QRectF cell = view().rectOf(pen_);
        return (point - cell.center()) / cell.width();
    }

    bool put(const Way& way) {
        if (const std::optional<Message> refusal =
                way.style == WayStyle::Open ? std::nullopt : refusalOf(problem(), pieces(), way)) {
            emit view().remarked(toText(*refusal));
            return false;
        }
        Pieces next = pieces();
        next.put(way);
        document().draw(std::move(next), gesture_);
        return true;
    }

    /// It glides along a piece that it meets. It rubs out where it goes back over itself, or back from a
    /// loose tip.
    bool drawTo(Cell next) {
        const bool isLinked = pieces().styleBetween(pen_, next) == WayStyle::Taken;
        const bool goesBack = isLinked && (stroke_.size() > 1 ? next == stroke_[stroke_.size() - 2]
                                                              : pieces().linkedTo(pen_).size() == 1 &&
                                                                    pen_ != problem().ends.start);
        // The drag that finishes a puzzle must not undo it by going a little too far.
        const bool isFinished =
            gesture_ != Gesture::None && document().exhibit()->explanation.tone == Tone::Good;
        if (isFinished || !problem().board().contains(next) ||
            (isLinked == goesBack && !put({pen_, next, goesBack ? WayStyle::Open : WayStyle::Taken}))) {
            return false;
        }
        stroke_.resize(goesBack ? std::max<std::size_t>(stroke_.size() - 1, 1) : stroke_.size() + 1);
        stroke_.back() = pen_ = next;
        return true;
    }

    /// Or rubs out what is there.
    void crossOut(Direction side) {
        if (const Cell other = moved(pen_, side); problem().board().contains(other)) {
            put({other, pen_,
                 pieces().styleBetween(pen_, other) == WayStyle::Open ? WayStyle::Closed : WayStyle::Open});
        }
    }

    Cell pen_;
    std::vector<Cell> stroke_;  // the cells that the pen has come through, and its own
    QPointF pressed_;
    std::optional<Direction> tapped_;  // the side under the press, until that turns into a drag
    Gesture gesture_ = Gesture::None;
};

}  // namespace

std::unique_ptr<Tool> makePenTool(Document& document, BoardView& view) {
    return std::make_unique<PenTool>(document, view);
}

}  // namespace gw
