#include "engines/puzzle/puzzles.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <string>
#include <utility>

#include "engines/links/proofs.h"
#include "engines/puzzle/deducing.h"
#include "engines/puzzle/search.h"
#include "model/links.h"

namespace gw::puzzles {
namespace {

/// Nothing where one of the ways goes against the rules or the others.
std::optional<Sketch> sketchOf(const Givens& givens, std::span<const Way> ways) {
    Sketch sketch(givens);
    for (const Way& way : ways) {
        if (const Side side = sketch.sideOf(way); sketch[side.node].open.has(side.direction)) {
            sketch.settle(side, way.style == WayStyle::Taken);
        } else if (way.style == WayStyle::Taken) {
            return std::nullopt;
        }
    }
    return sketch;
}

std::optional<Sketch> anAnswerWith(const Givens& givens, std::span<const Way> ways, Deadline& deadline) {
    const std::optional<Sketch> sketch = sketchOf(givens, ways);
    return sketch ? anAnswerFrom(*sketch, deadline) : std::nullopt;
}

/// Every move changes colour, so all odd visits share one.
std::optional<Fault> faultOfVisits(const Problem& problem) {
    const std::span<const Clue> clues = problem.clues.all();
    const ColourCounts colours = problem.terrain.freeColours();
    const auto colourOfOdd = [](const Clue& clue) {
        return clue.number % 2 == 1 ? colourOf(clue.cell) : opposite(colourOf(clue.cell));
    };
    if (clues.back().number > colours.total()) {
        return Fault{Fault::Kind::TooHigh, clues.back().cell, {clues.back().number}};
    }
    const auto pair = std::ranges::adjacent_find(clues, std::not_equal_to(), colourOfOdd);
    if (pair != clues.end()) {
        return Fault{Fault::Kind::Parity, pair[1].cell, {pair[0].number, pair[1].number}};
    }
    if (std::abs(colours.light - colours.dark) == 1 &&
        alternating(colourOfOdd(clues.front()), colours.total()) != colours) {
        return Fault{Fault::Kind::Parity, clues.front().cell, {clues.front().number}};
    }
    return std::nullopt;
}

Reason reasonFor(Refutation refutation) {
    const Fault::Kind kind = refutation.fault.kind;
    const ReasonKind simple =
        kind == Fault::Kind::Parity
            ? ReasonKind::Parity
            : (kind == Fault::Kind::TooFar ? ReasonKind::Distance : ReasonKind::Numbers);
    return {.kind = refutation.chain.empty() ? simple : ReasonKind::Search,
            .refutation = std::move(refutation)};
}

/// The proofs that take no forced move.
std::optional<Reason> plainReason(const Givens& givens, Deadline& deadline) {
    if (std::optional<Fault> fault =
            givens.countsMoves ? faultOfVisits(givens.graph.problem()) : std::nullopt) {
        return reasonFor({{}, std::move(*fault)});
    }
    for (const auto proofOf :
         {floors::disconnectedProof, floors::colourProof, floors::deadEndsProof, floors::cutProof}) {
        if (std::optional<Reason> reason = proofOf(givens.graph, deadline)) {
            return reason;
        }
    }
    return std::nullopt;
}

/// Two numbers that are too far apart also starve a cell, but the distance is the better reason.
std::optional<Fault> faultOfDistance(const Givens& givens) {
    const Problem& problem = givens.graph.problem();
    const std::span<const Clue> clues = problem.clues.all();
    const auto pair = std::ranges::adjacent_find(clues, [&](const Clue& a, const Clue& b) {
        return givens.countsMoves &&
               std::abs(a.cell.row - b.cell.row) + std::abs(a.cell.column - b.cell.column) >
                   b.number - a.number;
    });
    return pair == clues.end()
               ? std::nullopt
               : std::optional(Fault{Fault::Kind::TooFar, pair->cell, {pair[0].number, pair[1].number}});
}

Reason reasonAfterSearch(const Sketch& sketch) {
    if (std::optional<Fault> fault = faultOfDistance(sketch.givens())) {
        return reasonFor({{}, std::move(*fault)});
    }
    std::optional<Refutation> refutation = refutationOf(sketch, longestChain);
    return refutation ? reasonFor(std::move(*refutation)) : Reason();
}

Sketch sketchOf(const Givens& givens, const Walk& walk) {
    return sketchOf(givens, changedLinks({}, {&walk, 1}, WayStyle::Taken)).value();
}

Advice correctionOf(const Givens& givens, std::span<const Way> ways, Deadline& deadline) {
    std::size_t sound = 0;
    for (std::size_t faulty = ways.size(); faulty - sound > 1;) {
        const std::size_t middle = (sound + faulty) / 2;
        (anAnswerWith(givens, ways.first(middle), deadline) ? sound : faulty) = middle;
    }
    const Way& mistake = ways[sound];
    Deduction step{
        Level::Hard,
        {{mistake.from, mistake.to, mistake.style == WayStyle::Taken ? WayStyle::Closed : WayStyle::Taken}}};
    if (const std::optional<Sketch> wrong = sketchOf(givens, ways.first(sound + 1))) {
        step.otherwise = refutationOf(*wrong, hardRounds);
    }
    return {mistake, std::move(step)};
}

}  // namespace
}  // namespace gw::puzzles

namespace gw {

bool numbersMatter(const Problem& problem) {
    const Count onTheWay = std::ssize(problem.clues.all()) - std::ssize(problem.ends.chosen());
    return onTheWay > (problem.clues.are(Numbering::Order) ? 1 : 0);
}

Answer solveNumbered(const Problem& problem, const SolveOptions& options) {
    floors::Deadline deadline(options);
    try {
        const puzzles::Givens givens(problem, deadline);
        if (std::optional<Reason> reason = puzzles::plainReason(givens, deadline)) {
            return Proof{{std::move(*reason)}};
        }
        const puzzles::Sketch empty(givens);
        if (const std::optional<puzzles::Sketch> answer = puzzles::anAnswerFrom(empty, deadline)) {
            return Found{answer->walk()};
        }
        return Proof{{puzzles::reasonAfterSearch(empty)}};
    } catch (const floors::OutOfTime&) {
        return {};
    }
}

Census censusOfNumbered(const Problem& problem, const Walk& walk, Count most, const SolveOptions& options) {
    Census census;
    Count others = 0;
    floors::Deadline deadline(options);
    try {
        const puzzles::Givens givens(problem, deadline);
        bool hasMetFirst = false;
        puzzles::forEachAnswer(puzzles::Sketch(givens), deadline, [&](const puzzles::Sketch& answer) {
            if (!hasMetFirst && answer.walk() == walk) {
                hasMetFirst = true;
            } else if (++others == 1) {
                census.second = answer.walk();
                census.differences = changedLinks({&walk, 1}, {&*census.second, 1}, WayStyle::Instead);
            }
            return others + 1 < most;
        });
        census.isExact = others + 1 < most;
    } catch (const floors::OutOfTime&) {
        census.isExact = false;
    }
    census.count = std::to_string(others + 1);
    return census;
}

std::optional<Walk> onlyWalkOf(const Problem& problem, floors::Deadline& deadline) {
    const puzzles::Givens givens(problem, deadline);
    std::optional<Walk> walk;
    puzzles::forEachAnswer(puzzles::Sketch(givens), deadline, [&](const puzzles::Sketch& answer) {
        walk = walk ? std::nullopt : std::optional(answer.walk());
        return walk.has_value();
    });
    return walk;
}

int linksLeftBy(Level level, const Problem& problem, const Walk& walk, floors::Deadline& deadline) {
    const puzzles::Givens givens(problem, deadline);
    puzzles::Sketch sketch(givens);
    sketch.forceRounds();
    if (level != Level::Easy && !sketch.isComplete()) {
        puzzles::deduceAll(sketch, level, puzzles::sketchOf(givens, walk), deadline);
    }
    return walk.moveCount() - sketch.links();
}

std::optional<Level> levelOf(const Problem& problem, const Walk& walk, const SolveOptions& options) {
    floors::Deadline deadline(options);
    try {
        for (const Level level : {Level::Easy, Level::Medium, Level::Hard}) {
            if (linksLeftBy(level, problem, walk, deadline) == 0) {
                return level;
            }
        }
        return std::nullopt;
    } catch (const floors::OutOfTime&) {
        return std::nullopt;
    }
}

std::vector<Deduction> deductionsFor(const Problem& problem, Level most, const SolveOptions& options) {
    std::vector<Deduction> steps;
    floors::Deadline deadline(options);
    try {
        const puzzles::Givens givens(problem, deadline);
        puzzles::Sketch sketch(givens);
        for (Cell near = problem.ends.start.value_or(Cell()); !sketch.isComplete();) {
            std::optional<Deduction> step = puzzles::nextDeduction(sketch, most, near, deadline);
            if (!step) {
                break;
            }
            for (const Way& way : step->ways) {
                sketch.settle(sketch.sideOf(way), way.style == WayStyle::Taken);
                near = way.to;
            }
            steps.push_back(std::move(*step));
        }
        return steps;
    } catch (const floors::OutOfTime&) {
        return steps;
    }
}

std::optional<Clash> clashOf(const Problem& problem, std::span<const Way> ways, const Way& link) {
    floors::Deadline never({SolveOptions::forEver});
    const puzzles::Givens givens(problem, never);
    const std::optional<puzzles::Sketch> sketch = puzzles::sketchOf(givens, ways);
    return sketch ? sketch->clashOf(sketch->sideOf(link)) : std::nullopt;
}

std::optional<Advice> adviceOn(const Problem& problem, std::span<const Way> ways, const Walk& walk,
                               const SolveOptions& options) {
    floors::Deadline deadline(options);
    try {
        const puzzles::Givens givens(problem, deadline);
        const puzzles::Sketch known = puzzles::sketchOf(givens, walk);
        const bool agrees = std::ranges::all_of(
            ways, [&](const Way& way) { return known.takes(way) == (way.style == WayStyle::Taken); });
        std::optional<puzzles::Sketch> sketch = puzzles::sketchOf(givens, ways);
        const std::optional<puzzles::Sketch> answer =
            agrees ? known : puzzles::anAnswerWith(givens, ways, deadline);
        if (!sketch || !answer) {
            return puzzles::correctionOf(givens, ways, deadline);
        }
        const Cell near = ways.empty() ? walk.start() : ways.back().to;
        if (std::optional<Deduction> step = puzzles::nextDeduction(*sketch, std::nullopt, near, deadline)) {
            return Advice{.step = std::move(*step)};
        }
        const Walk whole = answer->walk();
        std::vector<Way> missing = changedLinks({}, {&whole, 1}, WayStyle::Taken);
        std::erase_if(missing, [&](const Way& way) { return sketch->takes(way); });
        return Advice{.step = {Level::Hard, {missing.at(0)}}};
    } catch (const floors::OutOfTime&) {
        return std::nullopt;
    }
}

}  // namespace gw
