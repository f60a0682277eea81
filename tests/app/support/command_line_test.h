#pragma once

#include <QImage>
#include <QProcess>

#include "support/scratch.h"

namespace gw::test {

/// The real program, with no display.
class CommandLine : public ScratchTest {
protected:
    int run(const char* arguments, const char* input = "") {
        return finish(QStringLiteral(GRIDWALK_PROGRAM), QProcess::splitCommand(QString::fromUtf8(arguments)),
                      input);
    }

    /// In the script, `gw` is the program.
    int runInShell(const std::string& script) {
        return finish(
            u"sh"_s,
            {u"-c"_s, QString::fromStdString("gw() { \"" GRIDWALK_PROGRAM "\" \"$@\"; }\n" + script)}, "");
    }

    int finish(const QString& program, const QStringList& arguments, const char* input) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString& name : {u"DISPLAY"_s, u"WAYLAND_DISPLAY"_s, u"QT_QPA_PLATFORM"_s}) {
            environment.remove(name);
        }
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(pathOf("."));
        process.start(program, arguments);
        process.write(input);
        process.closeWriteChannel();
        EXPECT_TRUE(process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit)
            << plain(arguments.join(u' '));
        output = process.readAllStandardOutput().toStdString();
        errors = process.readAllStandardError().toStdString();
        return process.exitCode();
    }
    std::string descriptionOf(const char* png) const {
        return plain(QImage(pathOf(png)).text(u"Description"_s));
    }

    std::string output;
    std::string errors;
};

}  // namespace gw::test
