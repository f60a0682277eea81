#include <QCoreApplication>
#include <csignal>
#include <cstdio>

#include "launch/arguments.h"
#include "launch/console.h"
#include "window/commands/clipboard.h"

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace {

using namespace gw;

QStringList wordsOf(int argc, char** argv) {
#ifdef Q_OS_WIN
    // There argv has lost the letters outside the system's code page, and Qt asks for them again.
    const QCoreApplication application(argc, argv);
    return QCoreApplication::arguments();
#else
    QStringList words;
    for (const char* word : std::span(argv, argc)) {
        words << QString::fromLocal8Bit(word);
    }
    return words;
#endif
}

ExitCode run(int argc, char** argv) {
    if (qEnvironmentVariableIsSet(clipboardHelperVariable)) {
        return printClipboard(argc, argv) ? ExitCode::Answered : ExitCode::InputOutput;
    }
    const Result<Arguments> arguments = parseArguments(wordsOf(argc, argv));
    if (!arguments) {
        return report(arguments.error());
    }
    if (arguments->help || arguments->version) {
        printOn(stdout, arguments->help ? helpText() : "gridwalk " GRIDWALK_VERSION "\n");
        return ExitCode::Answered;
    }
    // Qt is shown none of the arguments: it would take some of them for its own.
    int onlyTheName = 1;
    return arguments->exportPath.isEmpty() ? showWindow(*arguments, onlyTheName, argv)
                                           : exportWithoutWindow(*arguments, onlyTheName, argv);
}

}  // namespace

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    // A write past the user's file size limit should fail like any other, not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
#ifdef Q_OS_WIN
    // Its stack is a thread_local, which MinGW frees before it runs the destructor.
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
    // A picture or UTF-16 may come on standard input, and lines end as gridwalk-cli's do.
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
#endif
    try {
        return static_cast<int>(run(argc, argv));
    } catch (const std::exception& failure) {
        // In parts, as there may be no memory to join them.
        for (const char* part : {"gridwalk: ", failure.what(), "\n"}) {
            printOn(stderr, part);
        }
        return static_cast<int>(ExitCode::InputOutput);
    }
}
