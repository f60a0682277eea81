#include "storage/saved_file.h"

#include "model/known_answers.h"
#include "model/random.h"
#include "problems/robot/floor/random_floor.h"
#include "storage/opening.h"
#include "support/cases.h"
#include "support/every_problem.h"
#include "support/scratch.h"

namespace gw::test {
namespace {

class SavedFile : public ScratchTest {
protected:
    Result<Opened> opened(const QString& path) { return openInput({.input = Input::file(path)}, progress); }
    std::string refusalOf(const std::string& json) {
        const Result<Opened> result = opened(write("x.gridwalk", json));
        return result ? "(opened)" : result.error().message().english();
    }
    static std::string around(const std::string& problem, const std::string& more = "") {
        return R"({"format": "gridwalk", "version": 1, "step": 0, "problem": {"rows": 2, "columns": 2, )" +
               problem + "}" + more + "}";
    }

    Progress progress;
};

// These files were written by the release that introduced their version. They are never edited.
TEST_F(SavedFile, TheSamplesOfVersion1OpenWhole) {
    const Result<Opened> floor = opened(QStringLiteral(SAMPLES "/v1-floor.gridwalk"));
    ASSERT_TRUE(floor);
    const FloorPlan plan =
        FloorPlan({4, 6}, Tile::Free).with({2, 4}, Tile::Blocked).with({3, 4}, Tile::Blocked);
    EXPECT_EQ(floor->state.draft.problem, Problem(Problem{Terrain(plan), {Cell{3, 2}, Cell{4, 6}}}));
    EXPECT_EQ(ownWalkOf(floor->state).end(), (Cell{1, 5}));
    EXPECT_TRUE(floor->state.shows<view::OwnWalk>());
    EXPECT_EQ(floor->step, 2);

    const Result<Opened> coaster = opened(QStringLiteral(SAMPLES "/v1-packed-coaster.gridwalk"));
    ASSERT_TRUE(coaster);
    EXPECT_EQ(coaster->state.draft.problem,
              coasterOn(JoyTable({4, 3000}, 7).with({4, 2999}, 1'000'000'000), Sweep::Columns));
}

TEST_F(SavedFile, TheSamplesOfVersion2OpenWhole) {
    const Result<Opened> list = opened(QStringLiteral(SAMPLES "/v2-list.gridwalk"));
    ASSERT_TRUE(list) << list.error().message().english();
    const DocumentState& state = list->state;
    EXPECT_EQ(*state.cases.problems,
              (Problems{robotFrom({2, 6'000}, {1, 1}, true), robotFrom({4, 4}, {2, 2}, true),
                        robotFrom({3, 3}, {1, 2}, true)}));
    EXPECT_EQ(state.caseIndex, 1);
    EXPECT_EQ(state.draft.problem, state.cases.problems->at(1));
    EXPECT_EQ(ownWalkOf(state).end(), (Cell{4, 3}));
    ASSERT_EQ(state.earlierWalks.size(), 1U);
    EXPECT_EQ(state.earlierWalks[0].problem, state.cases.problems->at(0));
    EXPECT_EQ(state.earlierWalks[0].walk.runCount(), 11'000U);
    EXPECT_EQ(state.draftFor(kingKind()).problem, kingTo({5, 6}, {3, 3}));

    const Result<Opened> floor = opened(QStringLiteral(SAMPLES "/v2-shared-rows.gridwalk"));
    ASSERT_TRUE(floor);
    const FloorPlan before = FloorPlan({3, 4}, Tile::Free).with({2, 2}, Tile::Blocked);
    EXPECT_EQ(floor->state.draft.problem.terrain.tiles(), before.with({3, 1}, Tile::Blocked));
    EXPECT_EQ(floor->state.earlierWalks.at(0).problem.terrain.tiles(), before);
}

TEST_F(SavedFile, TheSamplesKeepTheirSlideAndTheirAnswerHidden) {
    const Result<Opened> lesson = opened(QStringLiteral(SAMPLES "/v2-lesson.gridwalk"));
    ASSERT_TRUE(lesson) << lesson.error().message().english();
    EXPECT_EQ(lesson->state.view, View(view::Lesson{2}));
    EXPECT_TRUE(opened(QStringLiteral(SAMPLES "/v2-hidden.gridwalk"))->state.shows<view::Question>());
}

TEST_F(SavedFile, TheSampleOfAnEditedListKeepsEachWish) {
    const DocumentState state = opened(QStringLiteral(SAMPLES "/v2-wishes.gridwalk"))->state;
    EXPECT_TRUE(state.shows<view::Repairs>() && state.cases.isEdited);
    EXPECT_EQ(state.cases.problems->at(0).task, Task(Cover{4}));
    EXPECT_EQ(state.cases.problems->at(1).task, Task(Restyle{WalkStyle::Random, 7}));
}

TEST_F(SavedFile, TheSamplesOfVersion3KeepTheirWallsTheirCoverAndTheirCheckedAnswer) {
    const Result<Opened> walled = opened(QStringLiteral(SAMPLES "/v3-walls.gridwalk"));
    ASSERT_TRUE(walled) << walled.error().message().english();
    const Problem& floor = walled->state.draft.problem;
    EXPECT_EQ(floor.terrain.wallsOf(floor.board().bounds()).size(), 6U);
    EXPECT_EQ(floor.terrain.obstacleBetween({2, 3}, {3, 3}), Obstacle::Wall);
    ASSERT_NE(walled->known->find(floor), nullptr);
    EXPECT_EQ(walkIn(*walled->known->find(floor)).moveCount(), 19);

    const Result<Opened> checked = opened(QStringLiteral(SAMPLES "/v3-checked.gridwalk"));
    ASSERT_TRUE(checked) << checked.error().message().english();
    ASSERT_TRUE(checked->state.shows<view::Checked>());
    EXPECT_EQ(checked->state.cases.judgements->rightCount(), 1);
    EXPECT_EQ(checked->state.judgement()->grade, Grade::WrongAnswer);
}

TEST_F(SavedFile, TheSamplesOfVersion4KeepTheirTurnCostNumbersPiecesAndTime) {
    const Result<Opened> route = opened(QStringLiteral(SAMPLES "/v4-turns.gridwalk"));
    ASSERT_TRUE(route && route->known->find(route->state.draft.problem) != nullptr);
    EXPECT_EQ(route->state.draft.problem.task, Task(Cover{.turnCost = 1.5}));
    const Result<Opened> puzzle = opened(QStringLiteral(SAMPLES "/v4-puzzle.gridwalk"));
    ASSERT_TRUE(puzzle) << puzzle.error().message().english();
    const Pieces pieces = piecesIn(puzzle->state.view);
    EXPECT_EQ(puzzle->state.draft.problem.clues,
              Clues(Numbering::Order, {{{1, 1}, 1}, {{3, 2}, 2}, {{2, 2}, 3}}));
    EXPECT_TRUE(pieces.linkCount() == 3 && pieces.styleBetween({2, 1}, {2, 2}) == WayStyle::Closed &&
                pieces.seconds == 42);
}

TEST_F(SavedFile, PiecesThatAreNoWalkYetComeBackAlikeWhereverTheStartOnceWas) {
    const Problem floor{Terrain(Board{3, 3})};
    DocumentState state = stateOf({floor.with(Clues(Numbering::Visits, {{{2, 2}, 5}}))});
    state.draft.start = {3, 1};
    state = reduce(state, intent::Draw{{.ways = {{{1, 2}, {1, 3}, WayStyle::Closed}}}});
    ASSERT_FALSE(writeSavedFile({pathOf("a.gridwalk")}, {state}, progress));
    EXPECT_EQ(opened(pathOf("a.gridwalk"))->state.everyWalk(), state.everyWalk());
}

TEST_F(SavedFile, DamageToWhatVersion2AddsIsNamed) {
    const std::string robot = R"("kind": "robot", "start": [1, 1])";
    const std::string list = R"(, "cases": [{"kind": "robot", "input": "2 2 1 1\n3 3 1 1"}])";
    EXPECT_THAT(refusalOf(around(robot, list)), HasSubstr("\"cases\" does not belong"));
    for (const auto& [more, cause] : std::vector<std::pair<std::string, std::string>>{
             {list + R"(, "openCase": 1)", "(opened)"},
             {list + R"(, "openCase": 2)", "\"openCase\""},
             {list + R"(, "openCase": 3)", "from 1 to 2"},
             {R"(, "openCase": 1)", "\"openCase\" does not belong"},
             {R"(, "cases": [{"kind": "robot", "input": "2 2 1 1\n3 3 4 1"}])",
              "In \"cases\": Line 2: The start (4, 1)"},
             {R"(, "cases": [7])", "\"kind\""},
             {R"(, "earlierWalks": [{"start": [1, 1], "runs": "R1"}])", "\"problem\""},
             {R"(, "ownWalk": {"start": [1, 1], "packedRuns": ["f////3gB"]})", "Move 1 of a saved walk"}}) {
        std::string json = around(robot, more);
        EXPECT_THAT(refusalOf(json.replace(json.find("1, "), 1, "2")), HasSubstr(cause)) << json;
    }
}

TEST_F(SavedFile, EarlierWalksCostOnlyTheRowsThatDiffer) {
    DocumentState state = stateOf({coasterOn(randomJoy({200, 200}, 1, 0, 1'000'000'000))});
    ASSERT_FALSE(writeSavedFile({pathOf("alone.gridwalk")}, {state}, progress));
    for (int row = 1; row <= 5; ++row) {
        Walk walk;
        walk.go(Direction::Right, row);
        state = reduce(state, intent::Move{walk});
        state = reduce(state, intent::Edit{{}, withJoyBlock(state.draft, {row, 1}, JoyTable({1, 1}, 7))});
    }
    ASSERT_FALSE(writeSavedFile({pathOf("a.gridwalk")}, {state}, progress, Audience::Owner));
    EXPECT_LT(read("a.gridwalk").size(), read("alone.gridwalk").size() * 3 / 2);
    EXPECT_EQ(opened(pathOf("a.gridwalk"))->state.earlierWalks, state.earlierWalks);
}

TEST_F(SavedFile, WhatCouldNotBeOpenedIsNotWritten) {
    DocumentState state;
    for (int walk = 0; walk < 6; ++walk) {
        state.earlierWalks.push_back({coasterOn(JoyTable({4'096, 4'096}, walk)), Walk()});
    }
    write("a.gridwalk", "old");
    EXPECT_THAT(
        writeSavedFile({pathOf("a.gridwalk")}, {state}, progress, Audience::Owner)->message().english(),
        HasSubstr("never hold more than 100,000,000 cells. Forgetting"));
    EXPECT_EQ(read("a.gridwalk"), "old");
}

TEST_F(SavedFile, EveryProblemSurvivesSavingSmallOrPacked) {
    Problem freeLoop = walkableFloor({150, 90}, 2, 10);
    freeLoop.ends.start.reset();
    freeLoop.ends.loop = true;
    for (const Problem& problem : std::vector<Problem>{
             robotFrom({10'000, 1}, {9, 1}, true), routeBetween({3, 4}, {2, 1}, {2, 2}),
             kingTo({5, 6}, {3, 3}), coasterOn(randomJoy({3, 4}, 1, 0, 1'000'000'000), Sweep::Columns),
             coasterOn(randomJoy({120, 130}, 1, 0, 1'000'000'000)), walkableFloor({9, 8}, 1, 10), freeLoop,
             Problem{Terrain(Board{120, 130}).with(std::array{Wall{{7, 7}, Walls::Below}}, true),
                     {Cell{1, 1}}}}) {
        DocumentState state = stateOf({problem});
        const Answer answer = solve(problem);
        state = reduce(state,
                       intent::Move{answer.walk() != nullptr ? *answer.walk() : emptyWalkFor(state.draft)});
        ASSERT_FALSE(writeSavedFile({pathOf("a.gridwalk")}, {state, 3}, progress));
        const Result<Opened> back = opened(pathOf("a.gridwalk"));
        ASSERT_TRUE(back) << back.error().message().english();
        EXPECT_EQ(back->state.draft.problem, problem);
        EXPECT_EQ(back->state.view, state.view);
        EXPECT_EQ(read("a.gridwalk").find("packed") != std::string::npos,
                  problem.board().cellCount() > 10'000);
    }
}

TEST_F(SavedFile, ALoopThatClosedTooEarlyOpensAsStuckAndCannotGoOn) {
    const auto file = [](const std::string& runs) {
        return R"({"format": "gridwalk", "version": 1, "step": 0, "ownWalk": {"start": [1, 1], "shown": true, "runs": ")" +
               runs +
               R"("}, "problem": {"kind": "robot", "rows": 4, "columns": 4, "start": [1, 1], "loop": true}})";
    };
    const Result<Opened> early = opened(write("a.gridwalk", file("R1 D2 L1 U2")));
    ASSERT_TRUE(early);
    EXPECT_EQ(ownWalkOf(early->state).moveCount(), 6);
    EXPECT_EQ(exhibitOf(early->state)->explanation.headline.english(), "Stuck");
    EXPECT_THAT(refusalOf(file("R1 D2 L1 U3")), HasSubstr("Move 7 of"));
    EXPECT_THAT(refusalOf(file("R1 D2 L1 U2 R1")), HasSubstr("Move 7 of"));
}

TEST_F(SavedFile, EachKindOfDamageIsNamed) {
    const std::string robot = R"("kind": "robot", "start": [1, 1])";
    EXPECT_EQ(refusalOf("\xef\xbb\xbf" + around(robot)), "(opened)");
    for (const auto& [json, cause] : std::vector<std::pair<std::string, std::string>>{
             {"", "damaged"},
             {"[]", "not a Gridwalk file"},
             {R"({"format": "gridwalk", "version": 6, "board": 7})",
              "x.gridwalk: A newer Gridwalk saved this file, in format version 6"},
             {around(R"("kind": "queen")"), "\"kind\""},
             {around(R"("kind": "robot", "start": [3, 1])"), "\"start\" must be [row, column]"},
             {around(robot + R"(, "ned": [2, 2])"), "\"ned\" does not belong"},
             {around(robot + R"(, "loop": "yes")"), "\"loop\""},
             {around(R"("kind": "coaster", "sweep": "rows", "joy": [[1, 2]])"), "1 row, but the board has 2"},
             {around(R"("kind": "coaster", "sweep": "rows", "joy": [[1, 2], [3, -4]])"), "Row 2"},
             {around(R"("kind": "coaster", "sweep": "rows", "packedJoy": ["f////3gB", ""])"), "Row 1"},
             {around(R"("kind": "floor", "floor": ["#.", ".."], "start": [1, 1])"), "\"start\""},
             {around(R"("kind": "floor", "floor": ["##", "##"])"), "\"floor\""},
             {around(robot, R"(, "ownWalk": {"start": [1, 1], "runs": "R1 D1 U1"})"),
              "Move 3 of a saved walk"},
             {around(robot, R"(, "ownWalk": {"start": [1, 1], "runs": "DR1"})"), "Move 1 of a saved walk"}}) {
        EXPECT_THAT(refusalOf(json), HasSubstr(cause)) << json;
    }
}

TEST_F(SavedFile, AChangedByteGivesAnErrorOrACaseThatCanBeShown) {
    QFile sample(QStringLiteral(SAMPLES "/v1-floor.gridwalk"));
    ASSERT_TRUE(sample.open(QIODevice::ReadOnly));
    const QByteArray whole = sample.readAll().simplified();
    Random random(3);
    int refused = 0;
    for (int round = 0; round < 3'000; ++round) {
        QByteArray json = whole;
        json[random.between(0, static_cast<int>(json.size()) - 1)] =
            "0159#.-RU\"[],e "[random.between(0, 14)];
        if (const Result<SavedState> saved = decodeSavedFile(json, progress)) {
            ASSERT_FALSE(exhibitOf(saved->state)->explanation.headline.empty());
        } else {
            ++refused;
        }
    }
    EXPECT_GT(refused, 2'000);
}

}  // namespace
}  // namespace gw::test
