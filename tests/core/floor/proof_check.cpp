#include "floor/proof_check.h"

#include <algorithm>
#include <vector>

#include "support/cases.h"
#include "support/every_problem.h"
#include "support/naive_walk.h"

namespace gw::test {
namespace {

using Cells = std::vector<Cell>;

bool holds(const Cells& cells, Cell cell) {
    return std::ranges::find(cells, cell) != cells.end();
}

std::vector<Cells> marked(const Explanation& explanation, MarkStyle style) {
    std::vector<Cells> sets;
    for (const Mark& mark : explanation.marks) {
        if (mark.style == style) {
            sets.push_back(cellsOf(mark.area));
        }
    }
    return sets;
}

class Referee {
public:
    explicit Referee(const Problem& floor) : floor_(floor), board_(floor.board()) {
        free_ = cellsOf(board_.bounds());
        std::erase_if(free_, [&](Cell cell) { return !isFree(cell); });
    }

    const Cells& freeCells() const { return free_; }
    bool isFree(Cell cell) const { return board_.contains(cell) && floor_.terrain.isFree(cell); }
    bool isChosen(Cell cell) const {
        return !floor_.ends.loop && (floor_.ends.start == cell || floor_.ends.end == cell);
    }
    int freeEnds() const {
        return floor_.ends.loop ? 0 : (floor_.ends.start ? 0 : 1) + (floor_.ends.end ? 0 : 1);
    }
    bool endsCoincide() const {
        return floor_.ends.start && floor_.ends.start == floor_.ends.end && free_.size() > 1;
    }

    Cells neighbours(Cell cell) const {
        Cells cells{{cell.row - 1, cell.column},
                    {cell.row + 1, cell.column},
                    {cell.row, cell.column - 1},
                    {cell.row, cell.column + 1}};
        std::erase_if(cells, [&](Cell other) { return !mayStep(floor_, cell, other); });
        return cells;
    }

    /// The free cells outside `part` that touch it.
    Cells rimOf(const Cells& part) const {
        Cells rim;
        for (const Cell cell : part) {
            for (const Cell other : neighbours(cell)) {
                if (!holds(part, other) && !holds(rim, other)) {
                    rim.push_back(other);
                }
            }
        }
        return rim;
    }

    std::vector<Cells> roomsWithout(std::optional<Cell> removed) const {
        std::vector<Cells> rooms;
        std::vector<bool> seen(board_.cellCount());
        const auto isNew = [&](Cell cell) {
            const bool fresh = cell != removed && !seen[board_.indexOf(cell)];
            seen[board_.indexOf(cell)] = true;
            return fresh;
        };
        for (const Cell first : free_) {
            if (isNew(first)) {
                Cells& room = rooms.emplace_back(1, first);
                for (std::size_t index = 0; index < room.size(); ++index) {
                    std::ranges::copy_if(neighbours(room[index]), std::back_inserter(room), isNew);
                }
            }
        }
        return rooms;
    }

    bool isDeadEnd(Cell cell) const { return neighbours(cell).size() == 1 && !isChosen(cell); }
    bool lacksChosenEnd(const Cells& part) const {
        return std::ranges::none_of(part, [&](Cell cell) { return isChosen(cell); });
    }

    /// The most free ends that can have this colour, trying each colour for the first cell; -1 when no
    /// walk has the floor's colours.
    int mostFreeEnds(Colour colour) const {
        const Count size = std::ssize(free_);
        int most = -1;
        for (const Colour first : {Colour::Light, Colour::Dark}) {
            const Colour last = size % 2 == 1 ? first : opposite(first);
            const bool countsFit = std::ranges::count(free_, first, colourOf) == (size + 1) / 2;
            const bool endsFit = floor_.ends.loop
                                     ? first != last
                                     : (!floor_.ends.start || colourOf(*floor_.ends.start) == first) &&
                                           (!floor_.ends.end || colourOf(*floor_.ends.end) == last);
            if (countsFit && endsFit) {
                const int ends = (!floor_.ends.start && first == colour ? 1 : 0) +
                                 (!floor_.ends.end && last == colour ? 1 : 0);
                most = std::max(most, floor_.ends.loop ? 0 : ends);
            }
        }
        return most;
    }

private:
    const Problem& floor_;
    Board board_;
    Cells free_;
};

bool provesCut(const Referee& referee, const Cells& doors, const std::vector<Cells>& parts) {
    Cells all;
    for (const Cells& part : parts) {
        const Cells rim = referee.rimOf(part);
        const bool hasOutside = part.size() + 1 < referee.freeCells().size();
        if (rim.size() != 1 || !holds(doors, rim.front()) || !referee.lacksChosenEnd(part) || !hasOutside ||
            std::ranges::any_of(part, [&](Cell cell) { return holds(all, cell); })) {
            return false;
        }
        all.insert(all.end(), part.begin(), part.end());
    }
    return std::ssize(parts) > referee.freeEnds();
}

bool provesColour(const Referee& referee, const Explanation& explanation) {
    const ColourCounts present{std::ranges::count(referee.freeCells(), Colour::Light, colourOf),
                               std::ranges::count(referee.freeCells(), Colour::Dark, colourOf)};
    return referee.mostFreeEnds(Colour::Light) < 0 && explanation.colours &&
           explanation.colours->present == present && explanation.colours->needed != present;
}

}  // namespace

bool marksProve(const Problem& floor, ReasonKind kind, const Explanation& explanation) {
    const Referee referee(floor);
    if (kind == ReasonKind::Colour) {
        return provesColour(referee, explanation);
    }
    const bool allFree = std::ranges::all_of(explanation.marks, [&](const Mark& mark) {
        return !mark.area.empty() &&
               std::ranges::all_of(cellsOf(mark.area), [&](Cell cell) { return referee.isFree(cell); });
    });
    const std::vector<Cells> rings = marked(explanation, MarkStyle::Culprit);
    if (!allFree || rings.size() != 1) {
        return false;
    }
    const Cells& ringed = rings.front();
    const std::vector<Cells> hatched = marked(explanation, MarkStyle::Lost);
    const std::vector<Cells> dotted = marked(explanation, MarkStyle::Other);
    switch (kind) {
    case ReasonKind::SameCell:
        return referee.endsCoincide() && ringed == Cells{*floor.ends.start};
    case ReasonKind::Disconnected:
        return hatched.size() == 1 && referee.rimOf(hatched[0]).empty() && !holds(hatched[0], ringed[0]);
    case ReasonKind::DeadEnds:
        return std::ssize(ringed) > referee.freeEnds() &&
               std::ranges::all_of(ringed, [&](Cell cell) { return referee.isDeadEnd(cell); });
    case ReasonKind::Cut:
        return provesCut(referee, ringed, hatched);
    case ReasonKind::Region: {
        const StepCounts steps = stepsOfRegion(floor, explanation);
        return std::ranges::count(ringed, colourOf(ringed[0]), colourOf) == std::ssize(ringed) &&
               dotted.size() == 1 && std::ranges::is_permutation(dotted[0], referee.rimOf(ringed)) &&
               steps.needed > steps.offered;
    }
    default:
        return false;
    }
}

std::optional<ReasonKind> simplestPlainReason(const Problem& floor) {
    const Referee referee(floor);
    const Cells& cells = referee.freeCells();
    const auto cuts = [&](Cell door) {
        const std::vector<Cells> rooms = referee.roomsWithout(door);
        const auto needsEnd = [&](const Cells& room) { return referee.lacksChosenEnd(room); };
        return rooms.size() > 1 && std::ranges::count_if(rooms, needsEnd) > referee.freeEnds();
    };
    if (referee.endsCoincide()) {
        return ReasonKind::SameCell;
    }
    if (referee.roomsWithout(std::nullopt).size() > 1) {
        return ReasonKind::Disconnected;
    }
    if (referee.mostFreeEnds(Colour::Light) < 0) {
        return ReasonKind::Colour;
    }
    if (std::ranges::count_if(cells, [&](Cell cell) { return referee.isDeadEnd(cell); }) >
        referee.freeEnds()) {
        return ReasonKind::DeadEnds;
    }
    return std::ranges::any_of(cells, cuts) ? std::optional(ReasonKind::Cut) : std::nullopt;
}

StepCounts stepsOfRegion(const Problem& floor, const Explanation& explanation) {
    const Referee referee(floor);
    const Cells ringed = marked(explanation, MarkStyle::Culprit).front();
    const auto stepsAt = [&](Cell cell) -> Count { return referee.isChosen(cell) ? 1 : 2; };
    StepCounts steps{.needed = -referee.mostFreeEnds(colourOf(ringed.front()))};
    for (const Cell cell : ringed) {
        steps.needed += stepsAt(cell);
    }
    for (const Cell cell : referee.rimOf(ringed)) {
        const auto isRinged = [&](Cell other) { return holds(ringed, other); };
        steps.offered +=
            std::min<Count>(stepsAt(cell), std::ranges::count_if(referee.neighbours(cell), isRinged));
    }
    return steps;
}

}  // namespace gw::test
