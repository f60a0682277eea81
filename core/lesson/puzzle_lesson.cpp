#include "lesson/puzzle_lesson.h"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "engines/puzzle/puzzles.h"
#include "lesson/deduction_words.h"
#include "lesson/slides.h"

namespace gw {
namespace {

constexpr std::size_t mostCellsOnASlide = 6;

Slide slideOf(Message title, Explanation words, const Pieces& pieces) {
    return {.title = std::move(title),
            .text = std::move(words.argument),
            .colouring = Colouring::Hidden,
            .marks = std::move(words.marks),
            .ways = std::move(words.ways),
            .badges = std::move(words.badges),
            .pieces = pieces};
}

/// Gives each kind of step a slide of its own when it first comes, and puts the later counting steps
/// together.
class DeductionSlides {
public:
    explicit DeductionSlides(const Problem& problem) : problem_(problem) {}

    void add(const Deduction& step) {
        if (step.forced && !kindsShown_.insert(kindOfStep(*step.forced)).second) {
            run_.push_back(*step.forced);
            if (run_.size() == mostCellsOnASlide) {
                endRun();
            }
            return;
        }
        endRun();
        Explanation words;
        addDeduction(problem_, step, words);
        slides_.push_back(slideOf(titleOfStep(step), std::move(words), pieces_));
        slides_.back().colouring = speaksOfColours(step) ? Colouring::Shown : Colouring::Hidden;
        for (const Way& way : step.ways) {
            pieces_.put(way);
        }
    }

    Lesson finish(bool isWhole) {
        endRun();
        if (!isWhole) {
            slides_.push_back(slideOf(
                Message::tr("The rest takes a search"),
                {.argument = {Message::tr("No cell is left without a choice. From here Gridwalk tries a way, "
                                          "and takes it back if it fails.")}},
                pieces_));
        }
        return std::move(slides_);
    }

private:
    static int kindOfStep(const Forced& forced) {
        if (forced.barred.empty()) {
            return forced.nextNumber > 0 ? -1
                                         : (forced.isEnd ? -2 : -2 - static_cast<int>(forced.ways.size()));
        }
        return static_cast<int>(forced.barred.front().clash.kind);
    }

    static Message titleOfStep(const Deduction& step) {
        if (step.forced) {
            return step.forced->nextNumber > 0
                       ? Message::tr("Link the next number")
                       : (step.forced->barred.empty() ? Message::tr("Count the ways")
                                                      : Message::tr("Rule a way out, and count"));
        }
        return step.level == Level::Medium ? Message::tr("Try a way") : Message::tr("Look ahead");
    }

    void endRun() {
        if (run_.empty()) {
            return;
        }
        Explanation words;
        addChain(run_, words);

        slides_.push_back(slideOf(Message::tr("More of the same"), std::move(words), pieces_));
        for (const Forced& forced : std::exchange(run_, {})) {
            for (const Way& way : forced.ways) {
                pieces_.put(way);
            }
        }
    }

    const Problem& problem_;
    Pieces pieces_;
    std::vector<Forced> run_;
    std::set<int> kindsShown_;
    Lesson slides_;
};

}  // namespace

std::optional<Lesson> lessonOnDeductions(const Problem& problem, const Walk& walk,
                                         const SolveOptions& options) {
    const std::optional<Level> level = walk.moveCount() > 0 ? levelOf(problem, walk, options) : std::nullopt;
    if (!level && !problem.clues) {
        return std::nullopt;
    }
    DeductionSlides maker(problem);
    Count links = 0;
    for (const Deduction& step : deductionsFor(problem, level.value_or(Level::Easy), options)) {
        maker.add(step);
        links += std::ranges::count(step.ways, WayStyle::Taken, &Way::style);
    }
    Lesson slides = maker.finish(links == walk.moveCount());
    slides.push_back(wholeWalkSlide(problem, walk));
    slides.back().colouring = Colouring::Hidden;
    return lessonFrom(problem, std::move(slides), ruleOfPuzzles());
}

Lesson refutationSlides(const Problem& problem, const Refutation& refutation) {
    Explanation words;
    addRefutation(problem, refutation, words);
    Slide slide = slideOf(Message::tr("The numbers leave no walk"), std::move(words), {});
    slide.text.push_back(Message::tr("IMPOSSIBLE"));
    slide.tone = Tone::Bad;
    slide.colouring = Colouring::Shown;
    return {slide};
}

}  // namespace gw
