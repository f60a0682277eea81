#include "trial/source_commands.h"

#include <QFile>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <algorithm>

#include "trial/toolchains.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

/// The first group of the last match, with ^ at each line's start.
QString lastCaptured(const QString& pattern, const QString& text) {
    QString captured;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(
             pattern, QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption)
             .globalMatch(text)) {
        captured = match.captured(1);
    }
    return captured;
}

QString sourceText(const QString& path) {
    QFile source(path);
    return source.open(QIODevice::ReadOnly) ? QString::fromUtf8(source.read(1'000'000)) : QString();
}

struct SiteFlags {
    QString compiler;  ///< for C and C++
    QString java;
};

/// Less those that need the judge's own machine: its libraries, and static linking.
SiteFlags flagsOf(const Judge& judge) {
    const QString javaStack = u"-Xss%1m"_s.arg(judge.megabytes);
    switch (judge.site) {
    case Site::Baekjoon:
        return {
            u"-O2 -Wall -DONLINE_JUDGE -DBOJ"_s,
            u"-Xms1024m -Xmx1920m -Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1"_s};
    case Site::AtCoder:
        return {u"-O2 -Wall -Wextra -march=native -DONLINE_JUDGE -DATCODER"_s,
                javaStack + u" -DONLINE_JUDGE=true"_s};
    case Site::Cses:
        break;
    }
    return {u"-O2 -Wall"_s, javaStack};
}

SourceCommands commandsForJava(const QFileInfo& file, const QString& flags) {
    const QString text = sourceText(file.filePath());
    const QString package = lastCaptured(uR"(^package\s+([\w.]+))"_s, text);
    const QString owner =
        lastCaptured(uR"(^(?:public\s+|final\s+)*class\s+(\w+))"_s, text.left(text.indexOf(u"void main")));
    const QString mainClass =
        (package.isEmpty() ? package : package + u'.') + (owner.isEmpty() ? file.completeBaseName() : owner);
    return {u"javac -encoding UTF-8 -d . %1"_s.arg(quotedWord(file.absoluteFilePath())),
            u"java %1 -cp . %2"_s.arg(flags, quotedWord(mainClass))};
}

}  // namespace

std::optional<SourceCommands> commandsForSource(const QString& path, const Judge& judge) {
    const QFileInfo file(path);
    if (!file.isFile()) {
        return std::nullopt;
    }
#ifdef Q_OS_WIN
    // Anaconda and the Store bring no launcher.
    const QProcessEnvironment environment =
        withToolchainsOnPath(QProcessEnvironment::systemEnvironment(), u"py"_s);
    const bool hasOnlyPython =
        programOnPath(u"py"_s, environment).isEmpty() && !programOnPath(u"python"_s, environment).isEmpty();
    const QString python = hasOnlyPython ? u"python "_s : u"py "_s;
    // Static, or it would load the C++ library of whichever MinGW comes first on PATH.
    const QString linking = u" -static -Wl,--stack,%1"_s.arg(qint64{judge.megabytes} << 20);
    const QString program = u"./solution"_s;  // the linker may not be able to spell the source's name
#else
    const QString python = u"python3 "_s;
    const QString linking;
    const QString program = quotedWord(u"./"_s + file.completeBaseName());
#endif
    const QString format = file.suffix().toLower();
    const QString source = quotedWord(file.absoluteFilePath());
    const SiteFlags flags = flagsOf(judge);
    if (format == u"cpp" || format == u"cc" || format == u"cxx") {
        return SourceCommands{
            u"g++ %1 -std=gnu++20 %2 -o %3%4"_s.arg(flags.compiler, source, program, linking), program};
    }
    if (format == u"c") {
        return SourceCommands{u"gcc %1 %2 -o %3 -lm%4"_s.arg(flags.compiler, source, program, linking),
                              program};
    }
    if (format == u"py") {
        return SourceCommands{{}, python + source};
    }
    return format == u"java" ? std::optional(commandsForJava(file, flags.java)) : std::nullopt;
}

SourceCommands renewed(const SourceCommands& commands, const Judge& judge, const QString& sharedFolder) {
    const QStringList words = QProcess::splitCommand(commands.build) + QProcess::splitCommand(commands.run);
    const bool isShared = std::ranges::any_of(words, [&](const QString& word) {
        return word == sharedFolder || word.startsWith(sharedFolder + u'/');
    });
    // Release 1.1 ran some Java files uncompiled, which would now count as the program's time.
    const bool isUncompiled =
        commands.build.isEmpty() && words.size() == 3 && commands.run.startsWith(u"java -Xss");
    for (const QString& word : words) {
        const auto wasFilledIn = [&](const CaseFormat* format) {
            return commandsForSource(word, format->judge) == commands;
        };
        if (const std::optional<SourceCommands> fresh = commandsForSource(word, judge);
            fresh && (isShared || isUncompiled || std::ranges::any_of(allFormats(), wasFilledIn))) {
            return *fresh;
        }
    }
    return isShared ? SourceCommands() : commands;
}

QString publicClassOf(const QString& javaFile) {
    return lastCaptured(uR"(^public\s+(?:final\s+)?class\s+(\w+))"_s, sourceText(javaFile));
}

QString quotedWord(QString word) {
    return word.contains(u' ') || word.contains(u'"') ? u'"' + word.replace(u'"', uR"(""")"_s) + u'"' : word;
}

std::optional<Invocation> commandOf(const QString& line) {
    const QStringList words = QProcess::splitCommand(line);
    return words.isEmpty() ? std::nullopt : std::optional(Invocation{words.front(), words.mid(1)});
}

}  // namespace gw
