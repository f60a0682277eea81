#include "exhibit/deck.h"

#include <memory>

namespace gw {
namespace {

DeckPointer deckOf(const Exhibit& taught, Lesson lesson) {
    Deck deck{taught.problem, std::move(lesson)};
    for (const Slide& slide : deck.slides) {
        deck.boards.push_back(exhibitOf(slide.problem, slide, &taught));
    }
    return std::make_shared<const Deck>(std::move(deck));
}

}  // namespace

double readingSeconds(const Slide& slide) {
    constexpr double lettersASecond = 30;
    return 1 + (static_cast<double>(lineOf(slide, 1).english().size()) / lettersASecond);
}

Result<DeckPointer> deckFor(const Exhibit& exhibit, const SolveOptions& options) {
    const Problem& problem = exhibit.problem;
    const Answer answer = exhibit.answer() != nullptr ? *exhibit.answer() : solve(problem, options);
    if (exhibit.isLost() && !problem.hasPar() && answer.verdict() == Verdict::Solved) {
        const Walk& walk = exhibit.walk->walk();
        const Result<Hint> hint = hintFor(exhibit.problem, walk, options);
        if (!hint) {
            return hint.error();
        }
        if (hint->kept != walk) {
            return deckOf(exhibit, lessonOnMistake(exhibit.problem, walk, *hint, options));
        }
    }
    return deckOf(exhibit, lessonOn(problem, answer, options));
}

}  // namespace gw
