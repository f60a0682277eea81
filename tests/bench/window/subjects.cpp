#include "subjects.h"

#include "document/intent.h"
#include "document/judging.h"
#include "model/random.h"
#include "problems/robot/floor/random_floor.h"
#include "support/cases.h"
#include "support/every_problem.h"
#include "support/warehouse.h"

namespace gw::bench {
namespace {

template <typename MakeProblem>
Subject subject(const std::string& kind, Board board, MakeProblem makeProblem) {
    return {kind + " " + groupedDigits(board.rows) + " x " + groupedDigits(board.columns),
            [=] { return stateOf({makeProblem(board)}); }};
}

Cell middleOf(Board board) {
    return {(board.rows + 1) / 2, (board.columns + 1) / 2};
}

/// Square waves along pairs of rows, over all columns but the first, and home up that one. The waves
/// span an odd number of columns, so each pair is entered at its top and left at its bottom.
std::string zigzagMoves(int side) {
    std::string moves = "R";
    for (int pair = 0; pair < side / 2; ++pair) {
        for (int column = 1; column < side; ++column) {
            moves += column % 2 == 1 ? 'D' : 'U';
            moves += column + 1 < side ? "RL"[pair % 2] : 'D';
        }
    }
    moves.back() = 'L';
    return moves + std::string(side - 2, 'U');
}

}  // namespace

std::vector<Subject> solvedSubjects() {
    std::vector<Subject> subjects;
    for (const Board board : {Board{4, 6}, Board{100, 100}, Board{999, 999}, Board{10'000, 10'000}}) {
        subjects.push_back(
            subject("robot", board, [](Board size) { return test::robotFrom(size, middleOf(size)); }));
    }
    subjects.push_back(subject("impossible robot", {9'999, 9'999},
                               [](Board size) { return test::robotFrom(size, {3'700, 5'801}); }));
    subjects.push_back(subject("route", {10'000, 10'000}, [](Board size) {
        return test::routeBetween(size, {2'500, 2'500}, {5'000, 5'001});
    }));
    for (const Board board : {Board{8, 8}, Board{10'000, 10'000}}) {
        subjects.push_back(
            subject("king", board, [](Board size) { return test::kingTo(size, middleOf(size)); }));
    }
    for (const Board board : {Board{4, 6}, Board{4'096, 4'096}}) {
        subjects.push_back(
            subject("coaster", board, [](Board size) { return coasterOn(randomJoy(size, 1, 1, 999)); }));
    }
    subjects.push_back(
        subject("scattered floor", {300, 300}, [](Board size) { return walkableFloor(size, 1, 10); }));
    subjects.push_back(subject("warehouse", {2'046, 2'042}, [](Board size) {
        return Problem{Terrain(warehouseFloor(size, {2, 10})), {Cell{1, 1}}};
    }));
    return subjects;
}

Subject pastedZigzag() {
    return {"pasted zigzag 1,000 x 1,000", [] {
                const std::string moves = zigzagMoves(1'000);
                MemorySource source(moves);
                const DocumentState state = stateOf({test::robotFrom({1'000, 1'000}, {1, 1})});
                return reduce(state, intent::Check{*judgementsOf(state.answered(), nullptr, source, {})});
            }};
}

}  // namespace gw::bench
