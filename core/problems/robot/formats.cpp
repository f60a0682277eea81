// The robot's three formats, and what their judges ask.
#include <algorithm>
#include <bit>

#include "model/size_limits.h"
#include "problems/judge_cases.h"
#include "problems/robot/floor/floor.h"
#include "problems/robot/floor/numbered.h"
#include "problems/robot/floor/random_floor.h"
#include "problems/robot/robot.h"
#include "problems/shared/case_text.h"

namespace gw {
namespace {

Problem randomRoute(Board board, Random& random) {
    const Cell start = random.cellOf(board);
    return robotOn(board, {start, random.cellOtherThan(start, board)});
}

Problems routesFrom(Cell start, Board board) {
    const bool toEveryEnd = routeFormat().judge.isSmall(board);
    const std::vector<Cell> rim = toEveryEnd ? std::vector<Cell>() : rimCells(board);
    Problems cases;
    for (Count index = 0; index < board.cellCount(); ++index) {
        if (const Cell end = board.cellAt(index);
            end != start && (toEveryEnd || std::ranges::count(rim, end) > 0)) {
            cases.push_back(robotOn(board, {start, end}));
        }
    }
    return cases;
}

/// Scattered floors seldom have a walk, so most are built to have one.
Problem randomFloor(Board board, Random& random) {
    const std::uint64_t seed = random.nextSeed();
    const int percent = random.between(0, 20);
    if (random.chance(70)) {
        return walkableFloor(board, seed, percent);
    }
    const Cell start = random.cellOf(board);
    return {scatteredFloor(board, seed, percent, start), {start}};
}

/// On a small board, every way to block cells other than `start` that leaves a second one free.
Problems floorsFrom(Cell start, Board board) {
    if (!floorFormat().judge.isSmall(board)) {
        const Terrain terrain = walkableFloor(board, board.indexOf(start), 10).terrain;
        return {{terrain.isFree(start) ? terrain : Terrain(board), {start}}};
    }
    Problems floors;
    const auto cells = static_cast<unsigned>(board.cellCount());
    for (unsigned blocked = 0; blocked < (1U << cells); ++blocked) {
        Terrain terrain(board);
        for (unsigned rest = blocked; rest != 0; rest &= rest - 1) {
            terrain = terrain.with(board.cellAt(std::countr_zero(rest)), Tile::Blocked);
        }
        if (terrain.isFree(start) && terrain.freeColours().total() > 1) {
            floors.push_back({terrain, {start}});
        }
    }
    return floors;
}

void writeFloor(const Problem& floor, TextOutput& out) {
    if (floor.clues) {
        return writeNumbered(floor, out);
    }
    const Board board = floor.board();
    for (int row = 1; row <= board.rows && out.ok(); ++row) {
        for (Cell cell{row, 1}; cell.column <= board.columns; ++cell.column) {
            const char tile = floor.terrain.isFree(cell) ? '.' : '#';
            out.put(cell == floor.ends.start ? 'S' : (cell == floor.ends.end ? 'E' : tile));
        }
        out.put('\n');
    }
}

}  // namespace

const CaseFormat& robotFormat() {
    static const CaseFormat format{
        .key = "robot",
        .look = {Message::tr("Cleaning robot"), Message::tr("Cleaning robot, back at the start"),
                 Message::tr("Baekjoon 17145"),
                 Message::tr("Read a count, then “R C r c” for each case: sides up to %1, and a start. Print "
                             "a line of moves (U, D, L, R) that visits every cell once, or IMPOSSIBLE.")},
        .kind = robotKind,
        .givens = {.longestSide = limits::plainSide, .start = Given::Always, .loop = true},
        .judge = {.maxSide = 100,
                  .cases = 100,
                  .smallSide = 10,
                  .site = Site::Baekjoon,
                  .seconds = 2,
                  .megabytes = 512},
        .read =
            *[](TextInput& input, const ReadOptions& options) {
                return readCaseList(robotFormat(), "R C r c", input, options.loop);
            },
        .write = writeNumbers,
        .randomCase = *[](Board board, Random& random) { return robotOn(board, {random.cellOf(board)}); },
        .casesAbout = *[](Cell start, Board board) { return Problems{robotOn(board, {start})}; },
        .cornerCases =
            *[](Board board) {
                return Problems{robotOn(board, {Cell{1, 1}}), robotOn(board, {board.lastCell()})};
            }};
    return format;
}

const CaseFormat& routeFormat() {
    static const CaseFormat format{
        .key = "route",
        .look = {.name = Message::tr("Cleaning robot, with a chosen end"),
                 .origin = Message::verbatim("CSES 2418"),
                 .statement = Message::tr(
                     "Read a count, then six numbers for each case: sides up to %1, a start and an end. "
                     "Print YES and a line of moves (U, D, L, R) that visits every cell once, or NO.")},
        .kind = robotKind,
        .givens = {.longestSide = limits::plainSide, .start = Given::Always, .end = Given::Always},
        .judge = {.maxSide = 50,
                  .cases = 100,
                  .smallSide = 6,
                  .answer = {.beforeWalk = "YES", .noWalk = "NO"},
                  .site = Site::Cses,
                  .seconds = 1,
                  .megabytes = 512},
        .read =
            *[](TextInput& input, const ReadOptions&) {
                return readCaseList(routeFormat(), "R C r c r2 c2", input, false);
            },
        .write = writeNumbers,
        .randomCase = randomRoute,
        .casesAbout = routesFrom,
        .cornerCases =
            *[](Board board) {
                return Problems{robotOn(board, {Cell{1, 1}, board.lastCell()}),
                                robotOn(board, {board.lastCell(), Cell{1, 1}})};
            }};
    return format;
}

const CaseFormat& floorFormat() {
    static const CaseFormat format{
        .key = "floor",
        .look =
            {.name = Message::tr("Floor with blocked cells"),
             .nameInALoop = Message::tr("Floor, back at the start"),
             .statement = Message::tr(
                 "Read a drawing with sides up to %1: “.” is free, “#” blocked, S the start and E any end. "
                 "Print a line of moves (U, D, L, R) that visits every free cell once, or IMPOSSIBLE.")},
        .kind = robotKind,
        .givens = {.longestSide = limits::floorSide,
                   .start = Given::Optional,
                   .end = Given::Optional,
                   .loop = true,
                   .table = Table::Tiles},
        // No judge sets floors, so a program has the cleaning robot's limits.
        .judge = {.maxSide = 20,
                  .smallSide = 3,
                  .smallCells = 6,
                  .answer = {.mayBeUndecided = true, .listsOneReason = true}},
        .read = readFloor,
        .write = writeFloor,
        .randomCase = randomFloor,
        .casesAbout = floorsFrom,
        .cornerCases = *[](Board board) { return Problems{robotOn(board, {board.lastCell()})}; }};
    return format;
}

}  // namespace gw
