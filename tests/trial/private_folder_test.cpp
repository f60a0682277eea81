#include "trial/private_folder.h"

#include <gmock/gmock.h>

#include <QDir>
#include <QStandardPaths>
#include <future>
#include <string>

#include "trial_support.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;
using testing::HasSubstr;

class PrivateFolderTest : public SourceTest {
protected:
    /// What the program prints for the first case, which is a wrong answer.
    std::string outputOf(const QString& build, const QString& run) const {
        const TrialResult result = tried(setupFor({build, run}, kingFormat()));
        EXPECT_EQ(result.verdict, TrialVerdict::WrongAnswer)
            << result.detail.english() << result.errorOutput.toStdString();
        EXPECT_TRUE(hasNoPrivateFolder());
        return result.output.toStdString();
    }

    void writeScript(const QString& name, const std::string& lines) const {
        QFile::setPermissions(write(name, "#!/bin/sh\n" + lines),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
};

TEST_F(PrivateFolderTest, OneThatAKilledGridwalkLeftIsRemovedAndOneInUseIsNot) {
    const PrivateFolder inUse(folder() + u"/cache"_s, {});
    QDir().mkpath(folder() + u"/cache/test-left/work"_s);
    write(u"cache/test-left/lock"_s, "999999999\ngridwalk\n");
    const PrivateFolder next(folder() + u"/cache"_s, {});
    EXPECT_TRUE(QDir(inUse.workingFolder()).exists() && !QDir(folder() + u"/cache/test-left"_s).exists());
}

TEST_F(PrivateFolderTest, IsFreshItsOwnersAloneAndRemovedWhateverIsLeftInIt) {
    write(u"kept"_s, "mine");
    writeScript(
        u"a.out"_s,
        "ls -A; ls -ld .. | cut -c1-10; ln -s \"$1\" link; mkdir shut; touch shut/file; chmod 0 shut");
    for (int time = 0; time < 2; ++time) {
        EXPECT_EQ(outputOf({}, u"./a.out ."_s), "drwx------\n");
    }
    EXPECT_EQ(read(u"kept"_s), "mine");
}

TEST_F(PrivateFolderTest, TypedRelativePathsFindTheirFiles) {
    write(u"words.py"_s, "word = 'near'");
    write(u"sol.py"_s, "import sys, words\nprint(words.word, sys.argv[1])");
    QDir(folder()).mkdir(u"run"_s);
    EXPECT_EQ(outputOf({}, u"python3 sol.py run"_s), "near run\n");
}

TEST_F(PrivateFolderTest, ATypedBuildWritesThereAndItsProgramIsTheOneThatRuns) {
    QDir(folder()).mkdir(u"include"_s);
    write(u"include/word.h"_s, "#define WORD \"new\"");
    write(u"sol.c"_s, "#include <stdio.h>\n#include <word.h>\nint main() { puts(WORD); }");
    writeScript(u"a.out"_s, "echo old");
    EXPECT_EQ(outputOf(u"gcc -Iinclude sol.c"_s, u"./a.out"_s), "new\n");
    for (const QString& program : {u"./a.out"_s, u"build/sol"_s, u"../../sol"_s}) {
        EXPECT_EQ(outputOf(u"gcc -o %1 -I include sol.c"_s.arg(program), program), "new\n");
    }
    EXPECT_EQ(read(u"a.out"_s), "#!/bin/sh\necho old");
    EXPECT_EQ(files(), (QStringList{u"a.out"_s, u"include"_s, u"sol.c"_s}));
}

TEST_F(PrivateFolderTest, TwoTestsOfSourcesOfOneNameKeepApart) {
    const auto start = [this](int code) {
        const QString name = QString::number(code);
        QDir(folder()).mkdir(name);
        const QString source = write(name + u"/sol.c"_s, "int main() { return " + name.toStdString() + "; }");
        return std::async(std::launch::async, tried, setupFor(source, robotFormat()));
    };
    std::future<TrialResult> first = start(7);
    std::future<TrialResult> second = start(8);
    EXPECT_THAT(first.get().detail.english(), HasSubstr("code 7"));
    EXPECT_THAT(second.get().detail.english(), HasSubstr("code 8"));
}

TEST_F(PrivateFolderTest, JavaIsCompiledThereWhateverItsFileIsCalled) {
    if (QStandardPaths::findExecutable(u"javac"_s).isEmpty()) {
        GTEST_SKIP() << "no Java compiler";
    }
    const QString source = write(u"2873.java"_s, R"(public class Main {
        public static void main(String[] words) { System.out.println("judge " + System.getProperty("ONLINE_JUDGE")); } })");
    const SourceCommands commands = *commandsForSource(source, coasterFormat().judge);
    EXPECT_EQ(outputOf(commands.build, commands.run), "judge 1\n");
    EXPECT_EQ(outputOf(u"javac 2873.java"_s, u"java Main"_s), "judge null\n");
    EXPECT_EQ(files(), QStringList{u"2873.java"_s});
}

TEST_F(PrivateFolderTest, WithoutOneNothingRuns) {
    TrialSetup setup = setupFor({{}, u"true"_s}, kingFormat());
    setup.parentFolder = write(u"file"_s, "");
    const TrialResult result = tried(setup);
    EXPECT_EQ(result.verdict, TrialVerdict::DidNotStart);
    EXPECT_THAT(result.detail.english(), HasSubstr("No folder for the test"));
    EXPECT_FALSE(result.mostTaken);
}

TEST_F(PrivateFolderTest, TheInputIsAFileWithTheJudgesPlainTextEvenForALoop) {
    writeScript(u"echo"_s, "test -f /dev/stdin && cat >&2; exit 1");
    TrialSetup setup = setupFor({{}, u"./echo"_s}, robotFormat());
    setup.loop = true;
    EXPECT_EQ(tried(setup).errorOutput.toStdString(), "1\n1 2 1 1\n");
}

}  // namespace
}  // namespace gw
