#include "exhibit/readings.h"

#include <algorithm>
#include <array>

#include "lesson/puzzle_play.h"
#include "map/units.h"

namespace gw {

Message tallyAt(const Exhibit& exhibit, Step step) {
    if (exhibit.walk && exhibit.problem.seeksJoy()) {
        return exhibit.isVeiled() ? Message::tr("Joy: %1").with(exhibit.joyAt(step))
                                  : Message::tr("Joy: %1 of the best %2")
                                        .with(exhibit.joyAt(step), exhibit.measures.joy.bestTotal);
    }
    if (const RobotMap* const map = exhibit.problem.terrain.map(); exhibit.walk && map != nullptr) {
        const auto [metres, seconds] = driveOf(*map, exhibit.walk->walk(), step);
        return Message::tr("%1 · %2 m").with(clockTime(std::llround(seconds)), std::llround(metres));
    }
    if (exhibit.walk && exhibit.problem.mayRepeat()) {
        const std::vector<Step>& repeats = exhibit.measures.repeatSteps;
        return Message::tr("Repeats so far: %1")
            .with(std::ranges::upper_bound(repeats, step) - repeats.begin());
    }
    return {};
}

Message describeCell(const Exhibit& exhibit, Cell cell) {
    if (const RobotMap* const map = exhibit.problem.terrain.map()) {
        Message place = placeOf(map->inWorld(cell));
        if (exhibit.problem.terrain.isFree(cell)) {
            return place;
        }
        return (map->open.isFree(cell) ? Message::tr("%1 · no-go")
                                       : Message::tr("%1 · no room for the robot"))
            .with(place);
    }
    if (!exhibit.problem.terrain.isFree(cell)) {
        return Message::tr("%1 · blocked").with(cell);
    }
    Message place = exhibit.colouring() == Colouring::Hidden
                        ? Message::position(cell)
                        : Message::tr("%1 · %2").with(cell, nameOf(colourOf(cell)));
    if (exhibit.problem.seeksJoy()) {
        place = Message::tr("%1 · joy %2").with(place, exhibit.problem.joy[cell]);
    }
    if (const int number = exhibit.problem.clues.numberAt(cell); number > 0) {
        place = Message::tr("%1 · number %2").with(place, number);
    }
    for (const Cell other : exhibit.pieces().linkedTo(cell)) {
        place = Message::tr("%1 · linked to %2").with(place, other);
    }
    const std::array sides{Message::tr("%1 · wall above"), Message::tr("%1 · wall below"),
                           Message::tr("%1 · wall on the left"), Message::tr("%1 · wall on the right")};
    for (std::size_t at = 0; at < sides.size(); ++at) {
        place = exhibit.problem.terrain.has(Wall::beside(cell, straightDirections[at]))
                    ? Message(sides[at]).with(place)
                    : place;
    }
    if (!exhibit.walk || (exhibit.is<shown::OwnWalk>() && exhibit.problem.isPuzzle())) {
        return place;
    }
    if (const std::vector<Step> steps = exhibit.walk->stepsAt(cell, exhibit.problem.countsReturn());
        steps.size() > 1) {
        constexpr std::size_t mostListed = 12;
        std::string visits;
        for (const Step step : std::span(steps).first(std::min(steps.size(), mostListed))) {
            visits += (visits.empty() ? "" : " / ") + groupedDigits(step + 1);
        }
        return Message::tr("%1 · visits %2").with(place, visits + (steps.size() > mostListed ? " …" : ""));
    }
    if (const std::optional<Step> step = exhibit.walk->stepAt(cell)) {
        return Message::tr("%1 · step %2 (visit %3)").with(place, *step, *step + 1);
    }
    return Message::tr("%1 · not on the walk").with(place);
}

}  // namespace gw
