#include <algorithm>
#include <random>
#include <utility>

#include "engines/sweep/frontier.h"
#include "engines/sweep/sweeps.h"

namespace gw::floors {
namespace {

/// Keeps for each state one choice of links that leads to it, and its worth. `Judge` says which.
template <typename Judge>
class Chooser final : public StateTally {
public:
    using Worth = typename Judge::Worth;

    Chooser(Judge judge, Count mostStates)
        : judge_(std::move(judge)), statesLeft_(mostStates), now_{Judge::atFirst} {}

    void carry(Cell cell, std::span<const Carry> carries, std::size_t /*reached*/) override {
        for (const auto [from, to, choice] : carries) {
            const Worth worth = judge_.after(now_[from], cell, choice);
            const std::uint32_t step = (4 * from) + (choice.down ? 2 : 0) + (choice.right ? 1 : 0);
            if (to == next_.size()) {
                next_.push_back(worth);
                steps_.push_back(step);
            } else if (judge_.prefers(worth, next_[to])) {
                steps_[to] = step;
            }
        }
    }

    void advance() override {
        statesLeft_ -= std::ssize(steps_);
        if (statesLeft_ < 0) {
            throw Frontier::TooWide{};
        }
        history_.push_back(steps_);
        std::swap(now_, next_);
        Judge::rescale(now_);
        next_.clear();
        steps_.clear();
    }

    std::vector<Choice> choicesOfFirst() const {
        std::vector<Choice> choices(history_.size());
        std::uint32_t state = 0;
        for (std::size_t cell = history_.size(); cell > 0; --cell) {
            const std::uint32_t step = history_[cell - 1][state];
            choices[cell - 1] = {.down = (step & 2U) != 0, .right = (step & 1U) != 0};
            state = step / 4;
        }
        return choices;
    }

private:
    Judge judge_;
    Count statesLeft_;

    std::vector<Worth> now_;
    std::vector<Worth> next_;
    std::vector<std::uint32_t> steps_;  // by state: the one before it, and the two links
    std::vector<std::vector<std::uint32_t>> history_;
};

/// A state's worth is how many choices lead to it. Where two sets meet, each is taken by its share, so the
/// one that is kept is always a fair draw.
struct ByChance {
    using Worth = double;
    static constexpr Worth atFirst = 1;

    std::mt19937_64 engine;

    static Worth after(Worth worth, Cell /*cell*/, Choice /*choice*/) { return worth; }
    bool prefers(Worth other, Worth& kept) {
        kept += other;
        return static_cast<double>(engine() >> 11U) * 0x1p-53 * kept < other;
    }
    static void rescale(std::vector<Worth>& worths) {
        if (!worths.empty() && std::ranges::max(worths) > 0x1p300) {
            for (Worth& worth : worths) {
                worth *= 0x1p-200;
            }
        }
    }
};

/// Cells that are left out weigh more than any number of turns.
struct ByTurns {
    using Worth = int;
    static constexpr Worth atFirst = 0;

    std::optional<Cell> start;

    Worth after(Worth turns, Cell cell, Choice choice) const {
        return turns + (choice.turns && cell != start ? 1 : 0) + (choice.isLeftOut ? 1 << 15 : 0);
    }
    static bool prefers(Worth other, Worth& kept) {
        return std::exchange(kept, std::min(kept, other)) > other;
    }
    static void rescale(std::vector<Worth>& /*worths*/) {}
};

template <typename Judge>
std::optional<Walk> chosenBy(Judge judge, const Problem& problem, Count mostStates, Deadline& deadline) {
    try {
        Frontier frontier(problem, deadline);
        Chooser chooser(std::move(judge), mostStates);
        return frontier.sweep(chooser) ? std::optional(frontier.walkOf(chooser.choicesOfFirst()))
                                       : std::nullopt;
    } catch (const Frontier::TooWide&) {
        return std::nullopt;
    }
}

}  // namespace

std::optional<Walk> drawBySweep(const Problem& problem, std::uint64_t seed, Count mostStates,
                                Deadline& deadline) {
    return chosenBy(ByChance{std::mt19937_64(seed)}, problem, mostStates, deadline);
}

std::optional<Walk> straightestBySweep(const Problem& problem, Count mostStates, Deadline& deadline) {
    return chosenBy(ByTurns{problem.ends.start}, problem, mostStates, deadline);
}

std::optional<Walk> longestBySweep(const Problem& problem, Deadline& deadline) {
    return std::min(problem.board().rows, problem.board().columns) <= 8
               ? chosenBy(ByTurns{problem.ends.start}, problem, Frontier::mostStatesKept, deadline)
               : std::nullopt;
}

}  // namespace gw::floors
