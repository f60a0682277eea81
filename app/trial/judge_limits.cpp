#include <QFileInfo>
#include <array>
#include <chrono>

#include "trial/trial.h"

namespace gw {
namespace {

/// What Baekjoon grants a language, which doubles the memory too. CSES and AtCoder grant nothing.
struct Allowance {
    const char* runner;  ///< the program that runs the language
    int timeFactor;
    int moreSeconds;
    int moreMegabytes;
};

constexpr std::array baekjoonAllowances{Allowance{"java", 2, 1, 16}, Allowance{"pypy", 3, 2, 128},
                                        Allowance{"py", 3, 2, 32}, Allowance{"node", 3, 2, 0}};

/// "python3.12" is "py", as Windows calls it too.
QString runnerOf(const Invocation& command) {
    const QFileInfo program(command.program);
    QString name = program.baseName().toLower();
    while (!name.isEmpty() && name.back().isDigit()) {
        name.chop(1);
    }
    return name == u"python" || program.suffix() == u"py" ? QStringLiteral("py") : name;
}

}  // namespace

Resources limitsOf(const Judge& judge, const Invocation& command) {
    for (const Allowance& allowance : baekjoonAllowances) {
        if (judge.site == Site::Baekjoon && runnerOf(command) == QLatin1StringView(allowance.runner)) {
            return {std::chrono::seconds((judge.seconds * allowance.timeFactor) + allowance.moreSeconds),
                    (judge.megabytes * 2) + allowance.moreMegabytes};
        }
    }
    return {std::chrono::seconds(judge.seconds), judge.megabytes};
}

}  // namespace gw
