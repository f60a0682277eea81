#include "window/panels/move_strip.h"

#include <QFontDatabase>
#include <QMouseEvent>
#include <QPainter>
#include <QtMath>
#include <vector>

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
    connect(&document.playback(), &Playback::moved, this, &MoveStrip::refresh);
    refresh();
}

int MoveStrip::capacity() const {
    return std::max(1, (width() - (2 * padding)) / letterWidth_);
}

MoveStrip::Word MoveStrip::wordOf(Step move) const {
    constexpr int longRun = 6;
    const Run run = exhibit_->walk->walk().runsBetween(move - 1, move).front();
    if (run.length < longRun) {
        return {move, move, letterOf(run.direction)};
    }
    return {run.firstStep + 1, run.lastStep(),
            letterOf(run.direction) + QStringLiteral("×") + QString::number(run.length)};
}

std::vector<MoveStrip::Word> MoveStrip::wordsInView() const {
    std::vector<Word> words;
    for (Word word{.last = first_ - 1}; word.last < exhibit_->moveCount();) {
        const int column = words.empty() ? 0 : word.column + word.columns();
        word = wordOf(word.last + 1);
        word.column = column;
        if (!words.empty() && column + word.columns() > capacity()) {
            break;
        }
        words.push_back(word);
    }
    return words;
}

Step MoveStrip::firstMoveFitting(Step move, int columns) const {
    Step first = move + 1;
    while (first > 1) {
        const Word word = wordOf(first - 1);
        columns -= word.columns();
        if (columns < 0 && first <= move) {
            break;
        }
        first = word.first;
    }
    return first;
}

QRect MoveStrip::rectOf(const Word& word) const {
    return {padding + (word.column * letterWidth_), 5, word.columns() * letterWidth_, height() - 10};
}

QRect MoveStrip::rectOfMove(Step move) const {
    for (const Word& word : wordsInView()) {
        if (word.first <= move && move <= word.last) {
            const QRect whole = rectOf(word);
            const double width = static_cast<double>(whole.width()) / (word.last - word.first + 1);
            return QRectF(whole.left() + ((move - word.first) * width), whole.top(), width, whole.height())
                .toAlignedRect();
        }
    }
    return {};
}

QChar MoveStrip::letterOf(Direction direction) const {
    // Diagonal moves have no letters. The arrows are in the order of Direction.
    return exhibit_->problem.terrain.hasDiagonals() ? QChar(u"↑↓←→↖↘↗↙"[static_cast<int>(direction)])
                                                    : QChar::fromLatin1(gw::letterOf(direction));
}

std::optional<Direction> MoveStrip::faultyDirection() const {
    const std::optional<FaultyMove>& move = exhibit_->explanation.faultyMove;
    return move ? directionBetween(move->from, move->to) : std::nullopt;
}

void MoveStrip::refresh() {
    const Playback& playback = document_.playback();
    const Step step = playback.step();
    // The strip holds still, as under a click, until the current move nears an edge.
    const int margin = capacity() / 5;
    const bool isNew = std::exchange(exhibit_, document_.exhibit()) != document_.exhibit();
    const Step earliest = firstMoveFitting(step, capacity() - margin);
    const Step first = std::min({std::max(first_, earliest), firstMoveFitting(step, margin),
                                 firstMoveFitting(exhibit_->moveCount(), capacity())});
    if (isNew || first != first_ || step != shownStep_) {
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
    const Step moves = exhibit_->moveCount();
    const std::vector<Word> words = wordsInView();
    const Word past{.column = words.empty() ? 0 : words.back().column + words.back().columns()};
    const bool showsLast = words.empty() || words.back().last == moves;
    const QColor faint = mix(theme.paper, theme.softInk, 190);
    QPainter painter(this);
    painter.fillRect(rect(), QColor(theme.paper));
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(palette().highlight().color());
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
    painter.setPen(faint);
    if (moves == 0 && !exhibit_->is<shown::Pending>() && !exhibit_->isVeiled() && !exhibit_->hidesItsWalk() &&
        !faultyDirection()) {
        painter.drawText(rect().adjusted(padding, 0, 0, 0), Qt::AlignVCenter,
                         toText(Message::tr("no moves")));
    }
    painter.setFont(stripFont(font()));
    if (first_ > 1) {
        painter.drawText(rectOf({.column = -1}), Qt::AlignCenter, QStringLiteral("…"));
    }
    if (!showsLast) {
        painter.drawText(rectOf(past), Qt::AlignCenter, QStringLiteral("…"));
    }
    for (const Word& word : words) {
        painter.setPen(word.last < shownStep_ ? QColor(theme.ink) : faint);
        if (word.first <= shownStep_ && shownStep_ <= word.last) {
            // A run fills up as it is walked.
            QRect walked = rectOf(word);
            painter.fillRect(walked, QColor(mix(theme.accent, 0xffffffff, 170)));
            walked.setRight(rectOfMove(shownStep_).right());
            painter.fillRect(walked, QColor(theme.accent));
            painter.setPen(Qt::black);
        }
        painter.drawText(rectOf(word), Qt::AlignCenter, word.text);
    }
    if (const std::optional<Direction> faulty = faultyDirection(); faulty && showsLast && exhibit_->walk) {
        painter.fillRect(rectOf(past), QColor(theme.bad));
        painter.setPen(QColor(theme.paper));
        painter.drawText(rectOf(past), Qt::AlignCenter, letterOf(*faulty));
    }
}

void MoveStrip::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void MoveStrip::mousePressEvent(QMouseEvent* event) {
    Step move = first_ - 1;
    for (const Word& word : wordsInView()) {
        const QRect rect = rectOf(word);
        if (const double share = (event->position().x() - rect.left()) / rect.width(); share >= 0) {
            move = std::min(word.last + 1, word.first + qFloor(share * (word.last - word.first + 1)));
        }
    }
    document_.playback().goTo(move);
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
