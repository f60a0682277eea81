#include <gmock/gmock.h>
#include <gtest/gtest-spi.h>

#include <algorithm>
#include <set>

#include "lesson/hint.h"
#include "lesson/lesson_cases.h"
#include "support/cases.h"
#include "support/naive_walk.h"

namespace gw::test {
namespace {

bool says(const std::string& words, const char* word) {
    return words.find(word) != std::string::npos;
}

std::set<Cell> cellsMarkedOn(const Slide& slide, MarkStyle style) {
    std::set<Cell> cells;
    for (const Mark& mark : slide.marks) {
        for (const Cell cell : mark.style == style ? cellsOf(mark.area) : std::vector<Cell>()) {
            cells.insert(cell);
        }
    }
    return cells;
}

/// Reads a phrase as a pupil would, and counts on the slide what its words name.
class Reader {
public:
    Reader(const Slide& slide, std::string words, const Subject& subject)
        : slide_(slide), words_(std::move(words)), subject_(subject) {
        for (const Cell cell : cellsOf(subject.area)) {
            EXPECT_TRUE(slide.problem.board().contains(cell));
            if (slide.problem.terrain.isFree(cell) == (subject.kind == Subject::Kind::FreeCells) &&
                subject.colour.value_or(colourOf(cell)) == colourOf(cell)) {
                lit_.insert(cell);
            }
        }
    }

    void check() const {
        if (words_.front() == '(' && std::isdigit(words_[1]) != 0) {
            ASSERT_EQ(lit_.size(), 1U);
            EXPECT_EQ(words_, nameOf(*lit_.begin()));
        } else if (words_.size() > 1 && words_[1] == ':') {
            checkPiece();
        } else if (words_.size() == 1 && !slide_.walk && std::isupper(words_.front()) != 0) {
            EXPECT_EQ(sumOfBadges([&](Cell cell) { return lit_.contains(cell); }, true),
                      words_.front() - 'A' + 1);
        } else if (words_.starts_with("room ")) {
            EXPECT_TRUE(std::ranges::any_of(slide_.marks, [&](const Mark& mark) {
                return mark.area == subject_.area && mark.label.english() == words_;
            }));
        } else if (says(words_, " × ")) {
            const CellRect rect = slide_.marks.at(0).area.at(0);
            EXPECT_EQ(words_, std::to_string(rect.rows()) + " × " + std::to_string(rect.columns()));
        } else if (std::isupper(words_.front()) != 0 ? !says(words_, "Cell")
                                                     : !says(words_, "worth") && !says(words_, "cell ") &&
                                                           std::isdigit(words_.front()) == 0) {
            EXPECT_EQ(spelledOut(words_), spelledOut(slide_.walk.value()));
        } else {
            std::string digits = words_.substr(words_.find_first_of("0123456789"));
            std::erase(digits, ',');
            EXPECT_EQ(std::stoll(digits), drawn());
        }
    }

private:
    void checkPiece() const {
        const auto outline = std::ranges::find(slide_.outlines, words_.front(), &Outline::letter);
        ASSERT_NE(outline, slide_.outlines.end());
        EXPECT_EQ(subject_.area, Area{outline->rect});
        const auto stroke = std::ranges::find(slide_.strokes, std::optional(outline->hue), &Stroke::hue);
        ASSERT_NE(stroke, slide_.strokes.end());
        EXPECT_EQ(says(words_, "no moves") ? "" : spelledOut(words_.substr(3)), spelledOut(stroke->walk));
    }

    Count drawn() const {
        if (subject_.kind == Subject::Kind::Places || subject_.kind == Subject::Kind::EmptyPlaces) {
            return places();
        }
        if (says(words_, "way")) {
            return sumOfBadges([&](Cell cell) { return lit_.contains(cell); });
        }
        if (says(words_, "ends")) {
            return badgesOnLitCells();
        }
        if (words_.starts_with("Cell ") || words_.starts_with("cell ")) {
            const auto badge =
                std::find_if(slide_.badges.rbegin(), slide_.badges.rend(), [&](const Badge& one) {
                    return lit_.contains(one.cell) && words_.substr(5) == std::to_string(one.number);
                });
            return badge == slide_.badges.rend() ? -1 : badge->number;
        }
        if (says(words_, "move")) {
            return (slide_.walk ? *slide_.walk : slide_.strokes.at(0).walk).moveCount();
        }
        if (says(words_, "row") || says(words_, "column")) {
            const CellRect rect = slide_.outlines.at(0).rect;
            return says(words_, "row") ? rect.rows() : rect.columns();
        }
        if (says(words_, "strand")) {
            return std::ssize(slide_.strokes);
        }
        if (says(words_, "square")) {
            return std::ranges::count(slide_.marks, MarkStyle::Hint, &Mark::style);
        }
        return slide_.problem.seeksJoy() && !says(words_, "cell") ? joy() : cells();
    }

    Count places() const {
        const Ribbon& ribbon = slide_.ribbon.value();
        Count all = 0;
        Count numbered = 0;
        for (Count place = 0; place < ribbon.places; ++place) {
            const bool isLight = ribbon.first && (place % 2 == 0) == (ribbon.first == Colour::Light);
            all += says(words_, isLight ? "dark" : "light") ? 0 : 1;
            numbered += !ribbon.first || isLight == (ribbon.counted == Colour::Light) ? 1 : 0;
        }
        const Count dropping =
            ribbon.first ? std::ssize(slide_.badges) : sumOfBadges([](Cell /*cell*/) { return true; });
        if (ribbon.filled && dropping > 0) {
            EXPECT_EQ(ribbon.filled, dropping);
        }
        return subject_.kind == Subject::Kind::Places ? all : numbered - ribbon.filled.value();
    }

    template <typename Filter>
    Count sumOfBadges(const Filter& counts, bool ofLetters = false) const {
        Count sum = 0;
        for (const Badge& badge : slide_.badges) {
            sum +=
                counts(badge.cell) && (badge.style == BadgeStyle::Lettered) == ofLetters ? badge.number : 0;
        }
        return sum;
    }

    /// They are numbered from 1, without a gap.
    Count badgesOnLitCells() const {
        Count count = 0;
        for (const Badge& badge : slide_.badges) {
            if (lit_.contains(badge.cell)) {
                EXPECT_EQ(badge.number, ++count);
            }
        }
        return count;
    }

    Count joy() const {
        Count sum = 0;
        const std::set<Cell> hatched = cellsMarkedOn(slide_, MarkStyle::Lost);
        for (const Cell cell : lit_) {
            sum += slide_.problem.joy[cell];
            EXPECT_TRUE(slide_.walk || hatched.contains(cell) ||
                        cellsMarkedOn(slide_, MarkStyle::Culprit).contains(cell));
        }
        return slide_.walk ? joyAlong(slide_.problem.joy, *slide_.walk) : sum;
    }

    Count cells() const {
        for (const auto& [word, style] : {std::pair{"hatched", MarkStyle::Lost},
                                          {"dotted", MarkStyle::Other},
                                          {"ringed", MarkStyle::Culprit}}) {
            EXPECT_TRUE(!says(words_, word) || std::ranges::includes(cellsMarkedOn(slide_, style), lit_))
                << word;
        }
        for (const Cell cell : lit_) {
            EXPECT_FALSE(says(words_, (cell.row + cell.column) % 2 == 0 ? "dark" : "light"));
        }
        // A part of the board must be one that the slide marks or walks.
        if (subject_.area != Area{slide_.problem.board().bounds()}) {
            std::set<Cell> walked;
            for (Step step = 0; slide_.walk && step <= slide_.walk->moveCount(); ++step) {
                walked.insert(slide_.walk->cellAt(step));
            }
            const bool isOneMark = std::ranges::any_of(
                slide_.marks, [&](const Mark& mark) { return mark.area == subject_.area; });
            EXPECT_TRUE(isOneMark || lit_ == walked || lit_ == cellsMarkedOn(slide_, MarkStyle::Lost));
        }
        return std::ssize(lit_);
    }

    const Slide& slide_;
    std::string words_;
    const Subject& subject_;
    std::set<Cell> lit_;
};

/// Gives how many figures it checked.
int checkFigures(const Slide& slide) {
    int figures = 0;
    std::vector<Message> messages = slide.text;
    messages.push_back(slide.title);
    for (const Message& message : messages) {
        std::vector<Phrase> phrases;
        std::string text = message.render({}, &phrases);
        SCOPED_TRACE(text);
        if (text.ends_with("R×5 means R five times.")) {
            continue;  // an example, and no claim about the board
        }
        for (const auto& [begin, end, subject] : phrases) {
            Reader(slide, text.substr(begin, end - begin), *subject).check();
            text.replace(begin, end - begin, end - begin, '_');
            ++figures;
        }
        EXPECT_EQ(text.find_first_of("0123456789[]{}%"), std::string::npos)
            << "a number that nothing checks: " << text;
    }
    return figures;
}

TEST(Lesson, EveryNumberOnASlideIsWhatThatSlideDraws) {
    int figures = 0;
    std::set<std::string> proofs;
    for (const Problem& problem : seededCases()) {
        SCOPED_TRACE(nameOf(problem));
        const Answer answer = solve(problem);
        const Lesson lesson = lessonOn(problem, answer);
        for (const Slide& slide : lesson) {
            figures += checkFigures(slide);
        }
        if (answer.verdict() == Verdict::Impossible) {
            EXPECT_THAT(lesson.size(), testing::AllOf(testing::Ge(3U), testing::Le(11U)));
            EXPECT_TRUE(std::ranges::any_of(lesson, [](const Slide& slide) {
                return lineOf(slide, 1).english().ends_with("IMPOSSIBLE.");
            }));
            proofs.insert(answer.reasons().front().forced
                              ? "forced"
                              : std::string(keyOf(answer.reasons().front().kind)));
        }
        const Slide& first = lesson.front();
        EXPECT_TRUE(first.colouring == Colouring::Hidden && first.marks.empty() && !first.walk &&
                    first.tone == Tone::Neutral);
        ASSERT_FALSE(HasFailure());
    }
    EXPECT_GT(figures, 20'000);
    EXPECT_THAT(proofs, testing::ElementsAre("colour", "cut", "dead-ends", "disconnected", "forced", "narrow",
                                             "region", "same-cell", "search"));
}

TEST(Lesson, SoIsEveryNumberInALessonOnAMistake) {
    Random random(3);
    int mistakes = 0;
    for (const Problem& problem : seededCases()) {
        if (!problem.ends.start || problem.board().cellCount() > 25 || !random.chance(25)) {
            continue;
        }
        const Walk walk = wanderUntilStuck(problem, random);
        const Hint hint = *hintFor(problem, walk, {});
        if (hint.kept && hint.kept != walk) {
            SCOPED_TRACE(nameOf(problem) + " " + spelledOut(walk));
            for (const Slide& slide : lessonOnMistake(problem, walk, hint, {})) {
                checkFigures(slide);
            }
            ++mistakes;
        }
        ASSERT_FALSE(HasFailure());
    }
    EXPECT_GT(mistakes, 50);
}

TEST(Lesson, AWrongNumberIsNoticed) {
    Slide slide = lessonOf(robotFrom({5, 5}, {3, 2}))[3];
    slide.badges.pop_back();
    EXPECT_NONFATAL_FAILURE(checkFigures(slide), "dropping");
}

}  // namespace

}  // namespace gw::test
