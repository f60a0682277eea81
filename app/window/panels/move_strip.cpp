#include "window/panels/move_strip.h"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>

#include "language/wording.h"
#include "scene/tokens.h"
#include "window/look/appearance.h"
#include "window/look/flat_style.h"

namespace gw {

namespace {

constexpr int knobRadius = 7;
constexpr int stripMargin = token::tightGap;

QChar symbolOf(Direction direction, const Problem& problem) {
    // Diagonal moves have no letters. The arrows are in the order of Direction.
    return problem.terrain.hasDiagonals() ? QChar(u"↑↓←→↖↘↗↙"[static_cast<int>(direction)])
                                          : QChar::fromLatin1(letterOf(direction));
}

}  // namespace

MoveStrip::MoveStrip(Document& document) : document_(document) {
    setObjectName(QStringLiteral("moves"));
    setAccessibleName(toText(Message::tr("Moves")));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    QFont letters = fixedType(1.05);
    letters.setBold(true);
    setFont(letters);
    setMinimumSize(60, std::max(token::controlHeight, fontMetrics().height() + token::wideGap));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&document, &Document::exhibitChanged, this, &MoveStrip::layOutWords);
    connect(&document.lesson(), &LessonPlayer::changed, this, &MoveStrip::layOutWords);
    for (const Playback* playback : {&document.playback(), &document.lesson().playback()}) {
        connect(playback, &Playback::moved, this, &MoveStrip::followPlayback);
    }
    // For a screen reader, which sets the value.
    connect(this, &QAbstractSlider::valueChanged, this,
            [this](int step) { document_.transport().goTo(step); });
    layOutWords();
}

void MoveStrip::layOutWords() {
    constexpr int longRun = 6;
    const Exhibit& exhibit = *document_.exhibit();
    const double narrowest = fontMetrics().horizontalAdvance(u'D') + 2;
    const double room = width() - (2 * stripMargin);
    words_.clear();
    int columns = 0;
    const auto add = [&](Step first, Step last, const QString& text) {
        // A run has a space on either side.
        const int wide = first == last ? 1 : static_cast<int>(text.size()) + 1;
        words_.push_back({first, last, text, QRectF(columns, token::tightGap, wide, height() - token::gap)});
        columns += wide;
    };
    if (exhibit.walk && !document_.lesson().deck() &&
        static_cast<double>(exhibit.walk->walk().runCount()) * narrowest <= room) {
        for (const Run& run : exhibit.walk->walk().runs()) {
            const QChar letter = symbolOf(run.direction, exhibit.problem);
            for (Step move = run.firstStep + 1; run.length < longRun && move <= run.lastStep(); ++move) {
                add(move, move, letter);
            }
            if (run.length >= longRun) {
                add(run.firstStep + 1, run.lastStep(),
                    letter + QStringLiteral("×") + QString::number(run.length));
            }
        }
        const std::optional<FaultyMove>& fault = exhibit.explanation.faultyMove;
        if (const std::optional<Direction> direction =
                fault ? directionBetween(fault->from, fault->to) : std::nullopt) {
            add(exhibit.moveCount() + 1, exhibit.moveCount() + 1, symbolOf(*direction, exhibit.problem));
        }
    }
    if (columns * narrowest > room) {
        words_.clear();
    }
    const double pitch = std::min(narrowest * 1.7, room / std::max(columns, 1));
    for (Word& word : words_) {
        word.rect = QTransform::fromTranslate(stripMargin, 0).scale(pitch, 1).mapRect(word.rect);
    }
    followPlayback();
    update();
}

void MoveStrip::followPlayback() {
    const Playback& playback = document_.transport();
    const QSignalBlocker quiet(this);
    setMaximum(playback.moveCount());
    setValue(playback.step());
    if (const Exhibit& exhibit = *document_.exhibit(); !playback.playing()) {
        setAccessibleDescription(
            exhibit.walk && !document_.lesson().deck() && value() <= exhibit.moveCount()
                ? toText(Message::tr("Step %1 of %2, at %3")
                             .with(value(), maximum(), exhibit.walk->walk().cellAt(value())))
                : QString());
    }
}

QRectF MoveStrip::track() const {
    constexpr int inset = knobRadius + stripMargin;
    return {inset, (height() / 2.0) - 2, width() - (2.0 * inset), 4};
}

QPoint MoveStrip::pointOf(Step step) const {
    double x = track().left() + (track().width() * step / std::max(maximum(), 1));
    for (const Word& word : words_) {
        if (word.first <= step) {
            x = word.rect.left() +
                (word.rect.width() * (step - word.first + 0.5) / (word.last - word.first + 1));
        }
    }
    return {qRound(x), height() / 2};
}

void MoveStrip::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = themeFor(palette());
    QPainter painter(this);
    if (showsFocus(*this)) {
        paintPlate(painter, rect(), token::controlRadius, theme.paper, theme.accent, token::focusRing);
    }
    showsLetters() ? paintWords(painter) : paintBar(painter);
}

void MoveStrip::paintWords(QPainter& painter) const {
    const Theme& theme = themeFor(palette());
    for (const Word& word : words_) {
        const bool isFault = word.first > maximum();
        const bool isCurrent = word.first <= value() && value() <= word.last;
        QRgb ink = word.last < value() ? theme.ink : theme.softInk;
        if (isFault || (isCurrent && word.first == word.last)) {
            paintPlate(painter, word.rect.adjusted(-0.5, 0, 0.5, 0), token::tightGap,
                       isFault ? theme.bad : theme.accent, 0);
            ink = isFault ? theme.paper : theme.onAccent;
        } else if (isCurrent) {
            // A run's underline grows as it is walked.
            const double share = (value() - word.first + 1.0) / (word.last - word.first + 1);
            paintPlate(painter, word.rect, token::tightGap, theme.accentWash, 0);
            paintPlate(painter, {word.rect.left(), word.rect.bottom() - 3, word.rect.width() * share, 3}, 1,
                       theme.accent, 0);
            ink = theme.accent;
        }
        painter.setPen(QColor(ink));
        painter.drawText(word.rect, Qt::AlignCenter | Qt::TextDontClip, word.text);
    }
}

void MoveStrip::paintBar(QPainter& painter) const {
    const Theme& theme = themeFor(palette());
    QRectF bar = track();
    paintPlate(painter, bar, 2, theme.line, 0);
    if (maximum() > 0) {
        bar.setRight(pointOf(value()).x());
        paintPlate(painter, bar, 2, theme.accent, 0);
        const QPointF corner(knobRadius, knobRadius);
        const QPointF knob(bar.right(), bar.center().y());
        paintPlate(painter, {knob - corner, knob + corner}, knobRadius, theme.paper, theme.accent, 2);
    }
}

void MoveStrip::resizeEvent(QResizeEvent* /*event*/) {
    layOutWords();
}

void MoveStrip::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void MoveStrip::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    Step step =
        showsLetters() ? 0 : qRound(std::clamp((x - track().left()) / track().width(), 0.0, 1.0) * maximum());
    for (const Word& word : words_) {
        if (const double share = std::min(1.0, (x - word.rect.left()) / word.rect.width()); share >= 0) {
            step = word.first + qFloor(share * (word.last - word.first + 1));
        }
    }
    document_.transport().goTo(step);
}

void MoveStrip::wheelEvent(QWheelEvent* event) {
    if (const int turned = event->angleDelta().y(); turned != 0) {
        document_.transport().glideTo(value() + (turned < 0 ? 1 : -1));
    }
}

void MoveStrip::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        document_.transport().glideTo(value() + (event->key() == Qt::Key_Right ? 1 : -1));
    } else {
        event->ignore();
    }
}

}  // namespace gw
