#include "judges.h"

#include <array>
#include <fstream>

#include "files.h"
#include "text/characters.h"
#include "text/encoding.h"
#include "text/same_file.h"

namespace gw::cli {
namespace {

/// In ASCII, which suits the encoding that testlib declares.
std::string xmlOf(Grade grade, std::string_view message) {
    constexpr std::array outcomes{"accepted", "wrong-answer", "presentation-error", "fail"};
    std::string xml = std::string(R"(<?xml version="1.0" encoding="windows-1251"?><result outcome = ")") +
                      outcomes[static_cast<std::size_t>(grade)] + "\">";
    for (; !message.empty(); message.remove_prefix(decodeFirst(message).bytes)) {
        const char32_t character = decodeFirst(message).character;
        const bool isPlain =
            character < 0x7f && std::u32string_view(U"<>&\"").find(character) == std::u32string_view::npos;
        xml += isPlain ? std::string(1, message.front())
                       : "&#" + std::to_string(static_cast<unsigned>(character)) + ";";
    }
    return xml + "</result>\n";
}

bool writeFile(const std::filesystem::path& path, const std::string& text) {
    std::ofstream file(path, std::ios::binary);
    return static_cast<bool>(file << text << std::flush);
}

}  // namespace

std::optional<std::string> takeFileNames(const std::vector<std::string>& names, JudgeSetup& judge) {
    const auto name = [&](std::size_t place) { return place < names.size() ? names[place] : std::string(); };
    // A folder in third place can only be Kattis's, and testlib's order would judge the jury's answer.
    std::error_code ignored;
    const std::filesystem::path third = pathOf(name(2));
    judge.isKattis =
        judge.isKattis ||
        (!third.empty() && (!third.has_filename() || std::filesystem::is_directory(third, ignored)));
    if (names.size() < (judge.isKattis ? 3 : 2) || (names.size() > 4 && !judge.isKattis)) {
        return judge.isKattis ? "--kattis needs INPUT, ANSWER and FEEDBACK_DIR."
                              : "check takes INPUT and OUTPUT, and then at most ANSWER and REPORT.";
    }
    judge.inputPath = name(0);
    judge.outputPath = judge.isKattis ? std::string(standardInputPath) : name(1);
    judge.answerPath = name(judge.isKattis ? 1 : 2);
    const std::string report = judge.isKattis ? name(2) + "/judgemessage.txt" : name(3);
    if (judge.inputPath == standardInputPath && judge.outputPath == standardInputPath) {
        return "INPUT and OUTPUT cannot both be standard input.";
    }
    for (const std::string& read : {judge.inputPath, judge.outputPath, judge.answerPath}) {
        if (isSameFile(pathOf(read), pathOf(report))) {
            return "The report would replace " + printable(report) + ", which is read. Give it another name.";
        }
    }
    judge.reportPath = report;
    return std::nullopt;
}

int tellJudge(const JudgeSetup& judge, Grade grade, const std::string& message) {
    constexpr std::array prefixes{"ok ", "wrong answer ", "wrong output format ", "FAIL "};
    const std::string line = prefixes[static_cast<std::size_t>(grade)] + message;
    if (!judge.reportPath.empty() &&
        !writeFile(pathOf(judge.reportPath),
                   judge.isKattis ? line + "\n" : (judge.wantsXml ? xmlOf(grade, message) : message))) {
        report("FAIL Cannot write " + printable(judge.reportPath) + ". It would have said: " + line);
        return static_cast<int>(Grade::Fail);
    }
    report(line);
    constexpr std::array kattisCodes{42, 43, 43, 3};
    return judge.isKattis ? kattisCodes[static_cast<std::size_t>(grade)] : static_cast<int>(grade);
}

}  // namespace gw::cli
