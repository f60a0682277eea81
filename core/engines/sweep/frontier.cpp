#include "engines/sweep/frontier.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <utility>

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

}  // namespace

Frontier::Frontier(const Problem& problem, Deadline& deadline)
    : problem_(problem),
      deadline_(deadline),
      bounds_(boundsOfFreeCells(problem)),
      transposed_(bounds_.columns() > bounds_.rows()),
      lines_(std::max(bounds_.rows(), bounds_.columns())),
      width_(std::min(bounds_.rows(), bounds_.columns())),
      states_{0},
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
[[gnu::flatten]] void Frontier::pass(Cell cell, unsigned shift, const WaysOn& forEachWay, StateTally& tally) {
    sortByPlugsAt(shift);
    reached_ = 0;
    slots_.clear();
    rehash(std::exchange(hashed_, 0));

    constexpr std::size_t batch = 48;
    std::array<Move, 3 * batch> moves;
    std::array<Carry, 4 * batch> carries;
    for (std::size_t first = 0; first < order_.size(); first += batch) {
        deadline_.tick();
        if (2 * (hashed_ + moves.size()) > slots_.size()) {
            rehash(hashed_);
        }
        if (reached_ > mostStates) {
            throw TooWide{};
        }
        next_.resize(std::max(next_.size(), reached_ + carries.size() + 1));

        Move* move = moves.data();
        for (const std::uint32_t from :
             std::span(order_).subspan(first, std::min(batch, order_.size() - first))) {
            forEachWay(states_[from], [&](Plugs to, Choice choice, Company company) {
                *move++ = {to, from, choice, company};
            });
        }
        const std::size_t count = number({moves.data(), move}, shift, carries);
        tally.carry(cell, std::span(carries).first(count), reached_);
    }
    states_.assign(next_.begin() + 1, next_.begin() + 1 + reached_);
    tally.advance();
}

bool Frontier::sweep(StateTally& tally, Mirroring mirroring) {
    for (int line = 0; line < lines_ && !states_.empty(); ++line) {
        for (int place = 0; place < width_; ++place) {
            const Cell cell = cellAt(line, place);
            if (!problem_.terrain.isFree(cell)) {
                continue;
            }
            const Spot spot = spotAt(line, place);
            if (problem_.mayLeaveOut()) {
                pass(
                    cell, spot.shift,
                    [spot](Plugs state, const auto& visit) { forEachWayOnOrPast(state, spot, visit); },
                    tally);
            } else {
                pass(
                    cell, spot.shift,
                    [spot](Plugs state, const auto& visit) { forEachWayOn(state, spot, visit); }, tally);
            }
        }
        if (mirroring == Mirroring::Allowed && isSymmetric_) {
            pass(
                {}, 0,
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

/// States with the same two plugs do the same, which the processor can foresee when they come together.
void Frontier::sortByPlugsAt(unsigned shift) {
    // Each quarter has counters of its own, or every state would wait for the one before it.
    constexpr std::size_t parts = 4;
    const std::span<const Plugs> states(states_);
    const std::size_t length = (states.size() + parts - 1) / parts;
    std::array<std::uint32_t, (16 * parts) + 1> firsts{};
    const auto forEachState = [&](const auto& visit) {
        for (std::size_t at = 0; at < length; ++at) {
            for (std::size_t part = 0, number = at; part < parts && number < states.size();
                 ++part, number += length) {
                visit((((states[number] >> shift) & 15U) * parts) + part, number);
            }
        }
    };
    forEachState([&](std::size_t group, std::size_t) { ++firsts[group + 1]; });
    std::partial_sum(firsts.begin(), firsts.end(), firsts.begin());
    order_.resize(states.size());
    forEachState([&](std::size_t group, std::size_t number) {
        order_[firsts[group]++] = static_cast<std::uint32_t>(number);
    });
}

/// Finds the number of each state that is moved to, or gives it one. Returns how many carries that makes.
std::size_t Frontier::number(std::span<const Move> moves, unsigned shift, std::span<Carry> carries) {
    const std::span next(next_);
    const std::span slots(slots_);
    const unsigned hashShift = hashShift_;
    for (const Move& move : moves) {
        prefetch(&slots[slotOf(move.to, hashShift)]);
    }

    for (const Move& move : moves) {
        prefetch(&next[slots[slotOf(move.to, hashShift)]]);
    }

    std::uint32_t reached = reached_;
    std::uint32_t hashed = hashed_;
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
        hashed += isNew;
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
    hashed_ = hashed;
    return count;
}

void Frontier::rehash(std::size_t entries) {
    const auto bits = static_cast<unsigned>(std::bit_width((4 * entries) + 1'024));
    const std::vector<std::uint32_t> old = slots_;
    slots_.assign(std::size_t{1} << bits, 0);
    hashShift_ = 64 - bits;
    for (const std::uint32_t entry : old) {
        if (entry != 0) {
            std::size_t slot = slotOf(next_[entry], hashShift_);
            while (slots_[slot] != 0) {
                slot = (slot + 1) & (slots_.size() - 1);
            }
            slots_[slot] = entry;
        }
    }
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
