#include <gmock/gmock.h>

#include <QCoreApplication>

#include "check/check.h"
#include "formats/inputs.h"
#include "language/wording.h"
#include "support/cases.h"
#include "support/every_problem.h"

namespace gw {
namespace {

using testing::HasSubstr;

class InKorean : public testing::Test {
protected:
    InKorean() { useLanguage(Language::Korean); }

    static std::string said(const Message& message) {
        return toText(message).replace(QChar::Nbsp, u' ').toStdString();
    }
    static Explanation explained(const Problem& problem) { return explain(problem, solve(problem)); }

private:
    int argumentCount_ = 0;
    QCoreApplication application_{argumentCount_, nullptr};
};

TEST_F(InKorean, AProofHasItsNumbersInKoreanOrder) {
    const Explanation explanation = explained(test::robotFrom({5, 5}, {3, 2}));
    EXPECT_EQ(said(explanation.headline), "IMPOSSIBLE");
    EXPECT_THAT(said(explanation.argument.at(0)),
                HasSubstr("밝은 칸이 13개로 어두운 칸 12개보다 1개 많습니다"));
    EXPECT_THAT(said(explanation.conclusion.at(0)), HasSubstr("25칸 가운데 24칸을"));
}

TEST_F(InKorean, ColoursInsideASentenceAreTranslatedToo) {
    EXPECT_THAT(said(explained(test::routeBetween({4, 4}, {1, 1}, {4, 4})).argument.at(0)),
                HasSubstr("양 끝이 밝은 칸인 경로에는 밝은 칸이 어두운 칸보다"));
}

TEST_F(InKorean, AnErrorNamesItsLineAndCause) {
    MemorySource input("1\n4 6 5 2\n");
    const auto problems = readProblems(robotFormat(), input);
    ASSERT_FALSE(problems);
    EXPECT_EQ(said(problems.error().message()),
              "2번째 줄: 시작점인 (5, 2) 칸이 격자 밖에 있습니다. 행은 1부터 4까지, 열은 1부터 6까지입니다.");
}

TEST_F(InKorean, AWrongAnswerNamesItsMove) {
    const std::vector<Problem> problems{test::robotFrom({3, 3}, {1, 1})};
    MemorySource answer("RRDLU\n");
    const auto judgements = judgeAll(problems, answer, {});
    ASSERT_TRUE(judgements);
    EXPECT_EQ(said(judgements->at(0).summary),
              "5번째 이동에서 1단계(방문 순서 2)에 방문한 (1, 2) 칸으로 돌아왔습니다.");
}

TEST_F(InKorean, EnglishComesBack) {
    EXPECT_EQ(said(nameOf(Colour::Dark)), "어두운 칸");
    useLanguage(Language::English);
    EXPECT_EQ(said(nameOf(Colour::Dark)), "dark");
}

}  // namespace
}  // namespace gw
