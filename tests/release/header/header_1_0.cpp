// Uses every name in release 1.0's header, as a program written against it may. It is never changed.
#include <gridwalk/gridwalk.h>

#include <iostream>

namespace {

using gridwalk::Cell;
using gridwalk::Grade;
using gridwalk::Verdict;
using namespace std::chrono_literals;

constexpr const char* shelfFloor = "S...\n.##.\n....\n";

int broken = 0;

void expect(bool holds, const char* promise) {
    if (!holds) {
        std::cerr << "Broken: " << promise << '\n';
        ++broken;
    }
}

template <typename Exception, typename Call>
bool throws(const Call& call) {
    try {
        call();
    } catch (const Exception& exception) {
        return *exception.what() != '\0';
    }
    return false;
}

void useSolutions() {
    const std::vector<gridwalk::Solution> both = gridwalk::solve("robot", "2\n1 3 1 3\n1 3 1 2\n");
    const gridwalk::Solution& walk = both.at(0);
    expect(walk.verdict() == Verdict::Solved && walk.output() == "LL\n", "a walk and its output");
    expect(walk.moveCount() == 2 && walk.reasons().empty(), "a walk has moves and no reasons");
    const auto [row, column] = walk.cellAt(1);
    expect(row == 1 && column == 2 && walk.cellAt(2) == Cell{}, "the cell of a step");
    expect(throws<std::out_of_range>([&] { walk.cellAt(3); }), "a step past the end throws");

    const gridwalk::Solution& none = both.at(1);
    expect(none.verdict() == Verdict::Impossible && none.output() == "IMPOSSIBLE\n", "no walk");
    expect(none.moveCount() == 0 && none.reasons() == std::vector<std::string>{"colour", "cut"}, "reasons");
    expect(none.explanation().ends_with('\n'), "an explanation is whole lines");

    expect(gridwalk::solve("route", "1 2 1 1 1 2").at(0).output() == "YES\nR\n", "route");
    expect(gridwalk::solve("coaster", "2 2 2 1 3 4").at(0).output() == "DR\n", "coaster");
    expect(gridwalk::solve("king", "2 1 2 1").at(0).output() == "1 1\n2 1\n", "king");
}

void useOptions() {
    const gridwalk::Options inOrder{false, Cell{2, 2}, Cell{.row = 1, .column = 1}, 5s};
    expect(gridwalk::solve("floor", ".#\n..\n", inOrder).at(0).output() == "LU\n", "options in order");
    expect(gridwalk::solve("robot", "2 2 1 1", {.loop = true}).at(0).moveCount() == 4, "a loop");
    expect(gridwalk::solve("floor", shelfFloor, {.timeLimit = 0s}).at(0).verdict() == Verdict::Undecided,
           "no time is Undecided");
    const gridwalk::Options usual;
    expect(!usual.loop && !usual.start && !usual.end && usual.timeLimit == 10s, "the defaults");
}

void useJudgements() {
    const std::vector<gridwalk::Judgement> three =
        gridwalk::check("robot", "3 2 2 1 1 2 2 1 1 2 2 1 1", "DRU DD dru");
    expect(three.at(0).grade == Grade::Accepted && three.at(1).grade == Grade::WrongAnswer &&
               three.at(2).grade == Grade::WrongFormat && !three.at(1).message.empty(),
           "a judgement for each case");
    expect(
        gridwalk::check("floor", shelfFloor, "IMPOSSIBLE", {.timeLimit = 0s}).at(0).grade == Grade::Undecided,
        "an undecided floor is not judged");
}

void useErrors() {
    using gridwalk::InputError;
    expect(throws<InputError>([] { gridwalk::solve("queen", "1 1 1 1"); }), "an unknown problem");
    expect(throws<std::runtime_error>([] { gridwalk::check("robot", "2 2 0 1", ""); }), "bad input");
    expect(throws<InputError>([] { gridwalk::solve("king", "2 2 2 2", {.loop = true}); }), "a bad option");
}

}  // namespace

int main() {
    try {
        useSolutions();
        useOptions();
        useJudgements();
        useErrors();
    } catch (...) {
        expect(false, "nothing else throws");
    }
    return broken;
}
