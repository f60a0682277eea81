#include "lesson/puzzle_play.h"

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "check/replay.h"
#include "engines/links/solve_floor.h"
#include "engines/puzzle/puzzles.h"
#include "lesson/deduction_words.h"

namespace gw {
namespace {

struct Followed {
    Walk walk;
    bool isRight = false;
};

Followed followPiece(const Problem& problem, const Pieces& pieces, Cell start) {
    Followed followed{Walk(start)};
    Replay replay(problem, start);
    for (Cell before = start; !followed.walk.isLoop();) {
        std::vector<Cell> next = pieces.linkedTo(replay.position());
        std::erase(next, std::exchange(before, replay.position()));
        if (next.empty()) {
            break;
        }
        if (replay.goTo(next.front()); replay.misstep()) {
            break;
        }
        followed.walk.goTo(next.front());
    }
    followed.isRight = replay.isRight();
    return followed;
}

/// From tip to tip. `unbound` has no ends and no numbers.
Walk pieceThrough(const Problem& unbound, const Pieces& pieces, Cell cell) {
    return followPiece(unbound, pieces, followPiece(unbound, pieces, cell).walk.end()).walk;
}

}  // namespace

std::optional<Message> refusalOf(const Problem& problem, const Pieces& pieces, const Way& way) {
    const std::optional<Obstacle> obstacle = problem.terrain.isFree(way.from)
                                                 ? problem.terrain.obstacleBetween(way.from, way.to)
                                                 : Obstacle::Blocked;
    if (obstacle) {
        return obstacle == Obstacle::Wall ? Message::tr("A wall is in the way.")
                                          : (obstacle == Obstacle::Blocked
                                                 ? Message::tr("That cell is blocked.")
                                                 : Message::tr("A link joins two cells that share a side."));
    }
    if (way.style != WayStyle::Taken) {
        return std::nullopt;
    }
    Pieces links = pieces;
    std::erase_if(links.ways, [&](const Way& other) {
        return other.style != WayStyle::Taken || other.joins(way.from, way.to);
    });
    for (const Cell cell : {way.from, way.to}) {
        if (const bool isEnd = problem.ends.isChosen(cell);
            links.linkedTo(cell).size() >= (isEnd ? 1U : 2U)) {
            return isEnd ? Message::tr("An end of the walk has just one link.")
                         : Message::tr("The walk passes that cell already.");
        }
    }
    const std::optional<Clash> clash = clashOf(problem, links.ways, way);
    return clash ? std::optional(wordsFor(*clash, Message::tr("That link"))) : std::nullopt;
}

Walk walkOf(const Problem& problem, const Pieces& pieces, Cell unwalked) {
    if (problem.ends.start) {
        return followPiece(problem, pieces, *problem.ends.start).walk;
    }
    const auto first = std::ranges::find(pieces.ways, WayStyle::Taken, &Way::style);
    if (first == pieces.ways.end()) {
        return Walk(unwalked);
    }
    const Walk piece =
        pieceThrough(problem.withoutClues().with(Ends{.loop = problem.ends.loop}), pieces, first->from);
    for (const Walk& walk : {piece.reversed(), piece}) {
        if (problem.ends.loop ||
            (mayStartAt(problem, walk.start()) && followPiece(problem, pieces, walk.start()).isRight)) {
            return walk;
        }
    }
    return Walk(unwalked);
}

Pieces piecesOf(const Walk& walk) {
    Pieces pieces;
    for (Step step = 0; step < walk.moveCount(); ++step) {
        pieces.ways.push_back({walk.cellAt(step), walk.cellAt(step + 1), WayStyle::Taken});
    }
    return pieces;
}

std::vector<Clue> visitsOf(const Problem& problem, const Pieces& pieces) {
    const Problem unnumbered = problem.withoutClues().with(Ends());
    std::vector<Clue> visits;
    for (const Clue& clue : problem.clues.all()) {
        if (std::ranges::count(visits, clue.cell, &Clue::cell) > 0) {
            continue;
        }
        const Walk piece = pieceThrough(unnumbered, pieces, clue.cell);
        std::vector<std::vector<Clue>> fitting;
        for (const Walk& walk : {piece, piece.reversed()}) {
            std::vector<Clue> counted;
            for (Step step = 0; step <= walk.moveCount(); ++step) {
                counted.push_back({walk.cellAt(step), step});
            }
            const int shift = clue.number - std::ranges::find(counted, clue.cell, &Clue::cell)->number;
            const bool fits = std::ranges::all_of(counted, [&](Clue& visit) {
                visit.number += shift;
                return visit.number >= 1 && visit.number <= problem.terrain.freeColours().total() &&
                       problem.clues.cellOf(visit.number).value_or(visit.cell) == visit.cell;
            });
            if (fits) {
                fitting.push_back(std::move(counted));
            }
        }
        if (fitting.size() == 1) {
            visits.insert(visits.end(), fitting.front().begin(), fitting.front().end());
        }
    }
    return visits;
}

Message clockTime(Count seconds) {
    const auto sixtieths = [](Count number) { return ":" + std::to_string(100 + (number % 60)).substr(1); };
    const Count minutes = seconds / 60;
    return Message::verbatim(
        (minutes < 60 ? std::to_string(minutes) : std::to_string(minutes / 60) + sixtieths(minutes)) +
        sixtieths(seconds));
}

Explanation assessPieces(const Problem& problem, const Pieces& pieces, const Walk& walk) {
    const Count cells = problem.terrain.freeColours().total();
    const Count links = cells - (problem.ends.loop ? 0 : 1);
    if (walk.moveCount() == links && mayStartAt(problem, walk.start()) &&
        followPiece(problem, pieces, walk.start()).isRight) {
        return {
            .tone = Tone::Good,
            .headline = pieces.seconds > 0 ? Message::tr("Solved in %1").with(clockTime(pieces.seconds))
                                           : Message::tr("You did it"),
            .argument = {Message::tr("Your walk visits every cell once, in %1 {move|moves}.").with(links)}};
    }
    return {.headline = Message::tr("%1 of %2 links").with(pieces.linkCount(), links),
            .argument = {Message::tr("Drag to draw a piece anywhere. Pieces join when they meet."),
                         Message::tr("Click between two cells to cross that way out.")}};
}

Result<Hint> hintFor(const Problem& problem, const Pieces& pieces, const SolveOptions& options) {
    const Answer answer =
        numbersMatter(problem) ? solveNumbered(problem, options) : solveFloor(problem, options);
    if (answer.verdict() == Verdict::Impossible) {
        return Hint{.obstacle = answer.reasons().front().kind};
    }
    const std::optional<Advice> advice =
        answer.walk() != nullptr ? adviceOn(problem, pieces.ways, *answer.walk(), options) : std::nullopt;
    if (options.progress != nullptr && options.progress->cancelled()) {
        return Error::cancelled();
    }
    if (!advice) {
        return Error{Message::tr("Time ran out before a walk was found to steer by.")};
    }
    return Hint{.advice = std::make_shared<const Advice>(*advice)};
}

Explanation explanationOf(const Problem& problem, const Advice& advice) {
    Explanation words{.headline = Message::tr("A hint")};
    if (advice.mistake) {
        words.tone = Tone::Warning;
        words.headline = advice.mistake->style == WayStyle::Taken ? Message::tr("A wrong link")
                                                                  : Message::tr("A wrong cross");
    }
    addDeduction(problem, advice.step, words);
    return words;
}

Pieces following(const Advice& advice, Pieces pieces) {
    if (advice.mistake) {
        pieces.put({advice.mistake->from, advice.mistake->to, WayStyle::Open});
        return pieces;
    }
    for (const Way& way : advice.step.ways) {
        pieces.put(way);
    }
    return pieces;
}

}  // namespace gw
