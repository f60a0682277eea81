#pragma once

#include <functional>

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
Message wallRule();

Lesson drawnOn(const Problem& problem, Lesson slides);
/// The task on a plain board, and then these slides.
Lesson lessonFrom(const Problem& problem, Lesson slides);
void extend(Lesson& lesson, Lesson more);

/// The task, the slides that `build` draws, and the whole walk. On a board one cell wide there is nothing to
/// build.
Lesson lessonOnWalk(const Problem& problem, const Walk& walk, const std::function<Lesson()>& build);
Slide wholeWalkSlide(const Problem& problem, const Walk& walk);

}  // namespace gw
