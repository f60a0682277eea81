#include "trial/toolchains.h"

#include <gmock/gmock.h>

#include <QFileInfo>

#include "trial_support.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

/// Its folder stands for a Windows drive.
class Toolchains : public SourceTest {
protected:
    QString install(const QString& program) const {
        QDir(folder()).mkpath(QFileInfo(program).path());
#ifdef Q_OS_WIN
        return write(program + u".exe"_s, "");
#else
        QFile::setPermissions(write(program, ""), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return QDir(folder()).filePath(program);
#endif
    }

    QString found(const QString& name, const QString& running = {}) const {
        QProcessEnvironment environment;
        environment.insert(u"PATH"_s, folder() + u"/listed"_s);
        environment.insert(u"SystemDrive"_s, folder());
        environment.insert(u"ProgramFiles"_s, folder() + u"/Program Files"_s);
        environment.insert(u"LOCALAPPDATA"_s, folder() + u"/홍길동"_s);
        return programOnPath(name, withToolchainsOnPath(environment, running.isEmpty() ? name : running));
    }
};

TEST_F(Toolchains, AreFoundWhereTheirInstallersPutThemButPathComesFirst) {
    EXPECT_TRUE(found(u"g++"_s).isEmpty());
    for (const QString& folder :
         {u"Program Files/CodeBlocks/MinGW/bin"_s, u"msys64/ucrt64/bin"_s,
          u"홍길동/Microsoft/WinGet/Packages/BrechtSanders.WinLibs.X/mingw64/bin"_s, u"listed"_s}) {
        const QString compiler = install(folder + u"/g++"_s);
        EXPECT_TRUE(found(u"g++"_s) == compiler) << folder.toStdString();
    }
    const QString launcher = install(u"홍길동/Programs/Python/Launcher/py"_s);
    EXPECT_TRUE(found(u"py"_s) == launcher);
}

TEST_F(Toolchains, JavaComesFromTheNewestKitThatHasACompiler) {
    install(u"listed/java"_s);
    install(u"Program Files/Java/jre-22/bin/java"_s);
    for (const QString& kit : {u"jdk1.8.0_202"_s, u"jdk-9"_s, u"jdk-17.0.2"_s}) {
        install(u"Program Files/Java/%1/bin/javac"_s.arg(kit));
        const QString java = install(u"Program Files/Java/%1/bin/java"_s.arg(kit));
        EXPECT_TRUE(found(u"java"_s) == java) << kit.toStdString();
    }
}

TEST_F(Toolchains, OneThatIsNotRunningHidesNothingOnPath) {
    install(u"msys64/ucrt64/bin/g++"_s);
    const QString compilers = install(u"msys64/ucrt64/bin/library"_s);
    EXPECT_TRUE(found(u"library"_s, u"sol"_s) == compilers);
    const QString listed = install(u"listed/library"_s);
    EXPECT_TRUE(found(u"library"_s, u"sol"_s) == listed);
    EXPECT_TRUE(found(u"library"_s, u"g++"_s) == compilers);
}

TEST_F(Toolchains, AMissingOneIsNamedWithHowToGetIt) {
    const QByteArray path = qgetenv("PATH");
    qputenv("PATH", QFile::encodeName(folder()));
    const TrialResult result = tried(setupFor({{}, u"python3 sol.py"_s}, robotFormat()));
    qputenv("PATH", path);
    EXPECT_EQ(result.verdict, TrialVerdict::DidNotStart);
    EXPECT_THAT(result.detail.english(), testing::StartsWith("“python3” was not found. Install Python,"));
    EXPECT_FALSE(result.mostTaken);
}

}  // namespace
}  // namespace gw
