#include "exhibit/readings.h"

#include <algorithm>
#include <array>

namespace gw {

std::vector<Tally> talliesAt(const Exhibit& exhibit, Step step) {
    if (!exhibit.walk) {
        return {};
    }
    const auto tally = [](Message text, Count done, Count all, std::optional<Colour> colour = std::nullopt) {
        return Tally{std::move(text).with(done, all),
                     all > 0 ? static_cast<double>(done) / static_cast<double>(all) : 1, colour};
    };
    const Walk& walk = exhibit.walk->walk();
    const Count visited = std::min(Count{step} + 1, walk.visitCount());
    const ColourCounts all = exhibit.problem.terrain.freeColours();
    if (exhibit.problem.seeksJoy() && !exhibit.isVeiled()) {
        return {tally(Message::tr("Joy: %1 of the best %2"), exhibit.joyAt(step),
                      exhibit.measures.joy.bestTotal)};
    }
    if (exhibit.problem.mayRepeat()) {
        const Count repeats = std::ranges::upper_bound(exhibit.measures.repeatSteps, step) -
                              exhibit.measures.repeatSteps.begin();
        const Count visits = exhibit.problem.ends.loop ? visited : Count{step} + 1;
        const Count wanted = exhibit.answer() != nullptr && exhibit.answer()->merit()
                                 ? exhibit.answer()->merit()->cells
                                 : all.total();
        return {
            tally(Message::tr("%1 of %2 visited"), visits - repeats, wanted),
            tally(Message::tr("%1 of %2 repeats made"), repeats, std::ssize(exhibit.measures.repeatSteps))};
    }
    if (exhibit.problem.terrain.hasDiagonals() || exhibit.isVeiled()) {
        return {tally(Message::tr("%1 of %2 visited"), visited, all.total())};
    }
    const ColourCounts cleaned = alternating(colourOf(walk.start()), visited);
    return {tally(Message::tr("%1 of %2 dark cleaned"), cleaned.dark, all.dark, Colour::Dark),
            tally(Message::tr("%1 of %2 light cleaned"), cleaned.light, all.light, Colour::Light)};
}

Message describeCell(const Exhibit& exhibit, Cell cell) {
    if (!exhibit.problem.terrain.isFree(cell)) {
        return Message::tr("%1 · blocked").with(cell);
    }
    Message place = exhibit.isVeiled() ? Message::position(cell)
                                       : Message::tr("%1 · %2").with(cell, nameOf(colourOf(cell)));
    if (exhibit.problem.seeksJoy()) {
        place = Message::tr("%1 · joy %2").with(place, exhibit.problem.joy[cell]);
    }
    const std::array sides{Message::tr("%1 · wall above"), Message::tr("%1 · wall below"),
                           Message::tr("%1 · wall on the left"), Message::tr("%1 · wall on the right")};
    for (std::size_t at = 0; at < sides.size(); ++at) {
        place = exhibit.problem.terrain.has(Wall::beside(cell, straightDirections[at]))
                    ? Message(sides[at]).with(place)
                    : place;
    }
    if (!exhibit.walk) {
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
