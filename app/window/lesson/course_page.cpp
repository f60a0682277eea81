#include "window/lesson/course_page.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>

#include "language/wording.h"
#include "problems/robot/course.h"
#include "scene/scene.h"
#include "scene/tokens.h"
#include "window/look/appearance.h"
#include "window/look/flat_style.h"
#include "window/look/icons.h"

namespace gw {

namespace {

class StepTile final : public QAbstractButton {
public:
    explicit StepTile(int step) : question_(exhibitOf(course()[step].problem, shown::Question())) {
        setObjectName(QStringLiteral("step%1").arg(step + 1));
        setText(toText(Message::tr("%1. %2").with(step + 1, course()[step].title)));
        setFont(typeOf(1, QFont::Medium));
        setAttribute(Qt::WA_Hover);
        setCheckable(true);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    /// The tick follows the lesson, and not a click.
    void nextCheckState() override {}

    void keyPressEvent(QKeyEvent* event) override {
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter
            ? click()
            : QAbstractButton::keyPressEvent(event);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = themeFor(palette());
        const bool isLit = underMouse() || showsFocus(*this);
        QPainter painter(this);
        paintPlate(painter, rect(), token::cardRadius, theme.panel, isLit ? theme.accent : theme.line,
                   isLit ? token::focusRing : 1);
        const QRect inside = rect().marginsRemoved(QMargins() + (token::gap + token::tightGap));
        const int wordsHeight = 2 * fontMetrics().lineSpacing();
        painter.drawText(inside.adjusted(0, inside.height() - wordsHeight, 0, 0),
                         Qt::AlignHCenter | Qt::TextWordWrap, text());

        const QRect room = inside.adjusted(0, 0, 0, -wordsHeight - token::gap);
        const Board board = question_->problem.board();
        const double scale = devicePixelRatio();
        const int cell =
            std::max(1, qFloor(scale * std::min(room.width() / board.columns, room.height() / board.rows)));
        // The rulers stay outside the picture.
        const QMargins margins = Camera::marginsFor(board, scale);
        const QPoint origin(margins.left(), margins.top());
        const Camera camera(board, (QSize(board.columns, board.rows) * cell).grownBy(margins), scale, cell,
                            origin);
        const QRect shown = camera.boardRect().adjusted(-1, -1, 1, 1);
        QImage image(shown.size(), QImage::Format_RGB32);
        image.setOffset(shown.topLeft());
        paintScene({.exhibit = question_, .theme = &theme}, camera, image, shown);
        image.setDevicePixelRatio(scale);
        painter.drawImage(
            room.center() - QPoint(qRound(image.width() / scale), qRound(image.height() / scale)) / 2, image);
        if (isChecked()) {
            const QRectF badge(width() - 28, 6, 22, 22);
            paintPlate(painter, badge, 11, theme.good, theme.paper);
            paintIcon(painter, Icon::Tick, badge.adjusted(2, 2, -2, -2), theme.paper);
        }
    }

private:
    ExhibitPointer question_;
};

}  // namespace

void tryCourseStep(int step, const WindowParts& parts, FileCommands& files) {
    Document& document = parts.document;
    const DocumentState next =
        reduce(reduce(stateOf({course()[step].problem}), intent::Hide()), intent::ShowOwnWalk());
    // A try at another step is no work to ask about, and undo brings it back.
    const bool leavesAStep = courseStepOf(document.problem()) && document.filePath().isEmpty() &&
                             !document.state().cases.isEdited && document.workLostTo(next).empty();
    leavesAStep ? document.open(next) : files.replaceState(next);
}

bool isLearnt(int step, const Preferences& preferences) {
    return (preferences[preference::stepsLearnt] & (1 << step)) != 0;
}

void markLearnt(int step, Preferences& preferences) {
    preferences.set(preference::stepsLearnt, preferences[preference::stepsLearnt] | (1 << step));
}

CoursePage::CoursePage(const WindowParts& parts, FileCommands& files) {
    constexpr int tilesInARow = 4;
    auto* tiles = new QWidget;
    tiles->setMaximumSize(1'100, 620);
    auto* grid = new QGridLayout(tiles);
    grid->setSpacing(token::gap + token::tightGap);
    for (int step = 0; step < std::ssize(course()); ++step) {
        auto* tile = new StepTile(step);
        connect(tile, &QAbstractButton::clicked, this,
                [step, &parts, &files] { tryCourseStep(step, parts, files); });
        const auto showTick = [tile, step, &parts] { tile->setChecked(isLearnt(step, parts.preferences)); };
        connect(&parts.preferences, &Preferences::changed, tile, showTick);
        showTick();
        grid->addWidget(tile, step / tilesInARow, step % tilesInARow);
    }
    auto* centred = new QGridLayout(this);
    centred->setContentsMargins({});
    centred->addWidget(tiles);
}

void CoursePage::focusInEvent(QFocusEvent* /*event*/) {
    findChild<QAbstractButton*>()->setFocus();
}

}  // namespace gw
