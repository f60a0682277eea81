#include "lesson/rules.h"

namespace gw {
namespace {

Rule ruleOfFloors() {
    return {Message::tr(
                "With blocked cells or walls, the colours must still fit, but that is not always enough."),
            Message::tr("No quick test is known for every floor. Sometimes only a search can tell.")};
}

Rule ruleOfPlainBoard(const Problem& problem) {
    const Ends& ends = problem.ends;
    if (ends.loop) {
        return {
            Message::tr("A board has a loop through every cell if its number of cells is even, and it has at "
                        "least two rows and two columns. No other board has one.")};
    }
    if (problem.board().isStrip()) {
        return {Message::tr(
            "On a board one cell wide, a walk over every cell must run from one tip to the other.")};
    }
    if (ends.anyFree()) {
        Rule rule{Message::tr("Take a board of at least two rows and two columns."),
                  Message::tr("With an even number of cells, every start works.")};
        // Whoever has yet to meet an odd board can still find this out.
        if (problem.board().cellCount() % 2 == 1) {
            rule.push_back(
                Message::tr("With an odd number, just the light starts work, where row + column is even."));
        }
        if (ends.end) {
            rule.push_back(Message::tr("The same goes for a chosen end."));
        }
        return rule;
    }
    if (problem.terrain.hasDiagonals()) {
        return {
            Message::tr("With at least two rows and two columns, a king that starts in a corner can finish "
                        "on any other cell. It needs one diagonal move at most.")};
    }
    return {Message::tr("An even number of cells needs one light end and one dark."),
            Message::tr("An odd number needs two different light ends."),
            Message::tr("With at least four rows and four columns, that is always enough."),
            Message::tr("The top left corner counts as light.")};
}

}  // namespace

Rule ruleOf(const Problem& problem) {
    if (problem.seeksJoy()) {
        return {Message::tr("If the number of rows or of columns is odd, the best ride takes in every cell."),
                Message::tr("If both are even, it takes in every cell but the cheapest dark one.")};
    }
    if (turnCostOf(problem.task) > 0) {
        return {
            Message::tr("If turns cost too, the best walk has the least cost in all. It may repeat cells to "
                        "save turns.")};
    }
    if (problem.mayRepeat()) {
        return {
            Message::tr("If cells may repeat, the robot can clean every cell in reach. Each repeat costs a "
                        "move, so the best walk has the fewest repeats.")};
    }
    if (problem.mayLeaveOut()) {
        return {
            Message::tr("Every move changes colour, so a walk holds at most one more cell of one colour than "
                        "of the other. Any beyond that are left out. Dead ends can cost more.")};
    }
    return problem.isBare() ? ruleOfPlainBoard(problem) : (problem.clues ? ruleOfPuzzles() : ruleOfFloors());
}

Rule ruleOfPuzzles() {
    return {Message::tr("Each cell needs two ways, and an end needs one. Look for a cell that has no more "
                        "than it needs."),
            Message::tr("If there is none, suppose a way, and see whether that breaks a rule.")};
}

Rule ruleOf(const Problem& problem, const Reason& reason) {
    if (problem.isBare() && reason.kind != ReasonKind::SameCell) {
        return ruleOf(problem);
    }
    const Message twoEnds = Message::tr("A walk has just two ends, and a loop has none.");
    switch (reason.kind) {
    case ReasonKind::SameCell:
        return {Message::tr(
            "A walk that enters no cell twice cannot finish where it began, unless it never moves.")};
    case ReasonKind::Colour:
        return {
            Message::tr("A loop, or a walk with one end of each colour, holds as many light cells as dark."),
            Message::tr("A walk with both ends on one colour holds one more of that colour.")};
    case ReasonKind::Disconnected:
        return {Message::tr("If the free cells fall into separate rooms, no walk can visit them all.")};
    case ReasonKind::DeadEnds:
        return {Message::tr("A cell with just one neighbour must be an end of the walk."), twoEnds};
    case ReasonKind::Cut:
        return {Message::tr("A room whose only door is one cell must hold an end of the walk."), twoEnds};
    case ReasonKind::Region:
        return {
            Message::tr("Pick any cells of one colour. If they need more ways in and out than their "
                        "neighbours can give, there is no walk.")};
    case ReasonKind::Parity:
        return {
            Message::tr("On any walk, the odd visits are on one colour, and the even visits on the other.")};
    case ReasonKind::Distance:
        return {Message::tr("Two visit numbers can be no more moves apart than they differ by.")};
    case ReasonKind::Numbers:
    case ReasonKind::Narrow:
    case ReasonKind::Search:
        break;
    }
    if (reason.forced || (reason.refutation && !reason.refutation->chain.empty())) {
        return {
            Message::tr("A cell that is not an end, and has just two ways left, must take both. If such "
                        "forced moves break a rule, there is no walk.")};
    }
    return problem.clues ? ruleOfPuzzles() : ruleOfFloors();
}

}  // namespace gw
