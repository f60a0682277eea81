#include <algorithm>
#include <charconv>
#include <string>
#include <utility>
#include <vector>

#include "model/size_limits.h"
#include "problems/robot/floor/floor.h"
#include "text/cells.h"
#include "text/characters.h"

namespace gw {
namespace {

constexpr std::size_t mostPuzzleBytes = std::size_t{32} << 20U;

std::string percentDecoded(std::string_view link) {
    std::string text;
    for (; !link.empty(); link.remove_prefix(1)) {
        unsigned char byte = 0;
        const bool isEscape =
            link.size() > 2 && link.front() == '%' &&
            std::from_chars(link.data() + 1, link.data() + 3, byte, 16).ptr == link.data() + 3;
        text += isEscape ? static_cast<char>(byte) : link.front();
        link.remove_prefix(isEscape ? 2 : 0);
    }
    return text;
}

/// The parts of a link or of a pzprv3 file, which has a line end for each slash.
class PuzzleParts {
public:
    PuzzleParts(std::string_view text, TextInput& input, Count line)
        : rest_(text), input_(input), line_(line) {}

    Result<Problem> read() {
        skipVariant();
        std::string_view kind = take();
        const bool isFile = kind.starts_with("pzprv");
        kind = isFile ? take() : kind;
        kind.remove_suffix(kind.ends_with("_edit") || kind.ends_with("_play") ? 5 : 0);
        if (kind != "simpleloop") {
            return refusal(Message::tr("This is a puzzle of the kind %1. Gridwalk reads Simple Loop puzzles.")
                               .with(excerpt(kind)));
        }
        skipVariant();
        // Flags, of which Simple Loop has none.
        if (!isFile && !rest_.empty() && isLetter(rest_.front())) {
            take();
        }
        Board board;
        for (int* side : {isFile ? &board.rows : &board.columns, isFile ? &board.columns : &board.rows}) {
            const std::string_view digits = take();
            const Result<Count> number = numberIn(digits);
            if (!number || *number < 1 || *number > limits::floorSide) {
                return refusal(Message::tr("Found %1 where a side from 1 to %2 was expected.")
                                   .with(excerpt(digits), limits::floorSide));
            }
            *side = static_cast<int>(*number);
        }
        const Result<FloorPlan> plan = isFile ? readRows(board) : readDigits(board);
        return plan ? Result(Problem{Terrain(*plan), {.loop = true}}) : plan.error();
    }

private:
    std::string_view take() {
        partLine_ = line_;
        const std::string_view part = rest_.substr(0, rest_.find_first_of("/\n"));
        line_ += rest_.substr(part.size()).starts_with('\n') ? 1 : 0;
        rest_.remove_prefix(std::min(part.size() + 1, rest_.size()));
        return bare(part);
    }
    Error refusal(Message what) const { return {std::move(what), partLine_}; }

    void skipVariant() {
        if (rest_.starts_with("v:")) {
            take();
            input_.skipped().others.push_back(
                Message::tr("Skipped the mark that says that this puzzle has rules of its own."));
        }
    }

    /// Each digit holds five cells, the first in its highest bit. A floor with nothing blocked has none.
    Result<FloorPlan> readDigits(Board board) {
        constexpr std::string_view base32 = "0123456789abcdefghijklmnopqrstuv";
        const std::string_view part = take();
        const std::string digits = lowerCase(part.substr(0, part.find_first_of("&#")));
        const Count needed = (board.cellCount() + 4) / 5;
        if ((!digits.empty() && std::ssize(digits) != needed) ||
            digits.find_first_not_of(base32) != std::string::npos || !bare(rest_).empty()) {
            return refusal(Message::tr("A link to %1 × %2 cells ends in %3 {digit|digits} from 0 to v, with "
                                       "nothing after. This one may be cut off.")
                               .with(board.rows, board.columns, needed));
        }
        std::vector<FloorPlan::Row> rows(board.rows);
        for (std::size_t index = 0; std::cmp_less(index, board.cellCount()); ++index) {
            const bool isBlocked =
                !digits.empty() && ((base32.find(digits[index / 5]) >> (4 - (index % 5))) & 1U) != 0;
            rows[index / board.columns].push_back(isBlocked ? Tile::Blocked : Tile::Free);
        }
        return FloorPlan(std::move(rows));
    }

    /// The lines that were drawn follow them.
    Result<FloorPlan> readRows(Board board) {
        std::vector<FloorPlan::Row> rows(board.rows);
        for (FloorPlan::Row& row : rows) {
            const std::string_view text = take();
            const CellTexts cells = wordsIn(text, board.columns + 1);
            if (std::ranges::count(cells, ".") + std::ranges::count(cells, "*") != board.columns ||
                std::ssize(cells) != board.columns) {
                return refusal(
                    Message::tr("Found %1 where a row of %2 {cell|cells}, each . or *, was expected.")
                        .with(excerpt(text), board.columns));
            }
            for (const std::string_view cell : cells) {
                row.push_back(cell == "*" ? Tile::Blocked : Tile::Free);
            }
        }
        if (rest_.find_first_not_of("0 /\n") != std::string_view::npos) {
            input_.skipped().others.push_back(Message::tr("Skipped what was drawn on the puzzle."));
        }
        return FloorPlan(std::move(rows));
    }

    std::string_view rest_;
    TextInput& input_;
    Count line_;
    Count partLine_ = 0;
};

}  // namespace

Result<Problem> readPuzzleLink(TextInput& input) {
    const Count line = input.line();
    const std::string text = takeText(input, mostPuzzleBytes);
    const std::string link =
        percentDecoded(outOfQuotes(bare(std::string_view(text).substr(0, text.find("\n```")))));
    std::string_view query = std::string_view(link).substr(link.find('?') + 1);
    // Settings such as type=editor& come first.
    while (query.find('&') < query.find('/')) {
        takePart(query, '&');
    }
    return PuzzleParts(query, input, line).read();
}

Result<Problem> readPuzzleFile(TextInput& input) {
    const Count line = input.line();
    const std::string text = takeText(input, mostPuzzleBytes);
    return PuzzleParts(text, input, line).read();
}

}  // namespace gw
