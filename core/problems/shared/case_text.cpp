#include "problems/shared/case_text.h"

#include <array>
#include <cassert>
#include <deque>
#include <string>

#include "model/size_limits.h"
#include "problems/problems.h"
#include "text/cells.h"
#include "text/characters.h"
#include "text/ranges.h"

namespace gw {
namespace {

/// A line that is too long is still counted for the message, but not without end.
constexpr Count longestCountedLine = 1'000;

/// The sides, then one or two cells.
using CaseNumbers = std::array<Count, 6>;

struct CaseShape {
    const CaseFormat* format;
    const char* names;
    bool loop = false;
    int width = numbersInCase(*format);

    Message wrongWidth(Count found) const {
        if (found > longestCountedLine) {
            return Message::tr("Found more than %1 numbers, but a case has %2: %3.")
                .with(longestCountedLine, width, names);
        }
        return Message::tr("Found %1 {number|numbers}, but a case has %2: %3.").with(found, width, names);
    }
};

/// What a case's numbers say, before it is a Problem, which takes longer to build.
struct Placed {
    Board board;
    std::optional<Cell> start;
    std::optional<Cell> end;

    Problem problem(const CaseShape& shape) const {
        Problem made = shape.format->kind().blank(board);
        made.ends = {start ? start : made.ends.start, end, shape.loop};
        return made;
    }
};

Result<Placed> placedBy(const CaseShape& shape, const CaseNumbers& numbers, Count line) {
    if (auto complaint = checkSides(numbers[0], numbers[1], shape.format->givens.longestSide)) {
        return Error{std::move(*complaint), line};
    }
    Placed placed{{static_cast<int>(numbers[0]), static_cast<int>(numbers[1])}};
    for (int at = 2; at < shape.width; at += 2) {
        const bool isStart = at == 2 && shape.format->givens.start == Given::Always;
        if (auto complaint = checkCell(isStart ? CellRole::Start : CellRole::End, numbers[at],
                                       numbers[at + 1], placed.board)) {
            return Error{std::move(*complaint), line};
        }
        (isStart ? placed.start : placed.end) = {static_cast<int>(numbers[at]),
                                                 static_cast<int>(numbers[at + 1])};
    }
    return placed;
}

/// Gathers numbers into cases, up to the first that is refused.
class Cases {
public:
    explicit Cases(const CaseShape& shape) : shape_(shape) {}

    void add(Count number, Count line) {
        const Count place = numbers_++ % shape_.width;
        current_[place] = number;
        firstLine_ = place == 0 ? line : firstLine_;
        if (place + 1 == shape_.width && !error_) {
            if (const Result<Placed> placed = placedBy(shape_, current_, firstLine_)) {
                kept_.push_back(
                    {packed(placed->board.lastCell()), packed(placed->start), packed(placed->end)});
            } else {
                error_ = placed.error();
            }
        }
    }
    Count numbers() const { return numbers_; }
    bool anyRefused() const { return error_.has_value(); }
    Result<Problems> take() {
        if (error_) {
            return *error_;
        }
        Problems problems;
        problems.reserve(kept_.size());
        for (; !kept_.empty(); kept_.pop_front()) {
            const auto [last, start, end] = kept_.front();
            problems.push_back(Placed{{last[0], last[1]}, unpacked(start), unpacked(end)}.problem(shape_));
        }
        return problems;
    }

private:
    /// Smaller than a Problem, so that a million of them fit beside the list that they become.
    using Packed = std::array<std::uint16_t, 2>;
    /// The last cell, the start and the end. Row 0 stands for none.
    using Kept = std::array<Packed, 3>;

    static Packed packed(std::optional<Cell> cell) {
        return cell ? Packed{static_cast<std::uint16_t>(cell->row), static_cast<std::uint16_t>(cell->column)}
                    : Packed{};
    }
    static std::optional<Cell> unpacked(Packed cell) {
        return cell[0] > 0 ? std::optional(Cell{cell[0], cell[1]}) : std::nullopt;
    }

    CaseShape shape_;
    CaseNumbers current_{};
    Count numbers_ = 0;
    Count firstLine_ = 0;
    std::deque<Kept> kept_;
    std::optional<Error> error_;
};

/// The text read as one case on every line.
class ListedReading {
public:
    explicit ListedReading(const CaseShape& shape) : shape_(shape), cases_(shape) {}

    void add(Count number, Count line) {
        if (cases_.numbers() == Count{limits::cases} * shape_.width && alive()) {
            error_ = Error{Message::tr("Found more cases than the limit of %1.").with(limits::cases), line};
        }
        if (alive() && ++onLine_ <= shape_.width) {
            cases_.add(number, line);
        }
    }
    void endLine(Count numbers, Count line) {
        if (numbers != shape_.width && alive()) {
            error_ = Error{shape_.wrongWidth(numbers), line};
        }
        onLine_ = 0;
    }
    bool alive() const { return !error_ && !cases_.anyRefused(); }
    Result<Problems> finish() { return error_ ? *error_ : cases_.take(); }

private:
    CaseShape shape_;
    Cases cases_;
    Count onLine_ = 0;
    std::optional<Error> error_;
};

/// The text read as a judge reads it: a count, then that many cases, whatever the lines.
class CountedReading {
public:
    explicit CountedReading(const CaseShape& shape) : shape_(shape), cases_(shape) {}

    void add(Count number, Count line) {
        if (error_) {
            return;
        }
        if (countLine_ == 0) {
            count_ = number;
            countLine_ = line;
            if (count_ < 1 || count_ > limits::cases) {
                error_ =
                    Error{Message::tr("The count of cases is %1, but it must be from 1 to the limit of %2.")
                              .with(count_, limits::cases),
                          line};
            }
        } else if (cases_.numbers() == count_ * shape_.width) {
            error_ = Error{Message::tr("The count says %1 {case|cases}, but more numbers follow, beginning "
                                       "with %2. A case is %3.")
                               .with(count_, number, shape_.names),
                           line};
        } else {
            cases_.add(number, line);
        }
    }
    void endLine(Count numbers, Count line) {
        // Lines of one or two numbers are a count, or a case spread out on purpose.
        const bool odd = line == countLine_ ? numbers > 1 && numbers < shape_.width
                                            : numbers > 2 && numbers % shape_.width != 0;
        if (odd && !oddLine_) {
            oddLine_ = Error{shape_.wrongWidth(numbers), line};
        }
    }
    bool alive() const { return !error_; }

    /// Where reading fails, a line that is no whole case is the likelier place of the mistake.
    Result<Problems> finish(Count lastLine) {
        if (!error_ && cases_.numbers() < count_ * shape_.width) {
            error_ =
                Error{Message::tr("The count says %1 {case|cases}, which is %2 numbers, but the input ends "
                                  "after %3. A case is %4.")
                          .with(count_, count_ * shape_.width, cases_.numbers(), shape_.names),
                      lastLine};
        }
        Result<Problems> problems = error_ && !cases_.anyRefused() ? *error_ : cases_.take();
        if (!problems && oddLine_ && oddLine_->line <= problems.error().line) {
            return *oddLine_;
        }
        return problems;
    }

private:
    CaseShape shape_;
    Cases cases_;
    Count count_ = 0;
    Count countLine_ = 0;
    std::optional<Error> oddLine_;
    std::optional<Error> error_;
};

/// With no count to miss it, a mistyped first case would be dropped as a title.
std::optional<Error> caseAmong(const std::vector<TextLine>& titles, const CaseShape& shape) {
    for (const TextLine& title : titles) {
        const CellTexts words = wordsIn(title.text, 2 * shape.width);
        if (couldBeValues(words, shape.width) && !labelOf(title.text)) {
            return Error{
                joined(
                    Message::tr("Found %1 where a whole number was expected.").with(excerpt(words.front())),
                    Message::tr("If this line is a title, remove it.")),
                title.line};
        }
    }
    return std::nullopt;
}

}  // namespace

// Both readings go along together, so nothing is held back. At most one succeeds, as their totals of
// numbers differ by the count.
Result<Problems> readCaseList(const CaseFormat& format, const char* names, TextInput& input, bool loop) {
    const CaseShape shape{&format, names, loop};
    NumberReader numbers(input);
    ListedReading listed(shape);
    CountedReading counted(shape);
    std::optional<bool> opensWithCase;
    while ((listed.alive() || counted.alive()) && numbers.nextLine()) {
        Count onLine = 0;
        for (auto number = numbers.nextOnLine(); number; number = numbers.nextOnLine()) {
            ++onLine;
            listed.add(*number, numbers.line());
            counted.add(*number, numbers.line());
            if (!counted.alive() && onLine > longestCountedLine) {
                break;
            }
        }
        listed.endLine(onLine, numbers.line());
        counted.endLine(onLine, numbers.line());
        opensWithCase = opensWithCase.value_or(onLine == shape.width);
    }
    if (!opensWithCase) {
        return numbers.noNumbers(Message::tr("Expected a count, then %1 for each case.").with(shape.names));
    }
    Result<Problems> problems = counted.finish(numbers.line());
    if (!problems && *opensWithCase) {
        const std::optional<Error> badCase = caseAmong(input.skipped().titles, shape);
        return badCase ? *badCase : listed.finish();
    }
    return problems;
}

Result<Problem> readLoneCase(const CaseFormat& format, const char* names, NumberReader& numbers) {
    const CaseShape shape{&format, names};
    assert(shape.width == 4);
    CaseNumbers values{};
    for (int at = 0; at < shape.width; ++at) {
        const std::optional<Count> number = numbers.next();
        if (!number) {
            return at == 0 ? numbers.noNumbers(Message::tr("Expected the four numbers %1.").with(names))
                           : Error{shape.wrongWidth(at), numbers.line()};
        }
        values[at] = *number;
    }
    const Count line = numbers.line();
    if (const std::optional<Count> extra = numbers.next()) {
        return Error{Message::tr("Found a fifth number, %1, but the input is one case with no count: %2.")
                         .with(*extra, names),
                     numbers.line()};
    }
    const Result<Placed> placed = placedBy(shape, values, line);
    return placed ? Result(placed->problem(shape)) : placed.error();
}

int numbersInCase(const CaseFormat& format) {
    const Givens& givens = format.givens;
    return givens.table != Table::None
               ? 0
               : 2 + (givens.start == Given::Always ? 2 : 0) + (givens.end == Given::Always ? 2 : 0);
}

std::string numbersOf(const Problem& problem) {
    std::string numbers =
        std::to_string(problem.board().rows) + ' ' + std::to_string(problem.board().columns);
    for (const std::optional<Cell>& cell :
         {kindOf(problem).choices.start ? problem.ends.start : std::nullopt, problem.ends.end}) {
        numbers += cell ? ' ' + std::to_string(cell->row) + ' ' + std::to_string(cell->column) : "";
    }
    return numbers;
}

}  // namespace gw
