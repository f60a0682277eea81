#include "text_fuzzer.h"

#include <cstdio>
#include <cstdlib>

#include "check/check.h"
#include "formats/any_problem.h"
#include "formats/inputs.h"
#include "formats/picture_bytes.h"
#include "problems/robot/floor/picture.h"
#include "support/every_problem.h"
#include "support/naive_walk.h"
#include "support/trickle_source.h"
#include "text/characters.h"
#include "text/ranges.h"
#include "text/write.h"

namespace gw::test {
namespace {

using Read = Result<std::vector<Problem>>;

Read readText(const CaseFormat* kind, std::string_view text, const ReadOptions& options) {
    MemorySource source(text);
    return readProblems(*kind, source, options);
}

bool isFitToShow(const Message& message) {
    const std::string text = message.english();
    return !text.empty() && text.size() < 3'000 && text == printable(text);
}

bool sameResult(const Read& a, const Read& b) {
    return a && b ? *a == *b : !a && !b && a.error().line == b.error().line;
}

std::optional<std::string> brokenByReading(const CaseFormat* kind, std::string_view text,
                                           const ReadOptions& options, const Read& problems) {
    TrickleSource pieces(text, 3);
    if (!sameResult(problems, readProblems(*kind, pieces, options))) {
        return "reading in pieces gives another result";
    }
    // A vertical tab is white space that the fast path does not take.
    if (kind == &coasterFormat() &&
        std::ranges::all_of(text, [](char byte) { return byte > 0 && byte < 'A'; })) {
        std::string slow(text);
        std::ranges::replace(slow, ' ', '\v');
        if (!sameResult(problems, readText(kind, slow, options))) {
            return "the fast path and the tolerant reader disagree";
        }
    }
    if (!problems) {
        return isFitToShow(problems.error().message()) ? std::nullopt
                                                       : std::optional("an error is unfit to show");
    }
    StringSink clean;
    writeInput(*problems, kind, clean);
    if (!sameResult(problems, readText(kind, clean.text(), {}))) {
        return "what is written does not read back";
    }
    return std::nullopt;
}

Result<Fitted> readLoosely(const CaseFormat* kind, std::string_view text) {
    MemorySource source(text);
    const std::string opening = asUtf8(text);
    return readAsAnyProblem({.opening = opening,
                             .fromStart = [&]() -> ByteSource& { return source = MemorySource(text); },
                             .asked = kind,
                             .tryOtherFormats = true},
                            {});
}

/// As the window opens it, by the table of formats and as whichever problem fits.
std::optional<std::string> brokenByOpening(const CaseFormat* kind, std::string_view text) {
    if (isCutOff(text) && !text.starts_with("\xff") && !text.starts_with("BM") && !text.starts_with("P2")) {
        return "what is no picture is cut off";
    }
    const Result<Fitted> fitted = readLoosely(kind, text);
    if (!fitted) {
        return isFitToShow(fitted.error().message()) ? std::nullopt
                                                     : std::optional("a refusal is unfit to show");
    }
    if (!std::ranges::all_of(fitted->remarks, isFitToShow)) {
        return "a remark is unfit to show";
    }
    StringSink clean;
    writeInput(fitted->problems, fitted->format, clean);
    const Result<Fitted> again =
        readLoosely(&formatOf(fitted->problems.front(), fitted->format), clean.text());
    return again && again->problems == fitted->problems && again->remarks.empty()
               ? std::nullopt
               : std::optional("what was opened does not read back");
}

/// The first three bytes give the width and the scale, and the rest are pixels.
std::optional<std::string> brokenByPicture(std::string_view text) {
    const std::span bytes(reinterpret_cast<const std::uint8_t*>(text.data()), text.size());
    if (bytes.size() < 3) {
        return std::nullopt;
    }
    const std::size_t width = 1 + (bytes[0] % 32);
    const GreyPicture picture{bytes.subspan(3), static_cast<int>(width),
                              static_cast<int>((bytes.size() - 3) / width), width};
    const Result<Problem> floor = floorOfPicture(picture, {1 + (bytes[1] % 4), bytes[2]});
    if (!floor) {
        return isFitToShow(floor.error().message())
                   ? std::nullopt
                   : std::optional("an error about a picture is unfit to show");
    }
    return sameResult(Problems{*floor}, readText(&floorFormat(), inputText(*floor, &floorFormat()), {}))
               ? std::nullopt
               : std::optional("a picture's floor does not read back");
}

std::optional<std::string> brokenByJudgement(const Problem& rules, const Judgement& shown,
                                             const Judgement& unseen) {
    if (shown.grade != unseen.grade) {
        return "the grade depends on display";
    }
    if (!isFitToShow(shown.summary) || !isFitToShow(shown.explanation.headline)) {
        return "a judgement is unfit to show";
    }
    for (const Mark& mark : shown.explanation.marks) {
        for (const CellRect rect : mark.area) {
            if (rect.empty() || rect.intersected(rules.board().bounds()) != rect) {
                return "a mark is off the board";
            }
        }
    }
    if (!shown.replay) {
        return std::nullopt;
    }
    return shown.grade == Grade::Accepted ? faultOf(rules, *shown.replay)
                                          : unlawfulMoveOf(rules, *shown.replay);
}

std::optional<std::string> brokenByChecking(const CaseFormat* kind, std::span<const Problem> problems,
                                            std::string_view output, Verdict truth) {
    const auto decide = [truth](const Problem&) { return truth; };
    MemorySource whole(output);
    TrickleSource pieces(output, 5);
    const auto shown = judgeAll(problems, whole, {.decide = decide, .format = kind});
    const auto unseen = judgeAll(problems, pieces, {.decide = decide, .forDisplay = false, .format = kind});
    if (!shown || !unseen || shown->size() != problems.size() || unseen->size() != problems.size()) {
        return "not every case is judged";
    }
    for (std::size_t index = 0; index < problems.size(); ++index) {
        if (auto broken = brokenByJudgement(problems[index], (*shown)[index], (*unseen)[index])) {
            return broken;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> brokenPromise(std::string_view bytes) {
    if (bytes.size() < 2) {
        return std::nullopt;
    }
    const CaseFormat* kind = allFormats()[static_cast<unsigned char>(bytes[0] - '0') % allFormats().size()];
    const auto choices = static_cast<unsigned char>(bytes[1] - '0');
    const ReadOptions options{
        .loop = (choices & 1U) != 0,
        .start = (choices & 2U) != 0 ? std::optional(Cell{2, 2}) : std::nullopt,
        .legend = (choices & 16U) != 0 ? *readLegend("0=free,1=blocked,2=start,-1=blocked") : Legend()};
    bytes.remove_prefix(2);
    const std::string_view input = bytes.substr(0, bytes.find('|'));
    bytes.remove_prefix(std::min(bytes.size(), input.size() + 1));

    MemorySource block(input);
    if (const Result<JoyTable> joy = readJoyBlock(block); !joy && !isFitToShow(joy.error().message())) {
        return "an error about pasted cells is unfit to show";
    }
    if (const Result<Cell> cell = readCell(input); !cell && !isFitToShow(cell.error().message())) {
        return "an error about a cell is unfit to show";
    }
    if (const Result<Legend> legend = readLegend(input); !legend && !isFitToShow(legend.error().message())) {
        return "an error about a legend is unfit to show";
    }
    if (auto broken = brokenByPicture(input)) {
        return broken;
    }
    if (auto broken = brokenByOpening(kind, input)) {
        return broken;
    }
    const Read problems = readText(kind, input, options);
    if (auto broken = brokenByReading(kind, input, options, problems); broken || !problems) {
        return broken;
    }
    // Clearing the bits of huge boards would take all the fuzzer's time.
    const bool small = std::ranges::all_of(
        *problems, [](const Problem& problem) { return problem.board().cellCount() <= 100'000; });
    return small ? brokenByChecking(kind, *problems, bytes, static_cast<Verdict>((choices / 4) % 3))
                 : std::nullopt;
}

}  // namespace gw::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (const auto broken = gw::test::brokenPromise({reinterpret_cast<const char*>(data), size})) {
        std::fprintf(stderr, "%s\n", broken->c_str());
        std::abort();
    }
    return 0;
}
