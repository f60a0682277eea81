#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "formats/option_table.h"
#include "model/result.h"
#include "problems/read_options.h"

namespace gw {

/// A name from the table. Any other fails to compile.
struct OptionName {
    consteval OptionName(const char* name) : text(name) {
        if (std::ranges::count(optionTable, text, &Option::name) == 0) {
            throw std::logic_error("No row of optionTable has this name.");
        }
    }
    std::string_view text;
};

/// A choice is its index.
using OptionValue = std::variant<std::uint64_t, double, const CaseFormat*, Cell, Point, Legend, std::string>;

/// The complaint begins with `name`, unless that is empty.
Result<OptionValue> readOptionValue(std::string_view name, const Accepts& accepts, std::string_view text);

/// A command line whose options are all known and within their ranges.
struct GivenOptions {
    std::vector<std::string> operands;
    std::set<std::string_view> names;                ///< of the options that were typed
    std::map<std::string_view, OptionValue> values;  ///< the last typed, or else the default

    bool has(OptionName name) const { return names.contains(name.text); }

    /// `T` is any integer for a whole number, and its enum for a choice.
    template <typename T>
    std::optional<T> get(OptionName name) const {
        using Held = std::conditional_t<std::is_integral_v<T> || std::is_enum_v<T>, std::uint64_t, T>;
        const auto found = values.find(name.text);
        return found == values.end() ? std::nullopt
                                     : std::optional(static_cast<T>(std::get<Held>(found->second)));
    }
};

/// `words` are in UTF-8, without the program's name or its command.
Result<GivenOptions> parseOptions(std::span<const std::string> words, Takers taker);

/// All but the seed, which the caller draws where none is given.
ReadOptions readOptionsOf(const GivenOptions& given);

/// "--seed N"
std::string usageOf(const Option& option);
/// Its help, with its range and its default.
std::string meaningOf(const Option& option);
/// For `--help`: the term, and beside it the meaning, wrapped.
std::string helpEntry(std::string_view term, std::string_view meaning);
std::string optionsHelp(Takers taker);

}  // namespace gw
