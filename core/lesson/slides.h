#pragma once

#include <functional>

#include "lesson/rules.h"
#include "model/lesson.h"

namespace gw {

// Numbers for a sentence, each with what it counts.

/// Every cell of the area must be free.
Message counted(Area area);
Message counted(const Problem& problem, Count cells, std::optional<Colour> colour = std::nullopt);
/// A number that belongs to these cells, such as their joy or their ways.
Message figureOf(Count number, Area area);
Message placesOnRibbon(Count places, std::optional<Colour> colour = std::nullopt);
Message emptyPlaces(Count places);
Message movesOf(const Walk& walk);

/// `interest` and the cells round it, at least `side` across where the board is.
CellRect closeUpOf(Board board, CellRect interest, int side);
/// Where to look for `interest` to be large enough to see. Nothing on a board that is small enough as it is.
std::optional<CellRect> focusOn(Board board, CellRect interest);
/// From the cell to each free cell beside it.
std::vector<Way> waysFrom(const Problem& problem, Cell cell, WayStyle style = WayStyle::Open);

/// "Can it clean every cell?"
Message questionAbout(const Problem& problem);
/// What is given, and no word of the answer.
Message taskOf(const Problem& problem);
/// What its numbers ask of a walk.
Message ruleOfNumbers(const Problem& problem);
/// Which moves are allowed.
Message movesAllowed(const Problem& problem);
Message wallRule();
/// Why a cell of this colour is not an end, given the ends that are known. That must be so.
Message whyNoEnd(const Problem& problem, Colour colour, const std::vector<Cell>& ends);

Lesson drawnOn(const Problem& problem, Lesson slides);
/// The task and its rules, with nothing of the answer.
Slide taskSlide(const Problem& problem);
/// The rule, beside the picture that the lesson has arrived at.
Slide ruleSlide(Slide last, Rule rule);
/// The task, these slides, and the rule, which is the problem's own unless another is given.
Lesson lessonFrom(const Problem& problem, Lesson slides, Rule rule = {});
void extend(Lesson& lesson, Lesson more);

/// The task, the slides that `build` draws, the whole walk and the problem's rule. On a board one cell wide
/// there is nothing to build.
Lesson lessonOnWalk(const Problem& problem, const Walk& walk, const std::function<Lesson()>& build);
Slide wholeWalkSlide(const Problem& problem, const Walk& walk);

}  // namespace gw
