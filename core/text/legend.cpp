#include "text/legend.h"

#include <algorithm>
#include <tuple>

#include "model/keys.h"
#include "model/problem.h"
#include "text/characters.h"

namespace gw {

std::string_view plainSymbol(std::string_view symbol) {
    if (symbol.size() < 2) {
        return symbol;
    }
    const std::size_t firstDigit = symbol.starts_with('-') ? 1 : 0;
    const std::size_t digitsEnd = symbol.find_first_not_of("0123456789", firstDigit);
    const bool isWhole = digitsEnd != std::string_view::npos && digitsEnd > firstDigit &&
                         (symbol[digitsEnd] == '.' || symbol.ends_with("+00")) &&
                         symbol.find_first_not_of(".0Ee+", digitsEnd) == std::string_view::npos;
    return isWhole ? symbol.substr(0, digitsEnd) : symbol;
}

Result<Legend> readLegend(std::string_view text) {
    Legend legend;
    do {
        // A symbol may be a comma or an equals sign.
        const std::string_view entry = text.substr(0, text.find(',', text.find('=', 1)));
        text.remove_prefix(std::min(entry.size() + 1, text.size()));
        const std::size_t sign = entry.rfind('=');
        std::string_view symbol = entry.substr(0, sign);
        symbol.remove_prefix(std::min(symbol.find_first_not_of(' '), symbol.size()));
        const std::optional<Meaning> meaning = sign == std::string_view::npos
                                                   ? std::nullopt
                                                   : named<Meaning>(entry.substr(sign + 1), meaningKeys);
        // In "a,b=free", the a has more likely lost its meaning than it is a part of the symbol.
        if (!meaning || (symbol.size() > 1 && symbol.find(',') != std::string_view::npos)) {
            return Error{
                Message::tr(
                    "Found %1 where a symbol, = and one of free, blocked, start or end were expected.")
                    .with(excerpt(entry))};
        }
        if (!legend.emplace(plainSymbol(symbol), *meaning).second) {
            return Error{Message::tr("The symbol %1 is given twice.").with(excerpt(symbol))};
        }
    } while (!text.empty());
    return legend;
}

std::string legendText(const Legend& legend) {
    std::string text;
    for (std::size_t index = 0; index < meaningKeys.size(); ++index) {
        for (const auto& [symbol, meaning] : legend) {
            if (static_cast<std::size_t>(meaning) == index) {
                text += (text.empty() ? "" : ",") + symbol + "=" + std::string(meaningKeys[index]);
            }
        }
    }
    return text;
}

std::optional<Meaning> meaningOf(std::string_view symbol, const Legend& legend) {
    using enum Meaning;
    static const Legend own{{"", Free},   {".", Free},  {"#", Blocked}, {"X", Blocked}, {"x", Blocked},
                            {"S", Start}, {"s", Start}, {"E", End},     {"e", End}};
    for (const Legend* one : {&legend, &own}) {
        if (const auto found = one->find(symbol); found != one->end()) {
            return found->second;
        }
    }
    return std::nullopt;
}

Legend likelyLegend(const SymbolTable& table, Legend known, bool mayEnd) {
    std::vector<SymbolTable::Symbol> symbols = table.symbols;
    std::ranges::sort(symbols, [](const auto& a, const auto& b) {
        return std::tie(b.count, a.text) < std::tie(a.count, b.text);
    });
    const auto has = [&](Meaning meaning) {
        return std::ranges::any_of(
            symbols, [&](const auto& symbol) { return meaningOf(symbol.text, known) == meaning; });
    };
    for (const auto& [text, meaning] :
         {std::pair{"0", Meaning::Free}, {"-1", Meaning::Blocked}, {"1", Meaning::Blocked}}) {
        if (std::ranges::count(symbols, text, &SymbolTable::Symbol::text) > 0 && !has(meaning) &&
            (meaning == Meaning::Free || has(Meaning::Free))) {
            known.emplace(text, meaning);
        }
    }
    for (const SymbolTable::Symbol& symbol : symbols) {
        if (!meaningOf(symbol.text, known)) {
            const Meaning lone = !has(Meaning::Start)
                                     ? Meaning::Start
                                     : (mayEnd && !has(Meaning::End) ? Meaning::End : Meaning::Blocked);
            known[symbol.text] =
                !has(Meaning::Free) ? Meaning::Free : (symbol.count == 1 ? lone : Meaning::Blocked);
        }
    }
    return known;
}

}  // namespace gw
