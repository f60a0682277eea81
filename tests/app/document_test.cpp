// The document, with no window above it.
#include "document/document.h"

#include <array>
#include <functional>
#include <set>
#include <stdexcept>

#include "formats/inputs.h"
#include "model/random.h"
#include "storage/opening.h"
#include "storage/saved_file.h"
#include "support/cases.h"
#include "support/scratch.h"

namespace gw::test {
namespace {

Problem hall() {
    return {Terrain(Board{2, 3}).with({2, 3}, Tile::Blocked), {Cell{1, 3}}};
}

DocumentState after(DocumentState state, std::initializer_list<Intent> intents) {
    for (const Intent& intent : intents) {
        state = reduce(std::move(state), intent);
    }
    return state;
}

DocumentState checkedRight(const Problem& problem) {
    MemorySource output("LLDR");
    return checkedAgainst(stateOf({problem}, &floorFormat()), output);
}

/// Any that its preconditions allow.
Intent anyIntent(const DocumentState& state, Random& random) {
    const std::array problems{hall(), robotFrom({3, 3}, {1, 2}), kingTo({3, 3}, {2, 2}),
                              coasterOn(JoyTable({2, 2}, 5))};
    const Problem& other = problems[random.between(0, 3)];
    const Problem& open = state.draft.problem;
    Walk walk = emptyWalkFor(state.draft);
    if (const Moves moves = open.terrain.movesFrom(walk.start()); moves.count() > 0) {
        walk.go(*moves.begin());
    }
    std::vector<Intent> intents{intent::Edit{{}, draftOf(other)},
                                intent::Visit{{}, other, random.chance(50)},
                                intent::Ask{{}, Once()},
                                intent::Ask{{}, Cover{0}},
                                intent::ShowOurs(),
                                intent::ShowOwnWalk(),
                                intent::Hide(),
                                intent::Reveal(),
                                intent::ShowSlide{1},
                                intent::CloseLesson(),
                                intent::Move{walk},
                                intent::ForgetWalks(),
                                intent::AddCases{{open}},
                                intent::AddCases{{other}, true},
                                intent::ClearList()};
    const auto addIf = [&](bool applies, const auto& make) {
        if (applies) {
            intents.emplace_back(make());
        }
    };
    addIf(mayBlockCells(state.draft), [] { return intent::ShowRepairs(); });
    addIf(state.judgement() != nullptr, [] { return intent::ShowChecked(); });
    addIf(state.cases.isShown(), [&] { return intent::GoToCase{random.between(0, state.cases.size() - 1)}; });
    addIf(state.cases.isShown(),
          [&] { return intent::PutCase{random.between(0, state.cases.size()), open}; });
    addIf(state.cases.isShown() && state.caseIndex, [] { return intent::RemoveCase(); });
    addIf(!state.earlierWalks.empty(), [&] { return intent::Resume{state.earlierWalks.front()}; });
    addIf(true, [&] {
        MemorySource output("RD");
        return intent::Check{*judgementsOf(state.answered(), state.format(), output, {})};
    });
    return intents[random.between(0, static_cast<int>(intents.size()) - 1)];
}

class DocumentAlone : public ScratchTest {
protected:
    DocumentState savedAndOpened(const DocumentState& state, Audience audience = Audience::Anyone) {
        Progress progress;
        const std::optional<Error> error =
            writeSavedFile({pathOf("a.gridwalk")}, {state}, progress, audience);
        const Result<Opened> back =
            error ? *error : openInput({.input = Input::file(pathOf("a.gridwalk"))}, progress);
        return back ? back->state : throw std::runtime_error(back.error().message().english());
    }
};

TEST_F(DocumentAlone, EveryStateThatIntentsReachCanBeShownAndSaved) {
    Random random(1);
    DocumentState state;
    std::set<std::size_t> views;
    for (int round = 0; round < 1'500; ++round) {
        const Intent intent = anyIntent(state, random);
        SCOPED_TRACE("round " + std::to_string(round) + ", intent " + std::to_string(intent.index()));
        state = reduce(state, intent);
        views.insert(state.view.index());
        ASSERT_TRUE(!state.caseIndex || state.cases.problems->at(*state.caseIndex) == state.draft.problem);
        ASSERT_TRUE(!state.shows<view::Checked>() ||
                    std::get<view::Checked>(state.view).judgement == state.judgement());
        ASSERT_EQ(exhibitOf(state)->isVeiled(), hidesAnswer(state.view));
        if (round % 5 == 0) {
            const DocumentState back = savedAndOpened(state, Audience::Owner);
            ASSERT_EQ(back.listedOrOpen(), state.listedOrOpen());
            ASSERT_EQ(back.view.index(), state.view.index());
            ASSERT_EQ(back.everyWalk(), state.everyWalk());
        }
    }
    EXPECT_EQ(views.size(), std::variant_size_v<View>);
}

TEST_F(DocumentAlone, UndoAndRedoRetraceEveryEdit) {
    Random random(2);
    Document document;
    std::vector<DocumentState> states{document.state()};
    while (states.size() < 60) {
        if (const Intent intent = anyIntent(document.state(), random);
            mannerOf(intent).undoLabel && reduce(document.state(), intent) != document.state()) {
            document.apply(intent);
            states.push_back(document.state());
        }
    }
    for (std::size_t at = states.size() - 1; at > 0; --at) {
        document.undo();
        ASSERT_TRUE(document.state() == states[at - 1]) << at;
    }
    EXPECT_EQ(document.history().toUndo(), nullptr);
    for (std::size_t at = 1; at < states.size(); ++at) {
        document.redo();
        ASSERT_TRUE(document.state() == states[at]) << at;
    }
}

TEST_F(DocumentAlone, AGestureIsOneChangeAndNoneWhereItEndsAsItBegan) {
    History history;
    const DocumentState first;
    const DocumentState second = reduce(first, intent::Edit{{}, draftOf(hall())});
    const DocumentState third = reduce(second, intent::Ask{{}, Longest()});
    const auto drag = Document().beginGesture();
    history.record({{}, drag, first}, second);
    history.record({{}, drag, second}, third);
    ASSERT_NE(history.toUndo(), nullptr);
    EXPECT_TRUE(history.toUndo()->other == first);
    history.record({{}, drag, third}, first);
    EXPECT_EQ(history.toUndo(), nullptr);
}

TEST_F(DocumentAlone, TheExhibitIsAlwaysThatOfTheOpenCase) {
    Document document;
    document.edit({}, draftOf(hall()));
    EXPECT_EQ(document.exhibit()->problem, hall());
    ASSERT_TRUE(eventually([&] { return document.exhibit()->isSettled(); }));
    EXPECT_EQ(document.playback().moveCount(), 4);
    document.apply(intent::Hide());
    EXPECT_TRUE(document.exhibit()->is<shown::Question>());
    EXPECT_EQ(document.playback().moveCount(), 0);
}

TEST_F(DocumentAlone, GoingBackToACaseBringsBackTheWalkThatWasFoundOnIt) {
    const Problem cover = hall().with(Cover());
    // No search gives this one, which ends with a needless move.
    Answer kept = solve(cover);
    kept.found()->walk.go(Direction::Left);
    Document document;
    document.open(stateOf({cover}), {}, 0,
                  std::make_shared<const KnownAnswers>(KnownAnswers{{{cover, kept}}}));
    const auto shownWalk = [&] {
        EXPECT_TRUE(eventually([&] { return document.exhibit()->isSettled(); }));
        return document.exhibit()->walk->walk();
    };
    const Draft painted = draftOf(cover.with(cover.terrain.with({2, 1}, Tile::Blocked)));
    const Gesture drag = document.beginGesture();
    const std::array<std::function<void()>, 3> waysToLeave{
        [&] { document.edit({}, painted); },
        [&] { document.open(stateOf({painted.problem}), {}, 0, std::make_shared<const KnownAnswers>()); },
        [&] { document.edit({}, painted, drag); }};
    for (const std::function<void()>& leave : waysToLeave) {
        ASSERT_EQ(shownWalk(), *kept.walk());
        leave();
        ASSERT_NE(shownWalk(), *kept.walk());
        &leave == &waysToLeave.back() ? document.takeBack(drag) : document.undo();
    }
    EXPECT_EQ(shownWalk(), *kept.walk());
}

TEST_F(DocumentAlone, AHandoutHoldsNoWalkOfItsMakerWhoIsAskedBeforeThatIsLost) {
    const Intent solved = intent::Move{walkIn(solve(hall()))};
    const DocumentState walking =
        after({}, {intent::AddCases{{hall(), robotFrom({2, 2}, {1, 1})}, true}, solved, intent::GoToCase{1}});
    EXPECT_EQ(savedAndOpened(walking).everyWalk().size(), 1U) << "whoever is walking keeps their walks";

    const DocumentState handout = reduce(walking, intent::ShowOurs());
    EXPECT_TRUE(savedAndOpened(handout).everyWalk().empty());
    EXPECT_TRUE(savedAndOpened(reduce(handout, intent::Reveal())).everyWalk().empty());
    EXPECT_EQ(handout.workAside(), walking.everyWalk());
}

TEST_F(DocumentAlone, AHandoutHoldsNoCheckedAnswer) {
    const DocumentState handout = reduce(checkedRight(hall()), intent::Hide());
    EXPECT_EQ(savedAndOpened(handout).judgement(), nullptr);
    EXPECT_NE(savedAndOpened(handout, Audience::Owner).judgement(), nullptr);
    EXPECT_EQ(handout.workAside().size(), 1U);
}

TEST_F(DocumentAlone, CheckingOnePuzzleOfAListGivesNoOtherAway) {
    const DocumentState puzzles = after({}, {intent::AddCases{{hall(), robotFrom({2, 2}, {1, 1})}, true},
                                             intent::Move{walkIn(solve(hall()))}});
    MemorySource output("LLDR");
    const DocumentState checked = checkedAgainst(puzzles, output);
    ASSERT_EQ(checked.caseIndex, 1);
    EXPECT_FALSE(exhibitOf(checked)->walk);
    EXPECT_TRUE(savedAndOpened(checked).everyWalk().empty());

    const DocumentState handout = reduce(checked, intent::Hide());
    EXPECT_EQ(savedAndOpened(handout).cases.judgements, nullptr);
    EXPECT_EQ(withAsideOf(savedAndOpened(handout), handout).cases.judgements, handout.cases.judgements);
}

TEST_F(DocumentAlone, RevealingOneListedPuzzleLeavesTheOthersHidden) {
    const DocumentState list =
        after({}, {intent::AddCases{{robotFrom({2, 2}, {1, 1})}}, intent::Visit{{}, hall(), true},
                   intent::AddCases{{hall()}}, intent::GoToCase{0}, intent::Reveal()});
    EXPECT_TRUE(reduce(list, intent::GoToCase{1}).shows<view::Question>());
    EXPECT_TRUE(reduce(savedAndOpened(list), intent::GoToCase{1}).shows<view::Question>());
}

TEST_F(DocumentAlone, ACheckedAnswerStaysWhenItsCaseJoinsAList) {
    const DocumentState listed = savedAndOpened(reduce(checkedRight(hall()), intent::AddCases{{hall()}}));
    ASSERT_TRUE(listed.shows<view::Checked>());
    EXPECT_EQ(listed.judgement()->grade, Grade::Accepted);
}

TEST_F(DocumentAlone, ASavedFileGuardsItsSourceWithoutNamingIt) {
    write("flat.txt", inputText(hall()));
    DocumentState state = stateOf({hall()});
    state.sources << pathOf("flat.txt");
    const QStringList sources = savedAndOpened(state).sources;
    EXPECT_EQ(read("a.gridwalk").find("flat"), std::string::npos);
    EXPECT_TRUE((Destination{pathOf("flat.txt"), sources}.refusal()));
    write("other.txt", "LLDR\n");
    EXPECT_FALSE((Destination{pathOf("other.txt"), sources}.refusal()));
}

}  // namespace
}  // namespace gw::test
