#include "engines/sweep/frontier.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>

#include "model/prefetch.h"

namespace gw::floors {
namespace {

CellRect boundsOfFreeCells(const Problem& problem) {
    std::optional<CellRect> bounds;
    for (Count index = 0; !problem.terrain.isPlain() && index < problem.board().cellCount(); ++index) {
        if (const Cell cell = problem.board().cellAt(index); problem.terrain.isFree(cell)) {
            bounds = bounds.value_or(CellRect::of(cell)).united(CellRect::of(cell));
        }
    }
    return bounds.value_or(problem.board().bounds());
}

std::size_t slotOf(Plugs state, unsigned shift) {
    return (state * 0x9e37'79b9'7f4a'7c15U) >> shift;
}

/// The low bit of each place in the half of the frontier that the cell at `place` does not touch.
Plugs halfAwayFrom(int place, int width) {
    const auto placesUpTo = [](int last) {
        return Plugs{0x5555'5555'5555'5555U} >> (2U * (widestSweep - last));
    };
    return place < width / 2 ? placesUpTo(width) & ~placesUpTo(width / 2) : placesUpTo(width / 2) >> 2U;
}

}  // namespace

Frontier::Frontier(const Problem& problem, Deadline& deadline)
    : problem_(problem),
      deadline_(deadline),
      bounds_(boundsOfFreeCells(problem)),
      transposed_(bounds_.columns() > bounds_.rows()),
      lines_(std::max(bounds_.rows(), bounds_.columns())),
      width_(std::min(bounds_.rows(), bounds_.columns())),
      now_(1),
      states_(now_),
      next_(1) {
    const ColourCounts colours = problem.terrain.freeColours();
    cellsLeft_ = colours.total();
    const bool isBare = cellsLeft_ == bounds_.cellCount() && !problem.terrain.hasWalls();
    // On a bare rectangle, it is known beforehand that these widths have too many states.
    if (width_ > (!isBare ? widestSweep : (problem.ends.loop ? 18 : 15))) {
        throw TooWide{};
    }
    isSymmetric_ = isBare && problem.ends.chosen().empty();
    freeEnds_ = {1 + colours.light - colours.dark, 1 + colours.dark - colours.light};
    for (const Cell end : problem.ends.chosen()) {
        --freeEnds_.of(colourOf(end));
    }
}

Spot Frontier::spotAt(int line, int place) {
    const bool isLast = --cellsLeft_ == 0;
    const Cell cell = cellAt(line, place);
    const bool isWhole = !problem_.mayLeaveOut();
    const bool mayBeFreeEnd = problem_.ends.anyFree() && (!isWhole || freeEnds_.of(colourOf(cell)) > 0);
    const Spot spot{.shift = 2U * place,
                    .mayGoDown = !problem_.terrain.obstacleBetween(cell, cellAt(line + 1, place)),
                    .mayGoRight = !problem_.terrain.obstacleBetween(cell, cellAt(line, place + 1)),
                    .mustEnd = problem_.ends.isChosen(cell),
                    .mostLoose = mayBeFreeEnd ? static_cast<int>(freeEnds_.total()) + chosenEndsPassed_ : 0,
                    .closesLoop = (isLast || !isWhole) && problem_.ends.loop,
                    .closesPath = (isLast || !isWhole) && !problem_.ends.loop,
                    .mayBeLeftOut = cell != problem_.ends.start && cell != problem_.ends.end,
                    .isLast = isLast};
    chosenEndsPassed_ += spot.mustEnd ? 1 : 0;
    return spot;
}

template <typename WaysOn>
[[gnu::flatten]] void Frontier::pass(Cell cell, unsigned shift, Plugs farPlaces, const WaysOn& forEachWay,
                                     StateTally& tally) {
    reached_ = 0;
    constexpr std::size_t batch = 48;
    std::array<Move, 3 * batch> moves;
    std::array<Carry, 4 * batch> carries;
    for (const std::span<const std::uint32_t> family : familiesOf(farPlaces, shift)) {
        // A state has at most three ways on, so a slot is always left.
        const auto bits = static_cast<unsigned>(std::bit_width(3 * family.size()));
        slots_.assign(std::size_t{1} << bits, 0);
        hashShift_ = 64 - bits;
        for (std::size_t first = 0; first < family.size(); first += batch) {
            deadline_.tick();
            if (reached_ > mostStates) {
                throw TooWide{};
            }
            next_.resize(std::max(next_.size(), reached_ + carries.size() + 1));

            Move* move = moves.data();
            for (const std::uint32_t from : family.subspan(first, std::min(batch, family.size() - first))) {
                forEachWay(states_[from], [&](Plugs to, Choice choice, Company company) {
                    *move++ = {to, from, choice, company};
                });
            }
            const std::size_t count = number({moves.data(), move}, shift, carries);
            tally.carry(cell, std::span(carries).first(count), reached_);
        }
    }
    std::swap(now_, next_);
    states_ = std::span(now_).subspan(1, reached_);
    tally.advance();
}

bool Frontier::sweep(StateTally& tally, Purpose purpose) {
    for (int line = 0; line < lines_ && !states_.empty(); ++line) {
        for (int place = 0; place < width_; ++place) {
            const Cell cell = cellAt(line, place);
            if (!problem_.terrain.isFree(cell)) {
                continue;
            }
            const Spot spot = spotAt(line, place);
            const Plugs farPlaces = purpose == Purpose::Counting ? halfAwayFrom(place, width_) : 0;
            if (problem_.mayLeaveOut()) {
                pass(
                    cell, spot.shift, farPlaces,
                    [spot](Plugs state, const auto& visit) { forEachWayOnOrPast(state, spot, visit); },
                    tally);
            } else {
                pass(
                    cell, spot.shift, farPlaces,
                    [spot](Plugs state, const auto& visit) { forEachWayOn(state, spot, visit); }, tally);
            }
        }
        if (purpose == Purpose::Counting && isSymmetric_) {
            pass(
                {}, 0, 0,
                [this](Plugs state, const auto& visit) {
                    visit(std::min(state, mirrored(state, width_)), Choice{}, Company::Any);
                },
                tally);
        }
        for (Plugs& state : states_) {
            state = state == finished ? state : state << 2U;
        }
    }
    return !states_.empty();
}

/// A cell may turn a far plug round, but never adds or removes one. So states can lead to the same state only
/// if their far plugs are in the same places, and such a *family* is small enough for the processor's cache.
/// Within it, states with the same two plugs at the cell come together, as they do the same.
std::vector<std::span<const std::uint32_t>> Frontier::familiesOf(Plugs farPlaces, unsigned shift) {
    const auto familyBits = static_cast<unsigned>(std::bit_width(states_.size() / 4'096));
    const auto groupOf = [=](Plugs state) {
        const std::size_t family = slotOf((state | (state >> 1U)) & farPlaces, 63 - familyBits) / 2;
        return (16 * family) + ((state >> shift) & 15U);
    };
    // Each quarter has counters of its own, or every state would wait for the one before it.
    constexpr std::size_t parts = 4;
    const std::span<const Plugs> states(states_);
    const std::size_t length = (states.size() + parts - 1) / parts;
    std::vector<std::uint32_t> firsts(((16 * parts) << familyBits) + 1);
    const auto forEachState = [&](const auto& visit) {
        for (std::size_t at = 0; at < length; ++at) {
            for (std::size_t part = 0, number = at; part < parts && number < states.size();
                 ++part, number += length) {
                visit((groupOf(states[number]) * parts) + part, number);
            }
        }
    };
    forEachState([&](std::size_t group, std::size_t) { ++firsts[group + 1]; });
    std::partial_sum(firsts.begin(), firsts.end(), firsts.begin());
    order_.resize(states.size());
    std::vector<std::span<const std::uint32_t>> families;
    for (std::size_t group = 0; group + 1 < firsts.size(); group += 16 * parts) {
        if (const std::uint32_t size = firsts[group + (16 * parts)] - firsts[group]; size > 0) {
            families.emplace_back(std::span(order_).subspan(firsts[group], size));
        }
    }
    forEachState([&](std::size_t group, std::size_t number) {
        order_[firsts[group]++] = static_cast<std::uint32_t>(number);
    });
    return families;
}

/// Finds the number of each state that is moved to, or gives it one. Returns how many carries that makes.
std::size_t Frontier::number(std::span<const Move> moves, unsigned shift, std::span<Carry> carries) {
    const std::span next(next_);
    const std::span slots(slots_);
    const unsigned hashShift = hashShift_;
    if (constexpr std::size_t slotsInCache = 1U << 17U; slots.size() > slotsInCache) {
        for (const Move& move : moves) {
            prefetch(&slots[slotOf(move.to, hashShift)]);
        }
        for (const Move& move : moves) {
            prefetch(&next[slots[slotOf(move.to, hashShift)]]);
        }
    }

    std::uint32_t reached = reached_;
    std::size_t count = 0;
    for (const auto [to, from, choice, company] : moves) {
        if (company == Company::None) {
            carries[count++] = {from, reached, choice};
            next[++reached] = to;
            continue;
        }
        // An empty slot leads to place 0, so one comparison ends the search either way.
        next[0] = to;
        std::size_t slot = slotOf(to, hashShift);
        while (next[slots[slot]] != to) {
            slot = (slot + 1) & (slots.size() - 1);
        }
        const std::uint32_t isNew = slots[slot] == 0 ? 1 : 0;
        const std::uint32_t place = slots[slot] + (isNew * (reached + 1));
        slots[slot] = place;
        next[place] = to;
        reached += isNew;
        carries[count++] = {from, place - 1, choice};
        if (company != Company::Any) {
            const Plugs plug = to & (Plugs{3} << shift);
            next[place + 1] = to ^ plug ^ (plug << 2U);
            reached += isNew;
            carries[count++] = {
                from, place, {.right = true, .turns = company == Company::Twin && !choice.turns}};
        }
    }
    reached_ = reached;
    return count;
}

Walk Frontier::walkOf(const std::vector<Choice>& choices) const {
    const Board board = problem_.board();
    std::vector<std::vector<Cell>> linked(board.cellCount());
    Step moves = 0;
    const auto link = [&](Cell a, Cell b) {
        ++moves;
        linked[board.indexOf(a)].push_back(b);
        linked[board.indexOf(b)].push_back(a);
    };
    auto choice = choices.begin();
    for (int index = 0; index < lines_ * width_; ++index) {
        const auto [line, place] = std::div(index, width_);
        if (problem_.terrain.isFree(cellAt(line, place))) {
            if (choice->down) {
                link(cellAt(line, place), cellAt(line + 1, place));
            }
            if (choice->right) {
                link(cellAt(line, place), cellAt(line, place + 1));
            }
            ++choice;
        }
    }
    const auto mayBegin = [&](const std::vector<Cell>& cells) {
        return cells.size() == (problem_.ends.loop ? 2U : 1U) &&
               board.cellAt(&cells - linked.data()) != problem_.ends.end;
    };
    Walk walk(problem_.ends.start ? *problem_.ends.start
                                  : board.cellAt(std::ranges::find_if(linked, mayBegin) - linked.begin()));
    for (Cell last{0, 0}; walk.moveCount() < moves;) {
        const std::vector<Cell>& ways = linked[board.indexOf(walk.end())];
        const Cell next = ways.front() != last ? ways.front() : ways.back();
        last = walk.end();
        walk.goTo(next);
    }
    return walk;
}

}  // namespace gw::floors
