#include "problems/problems.h"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "formats/input_formats.h"
#include "problems/coaster/coaster.h"
#include "problems/floor/floor.h"
#include "problems/king/king.h"
#include "problems/robot/robot.h"
#include "problems/route/route.h"

namespace gw {
namespace {

/// "a, b and c", with `last` before the last.
std::string keysWhere(bool (*holds)(const Givens&), std::string_view last) {
    std::string keys;
    for (const ProblemKind* kind : allKinds()) {
        keys += holds(kind->givens) ? (keys.empty() ? "" : ", ") + std::string(kind->key) : "";
    }
    const std::size_t comma = keys.rfind(", ");
    return comma == std::string::npos ? keys : keys.replace(comma, 2, last);
}

}  // namespace

std::span<const ProblemKind* const> allKinds() {
    static const std::array kinds{&robotKind(), &routeKind(), &coasterKind(), &kingKind(), &floorKind()};
    return kinds;
}

const ProblemKind* kindNamed(std::string_view key) {
    const auto found =
        std::ranges::find_if(allKinds(), [&](const ProblemKind* kind) { return kind->key == key; });
    return found == allKinds().end() ? nullptr : *found;
}

std::string allKeys() {
    return keysWhere([](const Givens&) { return true; }, " or ");
}

std::string keysWithLoops() {
    return keysWhere([](const Givens& givens) { return givens.loop; }, " and ");
}

std::string keysWithOptionalEnds() {
    return keysWhere([](const Givens& givens) { return givens.start == Given::Optional; }, " and ");
}

std::string keysWithWishes() {
    return keysWhere([](const Givens& givens) { return givens.wish; }, " and ");
}

std::optional<Message> checkOptions(const ProblemKind& kind, const ReadOptions& options) {
    if (options.loop && !kind.givens.loop) {
        return Message::tr("--loop is for %1, not for %2.").with(keysWithLoops(), kind.key);
    }
    if ((options.start || options.end) && kind.givens.start != Given::Optional) {
        return Message::tr("--start and --end are for %1, not for %2.")
            .with(keysWithOptionalEnds(), kind.key);
    }
    if (options.wish != Wish() && !kind.givens.wish) {
        return Message::tr("--goal, --effort and --walk are for %1, not for %2.")
            .with(keysWithWishes(), kind.key);
    }
    if (!options.legend.empty() && kind.givens.table != Table::Tiles) {
        return Message::tr("--legend is for floor, not for %1.").with(kind.key);
    }
    return std::nullopt;
}

Result<Problems> readProblems(const ProblemKind& kind, ByteSource& source, const ReadOptions& options) {
    TextInput input(source);
    return readCases(&kind, input, options);
}

Result<Problems> withWish(Problems problems, const Wish& wish) {
    for (std::size_t index = 0; wish != Wish() && index < problems.size(); ++index) {
        Problem& problem = problems[index];
        problem.wish = wish;
        if (const std::optional<Message> refusal = refusalOfWish(problem)) {
            return Error{Message::tr("Case %1: %2").with(static_cast<Count>(index) + 1, *refusal)};
        }
    }
    return problems;
}

std::string inputText(const Problem& problem) {
    StringSink sink;
    writeInput(std::span(&problem, 1), sink);
    return sink.text();
}

}  // namespace gw
