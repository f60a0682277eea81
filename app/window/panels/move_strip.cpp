#include "window/panels/move_strip.h"

#include <QFontDatabase>
#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

#include "language/wording.h"
#include "window/settings/appearance.h"

namespace gw {
namespace {

constexpr int padding = 18;

QFont stripFont(const QFont& ordinary) {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(ordinary.pointSizeF() * 1.3);
    return font;
}

}  // namespace

MoveStrip::MoveStrip(Document& document)
    : document_(document), letterWidth_(QFontMetrics(stripFont(font())).horizontalAdvance(u'D') + 3) {
    setObjectName(QStringLiteral("moves"));
    setAccessibleName(toText(Message::tr("Moves")));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setFixedHeight(QFontMetrics(stripFont(font())).height() + 12);
    connect(&document, &Document::exhibitChanged, this, qOverload<>(&QWidget::update));
    connect(&document.playback(), &Playback::moved, this, &MoveStrip::refresh);
    refresh();
}

int MoveStrip::capacity() const {
    return std::max(1, (width() - (2 * padding)) / letterWidth_);
}

QRect MoveStrip::rectOfMove(Step move) const {
    return {padding + ((move - first_) * letterWidth_), 5, letterWidth_, height() - 10};
}

QChar MoveStrip::letterOf(Direction direction) const {
    // Diagonal moves have no letters. The arrows are in the order of Direction.
    return document_.exhibit()->rules.diagonals ? QChar(u"↑↓←→↖↘↗↙"[static_cast<int>(direction)])
                                                : QChar::fromLatin1(gw::letterOf(direction));
}

std::optional<Direction> MoveStrip::faultyDirection() const {
    const std::optional<FaultyMove>& move = document_.exhibit()->explanation.faultyMove;
    return move ? directionBetween(move->from, move->to) : std::nullopt;
}

void MoveStrip::refresh() {
    const Playback& playback = document_.playback();
    const Step step = playback.step();
    // The strip holds still, as under a click, until the current move nears an edge.
    const int margin = capacity() / 5;
    const Step wanted = std::max(std::min(first_, step - margin), step + margin - capacity() + 1);
    const Step first = std::clamp(wanted, 1, std::max(1, playback.moveCount() - capacity() + 1));
    if (first != first_ || step != shownStep_) {
        first_ = first;
        shownStep_ = step;
        update();
    }
    const Exhibit& exhibit = *document_.exhibit();
    if (!playback.playing()) {
        setAccessibleDescription(
            exhibit.walk ? toText(Message::tr("Step %1 of %2, at %3")
                                      .with(step, playback.moveCount(), exhibit.walk->walk().cellAt(step)))
                         : QString());
    }
}

void MoveStrip::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = themeFor(palette());
    const Step moves = document_.exhibit()->moveCount();
    const Step last = std::min(moves, first_ + capacity() - 1);
    const QColor faint = mix(theme.paper, theme.softInk, 190);
    QPainter painter(this);
    painter.fillRect(rect(), QColor(theme.paper));
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(palette().highlight().color());
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
    painter.setPen(faint);
    if (moves == 0 && !document_.exhibit()->pending && !document_.exhibit()->hidesItsWalk() &&
        !faultyDirection()) {
        painter.drawText(rect().adjusted(padding, 0, 0, 0), Qt::AlignVCenter,
                         toText(Message::tr("no moves")));
    }
    painter.setFont(stripFont(font()));
    for (const Step beyond : {first_ - 1, last + 1}) {
        if (beyond >= 1 && beyond <= moves) {
            painter.drawText(rectOfMove(beyond), Qt::AlignCenter, QStringLiteral("…"));
        }
    }
    for (Step move = first_; move <= last; ++move) {
        painter.setPen(move < shownStep_ ? QColor(theme.ink) : faint);
        if (move == shownStep_) {
            painter.fillRect(rectOfMove(move), QColor(theme.accent));
            painter.setPen(Qt::black);
        }
        painter.drawText(rectOfMove(move), Qt::AlignCenter,
                         letterOf(document_.exhibit()->walk->walk().directionAfter(move - 1)));
    }
    if (const std::optional<Direction> faulty = faultyDirection();
        faulty && last == moves && document_.exhibit()->walk) {
        painter.fillRect(rectOfMove(moves + 1), QColor(theme.bad));
        painter.setPen(QColor(theme.paper));
        painter.drawText(rectOfMove(moves + 1), Qt::AlignCenter, letterOf(*faulty));
    }
}

void MoveStrip::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void MoveStrip::mousePressEvent(QMouseEvent* event) {
    document_.playback().goTo(first_ + qFloor((event->position().x() - padding) / letterWidth_));
}

void MoveStrip::wheelEvent(QWheelEvent* event) {
    if (const int turned = event->angleDelta().y(); turned != 0) {
        document_.playback().glideTo(document_.playback().step() + (turned < 0 ? 1 : -1));
    }
}

void MoveStrip::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        document_.playback().glideTo(document_.playback().step() + (event->key() == Qt::Key_Right ? 1 : -1));
    } else {
        QWidget::keyPressEvent(event);
    }
}

}  // namespace gw
