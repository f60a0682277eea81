#include <gmock/gmock.h>

#include "floor/floor_cases.h"
#include "formats/inputs.h"
#include "problems/problems.h"
#include "support/every_problem.h"
#include "support/trickle_source.h"

namespace gw::test {
namespace {

using testing::HasSubstr;

Result<Problems> readAsFloor(std::string_view text, const char* legend = nullptr) {
    MemorySource source(text);
    return readProblems(floorFormat(), source,
                        {.legend = legend != nullptr ? *readLegend(legend) : Legend()});
}

std::string drawnFrom(std::string_view text, const char* legend = nullptr) {
    const Result<Problems> read = readAsFloor(text, legend);
    return read ? inputText(read->front(), &floorFormat()) : read.error().message().english();
}

struct Form {
    std::string_view before;
    std::string_view rowBefore;
    std::string_view quote;
    std::string_view between;
    std::string_view rowAfter;
    std::string_view after;
    bool mayBeEmpty = false;
};

std::string writtenIn(const Form& form, const std::string& drawing,
                      const std::map<char, std::string>& symbols) {
    std::string text(form.before);
    for (bool first = true; const char cell : drawing) {
        text += cell == '\n' ? form.rowAfter : (first ? form.rowBefore : form.between);
        text += cell == '\n' ? ""
                             : std::string(form.quote) +
                                   (symbols.contains(cell) ? symbols.at(cell) : std::string(1, cell)) +
                                   std::string(form.quote);
        first = cell == '\n';
    }
    return text + std::string(form.after);
}

TEST(FloorForms, EveryWayOfWritingATableGivesTheSameFloor) {
    const std::vector<Form> forms{{"", "", "", " ", "\n"},
                                  {"", "  ", "", "   ", " \r\n"},
                                  {"", "", "", "\t", "\n", "", true},
                                  {"", "", "", ",", "\r\n", "", true},
                                  {"", "", "\"", ";", "\n", "", true},
                                  {"", "", "", ", ", "\n"},
                                  {"[", "[", "", ",", "],", "]"},
                                  {"grid = [\n", "  [", "'", ", ", "],\n", "]\n"},
                                  {"", "[", "\"", ", ", "]\n"},
                                  {"[", "[", "", " ", "]\n ", "]"},
                                  {"int a[][9] = {\n", "{", "'", ",", "},\n", "};"}};
    Random random(15);
    for (int round = 0; round < 600; ++round) {
        Problem floor = anyFloor({random.between(2, 9), random.between(3, 9)}, 25, random);
        floor.ends.loop = false;
        floor.ends.end = floor.ends.end == floor.ends.start ? std::nullopt : floor.ends.end;
        const std::string drawing = inputText(floor, &floorFormat());
        const Form& form = forms[round % forms.size()];
        const std::string size =
            std::to_string(floor.board().rows) + " " + std::to_string(floor.board().columns) + "\n";
        const std::string above = std::array<std::string, 4>{"", "Ground floor, west wing\n\n", size,
                                                             "1층 배치도\n" + size}[random.between(0, 3)];
        const std::string own = above + writtenIn(form, drawing, {});
        ASSERT_EQ(drawnFrom(own), drawing) << own;
        ASSERT_EQ(drawnFrom(above + drawing), drawing) << above << drawing;
        const std::string digits =
            above + writtenIn(form, drawing, {{'.', "0"}, {'#', "-1"}, {'S', "1"}, {'E', "2"}});
        ASSERT_EQ(drawnFrom(digits, "0=free,-1=blocked,1=start,2=end"), drawing) << digits;
        ASSERT_THAT(drawnFrom(digits), HasSubstr("--legend")) << digits;
        if (const std::string sheet = above + writtenIn(form, drawing, {{'.', ""}});
            form.mayBeEmpty && drawing.find("##") != std::string::npos) {
            const bool mayBeAGap = !above.empty() && !above.ends_with(size) &&
                                   drawing.find_first_not_of('.') == drawing.find('\n');
            ASSERT_THAT(drawnFrom(sheet), mayBeAGap
                                              ? testing::Matcher<std::string>(HasSubstr("If it is a gap"))
                                              : testing::Eq(drawing))
                << sheet;
        }
    }
}

TEST(FloorForms, SomeThatPeopleWrite) {
    EXPECT_EQ(drawnFrom(R"(["S.#", "..E"])"), "S.#\n..E\n");
    EXPECT_EQ(drawnFrom("\tS.#\n\t..E\n"), "S.#\n..E\n");
    EXPECT_EQ(drawnFrom("S,.,#,\n.,.,E,\n"), "S.#\n..E\n");
    EXPECT_EQ(drawnFrom("Hall;;\n2;3;\nS;;x\n;;\n"), "S.#\n...\n");
    EXPECT_EQ(drawnFrom("2\n□■\n□□\n", "□=free,■=blocked"), ".#\n..\n");
    EXPECT_EQ(drawnFrom("1 1\n0 1\n0 0\n", "0=free,1=blocked"), "##\n.#\n..\n");
    EXPECT_EQ(drawnFrom("```text\nS.#\n..E\n```\n"), "S.#\n..E\n");
    EXPECT_EQ(drawnFrom("Hall\n```\n[['S', '.'],\n ['#', '.']]\n```"), "S.\n#.\n");
    EXPECT_EQ(drawnFrom("sep=;\r\nS;;#\r\n;;E\r\n"), "S.#\n..E\n");
    EXPECT_EQ(drawnFrom("robot,0,0\n0,1,0\n0,0,0\n", "robot=start,0=free,1=blocked"), "S..\n.#.\n...\n");
    EXPECT_EQ(drawnFrom("west wing,middle,east\nS,.,#\n.,.,E\n"), "S.#\n..E\n");
    EXPECT_EQ(drawnFrom("Hall,,\n,,\nS,.,#\n.,.,E\n,,\n"), "S.#\n..E\n");
    EXPECT_EQ(drawnFrom("Main hall,,\n.,,\n,,\nS,,#\n"), "...\n...\nS.#\n");
    EXPECT_EQ(drawnFrom("2.000000000000000000e+00 0.0 -1.\n0 0E+00 0.00\n", "0=free,-1.0=blocked,2=start"),
              "S.#\n...\n");
    const Problem linked = readAsFloor("https://puzz.link/p?simpleloop/3/2/8g\n")->front();
    EXPECT_EQ(inputText(linked, &floorFormat()), "finish: loop\n.#.\n..#\n");
    EXPECT_TRUE(linked.ends.loop);
}

TEST(FloorForms, NothingIsGuessed) {
    EXPECT_THAT(drawnFrom("2 3\n2 0 1\n0 0 1\n"), testing::EndsWith("--legend 0=free,1=blocked,2=start"));
    EXPECT_THAT(drawnFrom("2 3\n2 0 1\n0 0 0\n"),
                testing::AllOf(HasSubstr("--numbers order"), testing::Not(HasSubstr("blocked"))));
    EXPECT_THAT(drawnFrom("[[1,0,-1],[0,0,2]]"),
                testing::EndsWith("--legend 0=free,-1=blocked,1=start,2=end"));
    EXPECT_THAT(drawnFrom("..*'\n.*..\n"), testing::EndsWith(R"(--legend '*=blocked,'\''=start')"));
    EXPECT_THAT(drawnFrom("Main hall,,\n,,\nS,,#\n"), HasSubstr("Line 2: This row under the title is empty"));
    for (const char* text : {"west,middle,east\nS,.,#\n.,.,E\n", "dock,,\n,#,\n"}) {
        EXPECT_THAT(drawnFrom(text), HasSubstr("If this line is a title, remove it.")) << text;
    }
    EXPECT_THAT(drawnFrom("0 0.5\n0 0\n", "0=free"), HasSubstr("Found \"0.5\""));
    EXPECT_THAT(drawnFrom("wall . .\nS . .\n. . .\n"), HasSubstr("Line 1: Found \"wall\""));
    EXPECT_THAT(drawnFrom("3 2\nS.#\n...\n"), HasSubstr("Line 1: The size line says"));
    EXPECT_THAT(drawnFrom("Hall\n3 2\n\ngrid = [['S', '.', '#'], ['.', '.', '.']]"),
                HasSubstr("Line 2: The size line says"));
    EXPECT_THAT(drawnFrom("3 3\n[\"S.#\", \"...\"]"), HasSubstr("Line 1: The size line says"));
    EXPECT_THAT(drawnFrom("ab\nabab\nbaba\n"), HasSubstr("Line 2: This row has 4 cells"));
    EXPECT_THAT(drawnFrom("https://puzz.link/p?simpleloop/3/2/8"), HasSubstr("cut off"));
    EXPECT_THAT(drawnFrom("https://puzz.link/p?nurikabe/3/2/8g"), HasSubstr("nurikabe"));
    EXPECT_THAT(drawnFrom("\x89PNG\r\n\x1a\n"), HasSubstr("This is a picture"));
    EXPECT_THAT(drawnFrom("version 1\n0\troom.map\t8\t8\t1\t1\t2\t2\t2.0\n"), HasSubstr("scenario"));
    EXPECT_FALSE(readLegend("0=free,0=blocked"));
    EXPECT_FALSE(readLegend("0=wall"));
}

TEST(FloorForms, AFileOfAnotherKindIsNamedHoweverSlowlyItArrives) {
    const std::string rest(300, '\0');
    for (const auto& [bytes, name] :
         {std::pair("BM" + rest, "picture"),
          {"\x89PNG" + rest, "picture"},
          {"P5 1 1" + rest, "picture"},
          {"version 1\n0\tmaps/rooms/the-largest-room-of-all.map\t8\t8", "scenario"}}) {
        for (const CaseFormat* kind : allFormats()) {
            TrickleSource source(bytes, 1);
            const Result<Problems> read = readProblems(*kind, source, {});
            ASSERT_FALSE(read);
            EXPECT_THAT(read.error().message().english(), HasSubstr(name)) << kind->key;
        }
    }
}

}  // namespace
}  // namespace gw::test
