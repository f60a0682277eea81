#include <algorithm>
#include <array>
#include <vector>

#include "lesson/proofs.h"
#include "lesson/slides.h"

namespace gw {
namespace {

/// A long chain is cut into this many stretches. An end of the walk takes a slide of its own besides.
constexpr std::size_t mostChainSlides = 4;

Message numberOfMove(const ForcedChain& chain, std::size_t index) {
    return figureOf(static_cast<Count>(index) + 1, {CellRect::of(chain.moves[index].cell)});
}

/// Adds the moves from `first` to before `past`, with their numbers, to a Slide or an Explanation.
template <typename Picture>
void drawMoves(const ForcedChain& chain, std::size_t first, std::size_t past, Picture& picture) {
    for (std::size_t index = first; index < past; ++index) {
        const ForcedMove& move = chain.moves[index];
        picture.badges.push_back({move.cell, static_cast<Count>(index) + 1, BadgeStyle::Ordered});
        picture.ways.insert(picture.ways.end(), move.ways.begin(), move.ways.end());
    }
}

std::vector<Mark> marksOfEnding(const ForcedChain& chain) {
    std::vector<Mark> marks{{MarkStyle::Culprit, {CellRect::of(chain.moves.back().cell)}}};
    if (!chain.strand.empty()) {
        marks.insert(marks.begin(), {MarkStyle::Lost, areaOf(chain.strand)});
    }
    return marks;
}

void addWhyWaysAreClosed(const ForcedChain& chain, std::span<const ForcedMove> moves, Slide& slide) {
    if (std::ranges::any_of(moves, [](const ForcedMove& move) {
            return std::ranges::count(move.ways, WayStyle::Closed, &Way::style) > 0;
        })) {
        slide.text.push_back(
            chain.foreseesRings
                ? Message::tr("A cross: that neighbour has all its ways, or a ring would close.")
                : Message::tr("A cross: that neighbour has all its ways already."));
    }
}

bool isAnEnd(const Problem& problem, const ForcedMove& move) {
    return move.isEnd || problem.ends.isChosen(move.cell);
}

Message whyItNeedsTwo(const Problem& problem, const ForcedChain& chain, std::size_t index) {
    std::vector<Cell> ends = problem.ends.chosen();
    for (const ForcedMove& move : std::span(chain.moves).first(index)) {
        if (move.isEnd) {
            ends.push_back(move.cell);
        }
    }
    return whyNoEnd(problem, colourOf(chain.moves[index].cell), ends);
}

/// One end of the walk, or cells that are not ends.
void describeMoves(const Problem& problem, const ForcedChain& chain, std::size_t first, std::size_t past,
                   Slide& slide) {
    const std::span moves = std::span(chain.moves).subspan(first, past - first);
    slide.title = moves.size() == 1 ? Message::tr("[Cell %1] has no choice").with(numberOfMove(chain, first))
                                    : Message::tr("No choice from [cell %1] to [cell %2]")
                                          .with(numberOfMove(chain, first), numberOfMove(chain, past - 1));
    if (isAnEnd(problem, moves.front())) {
        slide.text = {moves.front().isEnd
                          ? Message::tr("It has a single way, so it must be an end of the walk.")
                          : Message::tr("It is an end of the walk, and has a single way to go.")};
    } else {
        slide.text = {whyItNeedsTwo(problem, chain, first),
                      moves.size() == 1 ? Message::tr("This one has just two, so it takes both.")
                                        : Message::tr("In turn, each has just two, and takes both.")};
    }
    addWhyWaysAreClosed(chain, moves, slide);
}

void describeEnding(const Problem& problem, const ForcedChain& chain, Slide& slide) {
    const std::size_t last = chain.moves.size() - 1;
    const Message number = numberOfMove(chain, last);
    const Message strand = counted(areaOf(chain.strand));
    const Message all = counted(problem, problem.terrain.freeColours().total());
    switch (chain.ending) {
    case ForcedChain::Ending::Starved:
        slide.title = Message::tr("[Cell %1] has too few ways").with(number);
        slide.text.clear();
        addWhyWaysAreClosed(chain, std::span(chain.moves).last(1), slide);
        if (std::ranges::count(chain.moves.back().ways, WayStyle::Taken, &Way::style) == 0) {
            slide.text.push_back(Message::tr("No way is left to it: IMPOSSIBLE."));
        } else {
            slide.text.insert(slide.text.end(), {whyItNeedsTwo(problem, chain, last),
                                                 Message::tr("This one has just one left: IMPOSSIBLE.")});
        }
        break;
    case ForcedChain::Ending::Ring:
        slide.title = Message::tr("[Cell %1] closes a ring").with(number);
        slide.text = {Message::tr("The forced moves close a ring of [%1 cells]. Nothing leads in or out of "
                                  "it, so no walk takes in all [%2 cells]: IMPOSSIBLE.")
                          .with(strand, all)};
        break;
    case ForcedChain::Ending::EarlyFinish:
        slide.title = Message::tr("[Cell %1] finishes the walk too early").with(number);
        slide.text = {Message::tr("The forced moves join the two ends of the walk, after just [%1 cells] of "
                                  "the [%2]: IMPOSSIBLE.")
                          .with(strand, all)};
        break;
    }
}

}  // namespace

Lesson forcedSlides(const Problem& problem, const ForcedChain& chain) {
    Lesson slides;
    if (problem.ends.anyFree()) {
        slides.push_back(endColoursSlide(problem));
    }
    CellRect interest = CellRect::of(chain.moves.front().cell);
    for (const ForcedMove& move : chain.moves) {
        interest = interest.united(CellRect::of(move.cell));
    }
    Slide slide{.focus = focusOn(problem.board(), interest)};
    // A starved cell makes no move.
    const std::size_t count = chain.moves.size() - (chain.ending == ForcedChain::Ending::Starved ? 1 : 0);
    const std::size_t mostMoves = (count + mostChainSlides - 1) / mostChainSlides;
    for (std::size_t first = 0, past = 1; first < count; first = past++) {
        while (past < std::min(count, first + mostMoves) && !isAnEnd(problem, chain.moves[first]) &&
               !isAnEnd(problem, chain.moves[past])) {
            ++past;
        }
        drawMoves(chain, first, past, slide);
        describeMoves(problem, chain, first, past, slide);
        std::vector<Cell> cells;
        std::ranges::transform(std::span(chain.moves).subspan(first, past - first), std::back_inserter(cells),
                               &ForcedMove::cell);
        slide.marks = {{MarkStyle::Culprit, areaOf(cells)}};
        slides.push_back(slide);
    }
    drawMoves(chain, count, chain.moves.size(), slide);
    describeEnding(problem, chain, slide);
    slide.tone = Tone::Bad;
    slide.marks = marksOfEnding(chain);
    slides.push_back(std::move(slide));
    return slides;
}

void explainForcedMoves(const ForcedChain& chain, Explanation& explanation) {
    const Message last = numberOfMove(chain, chain.moves.size() - 1);
    const Message strand = counted(areaOf(chain.strand));
    const std::array endings{
        Message::tr("That leaves [cell %1] too few ways.").with(last),
        Message::tr("At [cell %1] they close a ring of only [%2 cells].").with(last, strand),
        Message::tr("At [cell %1] they finish the walk after only [%2 cells].").with(last, strand)};
    explanation.argument = {joined(Message::tr("The numbered cells, in order, have no choice of ways."),
                                   endings[static_cast<std::size_t>(chain.ending)])};
    explanation.marks = marksOfEnding(chain);
    drawMoves(chain, 0, chain.moves.size(), explanation);
}

}  // namespace gw
