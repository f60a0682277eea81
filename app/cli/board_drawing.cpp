#include "board_drawing.h"

#include <array>
#include <vector>

#include "model/walk_index.h"

namespace gw::cli {
namespace {

constexpr Board largestDrawn{30, 20};

/// A cell is five characters, with a gap to its right and a line below it for the moves:
///
///     ( 1 )-  2    /o/
///             |
///       *     3    ###
constexpr int cellWidth = 6;
constexpr int margin = 3;
constexpr int centre = 2;

struct MarkLook {
    std::string_view picture;  ///< laid over the cell; a space leaves what is there
    int down = 0;
    std::string_view sample;
    std::string_view name;
};

/// In the order of MarkStyle.
constexpr std::array<MarkLook, 8> markLooks{{
    {" / / ", 0, "/ /", "hatched"},
    {" : : ", 0, ": :", "dotted"},
    {"(   )", 0, "( )", "ringed"},
    {"[   ]", 0, "[ ]", "dashed"},
    {"     !", 0, " ! ", "fence"},
    {"=====", 1, "===", "fence"},
    {"<   >", 0, "< >", "to change"},
    {"(   )", 0, "( )", "ringed"},
}};

class Canvas {
public:
    explicit Canvas(Board board)
        : lines_((2 * board.rows) + 1, std::string(margin + (cellWidth * board.columns), ' ')) {
        for (int column = 1; column <= board.columns; ++column) {
            write({1, column}, -1, 1, centred(std::to_string(column)));
        }
        for (int row = 1; row <= board.rows; ++row) {
            write({row, 1}, 0, -margin, padded(std::to_string(row), margin - 1));
        }
    }

    void setCell(Cell cell, std::string_view text) {
        lineOf(cell, 0).replace(leftOf(cell) + 1, 3, centred(text));
    }

    /// Fills only what is still blank, so that no mark hides a number.
    void write(Cell cell, int down, int right, std::string_view text) {
        auto spot = lineOf(cell, down).begin() + leftOf(cell) + right;
        for (const char character : text) {
            *spot = *spot == ' ' ? character : *spot;
            ++spot;
        }
    }

    void link(Cell from, Direction direction) {
        const int down = rowDelta(direction);
        const int right = columnDelta(direction);
        const char stroke = down == 0 ? '-' : (right == 0 ? '|' : (down == right ? '\\' : '/'));
        char& spot = lineOf(from, down)[leftOf(from) + centre + (right * cellWidth / 2)];
        const bool isDiagonal = down != 0 && right != 0;
        spot = spot == ' ' ? stroke : (isDiagonal ? 'X' : (down == 0 ? '=' : 'H'));
    }

    void wall(Wall wall) {
        wall.side == Walls::Right ? write(wall.cell, 0, cellWidth - 1, "#") : write(wall.cell, 1, 0, "#####");
    }

    std::string text() const {
        std::string text;
        for (const std::string& line : lines_) {
            text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
        }
        return text;
    }

private:
    static std::string centred(std::string_view text) {
        return text.size() < 3 ? padded(text, 2) + " " : std::string(text);
    }
    static int leftOf(Cell cell) { return margin + (cellWidth * (cell.column - 1)); }
    std::string& lineOf(Cell cell, int down) { return lines_[(2 * cell.row) - 1 + down]; }

    std::vector<std::string> lines_;
};

void drawWalk(const Walk& walk, Canvas& canvas) {
    // Backwards, so that a cell keeps its first number.
    for (auto step = static_cast<Step>(walk.visitCount() - 1); step >= 0; --step) {
        canvas.setCell(walk.cellAt(step), std::to_string(step + 1));
    }
    for (Step step = 0; step < walk.moveCount(); ++step) {
        canvas.link(walk.cellAt(step), walk.directionAfter(step));
    }
}

void drawMark(const Mark& mark, Board board, Canvas& canvas) {
    const MarkLook& look = markLooks[static_cast<std::size_t>(mark.style)];
    for (CellRect rect : mark.area) {
        rect.left = mark.style == MarkStyle::Fence ? rect.right : rect.left;
        rect.top = mark.style == MarkStyle::FenceBelow ? rect.bottom : rect.top;
        for (const Cell cell : cellsOf(rect.intersected(board.bounds()))) {
            canvas.write(cell, look.down, 0, look.picture);
        }
    }
}

std::string legendLine(std::string_view sample, std::string_view meaning) {
    return "  " + std::string(sample) + "  " + std::string(meaning) + "\n";
}

std::string repeatsLegend(const Problem& problem, const Walk& walk) {
    const WalkIndex index(problem.board(), walk, true);
    std::string text = index.repeats().empty() ? "" : legendLine("= H", "a way that is taken twice");
    for (const Cell cell : cellsOf(problem.board().bounds())) {
        if (const std::vector<Step> steps = index.stepsAt(cell, problem.countsReturn()); steps.size() > 1) {
            std::string later = "is also visit";
            for (const Step step : std::span(steps).subspan(1)) {
                later += (step == steps[1] ? " " : " and ") + std::to_string(step + 1);
            }
            text += legendLine(padded(std::to_string(steps[0] + 1), 3), later);
        }
    }
    return text;
}

std::string legend(const Problem& problem, const Answer& answer, std::span<const Mark> marks) {
    std::string text;
    if (answer.walk()) {
        text += legendLine("1-2", answer.verdict() == Verdict::Solved ? "the walk, by visit number"
                                                                      : "the longest walk, by visit number");
    } else if (!problem.clues) {
        text += problem.ends.start ? legendLine(" S ", "start") : "";
        text += problem.ends.end && problem.ends.end != problem.ends.start ? legendLine(" E ", "end") : "";
    }
    if (!answer.walk() || (answer.merit() ? answer.merit()->cells : answer.walk()->visitCount()) <
                              problem.terrain.freeColours().total()) {
        text += legendLine("o *", "a light cell, a dark cell");
    }
    text += answer.walk() && problem.mayRepeat() ? repeatsLegend(problem, *answer.walk()) : "";
    text +=
        answer.walk() && !problem.clues.all().empty() ? legendLine("{ }", "a cell that has a number") : "";
    text += !problem.terrain.tiles().empty() ? legendLine("###", "blocked") : "";
    text += problem.terrain.hasWalls() ? legendLine(" # ", "a wall, between two cells") : "";
    for (const Mark& mark : marks) {
        const MarkLook& look = markLooks[static_cast<std::size_t>(mark.style)];
        const std::string line = legendLine(
            look.sample, std::string(look.name) + (mark.label.empty() ? "" : ": " + mark.label.english()));
        text += text.find(line) == std::string::npos ? line : "";
    }
    return text;
}

/// Where the marks are, in place of a drawing.
std::string placesOf(std::span<const Mark> marks) {
    constexpr std::size_t mostPlaces = 8;

    std::string text;
    for (const Mark& mark : marks) {
        text += "  " + std::string(markLooks[static_cast<std::size_t>(mark.style)].name) + ":";
        for (const CellRect& rect : std::span(mark.area).first(std::min(mark.area.size(), mostPlaces))) {
            text += " " + positionText(rect.top, rect.left) +
                    (rect.cellCount() > 1 ? "-" + positionText(rect.bottom, rect.right) : "");
        }
        text += mark.area.size() > mostPlaces ? " and more\n" : "\n";
    }
    return text;
}

}  // namespace

std::string drawBoard(const Problem& problem, const Answer& answer, const Explanation& explanation) {
    const std::span<const Mark> marks = explanation.marks;
    const Board board = problem.board();
    if (!largestDrawn.contains(board.lastCell())) {
        return "The board is too large to draw in text: the most is " + std::to_string(largestDrawn.rows) +
               " rows and " + std::to_string(largestDrawn.columns) + " columns.\n" + placesOf(marks);
    }
    Canvas canvas(board);
    for (Count index = 0; index < board.cellCount(); ++index) {
        const Cell cell = board.cellAt(index);
        const std::string_view colour = colourOf(cell) == Colour::Light ? "o" : "*";
        const std::string_view free =
            cell == problem.ends.start ? "S" : (cell == problem.ends.end ? "E" : colour);
        canvas.setCell(cell, problem.terrain.isFree(cell) ? free : "###");
    }
    for (const Clue& clue : problem.clues.all()) {
        canvas.setCell(clue.cell, std::to_string(clue.number));
    }
    if (answer.walk()) {
        drawWalk(*answer.walk(), canvas);
    }
    for (const Wall wall : problem.terrain.wallsOf(board.bounds())) {
        canvas.wall(wall);
    }
    for (const Badge& badge : explanation.badges) {
        if (badge.style == BadgeStyle::Lettered) {
            canvas.write(badge.cell, 0, 3, std::string(1, static_cast<char>('A' - 1 + badge.number)));
        }
    }
    for (const Clue& clue : answer.walk() ? problem.clues.all() : std::span<const Clue>()) {
        canvas.write(clue.cell, 0, 0, "{   }");
    }
    for (const Mark& mark : marks) {
        drawMark(mark, board, canvas);
    }
    return canvas.text() + legend(problem, answer, marks);
}

std::string padded(std::string_view text, std::size_t width) {
    return std::string(width - std::min(width, text.size()), ' ') + std::string(text);
}

}  // namespace gw::cli
