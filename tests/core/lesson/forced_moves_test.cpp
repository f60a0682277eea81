#include <gmock/gmock.h>
#include <gtest/gtest-spi.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "floor/floor_cases.h"
#include "lesson/lesson_cases.h"
#include "support/naive_walk.h"

namespace gw::test {
namespace {

/// Follows the numbered cells of a lesson, and believes only what the slides draw and the rules of a walk.
class Sceptic {
public:
    explicit Sceptic(const Problem& rules) : rules_(rules) {
        for (const Cell cell : cellsOf(rules.board().bounds())) {
            free_.of(colourOf(cell)) += rules.terrain.isFree(cell) ? 1 : 0;
        }
        // A walk's two ends follow from its counts.
        freeEnds_ = {1 + free_.light - free_.dark, 1 + free_.dark - free_.light};
        for (const std::optional<Cell>& end : {rules.ends.start, rules.ends.end}) {
            if (end && !rules.ends.loop) {
                ends_.insert(*end);
                --freeEnds_.of(colourOf(*end));
            }
        }
        freeEnds_ = rules.ends.loop ? ColourCounts{} : freeEnds_;
    }

    void follow(const Slide& slide) {
        for (const Badge& badge : slide.badges) {
            if (badge.number > followed_) {
                ASSERT_EQ(badge.number, ++followed_);
                ASSERT_TRUE(contradiction_.empty()) << "a move follows the contradiction";
                followMove(slide, badge.cell);
            }
        }
        for (const Way& way : slide.ways) {
            EXPECT_TRUE(way.style != WayStyle::Taken || links_[way.from].contains(way.to))
                << "a link is drawn without a reason";
        }
    }

    const std::string& contradiction() const { return contradiction_; }

private:
    bool isFull(Cell cell) { return links_[cell].size() == (ends_.contains(cell) ? 1U : 2U); }

    std::set<Cell> strandOf(Cell cell) {
        std::set<Cell> strand;
        for (std::vector<Cell> waiting{cell}; !waiting.empty();) {
            const Cell next = waiting.back();
            waiting.pop_back();
            if (strand.insert(next).second) {
                waiting.insert(waiting.end(), links_[next].begin(), links_[next].end());
            }
        }
        return strand;
    }
    bool wouldCloseEarlyRing(Cell a, Cell b) {
        return strandOf(a).contains(b) && !(rules_.ends.loop && std::ssize(strandOf(a)) == free_.total());
    }

    bool showsItIsNoEnd(const std::string& sentence, Cell cell) const {
        const Colour colour = colourOf(cell);
        const auto isNamed = [&](Cell end) { return sentence.find(nameOf(end)) != std::string::npos; };
        if (sentence.starts_with("The ends are")) {
            return std::ranges::count_if(ends_, isNamed) == 2;
        }
        if (sentence.starts_with("Both ends are " + gw::nameOf(opposite(colour)).english())) {
            return free_.of(colour) < free_.of(opposite(colour));
        }
        if (sentence.find("is the only " + gw::nameOf(colour).english() + " end") != std::string::npos) {
            return free_.light == free_.dark && std::ranges::any_of(ends_, [&](Cell end) {
                       return isNamed(end) && colourOf(end) == colour;
                   });
        }
        return rules_.ends.loop && sentence.starts_with("A loop has no ends");
    }

    void followMove(const Slide& slide, Cell cell) {
        const auto isDrawn = [&](Cell to, WayStyle style) {
            return std::ranges::count(slide.ways, Way{cell, to, style}) > 0;
        };
        std::vector<Cell> ways;
        for (const Direction direction : straightDirections) {
            const Cell next = moved(cell, direction);
            const bool isClosed = !links_[cell].contains(next) && isDrawn(next, WayStyle::Closed) &&
                                  (isFull(next) || wouldCloseEarlyRing(cell, next));
            if (rules_.terrain.isFree(next) && !isClosed) {
                ways.push_back(next);
            }
        }
        const bool mayEnd = !ends_.contains(cell) && freeEnds_.of(colourOf(cell)) > 0;
        const std::size_t needed = mayEnd || ends_.contains(cell) ? 1 : 2;
        ASSERT_LE(ways.size(), needed) << "cell " << followed_ << " has a choice";
        if (needed == 2 && !ways.empty()) {
            EXPECT_TRUE(std::ranges::any_of(
                slide.text,
                [&](const Message& sentence) { return showsItIsNoEnd(sentence.english(), cell); }))
                << "nothing says why cell " << followed_ << " is not an end";
        }
        contradiction_ = ways.size() < needed ? "has too few ways" : "";
        if (mayEnd) {
            ends_.insert(cell);
            --freeEnds_.of(colourOf(cell));
        }
        for (const Cell next : ways) {
            EXPECT_TRUE(isDrawn(next, WayStyle::Taken));
            if (contradiction_.empty() && !links_[cell].contains(next) && wouldCloseEarlyRing(cell, next)) {
                contradiction_ = "closes a ring";
            }
            links_[cell].insert(next);
            links_[next].insert(cell);
        }
        const std::set<Cell> strand = strandOf(cell);
        if (contradiction_.empty() && ends_.size() == 2 && std::ranges::includes(strand, ends_) &&
            std::ssize(strand) < free_.total()) {
            contradiction_ = "finishes the walk too early";
        }
    }

    const Problem& rules_;
    ColourCounts free_;
    ColourCounts freeEnds_;
    std::set<Cell> ends_;
    std::map<Cell, std::set<Cell>> links_;
    Count followed_ = 0;
    std::string contradiction_;
};

void verifyChain(const Lesson& lesson) {
    Sceptic sceptic(lesson.front().problem);
    for (const Slide& slide : lesson) {
        sceptic.follow(slide);
    }
    ASSERT_FALSE(sceptic.contradiction().empty());
    EXPECT_THAT(lesson[lesson.size() - 2].title.english(), testing::EndsWith(sceptic.contradiction()));
}

TEST(ForcedMoves, SettleMostFloorsThatOnlyASearchDidAndEachChainHoldsFromItsSlidesAlone) {
    Random random(69);
    int searched = 0;
    int forced = 0;
    std::set<ForcedChain::Ending> endings;
    while (searched < 107) {
        const Problem floor =
            anyFloor({random.between(6, 12), random.between(6, 12)}, random.between(5, 20), random);
        const ColourCounts colours = floor.terrain.freeColours();
        const Answer answer = std::abs(colours.light - colours.dark) <= 1 ? solve(floor) : Answer{};
        if (answer.verdict() == Verdict::Impossible && answer.reasons().front().kind == ReasonKind::Search) {
            ++searched;
            if (const std::optional<ForcedChain>& chain = answer.proof()->reasons.front().forced) {
                SCOPED_TRACE(drawingOf(floor));
                verifyChain(lessonOn(floor, answer));
                endings.insert(chain->ending);
                ++forced;
            }
        }
    }
    EXPECT_GE(100 * forced, 60 * searched);
    EXPECT_THAT(endings,
                testing::IsSupersetOf({ForcedChain::Ending::Ring, ForcedChain::Ending::EarlyFinish}));
}

TEST(ForcedMoves, MayLeaveACellWithTooFewWays) {
    const Problem floor = floorOf("....###./......../...#..../##.S..#./...##.../......../..#.....");
    const Answer answer = solve(floor);
    ASSERT_EQ(answer.verdict(), Verdict::Impossible);
    EXPECT_EQ(answer.proof()->reasons.at(0).forced.value().ending, ForcedChain::Ending::Starved);
    verifyChain(lessonOn(floor, answer));
}

TEST(ForcedMoves, TheExampleClosesARingInThreeMoves) {
    const Lesson lesson = lessonOf(floorOf(".....#../.....#../.....S../.......#/......../#......."));
    verifyChain(lesson);
    EXPECT_EQ(lesson[lesson.size() - 2].title.english(), "Cell 3 closes a ring");
}

TEST(ForcedMoves, AChainWithAGapIsNoticed) {
    Lesson lesson = lessonOf(floorOf(".....#../.....#../.....S../.......#/......../#......."));
    lesson.resize(lesson.size() - 2);
    lesson.back().badges.back().cell = {5, 4};
    Sceptic sceptic(lesson.front().problem);
    sceptic.follow(lesson[lesson.size() - 2]);
    testing::TestPartResultArray failures;
    {
        const testing::ScopedFakeTestPartResultReporter catcher(&failures);
        sceptic.follow(lesson.back());
    }
    ASSERT_GT(failures.size(), 0);
    EXPECT_THAT(failures.GetTestPartResult(0).message(), testing::HasSubstr("has a choice"));
}

}  // namespace

}  // namespace gw::test
