#include "window/panels/verdict_card.h"

#include <algorithm>

#include "exhibit/working_cells.h"
#include "problems/robot/floor/puzzle.h"
#include "tasks/count.h"

namespace gw {

namespace {

struct WayOnRow {
    WayOn way;
    Message text;  ///< empty where it follows from the exhibit
    std::optional<Command> command;
};

const WayOnRow& rowOf(WayOn way) {
    static const std::vector<WayOnRow> rows{
        {WayOn::ShowWhy, Message::tr("Show me why"), Command::ToggleLesson},
        {WayOn::ShowHow, Message::tr("Show me how"), Command::ToggleLesson},
        {WayOn::ShowLesson, Message::tr("Show the lesson"), Command::ToggleLesson},
        {WayOn::Reveal, Message::tr("Reveal the answer"), Command::Reveal},
        {WayOn::TryAgain, Message::tr("Try again"), Command::TryAgain},
        {WayOn::Hint, Message::tr("Hint"), Command::Hint},
        {WayOn::WhyLost, Message::tr("Why?"), Command::ToggleLesson},
        {WayOn::TryIt, Message::tr("Try it yourself"), Command::WalkTool},
        {WayOn::NewPuzzle, Message::tr("New puzzle…"), Command::NewPuzzle},
        {WayOn::NextPuzzle, Message::tr("Next puzzle"), Command::NextPuzzle},
        {WayOn::FollowHint, {}, Command::Hint},
        {WayOn::TakeOffer},
        {WayOn::AnyStart, Message::tr("Try every start")},
        {WayOn::Cover, Message::tr("Clean it all anyway"), Command::GoalCover},
        {WayOn::Longest, Message::tr("Longest walk"), Command::GoalLongest},
        {WayOn::Repair, Message::tr("Change the floor"), Command::Mend},
        {WayOn::Another, Message::tr("Another walk"), Command::AnotherWalk},
        {WayOn::Straighten, Message::tr("Fewest turns"), Command::StraightWalk},
        {WayOn::CompareWalks, Message::tr("Where another walk differs"), Command::ShowSecond},
        {WayOn::UsualWalk, Message::tr("Back to the usual walk"), Command::GoalOnce},
        {WayOn::Stop, Message::tr("Stop")},
        {WayOn::KeepTrying, Message::tr("Keep trying")},
        {WayOn::Once, Message::tr("Back to every cell once"), Command::GoalOnce},
        {WayOn::LeaveFloor, Message::tr("Leave the floor as it is"), Command::Mend},
        {WayOn::MarkCells, Message::tr("Mark the starts that work"), Command::ShowWorking},
        {WayOn::CopyMoves, Message::tr("Copy moves"), Command::CopyMoves},
        {WayOn::Waypoints, Message::tr("Waypoints…"), Command::Waypoints},
        {WayOn::ShowOurs, Message::tr("Show our answer"), Command::SwitchAnswer},
        {WayOn::ShowYours, Message::tr("Show my answer"), Command::SwitchAnswer},
        {WayOn::NextWrong, Message::tr("Next wrong answer"), Command::NextWrong}};
    return *std::ranges::find(rows, way, &WayOnRow::way);
}

Message deedOf(const Advice& advice) {
    if (advice.mistake) {
        return Message::tr("Rub it out");
    }
    if (advice.step.ways.front().style == WayStyle::Closed) {
        return Message::tr("Cross it out");
    }
    return advice.step.ways.size() == 1 ? Message::tr("Draw it") : Message::tr("Draw them");
}

}  // namespace

VerdictCard::VerdictCard(const WindowParts& parts)
    : CardView("verdict"), parts_(parts), document_(parts.document) {
    connect(this, &CardView::pointed, &parts.board, &BoardView::setLit);
    connect(&document_, &Document::solvingProgressed, this, [this](double share) { showProgress(share); });
    // The survey speaks after each new exhibit too.
    connect(&document_.survey(), &Survey::changed, this, &VerdictCard::refresh);
    connect(&parts.activities, &Activities::changed, this, &VerdictCard::refresh);
    connect(&parts.stage, &Stage::currentChanged, this, &VerdictCard::refresh);
    refresh();
}

Card VerdictCard::card() const {
    const DocumentState& state = document_.state();
    if (parts_.isIn(Activity::Check)) {
        return {state.shows<view::Checked>() ? WayOn::ShowOurs : WayOn::ShowYours,
                state.cases.judgements && state.cases.size() > 1 ? std::vector{WayOn::NextWrong}
                                                                 : std::vector<WayOn>()};
    }
    Card card = cardFor(*document_.exhibit(), document_.survey().censusOn(*document_.exhibit()).get());
    if (parts_.isIn(Activity::Learn)) {
        // The course has its own ways on.
        std::erase_if(card.others, [](WayOn way) { return way != WayOn::TryAgain; });
        card.main =
            card.main == WayOn::NewPuzzle || card.main == WayOn::NextPuzzle ? std::nullopt : card.main;
    }
    return card;
}

CardButton VerdictCard::buttonFor(WayOn way) const {
    Message text =
        way == WayOn::TakeOffer ? document_.exhibit()->explanation.offer.value().label : rowOf(way).text;
    if (const Advice* const advice = document_.exhibit()->advice();
        way == WayOn::FollowHint && advice != nullptr) {
        text = deedOf(*advice);
    } else if (way == WayOn::MarkCells && parts_.preferences[preference::workingCells]) {
        text = Message::tr("Hide the marks");
    } else if (way == WayOn::MarkCells && document_.problem().ends.end) {
        text = Message::tr("Mark the ends that work");
    }
    return {text, [this, way] { take(way); }};
}

void VerdictCard::take(WayOn way) const {
    if (const std::optional<Command> command = rowOf(way).command) {
        parts_.action(*command)->trigger();
    } else if (way == WayOn::TakeOffer) {
        // A menu may have stayed open while the answer changed.
        if (const std::optional<Offer> offer = document_.exhibit()->explanation.offer) {
            document_.edit(offer->label, draftOf(offer->problem));
            document_.playback().play();
        }
    } else if (way == WayOn::AnyStart) {
        document_.edit(rowOf(way).text, withSolverChoosingStart(document_.draft(), true));
    } else {
        way == WayOn::Stop ? document_.stopSolving() : document_.keepTrying();
    }
}

void VerdictCard::refresh() {
    // A lesson hides it, and it is told when that closes.
    if (document_.state().shows<view::Lesson>() && !parts_.stage.isPresenting()) {
        return;
    }
    const Exhibit& exhibit = *document_.exhibit();
    CardWords words = cardWordsFor(exhibit);
    if (const std::shared_ptr<const Census> census = document_.survey().censusOn(exhibit)) {
        words.notes.push_back(describeCensus(exhibit.problem, *census));
    }
    if (const Problem& problem = document_.problem();
        parts_.preferences[preference::workingCells] && hasCellsToTry(problem) && !exhibit.isVeiled()) {
        words.notes.push_back(countWorkingCells(problem, document_.survey().triedOn(problem).get()));
    }
    if (const std::optional<Level> level = document_.survey().levelOn(exhibit.problem);
        level && parts_.isIn(Activity::Play)) {
        words.notes.push_back(Message::tr("%1. Exactly one answer, and no guessing.").with(nameOf(*level)));
    }
    holdHeight(exhibit.is<shown::OwnWalk>() && exhibit.problem.isPuzzle());
    showWords(std::move(words));

    const Card ways = card();
    std::vector<CardButton> others;
    std::ranges::transform(ways.others, std::back_inserter(others),
                           [this](WayOn way) { return buttonFor(way); });
    showButtons(ways.main ? std::optional(buttonFor(*ways.main)) : std::nullopt, std::move(others));
    showProgress(exhibit.isSettled() ? std::nullopt : std::optional(0.0));
}

}  // namespace gw
