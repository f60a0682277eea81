#include "formats/options.h"

#include <charconv>
#include <sstream>

#include "problems/problems.h"
#include "text/cells.h"
#include "text/characters.h"
#include "text/ranges.h"

namespace gw {
namespace {

/// What a value must be, in words. Empty where the placeholder and the help say it all.
std::string rangeInWords(const Accepts& accepts) {
    using enum Accepts::Type;
    std::ostringstream words;
    if (accepts.type == Whole || accepts.type == Decimal) {
        words << (accepts.type == Whole ? "a whole number from " : "a number from ") << accepts.least
              << " to " << groupedDigits(std::to_string(accepts.most));
    }
    for (std::size_t index = 0; index < accepts.choices.size(); ++index) {
        const bool isLast = index + 1 == accepts.choices.size();
        words << (index == 0 ? "" : (isLast ? " or " : ", ")) << accepts.choices[index];
    }
    return accepts.type == Accepts::Type::Problem ? allKeys() : words.str();
}

template <typename T>
Result<OptionValue> asOptionValue(const Result<T>& read) {
    return read ? Result<OptionValue>(*read) : read.error();
}

std::optional<double> decimalWithin(std::string_view text, double least, double most) {
    // Before version 20, libc++ has no from_chars for a double.
    std::istringstream stream{std::string(text)};
    double number = 0;
    return stream >> std::noskipws >> number && stream.eof() && number >= least && number <= most
               ? std::optional(number)
               : std::nullopt;
}

std::optional<Point> pointSpeltBy(std::string_view text) {
    constexpr double farthest = MapPicture::farthest;
    const std::size_t comma = text.find(',');
    const std::optional<double> x = decimalWithin(bare(text.substr(0, comma)), -farthest, farthest);
    const std::optional<double> y = decimalWithin(bare(text.substr(comma + 1)), -farthest, farthest);
    return comma != std::string_view::npos && x && y ? std::optional(Point{*x, *y}) : std::nullopt;
}

Result<OptionValue> valueAccepted(const Accepts& accepts, std::string_view text) {
    std::string expected = rangeInWords(accepts) + " was expected.";
    switch (accepts.type) {
    case Accepts::Type::Whole: {
        const std::string_view digits = text.substr(text.starts_with('+') ? 1 : 0);
        std::uint64_t number = 0;
        const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
        if (error == std::errc{} && stop == digits.data() + digits.size() &&
            static_cast<double>(number) >= accepts.least && number <= accepts.most) {
            return OptionValue(number);
        }
        break;
    }
    case Accepts::Type::Decimal:
        if (const auto number = decimalWithin(text, accepts.least, static_cast<double>(accepts.most))) {
            return OptionValue(*number);
        }
        break;
    case Accepts::Type::Point:
        if (const std::optional<Point> point = pointSpeltBy(text)) {
            return OptionValue(*point);
        }
        expected = "two numbers of metres were expected, as in -1.5,2.";
        break;
    case Accepts::Type::Choice:
        if (const auto found = std::ranges::find(accepts.choices, text); found != accepts.choices.end()) {
            return OptionValue(static_cast<std::uint64_t>(found - accepts.choices.begin()));
        }
        break;
    case Accepts::Type::Problem:
        if (const CaseFormat* format = formatNamed(text)) {
            return OptionValue(format);
        }
        expected = "a problem was expected: " + allKeys() + ".";
        break;
    case Accepts::Type::Cell:
        return asOptionValue(readCell(text));
    case Accepts::Type::Symbols:
        return asOptionValue(readLegend(text));
    case Accepts::Type::Path:
        if (text.empty()) {
            expected = "a file name was expected.";
            break;
        }
        [[fallthrough]];
    case Accepts::Type::Text:
    case Accepts::Type::Nothing:
        return OptionValue(std::string(text));
    }
    return Error{Message::verbatim("Found " + excerpt(text) + " where " + expected)};
}

}  // namespace

Result<OptionValue> readOptionValue(std::string_view name, const Accepts& accepts, std::string_view text) {
    Result<OptionValue> value = valueAccepted(accepts, text);
    if (value || name.empty()) {
        return value;
    }
    return Error{Message::verbatim(std::string(name) + ": " + value.error().what.english())};
}

Result<GivenOptions> parseOptions(std::span<const std::string> words, Takers taker) {
    GivenOptions given;
    for (const Option& option : optionTable) {
        if ((option.takers & taker) != 0 && !option.byDefault.empty()) {
            given.values.emplace(option.name, *valueAccepted(option.accepts, option.byDefault));
        }
    }
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (*word == "--") {
            given.operands.insert(given.operands.end(), word + 1, words.end());
            break;
        }
        if (word->size() < 2 || !word->starts_with('-') || isDigit((*word)[1])) {
            given.operands.push_back(*word);
            continue;
        }
        const std::string name = word->substr(0, word->find('='));
        const auto option = std::ranges::find_if(optionTable, [&](const Option& row) {
            return (row.takers & taker) != 0 && (row.name == name || row.otherName == name);
        });
        if (option == optionTable.end()) {
            return Error{Message::verbatim(excerpt(name) + " is not an option of this command.")};
        }
        given.names.insert(option->name);
        const bool isJoined = name.size() < word->size();
        if (option->accepts.type == Accepts::Type::Nothing) {
            if (isJoined) {
                return Error{Message::verbatim(name + " takes no value.")};
            }
            continue;
        }
        if (!isJoined && ++word == words.end()) {
            return Error{Message::verbatim(name + " needs a value: " + usageOf(*option) + ".")};
        }
        const Result<OptionValue> value =
            readOptionValue(name, option->accepts, word->substr(isJoined ? name.size() + 1 : 0));
        if (!value) {
            return value.error();
        }
        given.values.insert_or_assign(option->name, *value);
    }
    return given;
}

ReadOptions readOptionsOf(const GivenOptions& given) {
    ReadOptions read{.loop = given.has("--loop"),
                     .start = given.get<Cell>("--start"),
                     .end = given.get<Cell>("--end"),
                     .legend = given.get<Legend>("--legend").value_or(Legend()),
                     .numbers = given.get<Numbering>("--numbers")};
    Wish& wish = read.wish;
    wish.goal = given.get<Goal>("--goal").value_or(wish.goal);
    wish.style = given.get<WalkStyle>("--walk").value_or(wish.style);
    wish.effort = given.get<double>("--effort").value_or(wish.effort);
    wish.turnCost = given.get<double>("--turn-cost").value_or(wish.turnCost);
    return read;
}

std::string usageOf(const Option& option) {
    const std::string_view placeholder = option.accepts.placeholder;
    return (option.otherName.empty() ? "" : std::string(option.otherName) + ", ") + std::string(option.name) +
           (placeholder.empty() ? "" : " " + std::string(placeholder));
}

std::string meaningOf(const Option& option) {
    const std::string range = rangeInWords(option.accepts);
    return std::string(option.help) +
           (range.empty() ? "" : " " + std::string(option.accepts.placeholder) + " is " + range + ".") +
           (option.byDefault.empty() ? "" : " The default is " + std::string(option.byDefault) + ".");
}

std::string helpEntry(std::string_view term, std::string_view meaning) {
    constexpr std::size_t margin = 23;
    constexpr std::size_t width = 80;
    std::string text;
    std::string line = "  " + std::string(term);
    line.resize(std::max(line.size(), margin), ' ');
    std::istringstream words{std::string(meaning)};
    for (std::string word; words >> word; line += " " + word) {
        if (line.size() + word.size() >= width) {
            text += line + "\n";
            line.assign(margin, ' ');
        }
    }
    return text + line + "\n";
}

std::string optionsHelp(Takers taker) {
    std::string text = "Options:\n";
    for (const Option& option : optionTable) {
        text += (option.takers & taker) != 0 ? helpEntry(usageOf(option), meaningOf(option)) : "";
    }
    return text;
}

}  // namespace gw
