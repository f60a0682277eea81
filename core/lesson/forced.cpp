#include <algorithm>
#include <array>
#include <vector>

#include "lesson/proofs.h"
#include "lesson/slides.h"

namespace gw {
namespace {

/// With the task, the colours and the contradiction, that makes seven.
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
                ? Message::tr("A crossed way leads to a cell that has all its ways, or would close a ring.")
                : Message::tr("A crossed way leads to a cell that has all its ways already."));
    }
}

void describeMoves(const Problem& problem, const ForcedChain& chain, std::size_t first, std::size_t past,
                   Slide& slide) {
    const std::span moves = std::span(chain.moves).subspan(first, past - first);
    const auto needsOne = [&](const ForcedMove& move) {
        return move.isEnd || problem.ends.isChosen(move.cell);
    };
    slide.title = moves.size() == 1 ? Message::tr("[Cell %1] has no choice").with(numberOfMove(chain, first))
                                    : Message::tr("No choice from [cell %1] to [cell %2]")
                                          .with(numberOfMove(chain, first), numberOfMove(chain, past - 1));
    slide.text.clear();
    if (!std::ranges::all_of(moves, needsOne)) {
        slide.text.push_back(
            moves.size() == 1
                ? Message::tr("It needs a way in and a way out. It has only two ways, so it must take both.")
                : Message::tr("A cell needs a way in and a way out. Take them in order: a cell that has only "
                              "two ways must take both."));
    }
    for (std::size_t index = first; index < past; ++index) {
        if (needsOne(chain.moves[index])) {
            slide.text.push_back(
                (chain.moves[index].isEnd
                     ? Message::tr("[Cell %1] has a single way, so it must be an end of the walk.")
                     : Message::tr("[Cell %1] is an end of the walk, and has a single way to go."))
                    .with(numberOfMove(chain, index)));
        }
    }
    addWhyWaysAreClosed(chain, moves, slide);
}

void describeEnding(const Problem& problem, const ForcedChain& chain, Slide& slide) {
    const Message number = numberOfMove(chain, chain.moves.size() - 1);
    const Message strand = counted(areaOf(chain.strand));
    const Message all = counted(problem, problem.terrain.freeColours().total());
    switch (chain.ending) {
    case ForcedChain::Ending::Starved:
        slide.title = Message::tr("[Cell %1] is starved").with(number);
        slide.text = {Message::tr("It is left with fewer ways than it needs: IMPOSSIBLE.")};
        break;
    case ForcedChain::Ending::Ring:
        slide.title = Message::tr("[Cell %1] closes a ring").with(number);
        slide.text = {
            Message::tr("It has no choice either, and its ways close a ring of [%1 cells]. Nothing leads in "
                        "or out of that ring, so no walk takes in all [%2 cells]: IMPOSSIBLE.")
                .with(strand, all)};
        break;
    case ForcedChain::Ending::EarlyFinish:
        slide.title = Message::tr("[Cell %1] finishes the walk too early").with(number);
        slide.text = {Message::tr("It has no choice either, and now both ends of the walk are joined, after "
                                  "[%1 cells] of the [%2]: IMPOSSIBLE.")
                          .with(strand, all)};
        break;
    }
    addWhyWaysAreClosed(chain, std::span(chain.moves).last(1), slide);
    std::ranges::reverse(slide.text);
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
    const std::size_t count = chain.moves.size() - 1;
    const std::size_t groups = std::min(count, mostChainSlides);
    for (std::size_t group = 0; group < groups; ++group) {
        const std::size_t first = count * group / groups;
        const std::size_t past = count * (group + 1) / groups;
        drawMoves(chain, first, past, slide);
        describeMoves(problem, chain, first, past, slide);
        std::vector<Cell> cells;
        std::ranges::transform(std::span(chain.moves).subspan(first, past - first), std::back_inserter(cells),
                               &ForcedMove::cell);
        slide.marks = {{MarkStyle::Culprit, areaOf(cells)}};
        slides.push_back(slide);
    }
    drawMoves(chain, count, count + 1, slide);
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
