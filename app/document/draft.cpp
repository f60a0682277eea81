#include "document/draft.h"

#include <algorithm>
#include <cassert>
#include <optional>
#include <span>
#include <utility>

#include "map/map_edits.h"
#include "model/size_limits.h"
#include "problems/robot/floor/random_floor.h"
#include "tasks/tasks.h"

namespace gw {
namespace {

/// The terrain has a blocked cell.
std::optional<Cell> firstFreeCell(const Terrain& terrain) {
    for (int row = 1; row <= terrain.board().rows; ++row) {
        const auto tiles = terrain.tiles().row(row);
        if (const auto free = std::ranges::find(tiles, Tile::Free); free != tiles.end()) {
            return Cell{row, static_cast<int>(free - tiles.begin()) + 1};
        }
    }
    return std::nullopt;
}

/// `under` with `over` written on it from `corner`, cut to fit.
JoyTable overlaid(const JoyTable& under, Cell corner, const JoyTable& over) {
    const Board board = under.board();
    const int columns = std::min(over.board().columns, board.columns - corner.column + 1);
    std::vector<JoyTable::Row> rows;
    rows.reserve(board.rows);
    for (int row = 1; row <= board.rows; ++row) {
        auto& values = rows.emplace_back(under.row(row).begin(), under.row(row).end());
        if (const int source = row - corner.row + 1; source >= 1 && source <= over.board().rows) {
            std::ranges::copy(over.row(source).first(columns), values.begin() + corner.column - 1);
        }
    }
    return JoyTable(std::move(rows));
}

JoyTable joyFitting(const JoyTable& joy, Board board) {
    // Varied new values make a better puzzle, but drawing millions of them would hold up a spin box.
    constexpr Count mostCellsToVary = 250'000;
    if (!joy.empty() && joy.board() == board) {
        return joy;
    }
    if (board.cellCount() > mostCellsToVary) {
        return joy.empty() ? JoyTable(board, 1) : joy.resized(board, 1);
    }
    const JoyTable fresh = randomJoy(board, 1, 1, 99);
    return joy.empty() ? fresh : overlaid(fresh, {1, 1}, joy);
}

void keepEndsFree(Draft& draft) {
    Terrain& terrain = draft.problem.terrain;
    if (draft.problem.ends.end) {
        terrain = terrain.with(draft.end, Tile::Free);
    }
    if (!draft.problem.ends.start && draft.isBlocked(draft.start)) {
        draft.start = firstFreeCell(terrain).value_or(draft.start);
    }
    terrain = terrain.with(draft.start, Tile::Free);
}

/// A numbered cell stays free, and the numbers give the ends.
Draft withValidClues(Draft draft) {
    Problem& problem = draft.problem;
    std::vector<Clue> clues;
    for (const Clue& clue : problem.clues.all()) {
        if (problem.board().contains(clue.cell)) {
            clues.push_back(clue);
            problem.terrain = problem.terrain.with(clue.cell, Tile::Free);
        }
    }
    draft.start = problem.board().clamped(Clues(Numbering::Order, clues).cellOf(1).value_or(draft.start));
    draft.end = problem.board().clamped(draft.end);
    problem.ends = {};
    keepEndsFree(draft);
    problem = problem.with(Clues(problem.clues.numbering(), std::move(clues))).with(Once());
    return draft;
}

Draft madeValid(Draft draft) {
    if (draft.problem.clues) {
        return withValidClues(std::move(draft));
    }
    Problem& problem = draft.problem;
    Ends& ends = problem.ends;
    const Ends fixed = draft.kind().blank(problem.board()).ends;
    draft.start = problem.board().clamped(fixed.start.value_or(ends.start.value_or(draft.start)));
    draft.end = problem.board().clamped(fixed.end.value_or(ends.end.value_or(draft.end)));
    ends.start = ends.start ? std::optional(draft.start) : std::nullopt;
    ends.end = ends.end ? std::optional(draft.end) : std::nullopt;
    keepEndsFree(draft);
    if (!problem.asksFor<Once>() && (!draft.kind().choices.floor || refusalOf(problem))) {
        problem.task = Once();
    }
    return draft;
}

/// Choosing "on a chosen cell" should first show a walk, not an IMPOSSIBLE the user did not ask for.
Cell likelyEnd(const Draft& draft) {
    const auto [rows, columns] = draft.problem.board();
    for (const Cell end : {draft.end, Cell{rows, columns}, Cell{1, columns}, Cell{rows, 1}, Cell{1, 1}}) {
        if (!draft.isBlocked(end) && mayHaveWalk({Terrain(draft.problem.board()), {draft.start, end}})) {
            return end;
        }
    }
    return draft.isBlocked(draft.end) ? *firstFreeCell(draft.problem.terrain) : draft.end;
}

}  // namespace

Draft draftOf(const Problem& problem) {
    return madeValid({problem, {1, 1}, problem.board().lastCell(), !problem.joy.empty()});
}

Draft firstDraft(const ProblemKind& kind, const Draft& like) {
    const Board board = like.problem.board();
    Draft draft{kind.blank({1, 1}), like.start, like.end == Cell{1, 1} ? board.lastCell() : like.end};
    if (kind.choices.start) {
        draft.problem.ends.start = draft.start;
    } else if (kind.choices.end) {
        draft.problem.ends.end = draft.end;
    }
    // Its values are all new.
    const Board fitting{std::min(board.rows, draft.longestSide()),
                        std::min(board.columns, draft.longestSide())};
    draft.problem.terrain = draft.problem.terrain.resized(fitting);
    draft.problem.joy = kind.choices.joy ? joyFitting({}, fitting) : JoyTable();
    return madeValid(std::move(draft));
}

bool mayBlockCells(const Draft& draft) {
    const Board board = draft.problem.board();
    return draft.kind().choices.floor && std::max(board.rows, board.columns) <= limits::floorSide;
}

Draft resized(Draft draft, Board board) {
    Problem& problem = draft.problem;
    board = {std::min(board.rows, draft.longestSide()), std::min(board.columns, draft.longestSide())};
    problem.terrain = problem.terrain.resized(board);
    if (problem.seeksJoy()) {
        problem.joy = joyFitting(problem.joy, board);
    }
    return madeValid(std::move(draft));
}

Draft withStart(Draft draft, Cell start) {
    draft.problem = draft.isOnMap() ? withDock(draft.problem, start) : draft.problem;
    draft.problem.ends.start = start;
    return madeValid(std::move(draft));
}

Draft withEnd(Draft draft, Cell end) {
    draft.problem.ends.end = end;
    draft.problem.ends.loop = false;
    return madeValid(std::move(draft));
}

Draft withNumber(Draft draft, Cell cell, int number) {
    std::vector<Clue> clues(number > 0 ? 1 : 0, {cell, number});
    std::ranges::copy_if(draft.problem.clues.all(), std::back_inserter(clues),
                         [&](const Clue& clue) { return clue.cell != cell && clue.number != number; });
    draft.problem.clues = Clues(draft.problem.clues.numbering(), std::move(clues));
    return madeValid(std::move(draft));
}

Draft withFinish(Draft draft, Finish finish) {
    Problem& problem = draft.problem;
    if (finish >= Finish::NumbersInOrder) {
        const Numbering numbering = finish == Finish::NumbersInOrder ? Numbering::Order : Numbering::Visits;
        std::vector<Clue> clues(problem.clues.all().begin(), problem.clues.all().end());
        if (const auto [start, end, loop] = problem.ends; !problem.clues && start) {
            clues = {{*start, 1}};
            if (end && end != start) {
                clues.push_back({*end, numbering == Numbering::Order
                                           ? 2
                                           : static_cast<int>(problem.terrain.freeColours().total())});
            }
        }
        problem.clues = Clues(numbering, std::move(clues));
        return madeValid(std::move(draft));
    }
    if (std::exchange(problem.clues, {})) {
        problem.ends.start = draft.start;
    }
    problem.ends.end =
        finish != Finish::Chosen ? std::nullopt : (problem.ends.end ? problem.ends.end : likelyEnd(draft));
    problem.ends.loop = finish == Finish::Loop;
    return madeValid(std::move(draft));
}

Draft withSolverChoosingStart(Draft draft, bool solverChooses) {
    draft.problem.ends.start =
        solverChooses && mayBlockCells(draft) ? std::nullopt : std::optional(draft.start);
    return madeValid(std::move(draft));
}

Draft withTask(Draft draft, const Task& task) {
    draft.problem.task = task;
    return madeValid(std::move(draft));
}

Draft withTerrain(Draft draft, Terrain terrain) {
    assert(terrain.board() == draft.problem.board() && (terrain.isPlain() || mayBlockCells(draft)));
    draft.problem.terrain = std::move(terrain);
    return madeValid(std::move(draft));
}

Draft painted(Draft draft, std::span<const Cell> cells, Tile tile) {
    std::vector<Cell> onBoard;
    std::ranges::copy_if(cells, std::back_inserter(onBoard),
                         [&](Cell cell) { return draft.problem.board().contains(cell); });
    if (const RobotMap* const map = draft.problem.terrain.map()) {
        if (tile == Tile::Blocked) {
            std::erase(onBoard, draft.start);
        }
        return draftOf(withNoGo(draft.problem, zonesOver(*map, onBoard), tile == Tile::Blocked));
    }
    Terrain terrain = draft.problem.terrain.with(onBoard, tile);
    return withTerrain(std::move(draft), std::move(terrain));
}

Draft withWalls(Draft draft, std::span<const Wall> walls, bool stand) {
    if (const RobotMap* const map = draft.problem.terrain.map()) {
        return draftOf(withNoGo(draft.problem, zonesAlong(*map, walls), stand));
    }
    Terrain terrain = draft.problem.terrain.with(walls, stand);
    return withTerrain(std::move(draft), std::move(terrain));
}

Draft cleared(Draft draft) {
    if (const RobotMap* const map = draft.problem.terrain.map()) {
        return draftOf(withNoGo(draft.problem, map->noGo, false));
    }
    const Terrain plain(draft.problem.board());
    return withTerrain(std::move(draft), plain);
}

Draft scattered(Draft draft, std::uint64_t seed, int percent, bool leaveWalk) {
    Ends& ends = draft.problem.ends;
    if (!leaveWalk) {
        return withTerrain(draft, scatteredFloor(draft.problem.board(), seed, percent, draft.start));
    }
    const Problem floor = walkableFloor(draft.problem.board(), seed, percent, ends.end.has_value());
    draft.start = *floor.ends.start;
    ends.start = ends.start ? floor.ends.start : std::nullopt;
    ends.end = floor.ends.end;
    return withTerrain(std::move(draft), floor.terrain);
}

Draft withJoy(Draft draft, JoyTable joy) {
    assert(draft.problem.seeksJoy());
    draft.problem.terrain = Terrain(joy.board());
    draft.problem.joy = std::move(joy);
    draft.joyIsEdited = true;
    return madeValid(std::move(draft));
}

Draft withJoyBlock(Draft draft, Cell corner, const JoyTable& block) {
    const Board board = draft.problem.board();
    const Board needed{std::max(board.rows, corner.row + block.board().rows - 1),
                       std::max(board.columns, corner.column + block.board().columns - 1)};
    const JoyTable joy = resized(draft, needed).problem.joy;
    return withJoy(std::move(draft), block.board().cellCount() == 1 ? joy.with(corner, block[{1, 1}])
                                                                    : overlaid(joy, corner, block));
}

}  // namespace gw
