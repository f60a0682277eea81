#pragma once

// Gridwalk's whole public interface. Texts are in the judges' formats and messages in English (UTF-8).
// Every function may be called from several threads at once.

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace gridwalk {

/// Counted from 1 at the top left.
struct Cell {
    int row = 1;
    int column = 1;

    friend bool operator==(const Cell&, const Cell&) = default;
};

enum class Goal : std::uint8_t {
    Once,     ///< every free cell exactly once
    Cover,    ///< every cell within reach, at the least cost that is found
    Longest,  ///< as many cells as are found, none twice
};

/// Which of the walks over every cell once.
enum class WalkStyle : std::uint8_t { Orderly, Random, Straight };

/// What the numbers on a floor mean.
enum class Numbers : std::uint8_t {
    Order,   ///< start on 1, pass them in order, and end on the highest
    Visits,  ///< the cell marked k is the k-th of the walk
};

/// What it takes to solve a puzzle.
enum class Level : std::uint8_t { Easy, Medium, Hard };

/// What an input's text cannot say.
struct Options {
    bool loop = false;                            ///< robot and floor: return to the start
    std::optional<Cell> start{};                  ///< floor: in place of its S
    std::optional<Cell> end{};                    ///< floor: in place of its E
    std::chrono::duration<double> timeLimit{10};  ///< floor: Undecided after this long, or the best so far
    Goal goal = Goal::Once;                       ///< robot, route and floor
    double effort = 1;                            ///< Cover and Longest: multiplies the steps of the search
    WalkStyle walk = WalkStyle::Orderly;          ///< with Goal::Once, or Straight with Cover
    std::uint64_t seed = 0;                       ///< of a random walk or a puzzle
    std::string legend{};              ///< floor: what other symbols mean, such as "0=free,1=blocked,2=start"
    std::optional<Numbers> numbers{};  ///< floor: in place of its line "numbers:"; puzzle: its kind
    std::optional<Level> level{};      ///< puzzle: else Medium, where the size allows
    double turnCost = 0;               ///< Cover: what a quarter turn costs, from 0 to 100 moves
};

/// The problem's name, the input or the options cannot be used. what() gives the place and the cause.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

enum class Verdict : std::uint8_t { Solved, Impossible, Undecided };

/// How good a walk for Goal::Cover or Goal::Longest is.
struct Quality {
    std::int64_t loss = 0;         ///< its repeats, or the free cells that it leaves out
    std::int64_t bound = 0;        ///< no walk has a smaller loss
    std::int64_t unreachable = 0;  ///< free cells that no way leads to
};

/// What a walk for Goal::Cover costs, in moves.
struct Cost {
    std::int64_t turns = 0;  ///< quarter turns: turning back is two, and a loop's start is none
    double total = 0;        ///< its moves, and Options::turnCost for each turn
    double bound = 0;        ///< no walk costs less
};

class Solution;

/// Solves every case of `input`. `problem` is "robot", "route", "coaster", "king" or "floor".
/// Throws InputError.
std::vector<Solution> solve(std::string_view problem, std::string_view input, const Options& options = {});

/// The answer to one case. It never changes, and copies share it.
class Solution {
public:
    Verdict verdict() const;
    /// The judge's output for this case, such as "RDL\n" or "IMPOSSIBLE\n".
    std::string output() const;

    /// 0 unless Solved.
    std::int64_t moveCount() const;
    /// The position after `step` moves. Throws std::out_of_range unless Solved and 0 <= step <= moveCount().
    Cell cellAt(std::int64_t step) const;

    /// Nothing for Goal::Once, and unless Solved.
    std::optional<Quality> quality() const;
    /// Only for Goal::Cover, when Solved.
    std::optional<Cost> cost() const;
    /// Keys such as "colour" and "cut". Not empty exactly when Impossible.
    std::vector<std::string> reasons() const;
    /// The verdict and the argument for it, a paragraph a line. For people: the wording may change.
    std::string explanation() const;

private:
    struct Data;
    explicit Solution(std::shared_ptr<const Data> data);
    friend std::vector<Solution> solve(std::string_view problem, std::string_view input,
                                       const Options& options);

    std::shared_ptr<const Data> data_;
};

/// Undecided: the output gives no walk for a floor that could not be decided within the time limit.
enum class Grade : std::uint8_t { Accepted, WrongAnswer, WrongFormat, Undecided };

struct Judgement {
    Grade grade = Grade::Accepted;
    std::string message;  ///< one line that names the first fault. For people: the wording may change.
};

/// Judges `output` as an answer to `input`, with one judgement for each case. Any right walk is accepted.
/// Throws InputError, but not for a fault in `output`.
std::vector<Judgement> check(std::string_view problem, std::string_view input, std::string_view output,
                             const Options& options = {});

/// A floor that has a walk and differs from `floor` in as few cells as were found, as text. Nothing where
/// none was found in time. The goal must be Once. Throws InputError.
std::optional<std::string> repair(std::string_view floor, const Options& options = {});

struct WalkCount {
    std::string decimal;
    bool isExact = false;  ///< else there are at least so many
};

/// How many walks over every cell once each case has. `problem` is "robot", "route" or "floor". Throws
/// InputError.
std::vector<WalkCount> count(std::string_view problem, std::string_view input, const Options& options = {});

/// A floor with exactly one answer, as text. It follows the options `loop`, `numbers`, `level` and `seed`.
/// Throws InputError unless each side is from 4 to 12, and where none is found at the level.
std::string puzzle(int rows, int columns, const Options& options = {});

}  // namespace gridwalk
