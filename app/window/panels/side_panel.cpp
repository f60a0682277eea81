#include "window/panels/side_panel.h"

#include <QBoxLayout>
#include <QScreen>

#include "scene/tokens.h"
#include "window/check/check_panel.h"
#include "window/lesson/learn_card.h"
#include "window/panels/draft_form.h"
#include "window/panels/map_form.h"
#include "window/panels/puzzle_form.h"
#include "window/panels/verdict_card.h"

namespace gw {

SidePanel::SidePanel(const WindowParts& parts, FileCommands& files, Evidence& evidence) : parts_(parts) {
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    QWidget* const form = new DraftForm(parts.document);
    QWidget* const robot = new MapForm(parts, files);
    QWidget* const puzzles = makePuzzleForm(parts, files);
    auto* check = new CheckPanel(parts, files, evidence);
    auto* learn = new LearnCard(parts, files);
    auto* verdict = new VerdictCard(parts);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(token::gap + 2);
    column->addWidget(form);
    column->addWidget(robot);
    column->addWidget(puzzles);
    column->addWidget(check, 1);
    column->addWidget(learn);
    column->addWidget(verdict);
    column->addStretch();

    const auto refresh = [=, this, &parts] {
        using enum Activity;
        const bool isPresenting = parts.stage.isPresenting();
        const DocumentState& state = parts.document.state();
        const bool setsTheCase = parts.isIn(Explore) || parts.isIn(Play);
        // The one goes before the other comes, or the window would grow to hold both.
        const auto [shown, hidden] = state.draft.isOnMap() ? std::pair(robot, form) : std::pair(form, robot);
        hidden->hide();
        shown->setVisible(!isPresenting && parts.isIn(Explore));
        puzzles->setVisible(!isPresenting && parts.isIn(Play));
        check->setVisible(!isPresenting && parts.isIn(Check));
        learn->setVisible(!isPresenting && parts.isIn(Learn));
        verdict->setVisible(isPresenting || setsTheCase || state.shows<view::OwnWalk>() ||
                            (parts.isIn(Check) && check->showsOutput() && state.judgement()));
        suitWindow();
    };
    connect(check, &CheckPanel::pageChanged, this, refresh);
    parts.followExhibit(refresh);
}

void SidePanel::suitWindow() {
    const QSize room = parts_.stage.isPresenting() ? screen()->size() : QSize();
    QFont type;
    if (room.isValid()) {
        type.setPointSizeF(std::max(type.pointSizeF(),
                                    std::min(room.height(), room.width() * 9 / 16) * 2.2 / logicalDpiY()));
    }
    setFont(type);
    const int usual = std::max(312, fontMetrics().averageCharWidth() * 40);
    // In a small window a slide needs the room more.
    const int narrowest = parts_.document.state().shows<view::Lesson>() ? usual * 2 / 3 : usual;
    const int share = parts_.isIn(Activity::Check) ? 36 : 22;  // source code needs more
    setFixedWidth(room.isValid()
                      ? room.width() * 3 / 8
                      : std::clamp(parts_.window.width() * share / 100, narrowest, usual * share / 16));
    layout()->setContentsMargins(QMargins() +
                                 (room.isValid() ? room.height() / 40 : token::gap + token::tightGap));
}

}  // namespace gw
