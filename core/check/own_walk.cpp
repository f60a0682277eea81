// Wrong colours are never a warning here: noticing them is left to whoever walks.

#include "check/own_walk.h"

#include <algorithm>
#include <numeric>

#include "check/own_walk_cells.h"
#include "check/replay.h"

namespace gw {
namespace {

/// On a large rough floor, more than this would take longer to paint than a key press may.
constexpr std::size_t mostMarkedRects = 20'000;

Explanation remark(Tone tone, Message headline, Message sentence) {
    return {.tone = tone, .headline = std::move(headline), .argument = {std::move(sentence)}};
}

Explanation marked(Explanation explanation, MarkStyle style, Area area) {
    if (!area.empty() && area.size() <= mostMarkedRects) {
        explanation.marks.push_back({style, std::move(area)});
    }
    return explanation;
}

Explanation ringed(Explanation explanation, Cell cell) {
    return marked(std::move(explanation), MarkStyle::Culprit, {CellRect::of(cell)});
}

Count joyIn(const JoyTable& joy, const Area& area) {
    Count sum = 0;
    for (const CellRect& rect : area) {
        for (int row = rect.top; row <= rect.bottom; ++row) {
            const std::span<const Joy> values = joy.row(row).subspan(rect.left - 1, rect.columns());
            sum = std::accumulate(values.begin(), values.end(), sum);
        }
    }
    return sum;
}

/// What even the best ride misses.
Count unavoidableLoss(const JoyTable& joy) {
    const std::optional<Cell> leftOut = bestJoyOf(joy).leftOut;
    return leftOut ? joy[*leftOut] : 0;
}

class Assessment {
public:
    Assessment(const Problem& problem, const Walk& walk)
        : problem_(problem), walk_(walk), unvisited_(problem, walk), left_(unvisited_.colours().total()) {}

    Explanation ofCovering() const {
        if (left_ == 0) {
            return everyCellVisited();
        }
        Explanation result =
            firstOf({&Assessment::stuck, &Assessment::endReachedEarly, &Assessment::endSealedOff,
                     &Assessment::cellsCutOff, &Assessment::tooManyDeadEnds},
                    Message::tr("No cell is cut off so far."));
        if (!problem_.terrain.hasDiagonals()) {
            result.conclusion = {Message::tr("Still to visit: %1 light, %2 dark.")
                                     .with(unvisited_.colours().light, unvisited_.colours().dark)};
        }
        return result;
    }

    Explanation ofRide() const {
        if (walk_.end() == *problem_.ends.end) {
            return rideFinished();
        }
        if (!unvisited_.contains(*problem_.ends.end)) {
            return ringed(remark(Tone::Bad, Message::tr("Past the end"),
                                 Message::tr("The ride must stop on %1, and cannot come back to it.")
                                     .with(*problem_.ends.end)),
                          *problem_.ends.end);
        }
        return firstOf({&Assessment::stuck, &Assessment::endSealedOff, &Assessment::joyLost},
                       Message::tr("The way to %1 is still open.").with(*problem_.ends.end));
    }

private:
    using Trouble = std::optional<Explanation> (Assessment::*)() const;

    /// Each may assume that those before it found nothing.
    Explanation firstOf(std::initializer_list<Trouble> troubles, Message otherwise) const {
        for (const Trouble trouble : troubles) {
            if (std::optional<Explanation> explanation = (this->*trouble)()) {
                return std::move(*explanation);
            }
        }
        return goingOn(std::move(otherwise));
    }

    Explanation goingOn(Message sentence) const {
        return remark(Tone::Neutral,
                      Message::tr("%1 of %2 cells").with(walk_.visitCount(), walk_.visitCount() + left_),
                      std::move(sentence));
    }

    Explanation everyCellVisited() const {
        if (problem_.ends.end && walk_.end() != *problem_.ends.end) {
            return ringed(
                remark(Tone::Bad, Message::tr("Wrong end"),
                       Message::tr("Every cell is visited, but the walk ends on %1 and must end on %2.")
                           .with(walk_.end(), *problem_.ends.end)),
                *problem_.ends.end);
        }
        if (!problem_.ends.loop || walk_.isLoop()) {
            return remark(
                Tone::Good, Message::tr("You did it"),
                Message::tr("Your walk visits every cell once, in %1 {move|moves}.").with(walk_.moveCount()));
        }
        if (!misstepOf(problem_, {walk_.start(), walk_.end(), walk_.moveCount(), left_}, walk_.start(),
                       true)) {
            return goingOn(Message::tr("One more move, back to %1, closes the loop.").with(walk_.start()));
        }
        return ringed(
            remark(
                Tone::Bad, Message::tr("No way home"),
                Message::tr("Every cell is visited, but no new move leads back to %1.").with(walk_.start())),
            walk_.start());
    }

    std::optional<Explanation> stuck() const {
        if (unvisited_.touches(walk_.end()) && !walk_.isLoop()) {
            return std::nullopt;
        }
        Message why =
            walk_.isLoop()
                ? Message::tr("The loop closed on %1 with %2 {cell|cells} still to visit.")
                : Message::tr("No move is left from %1, and %2 {cell is|cells are} still unvisited.");
        return marked(remark(Tone::Bad, Message::tr("Stuck"), std::move(why).with(walk_.end(), left_)),
                      MarkStyle::Lost, unvisited_.areaWithout());
    }

    std::optional<Explanation> endReachedEarly() const {
        if (!problem_.ends.end || unvisited_.contains(*problem_.ends.end)) {
            return std::nullopt;
        }
        return ringed(
            remark(Tone::Warning, Message::tr("At the end too early"),
                   Message::tr(
                       "The end %1 must come last, but it is used up with %2 {cell|cells} still to visit.")
                       .with(*problem_.ends.end, left_)),
            *problem_.ends.end);
    }

    std::optional<Explanation> endSealedOff() const {
        const bool sealed = problem_.ends.loop
                                ? !unvisited_.touches(walk_.start())
                                : problem_.ends.end && !unvisited_.parts()[likeliestPart()].besideHead;
        if (!sealed) {
            return std::nullopt;
        }
        const Cell end = problem_.ends.end.value_or(walk_.start());
        return ringed(
            remark(Tone::Warning, Message::tr("The end is sealed off"),
                   Message::tr("The walk must finish on %1, but no way leads there any more.").with(end)),
            end);
    }

    /// The part with the end in it, or else the largest within reach.
    int likeliestPart() const {
        const auto parts = unvisited_.parts();
        const auto rank = [](const UnvisitedCells::Part& part) {
            return std::tuple(part.holdsEnd, part.besideHead, part.cells);
        };
        return static_cast<int>(std::ranges::max_element(parts, {}, rank) - parts.begin());
    }

    std::optional<Explanation> cellsCutOff() const {
        if (unvisited_.parts().size() == 1) {
            return std::nullopt;
        }
        const int kept = likeliestPart();
        return marked(
            remark(Tone::Warning, Message::tr("Cells cut off"),
                   Message::tr("The unvisited cells lie in %1 separate parts, and the walk can finish only "
                               "one. That cuts off %2 {cell|cells}.")
                       .with(std::ssize(unvisited_.parts()), left_ - unvisited_.parts()[kept].cells)),
            MarkStyle::Lost, unvisited_.areaWithout(kept));
    }

    /// The chosen end is no trouble as a dead end, so it is not among them.
    std::vector<Cell> deadEnds() const {
        const std::array doors{walk_.end(), problem_.ends.loop ? walk_.start() : walk_.end()};
        std::vector<Cell> cells = unvisited_.deadEnds(doors);
        std::erase_if(cells, [&](Cell cell) { return cell == problem_.ends.end; });
        return cells;
    }

    std::optional<Explanation> tooManyDeadEnds() const {
        std::vector<Cell> cells = deadEnds();
        const bool endIsFree = !problem_.ends.end && !problem_.ends.loop;
        if (cells.size() <= (endIsFree ? 1U : 0U)) {
            return std::nullopt;
        }
        Message why =
            endIsFree
                ? Message::tr(
                      "%1 cells have a way in but no way out. The walk can finish in only one of them.")
                      .with(std::ssize(cells))
                : Message::tr(
                      "%1 {cell has|cells have} a way in but no way out, and the walk must finish on %2.")
                      .with(std::ssize(cells), problem_.ends.end.value_or(walk_.start()));
        return marked(remark(Tone::Warning, Message::tr("Too many dead ends"), std::move(why)),
                      MarkStyle::Culprit, areaOf(std::move(cells)));
    }

    std::optional<Explanation> joyLost() const {
        Area lost = unvisited_.areaWithout(likeliestPart());
        for (const Cell cell : deadEnds()) {
            if (unvisited_.parts()[unvisited_.partAt(cell)].holdsEnd) {
                lost.push_back(CellRect::of(cell));
            }
        }
        const Count loss = joyIn(problem_.joy, lost);
        const Count allowed = loss > 0 ? unavoidableLoss(problem_.joy) : 0;
        if (loss <= allowed) {
            return std::nullopt;
        }
        Explanation explanation = remark(
            Tone::Warning, Message::tr("Joy lost"),
            Message::tr("The ride can no longer take in %1 {cell|cells} worth %2. The best ride misses %3.")
                .with(cellCount(lost), loss, allowed));
        return marked(std::move(explanation), MarkStyle::Lost, std::move(lost));
    }

    Explanation rideFinished() const {
        const Area missed = unvisited_.areaWithout();
        const Count joy = joyIn(problem_.joy, {problem_.board().bounds()}) - joyIn(problem_.joy, missed);
        const Count best = bestJoyOf(problem_.joy).sum;
        if (joy == best) {
            return remark(Tone::Good, Message::tr("You did it"),
                          Message::tr("Your ride collects %1, and no ride collects more.").with(joy));
        }
        return marked(
            remark(Tone::Bad, Message::tr("Not the best ride"),
                   Message::tr("Your ride collects %1, where %2 is possible. It leaves out %3 {cell|cells}.")
                       .with(joy, best, left_)),
            MarkStyle::Lost, missed);
    }

    const Problem& problem_;
    const Walk& walk_;
    UnvisitedCells unvisited_;
    Count left_;
};

}  // namespace

Explanation assessOwnWalk(const Problem& problem, const Walk& walk) {
    const Assessment assessment(problem, walk);
    return problem.seeksJoy() ? assessment.ofRide() : assessment.ofCovering();
}

}  // namespace gw
