#include "text/table_rows.h"

#include <algorithm>
#include <charconv>
#include <set>

#include "text/characters.h"

namespace gw {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::vector<TableRow> linesOf(std::string_view text, Count line, std::size_t mostRows) {
    std::vector<TableRow> rows;
    for (; !text.empty() && rows.size() < mostRows; ++line) {
        if (const std::string_view row = takePart(text, '\n');
            row.find_first_not_of(' ') != nowhere && !isWrapping(row)) {
            rows.push_back({row, line});
        }
    }
    return rows;
}

/// Tabs round a drawing's rows, or after commas, are only white space. They part cells where one stands
/// between two, or where lines of as many tabs hold lone cells.
bool isPartedByTabs(const std::vector<TableRow>& rows, bool holdsClues) {
    const auto tabsOf = [](const TableRow& row) { return std::ranges::count(row.text, '\t'); };
    const std::string_view last = bare(rows.back().text);
    if (tabsOf(rows.back()) == 0 || last.find(",\t") != nowhere || last.find(';') != nowhere) {
        return false;
    }
    const auto title = std::ranges::find_if(
        rows.rbegin(), rows.rend(), [&](const TableRow& row) { return tabsOf(row) != tabsOf(rows.back()); });
    const auto hasInnerTab = [](const TableRow& row) { return bare(row.text).find('\t') != nowhere; };
    const auto isLone = [=](const TableRow& row) {
        return cellsIn(row.text, sideBySide, 2).size() < 2 || (holdsClues && numberIn(bare(row.text)));
    };
    return std::any_of(rows.rbegin(), title, hasInnerTab) || std::all_of(rows.rbegin(), title, isLone);
}

/// A title may hold anything, so the last rows decide.
TableRows rowsOfLines(std::vector<TableRow> lines, bool holdsClues) {
    TableRows table{std::move(lines)};
    std::vector<TableRow>& rows = table.rows;
    if (!rows.empty() && isPartedByTabs(rows, holdsClues)) {
        table.separator = '\t';
        return table;
    }
    std::erase_if(rows, [](const TableRow& row) { return bare(row.text).empty(); });
    const std::string_view last = rows.empty() ? "" : bare(rows.back().text);
    for (const char separator : {' ', ',', ';'}) {
        table.separator = last.find(separator) != nowhere ? separator : table.separator;
    }
    // A maze's spaces are cells: its wall is as long as the last row, and has none.
    if (table.separator == ' ' && std::ranges::any_of(rows, [&](const TableRow& row) {
            return bare(row.text).size() == last.size() && bare(row.text).find_first_not_of("#Xx") == nowhere;
        })) {
        table.separator = sideBySide;
    }
    return table;
}

std::string_view withoutLastComma(std::string_view text) {
    text = bare(text);
    return text.substr(0, text.size() - (text.ends_with(',') ? 1 : 0));
}

/// The strings of a lone list are rows of cells side by side. Other values have a row to a line or semicolon.
void partLoneList(TableRows& table, std::size_t mostRows) {
    const TableRow list = table.rows.back();
    table.rows.pop_back();
    const CellTexts strings = cellsIn(list.text, table.separator, mostRows);
    if (list.text.find_first_of("\"'") == 0 && cellsIn(strings.front(), sideBySide, 2).size() > 1 &&
        (strings.front().size() > 2 || !numberIn(strings.front()))) {
        table.separator = sideBySide;
        for (const std::string_view row : strings) {
            table.rows.push_back({row, list.line});
        }
        return;
    }
    for (TableRow line : linesOf(list.text, list.line, mostRows)) {
        while (!bare(line.text).empty() && table.rows.size() < mostRows) {
            table.rows.push_back({withoutLastComma(takePart(line.text, ';')), line.line});
        }
    }
}

/// Each innermost list is a row.
Result<TableRows> rowsOfLists(std::string_view text, Count line, std::size_t mostRows) {
    // A declaration may have brackets of its own before its =.
    const std::size_t sign = text.rfind('=', text.find_first_of("[{") + 40);
    const std::size_t first = text.find_first_of(
        "[{", sign != nowhere && text.find_first_not_of(" \n", sign + 1) == text.find_first_of("[{", sign)
                  ? sign
                  : 0);
    TableRows table{linesOf(text.substr(0, text.rfind('\n', first) + 1), line, mostRows), ' ', true};
    table.aboveList = table.rows.size();
    line += std::ranges::count(text.substr(0, first), '\n');
    std::size_t open = nowhere;
    Count depth = 0;
    for (std::size_t at = first; at < text.size() && table.rows.size() < mostRows; ++at) {
        line += text[at] == '\n' ? 1 : 0;
        if (text[at] == '[' || text[at] == '{') {
            open = at + 1;
            ++depth;
        } else if (text[at] == ']' || text[at] == '}') {
            --depth;
            if (open != nowhere) {
                const std::string_view row = bare(text.substr(open, at - open));
                const std::string_view toBracket = bare(text.substr(open, at + 1 - open));
                table.rows.push_back({withoutLastComma(row), line - std::ranges::count(toBracket, '\n')});
                table.separator = row.find(',') != nowhere ? ',' : table.separator;
            }
            open = nowhere;
        } else if (open == nowhere && (text[at] == '=' || text.substr(at).starts_with("\":"))) {
            return Error{Message::tr("Another value follows the table here. Give the table alone."), line};
        }
    }
    if (depth != 0 && table.rows.size() < mostRows) {
        return Error{Message::tr("The brackets do not match. The file may be cut off."), line - 1};
    }
    if (table.rows.size() == table.aboveList + 1) {
        partLoneList(table, mostRows);
    }
    return table;
}

}  // namespace

Result<TableRows> tableRowsOf(std::string_view text, Count firstLine, std::size_t mostRows, bool holdsClues) {
    const std::string_view body = text.substr(0, text.find_last_not_of(" \t\n;,)`") + 1);
    if ((body.ends_with(']') || body.ends_with('}')) && body.find_first_of("[{") != nowhere) {
        return rowsOfLists(text, firstLine, mostRows);
    }
    return rowsOfLines(linesOf(text, firstLine, mostRows), holdsClues);
}

std::size_t labelsIn(std::string_view text) {
    std::size_t labels = 0;
    while (!text.empty()) {
        labels += labelOf(takePart(text, '\n')) ? 1 : 0;
    }
    return labels;
}

const TableRow* noteBelow(const TableRows& table, const Legend* legend) {
    const auto isSymbol = [&](std::string_view text) {
        return legend != nullptr && meaningOf(text, *legend);
    };
    const auto isWord = [&](std::string_view word) {
        std::set<std::string_view> letters;
        for (const std::string_view letter : cellsIn(word, sideBySide, 20)) {
            if (!letter.empty() && isLetter(decodeFirst(letter).character) && !isSymbol(letter)) {
                letters.insert(letter);
            }
        }
        return letters.size() >= 2 && !isSymbol(word);
    };
    const auto holdsWord = [&](const TableRow& row) {
        return std::ranges::any_of(wordsIn(row.text, 20), isWord);
    };
    const auto last = std::find_if_not(table.rows.rbegin(), table.rows.rend(), holdsWord);
    return table.isList || last == table.rows.rbegin() || last == table.rows.rend() ? nullptr : &*last.base();
}

std::vector<int> sizeIn(std::string_view line) {
    std::vector<int> numbers;
    for (std::size_t at = line.find_first_not_of(" \t\""); at != std::string_view::npos;) {
        const auto [stop, error] =
            std::from_chars(line.data() + at, line.data() + line.size(), numbers.emplace_back());
        const bool isSide = error == std::errc{} && numbers.back() > 0 && line[at] != '0';
        line.remove_prefix(stop - line.data());
        at = line.find_first_not_of(" \t,;\"x×");
        const auto borders = std::ranges::count_if(
            line.substr(0, at), [](char byte) { return byte == ',' || byte == ';' || byte == '\t'; });
        if (!isSide || numbers.size() > 2 || (at != std::string_view::npos && borders > 1)) {
            return {};
        }
    }
    return numbers;
}

bool agrees(const std::vector<int>& size, Board board) {
    return !size.empty() && size[0] == board.rows && (size.size() == 1 || size[1] == board.columns);
}

}  // namespace gw
