#include "formats/options.h"

#include <QFile>
#include <QRegularExpression>
#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "support/command_line_test.h"

namespace gw::test {
namespace {

class BothPrograms : public CommandLine {
protected:
    /// Gives both the same words after the same floor, expects the same of each, and returns the exit code.
    int runBoth(const std::string& words) {
        write("floor", words.find("--numbers") == std::string::npos ? "S...\n....\n....\n" : "1..\n..2\n");
        write("--floor", "S.\n");
        write("out.txt", "");
        const int code = runInShell("\"" GRIDWALK_CLI "\" solve floor " + words);
        const std::string answer = output;
        const std::string complaint =
            plain(QString::fromStdString(errors).replace(u"gridwalk-cli"_s, u"gridwalk"_s));
        EXPECT_EQ(runInShell("gw --problem floor --export out.txt " + words), code)
            << words << ": " << errors;
        EXPECT_EQ(read("out.txt"), answer) << words;
        if (code == 2) {
            EXPECT_EQ(plain(QString::fromStdString(errors)), complaint) << words;
        }
        return code;
    }
};

TEST_F(BothPrograms, AcceptAndRefuseTheSameSpellingsOfEachSharedOption) {
    // The option, a value that suits the floor, and one that suits nothing.
    const std::vector<std::array<std::string, 3>> samples{
        {"--start", "3,1", "3"},      {"--end", "3,4", "x,y"},        {"--legend", "-1=blocked", "0=lava"},
        {"--goal", "cover", "Cover"}, {"--effort", "+.5", "1001"},    {"--walk", "straight", "''"},
        {"--seed", "+5", "-1"},       {"--time-limit", "1e2", "nan"}, {"--numbers", "order", "zip"},
        {"--turn-cost", "0", "101"}};
    for (const Option& option : optionTable) {
        if ((option.takers & by::solve) == 0 || (option.takers & by::window) == 0) {
            continue;
        }
        const std::string words = "floor " + std::string(option.name);
        if (option.accepts.type == Accepts::Type::Nothing) {
            EXPECT_EQ(runBoth(words + "=1"), 2);
            continue;
        }
        const auto sample =
            std::ranges::find(samples, option.name, [](const auto& row) { return std::string_view(row[0]); });
        ASSERT_NE(sample, samples.end()) << option.name << " needs a sample";
        const auto& [name, good, bad] = *sample;
        const std::string thenGood = std::string(" ").append(name).append("=").append(good);
        for (const auto& [tail, code] :
             std::vector<std::pair<std::string, int>>{{" " + good, 0},
                                                      {("=" + good).append(thenGood), 0},
                                                      {"", 2},
                                                      {"=" + bad, 2},
                                                      {(" " + bad).append(thenGood), 2}}) {
            EXPECT_EQ(runBoth(words + tail), code) << words << tail;
        }
    }
}

TEST_F(BothPrograms, ReadNumbersRepeatsAndDashesAlike) {
    const auto walkOf = [this](const std::string& seed) {
        EXPECT_EQ(runBoth("floor --walk random " + seed), 0) << seed;
        return read("out.txt");
    };
    const std::string tenth = walkOf("--seed 10");
    EXPECT_NE(walkOf("--seed 8"), tenth);
    for (const char* seed : {"--seed=10", "--seed +10", "--seed 010", "--seed 8 --seed 10"}) {
        EXPECT_EQ(walkOf(seed), tenth);
    }
    for (const char* words : {"--loop floor --loop", "floor --seed 18446744073709551615", "-- --floor"}) {
        EXPECT_EQ(runBoth(words), 0) << words;
    }
    EXPECT_EQ(read("out.txt"), "R\n");
    for (const char* words :
         {"--seed 18446744073709551616", "--seed ' 5'", "--seed ++5", "--seed 0x5", "--seed 5.0",
          "--seed=", "--see 5", "-seed 5", "--effort 1,5", "--max-side 3", "--floor"}) {
        EXPECT_EQ(runBoth(std::string("floor ") + words), 2) << words;
    }
}

TEST(OptionTable, TheManualNamesEveryRow) {
    QFile page(QStringLiteral(COMMANDS_PAGE));
    ASSERT_TRUE(page.open(QIODevice::ReadOnly));
    const QString manual = QString::fromUtf8(page.readAll());
    for (const Option& option : optionTable) {
        for (const std::string_view name : {option.name, option.otherName}) {
            EXPECT_TRUE(name.empty() ||
                        manual.contains(QRegularExpression(u"`%1[ `]"_s.arg(QString::fromUtf8(name)))))
                << name;
        }
    }
}

TEST(OptionTable, ItsDefaultsAreThoseOfTheLibrary) {
    const Result<GivenOptions> given = parseOptions({}, by::solve);
    ASSERT_TRUE(given);
    EXPECT_TRUE(readOptionsOf(*given).wish == Wish());
    EXPECT_EQ(given->get<double>("--time-limit"), SolveOptions::defaultTimeLimit.count());
}

}  // namespace
}  // namespace gw::test
