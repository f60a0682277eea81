#include "check/findings.h"

#include "check/finding_parts.h"

namespace gw::findings {
namespace {

Mark outlined(Cell cell, Message label) {
    return {MarkStyle::Hint, {CellRect::of(cell)}, std::move(label)};
}

Message revisitSentence(const Replay& replay, Step move, std::optional<Step> visitedAt) {
    const Cell to = replay.target();
    if (to == replay.position()) {
        return Message::tr("Move %1 stays on %2: the same cell is given twice.").with(move, to);
    }
    if (replay.problem().ends.loop && replay.freeCells() == 2) {
        return Message::tr("Move %1 only goes back the way it came. A loop needs at least 4 cells.")
            .with(move);
    }
    if (replay.problem().ends.loop && to == replay.start()) {
        return Message::tr("Move %1 came back to the start %2 with %3 {cell|cells} still unvisited.")
            .with(move, to, replay.unvisitedCount());
    }
    if (visitedAt) {
        return Message::tr("Move %1 came back to %2, the cell of step %3 (visit %4).")
            .with(move, to, *visitedAt, *visitedAt + 1);
    }
    return Message::tr("Move %1 came back to %2, which was already visited.").with(move, to);
}

Finding obstructed(const Replay& replay, Message headline) {
    const Terrain& terrain = replay.problem().terrain;
    const Step move = replay.moves() + 1;
    const Cell from = replay.position();
    const Cell to = replay.target();
    switch (*terrain.obstacleBetween(from, to)) {
    case Obstacle::Edge:
        return wrong(std::move(headline),
                     Message::tr("Move %1 left the %2 × %3 board, from %4 to %5.")
                         .with(move, terrain.board().rows, terrain.board().columns, from, to),
                     {ringed(from, Message::tr("leaves here"))});
    case Obstacle::Blocked:
        return wrong(std::move(headline),
                     Message::tr("Move %1 went from %2 into the blocked cell %3.").with(move, from, to),
                     {ringed(to, Message::tr("blocked"))});
    case Obstacle::Wall:
        return wrong(std::move(headline),
                     Message::tr("Move %1 went through the wall between %2 and %3.").with(move, from, to),
                     {ringed(to, Message::tr("behind a wall"))});
    case Obstacle::Leap:
        break;
    }
    return wrong(std::move(headline),
                 (terrain.hasDiagonals()
                      ? Message::tr("Move %1, from %2 to %3, is not a king's move.")
                      : Message::tr("Move %1, from %2 to %3, is not one step up, down, left or right."))
                     .with(move, from, to),
                 {ringed(to, Message::tr("too far"))});
}

Finding wrongNumber(const Replay& replay, Message headline) {
    const Clues& clues = replay.problem().clues;
    const Step move = replay.moves() + 1;
    const Cell to = replay.target();
    const Clue next = clues.all()[replay.numbersPassed()];
    const int number = clues.numberAt(to);
    Message sentence =
        number == 0 ? Message::tr("Move %1 made %2 visit %3, but that number is on %4.")
                          .with(move, to, move + 1, next.cell)
        : clues.are(Numbering::Visits)
            ? Message::tr("Move %1 made %2 visit %3, but it is marked %4.").with(move, to, move + 1, number)
            : Message::tr("Move %1 reached the number %2 before the number %3.")
                  .with(move, number, next.number);
    return wrong(std::move(headline), std::move(sentence), {ringed(to, {})});
}

Finding unvisited(const Replay& replay, std::size_t mostRectangles) {
    const Count count = replay.unvisitedCount();
    Area area = replay.unvisited(mostRectangles);
    const Cell first{area.front().top, area.front().left};
    const Count marked = cellCount(area);
    Message sentence =
        count == 1 ? Message::tr("The walk stopped at %1 after %2 {move|moves} and left %3 unvisited.")
                         .with(replay.position(), replay.moves(), first)
                   : Message::tr(
                         "The walk stopped at %1 after %2 {move|moves} with %3 cells unvisited, the "
                         "first at %4.")
                         .with(replay.position(), replay.moves(), count, first);
    Message label =
        marked == count ? Message::tr("unvisited") : Message::tr("first %1 unvisited").with(marked);
    return wrong(Message::tr("%1 {cell|cells} unvisited").with(count), std::move(sentence),
                 {{MarkStyle::Lost, std::move(area), std::move(label)}});
}

Finding lessJoy(const Replay& replay, std::size_t mostRectangles) {
    const BestJoy best = bestJoyOf(replay.problem().joy);
    Finding finding =
        wrong(Message::tr("Joy %1 of a possible %2").with(replay.joy(), best.sum),
              Message::tr("The ride collects joy %1 where %2 is possible.").with(replay.joy(), best.sum),
              {{MarkStyle::Lost, replay.unvisited(mostRectangles), Message::tr("left out")}});
    if (best.leftOut) {
        finding.sentences.push_back(
            Message::tr(
                "It leaves out %1 {cell|cells}. The best ride leaves out only the cheapest dark cell, %2.")
                .with(replay.unvisitedCount(), *best.leftOut));
        finding.marks.push_back(outlined(*best.leftOut, Message::tr("cheapest dark")));
    } else {
        finding.sentences.push_back(
            Message::tr("It leaves out %1 {cell|cells}. With an odd side, a ride can visit them all.")
                .with(replay.unvisitedCount()));
    }
    return finding;
}

Finding rightWalk(const Replay& replay) {
    if (replay.problem().seeksJoy()) {
        return right(Message::tr("The ride collects joy %1, the most that is possible.").with(replay.joy()));
    }
    if (replay.moves() == 0) {
        return right(Message::tr("With one cell to visit, the walk has no moves."));
    }
    return right(Message::tr("The walk visits all %1 cells once each in %2 {move|moves} and ends at %3.")
                     .with(replay.freeCells(), replay.moves(), replay.position()));
}

/// What a cover of the same room costs that has this waste.
Message costWith(Price waste, const Replay& replay) {
    return inMoves(replay.merit().cost(replay.moves()) - replay.merit().waste() + waste);
}

Message costOfWalk(const Replay& replay) {
    return Message::tr(
               "The walk covers %1 {cell|cells} in %2 {move|moves} and %3 {turn|turns}, which cost %4.")
        .with(replay.visitedCount(), replay.moves(), replay.turns(),
              inMoves(replay.merit().cost(replay.moves())));
}

Message comparedWith(const Merit& own, const Replay& replay) {
    if (turnPriceOf(replay.problem().task) > 0) {
        return joined(costOfWalk(replay),
                      Message::tr("Gridwalk's own costs %1.").with(costWith(own.waste(), replay)));
    }
    const Count loss = replay.loss();
    if (replay.problem().mayRepeat()) {
        return Message::tr(
                   "The walk covers %1 {cell|cells} in %2 {move|moves}, with %3 {repeat|repeats}. "
                   "Gridwalk's own has %4 {repeat|repeats}, in %5 {move|moves}.")
            .with(replay.visitedCount(), replay.moves(), loss, own.loss, replay.moves() - loss + own.loss);
    }
    return Message::tr(
               "The walk visits %1 {cell|cells} and leaves out %2. Gridwalk's own visits %3 "
               "and leaves out %4.")
        .with(replay.visitedCount(), loss, own.cells, own.loss);
}

}  // namespace

Finding misstep(const Replay& replay, std::optional<Step> visitedAt) {
    const Step move = replay.moves() + 1;
    const Cell to = replay.target();
    Message headline = Message::tr("Wrong at move %1").with(move);
    switch (*replay.misstep()) {
    case Misstep::Obstructed:
        return obstructed(replay, std::move(headline));
    case Misstep::WrongNumber:
        return wrongNumber(replay, std::move(headline));
    case Misstep::TooLong:
        return wrong(std::move(headline),
                     Message::tr("The walk has more than %1 moves, which no floor of this size needs.")
                         .with(replay.moves()));
    case Misstep::AfterLoop:
        return wrong(
            std::move(headline),
            Message::tr("Move %1 goes on after the loop has closed on %2.").with(move, replay.position()),
            {ringed(replay.position(), Message::tr("closed here"))});
    case Misstep::Revisit:
    case Misstep::EarlyReturn:
        break;
    }
    return wrong(std::move(headline), revisitSentence(replay, move, visitedAt),
                 {ringed(to, Message::tr("again"))});
}

Finding ending(const Replay& replay, std::size_t mostRectangles) {
    const Cell last = replay.position();
    switch (replay.shortfall()) {
    case Shortfall::Unvisited:
        return unvisited(replay, mostRectangles);
    case Shortfall::WrongEnd:
        return wrong(
            Message::tr("Wrong end"),
            Message::tr("The walk ended on %1, but must end on %2.").with(last, *replay.problem().ends.end),
            {ringed(last, Message::tr("ended here")),
             outlined(*replay.problem().ends.end, Message::tr("must end here"))});
    case Shortfall::OpenLoop:
        return wrong(Message::tr("Not a loop"),
                     replay.freeCells() <= 2
                         ? Message::tr("A loop needs at least 4 cells, and this case has only %1.")
                               .with(replay.freeCells())
                         : Message::tr("The walk ended on %1 and did not come back to its start %2.")
                               .with(last, replay.start()),
                     {ringed(last, Message::tr("ended here"))});
    case Shortfall::LessJoy:
        return lessJoy(replay, mostRectangles);
    case Shortfall::None:
        break;
    }
    return rightWalk(replay);
}

std::optional<Finding> againstJury(const Replay& replay, const Merit& jury) {
    if (!jury.beats(replay.merit())) {
        return std::nullopt;
    }
    if (turnPriceOf(replay.problem().task) > 0 && jury.cells == replay.visitedCount()) {
        return wrong(Message::tr("A cheaper walk exists"),
                     joined(costOfWalk(replay),
                            Message::tr("The jury's answer costs %1.").with(costWith(jury.waste(), replay))));
    }
    return replay.problem().mayRepeat()
               ? wrong(Message::tr("A shorter walk exists"),
                       Message::tr("The walk covers %1 {cell|cells} with %2 {repeat|repeats}. The jury's "
                                   "answer covers %3 with %4.")
                           .with(replay.visitedCount(), replay.loss(), jury.cells, jury.loss))
               : wrong(Message::tr("A longer walk exists"),
                       Message::tr("The walk visits %1 {cell|cells}. The jury's answer visits %2.")
                           .with(replay.visitedCount(), jury.cells));
}

Finding againstPar(const Replay& replay, const Truth& par, std::size_t mostRectangles) {
    if (!par.merit) {
        return {
            Grade::Fail,
            Message::tr("Not judged"),
            {Message::tr("The walk keeps the rules, but Gridwalk has none of its own to compare it with.")}};
    }
    const Merit& own = *par.merit;
    const bool covers = replay.problem().mayRepeat();
    if (covers && replay.visitedCount() < own.cells) {
        return wrong(Message::tr("A larger room exists"),
                     Message::tr("The walk covers a room of %1 {cell|cells}, but the largest has %2.")
                         .with(replay.visitedCount(), own.cells));
    }
    const bool turnsCost = turnPriceOf(replay.problem().task) > 0;
    Message sentence = comparedWith(own, replay);
    const Price waste = replay.merit().waste();
    if (waste > own.waste()) {
        return covers ? wrong(turnsCost ? Message::tr("A cheaper walk exists")
                                        : Message::tr("A shorter walk exists"),
                              std::move(sentence))
                      : wrong(Message::tr("A longer walk exists"), std::move(sentence),
                              {{MarkStyle::Lost, replay.unvisited(mostRectangles), Message::tr("left out")}});
    }
    Finding finding = right(std::move(sentence));
    if (waste > own.leastWaste() && par.wasCutShort) {
        finding.grade = Grade::Fail;
        finding.headline = Message::tr("Not judged");
        finding.sentences.push_back(
            Message::tr("But Gridwalk's search was cut short. Give it a longer time limit."));
    } else if (waste > own.leastWaste()) {
        finding.sentences.push_back(
            Message::tr("The best is not proven: the bound is %1.")
                .with(turnsCost ? costWith(own.leastWaste(), replay) : Message::number(own.bound)));
    }
    return finding;
}

std::optional<Finding> wrongStart(const Problem& problem, Cell start) {
    if (mayStartAt(problem, start)) {
        return std::nullopt;
    }
    Finding finding = wrong(Message::tr("Wrong start"), {});
    if (problem.ends.start) {
        finding.sentences = {
            Message::tr("The walk starts on %1, but must start on %2.").with(start, *problem.ends.start)};
    } else if (problem.terrain.isFree(start)) {
        finding.sentences = {
            Message::tr("The walk cannot start on the number %1.").with(problem.clues.numberAt(start))};
    } else if (problem.board().contains(start)) {
        finding.sentences = {Message::tr("The start %1 is a blocked cell.").with(start)};
    } else {
        finding.sentences = {Message::tr("The start %1 is off the %2 × %3 board.")
                                 .with(start, problem.board().rows, problem.board().columns)};
    }
    if (problem.board().contains(start)) {
        finding.marks.push_back(ringed(start, Message::tr("starts here")));
    } else if (std::min(start.row, start.column) == 0) {
        finding.sentences.push_back(Message::tr("It looks counted from 0, but cells are counted from 1."));
    }
    return finding;
}

}  // namespace gw::findings
