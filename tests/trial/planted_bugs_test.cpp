#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "trial_support.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using testing::HasSubstr;

/// A right roller coaster, as a contestant writes it. Each test changes one piece of it.
constexpr const char* rightCoaster = R"(
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
int joy[1000][1000];
int number(void) {
    int value = 0, digit;
    while ((digit = getchar_unlocked()) >= '0') value = value * 10 + digit - '0';
    return value;
}
void go(char move, int times) { while (times-- > 0) putchar_unlocked(move); }
int dive(int depth) { volatile char frame[1000]; frame[0] = 1; return depth == 0 ? 0 : dive(depth - 1) + frame[0]; }
void take(int megabytes) { volatile char* block = malloc(megabytes << 20); for (int at = 0; at < megabytes << 20; at += 4096) block[at] = 1; }
int main(void) {
    /* first */
    int rows = number(), columns = number();
    for (int r = 0; r < rows; r++) for (int c = 0; c < columns; c++) joy[r][c] = number();
    /* then */
    if (rows % 2) {
        for (int r = 0; r < rows; r++) { go('D', r > 0); go(r % 2 ? 'L' : 'R', columns - 1); }
    } else if (columns % 2) {
        for (int c = 0; c < columns; c++) { go('R', c > 0); go(c % 2 ? 'U' : 'D', rows - 1); }
    } else {
        int least = 1000, row = 0, column = 1;
        for (int r = 0; r < rows; r++) for (int c = 0; c < columns; c++)
            if ((r + c) % 2 && joy[r][c] < least) { least = joy[r][c]; row = r; column = c; }
        int top = row / 2 * 2;
        for (int r = 0; r < rows; r++) {
            go('D', r > 0);
            if (r != top) { go((r % 2 == 0) == (r < top) ? 'R' : 'L', columns - 1); continue; }
            for (int c = 0, turns = 0; c < columns; c++) { go('R', c > 0); if (c != column) go(turns++ % 2 ? 'U' : 'D', 1); }
            r++;
        }
    }
    puts("");
    return 0;
}
)";

class PlantedBug : public SourceTest {
protected:
    TrialSetup planted(const std::string& right, const std::string& wrong,
                       const CaseFormat& kind = smallCoaster()) const {
        std::string source = rightCoaster;
        return setupFor(write(u"sol.c"_s, source.replace(source.find(right), right.size(), wrong)), kind);
    }

    TrialResult triedWithin(const Resources& limits, const std::string& statement) const {
        TrialSetup setup = planted("/* then */", statement);
        setup.limits = limits;
        return tried(setup);
    }

    void expectWrongOn(Board board, const std::string& right, const std::string& wrong) const {
        const TrialResult result = tried(planted(right, wrong));
        ASSERT_EQ(result.verdict, TrialVerdict::WrongAnswer) << result.errorOutput.toStdString();
        EXPECT_EQ(result.problem.value().board(), board);
    }
};

TEST_F(PlantedBug, AGuardedFreopenIsNone) {
    const TrialResult result = tried(planted("/* first */", R"(
        #ifndef ONLINE_JUDGE
        freopen("input.txt", "r", stdin);
        #endif
    )"));
    EXPECT_EQ(result.verdict, TrialVerdict::Passed) << result.detail.english();
}

TEST_F(PlantedBug, AnUnguardedOutputFileIsAWrongAnswerAndHarmsNothing) {
    write(u"output.txt"_s, "mine");
    const QString before = QDir::currentPath();
    QDir::setCurrent(folder());
    expectWrongOn({2, 2}, "/* first */", R"(freopen("output.txt", "w", stdout);)");
    QDir::setCurrent(before);
    EXPECT_EQ(read(u"output.txt"_s), "mine");
    EXPECT_EQ(files(), (QStringList{u"output.txt"_s, u"sol.c"_s}));
    EXPECT_TRUE(hasNoPrivateFolder());
}

TEST_F(PlantedBug, AnArrayOneColumnShortFailsAtFullSize) {
    const TrialResult result = tried(planted("joy[1000][1000]", "joy[1001][999]", coasterFormat()));
    ASSERT_EQ(result.verdict, TrialVerdict::WrongAnswer);
    EXPECT_EQ(result.problem.value().board(), (Board{1'000, 1'000}));
    EXPECT_EQ((result.problem->joy[{1, 1'000}]), 1);
}

TEST_F(PlantedBug, ASearchThatMissesTheLastDarkCellOfTheLargestBoard) {
    expectWrongOn({40, 40}, "(r + c) % 2 &&", "(r + c) % 2 && (r < 39 || c < 38) &&");
}

TEST_F(PlantedBug, SkippingACellOfEitherColour) {
    expectWrongOn({2, 4}, "(r + c) % 2 &&", "r + c > 0 && r + c < rows + columns - 2 &&");
}

TEST_F(PlantedBug, SwappedAxes) {
    expectWrongOn({2, 3}, "rows = number(), columns = number()", "columns = number(), rows = number()");
}

TEST_F(PlantedBug, OffByOne) {
    expectWrongOn({2, 3}, "'D', rows - 1", "'D', rows");
}

TEST_F(PlantedBug, AJoyThatOverflowsItsType) {
    EXPECT_EQ(tried(planted("int joy", "unsigned char joy")).verdict, TrialVerdict::WrongAnswer);
}

TEST_F(PlantedBug, AnInfinityThatIsTooSmall) {
    EXPECT_EQ(tried(planted("least = 1000", "least = 100")).verdict, TrialVerdict::WrongAnswer);
}

TEST_F(PlantedBug, ADebuggingLineLeftIn) {
    expectWrongOn({2, 2}, "/* then */", R"(printf("%d\n", rows);)");
}

TEST_F(PlantedBug, ADivisionByZero) {
    const TrialResult result =
        tried(planted("/* then */", "if (div(rows, columns - 3).quot > 1000) return 1;"));
    EXPECT_NE(result.verdict, TrialVerdict::Passed);
    EXPECT_EQ(result.problem.value().board(), (Board{2, 3}));
}

TEST_F(PlantedBug, TooSlowForTheJudgesOwnLimit) {
    TrialSetup setup = planted("/* then */", "for (volatile int spins = 0; rows == 3;) spins = 1;");
    setup.limits.reset();
    const TrialResult result = tried(setup);
    EXPECT_EQ(result.verdict, TrialVerdict::TooSlow);
    EXPECT_EQ(result.problem.value().board(), (Board{3, 2}));
    EXPECT_TRUE(result.limits == (Resources{1s, 256}));
    EXPECT_GT(result.mostTaken.value().time, 1s);
}

TEST_F(PlantedBug, TimeSpentInAChildCounts) {
    EXPECT_EQ(
        triedWithin({300ms, 256}, "if (fork()) pause(); for (volatile int spins = 0;;) spins = 1;").verdict,
        TrialVerdict::TooSlow);
}

TEST_F(PlantedBug, SleepIsNoProcessorTimeButIsStopped) {
    const TrialResult result = triedWithin({1s, 256}, "sleep(60);");
    EXPECT_EQ(result.verdict, TrialVerdict::Hung);
    EXPECT_LT(result.mostTaken.value().time, 1s);
}

TEST_F(PlantedBug, TooMuchMemoryJustBeforeTheEnd) {
    TrialSetup setup = planted("return 0;", "take(300);");
    setup.limits->megabytes = 256;
    const TrialResult result = tried(setup);
    EXPECT_EQ(result.verdict, TrialVerdict::TooMuchMemory);
    EXPECT_THAT(result.detail.english(), HasSubstr("256 MB"));
    EXPECT_GT(result.mostTaken.value().megabytes, 256);
}

TEST_F(PlantedBug, ARunawayAllocationIsStoppedEvenInAChild) {
    // It has an end, so that a failure of this test does no harm.
    const TrialResult result = triedWithin(
        {50s, 64}, "if (fork()) pause(); for (int n = 0; n < 1000; n++) { take(1); usleep(2000); } pause();");
    EXPECT_EQ(result.verdict, TrialVerdict::TooMuchMemory);
    EXPECT_LT(result.mostTaken.value().megabytes, 1'000);
}

TEST_F(PlantedBug, EndlessRecursionRunsOutOfMemoryButDeepRecursionIsNoFault) {
    EXPECT_EQ(triedWithin({50s, 64}, "if (dive(-1) < 0) return 1;").verdict, TrialVerdict::TooMuchMemory);
    EXPECT_EQ(triedWithin({50s, 64}, "if (rows == 40 && columns == 2 && dive(30000) < 0) return 1;").verdict,
              TrialVerdict::Passed);
}

TEST_F(PlantedBug, ThePeakIsTheProgramsAndNotGridwalks) {
    const std::vector<char> ballast(150U << 20U, 1);
    const TrialResult result =
        triedWithin({50s, 100}, "if (rows == 3) { take(40); usleep(900000); return 1; }");
    EXPECT_EQ(result.verdict, TrialVerdict::Crashed);
    EXPECT_THAT(result.mostTaken.value().megabytes, testing::AllOf(testing::Ge(40), testing::Lt(60)));
    EXPECT_EQ(*static_cast<const volatile char*>(&ballast.back()), 1);
}

}  // namespace
}  // namespace gw
