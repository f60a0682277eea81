#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/clues.h"
#include "model/result.h"

namespace gw {

enum class Meaning : std::uint8_t { Free, Blocked, Start, End };
inline constexpr std::array<std::string_view, 4> meaningKeys{"free", "blocked", "start", "end"};

/// What the symbols of a floor mean.
using Legend = std::map<std::string, Meaning, std::less<>>;

/// The symbols that a table is made of, whatever they mean.
struct SymbolTable {
    static constexpr std::size_t mostSymbols = 24;
    static constexpr std::size_t longestSymbol = 12;  ///< in bytes

    struct Symbol {
        std::string text;  ///< empty for a spreadsheet's empty cell
        Count count = 0;
        Count line = 0;  ///< of its first cell
        int column = 0;
    };

    std::vector<Symbol> symbols;  ///< in the order of their first cells
};

/// A table that does not say how it is to be read.
struct TableQuestion {
    SymbolTable symbols;                 ///< none where it cannot be a floor with a legend
    std::optional<Numbering> numbering;  ///< the likelier, where it could be a puzzle
};

/// 2 for the ways in which a spreadsheet or a program may write it: 2., 2.0 and 2.00E+00. Else the symbol
/// itself.
std::string_view plainSymbol(std::string_view symbol);

/// "0=free,1=blocked,2=start"
Result<Legend> readLegend(std::string_view text);
std::string legendText(const Legend& legend);

/// By the legend, or else as one of Gridwalk's own symbols.
std::optional<Meaning> meaningOf(std::string_view symbol, const Legend& legend);
/// `known`, and a guess for each symbol that has no meaning by it.
Legend likelyLegend(const SymbolTable& table, Legend known, bool mayEnd = true);

}  // namespace gw
