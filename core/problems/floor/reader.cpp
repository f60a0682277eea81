#include <algorithm>
#include <charconv>
#include <string>
#include <vector>

#include "model/size_limits.h"
#include "problems/floor/floor.h"
#include "text/characters.h"
#include "text/ranges.h"

namespace gw {
namespace {

void skipBlanks(TextInput& input) {
    while (isBlank(input.peek())) {
        input.advance();
    }
}

/// False at the end of the text.
bool skipToText(TextInput& input) {
    for (skipBlanks(input); input.peek() == '\n'; skipBlanks(input)) {
        input.advance();
    }
    return input.peek() != TextInput::end;
}

std::string takeWord(TextInput& input) {
    constexpr std::size_t longestWord = 100;
    std::string word;
    skipToText(input);
    while (!input.atLineEnd() && !isBlank(input.peek()) && word.size() < longestWord) {
        appendUtf8(word, input.peek());
        input.advance();
    }
    return word;
}

/// `type octile`, `height 32`, `width 32`, `map`.
Result<Board> readMapHeader(TextInput& input) {
    takeWord(input);
    takeWord(input);
    std::optional<Count> height;
    std::optional<Count> width;
    while (!height || !width) {
        const std::string key = takeWord(input);
        std::optional<Count>& side = key == "height" ? height : width;
        if ((key != "height" && key != "width") || side) {
            return Error{Message::tr("Found %1 where the map's header should have %2.")
                             .with(excerpt(key), height ? "width" : "height"),
                         input.line()};
        }
        const std::string digits = takeWord(input);
        const char* end = digits.data() + digits.size();
        if (const auto [stop, error] = std::from_chars(digits.data(), end, side.emplace());
            error != std::errc{} || stop != end) {
            return Error{Message::tr("Found %1 where a side from 1 to %2 was expected.")
                             .with(excerpt(digits), limits::floorSide),
                         input.line()};
        }
    }
    if (auto complaint = checkSides(*height, *width, limits::floorSide)) {
        return Error{std::move(*complaint), input.line()};
    }
    if (const std::string key = takeWord(input); key != "map") {
        return Error{Message::tr("Found %1 where the map's header should have %2.").with(excerpt(key), "map"),
                     input.line()};
    }
    return Board{static_cast<int>(*height), static_cast<int>(*width)};
}

/// Reads the rows. What it refuses fails the input.
class PlanReader {
public:
    /// `mapSize` is the header's, where the text is a Moving AI map.
    PlanReader(TextInput& input, std::optional<Board> mapSize) : input_(input), mapSize_(mapSize) {}

    Result<FloorProblem> read() {
        while (skipToText(input_)) {
            readRow();
        }
        if (mapSize_ && std::ssize(rows_) < mapSize_->rows) {
            return Error{
                Message::tr("The header says %1 {row|rows}, but the map ends after %2. The file may be "
                            "cut off.")
                    .with(mapSize_->rows, std::ssize(rows_)),
                lastLine_ > 0 ? lastLine_ : input_.line()};
        }
        if (rows_.empty()) {
            return Error{Message::tr(
                "The input is empty. Expected rows of . for a free cell and # for a blocked one.")};
        }
        floor_.plan = FloorPlan(std::move(rows_));
        return floor_;
    }

private:
    void readRow() {
        lastLine_ = input_.line();
        FloorPlan::Row row;
        row.reserve(rows_.empty() ? 0 : rows_.front().size());
        while (!input_.atLineEnd()) {
            const char32_t character = input_.peek();
            input_.advance();
            if (isBlank(character)) {
                skipBlanks(input_);
                if (input_.atLineEnd()) {
                    break;
                }
            }
            const Cell cell{static_cast<int>(rows_.size()) + 1, static_cast<int>(row.size()) + 1};
            row.push_back(mapSize_ ? mapTile(character, cell) : floorTile(character, cell));
            if (std::max(cell.row, cell.column) > limits::floorSide) {
                input_.fail(Message::tr("The floor has more rows or columns than the limit of %1.")
                                .with(limits::floorSide));
            }
        }
        checkShape(std::ssize(row));
        if (!input_.error()) {
            rows_.push_back(std::move(row));
        }
    }

    void checkShape(Count cells) {
        if (mapSize_ && std::ssize(rows_) == mapSize_->rows) {
            input_.fail(Message::tr("The header says %1 {row|rows}, but more follow.").with(mapSize_->rows));
        } else if (mapSize_ && cells != mapSize_->columns) {
            input_.fail(Message::tr("This row has %1 {cell|cells}, but the header says %2.")
                            .with(cells, mapSize_->columns));
        } else if (!rows_.empty() && cells != std::ssize(rows_.front())) {
            input_.fail(Message::tr("This row has %1 {cell|cells}, but the first has %2.")
                            .with(cells, std::ssize(rows_.front())));
        }
    }

    Tile floorTile(char32_t character, Cell cell) {
        if (character == '#' || character == 'X' || character == 'x') {
            return Tile::Blocked;
        }
        if (character == 'S' || character == 's') {
            place(floor_.start, cell, "S");
        } else if (character == 'E' || character == 'e') {
            place(floor_.end, cell, "E");
        } else if (character != '.' && !input_.failIfBinary(character)) {
            input_.fail(
                Message::tr("Found %1 in column %2. A floor has . for a free cell, # or X for a blocked "
                            "one, S for the start and E for the end.")
                    .with(characterName(character), cell.column));
        }
        return Tile::Free;
    }

    Tile mapTile(char32_t character, Cell cell) {
        if (character == '@' || character == 'O' || character == 'T' || character == 'W') {
            return Tile::Blocked;
        }
        if (character != '.' && character != 'G' && character != 'S' && !input_.failIfBinary(character)) {
            input_.fail(Message::tr("Found %1 in column %2. A Moving AI map has . G S for free cells and "
                                    "@ O T W for blocked ones.")
                            .with(characterName(character), cell.column));
        }
        return Tile::Free;
    }

    void place(std::optional<Cell>& spot, Cell cell, std::string_view letter) {
        if (spot) {
            input_.fail(Message::tr("Found a second %1 at %2; the first is at %3. A floor has at most one.")
                            .with(letter, cell, *spot));
        }
        spot = cell;
    }

    TextInput& input_;
    std::optional<Board> mapSize_;
    std::vector<FloorPlan::Row> rows_;
    FloorProblem floor_;
    Count lastLine_ = 0;
};

std::optional<Message> checkChosen(CellRole role, std::optional<Cell> cell, const FloorPlan& plan) {
    if (!cell) {
        return std::nullopt;
    }
    if (auto complaint = checkCell(role, cell->row, cell->column, plan.board())) {
        return complaint;
    }
    if (plan[*cell] == Tile::Free) {
        return std::nullopt;
    }
    return role == CellRole::Start ? Message::tr("The start %1 is a blocked cell.").with(*cell)
                                   : Message::tr("The end %1 is a blocked cell.").with(*cell);
}

Result<Problems> withOptions(FloorProblem floor, const ReadOptions& options) {
    floor.start = options.start ? options.start : floor.start;
    floor.end = options.end ? options.end : floor.end;
    floor.loop = options.loop;
    if (freeColours(floor.plan).total() == 0) {
        return Error{Message::tr("Every cell of the floor is blocked. At least one must be free.")};
    }
    if (auto complaint = checkChosen(CellRole::Start, floor.start, floor.plan)) {
        return Error{std::move(*complaint)};
    }
    if (auto complaint = checkChosen(CellRole::End, floor.end, floor.plan)) {
        return Error{std::move(*complaint)};
    }
    if (floor.loop && floor.end) {
        return Error{
            Message::tr("A loop ends at its start, but this floor has its end at %1. Leave out the end "
                        "or the loop.")
                .with(*floor.end)};
    }
    return Problems{floor};
}

}  // namespace

Result<Problems> readFloor(TextInput& input, const ReadOptions& options) {
    std::optional<Board> mapSize;
    if (skipToText(input) && input.ahead(4).starts_with("type")) {
        const Result<Board> header = readMapHeader(input);
        if (!header) {
            return header.error();
        }
        mapSize = *header;
    }
    Result<FloorProblem> floor = PlanReader(input, mapSize).read();
    return floor ? withOptions(std::move(*floor), options) : floor.error();
}

}  // namespace gw
