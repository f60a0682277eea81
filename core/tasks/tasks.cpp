#include "tasks/tasks.h"

#include "check/replay.h"
#include "engines/floor_graph.h"
#include "engines/puzzle/puzzles.h"
#include "engines/sweep/walks.h"
#include "model/known_answers.h"
#include "model/size_limits.h"
#include "tasks/each_task.h"

namespace gw {

std::optional<Message> refusalOf(const Problem& problem) {
    if (problem.clues && !problem.asksFor<Once>()) {
        return Message::tr("A floor with numbers takes only the plain task: one walk over every cell once.");
    }
    const Restyle* const restyle = std::get_if<Restyle>(&problem.task);
    const Board board = problem.board();
    if (restyle != nullptr && restyle->style == WalkStyle::Random && board.cellCount() > mostCellsToRestyle) {
        return Message::tr("A random walk takes a board of at most %1 cells, such as 300 × 300.")
            .with(mostCellsToRestyle);
    }
    if (restyle != nullptr || std::max(board.rows, board.columns) <= limits::floorSide ||
        !takesASearch(problem)) {
        return std::nullopt;
    }
    return (problem.asksFor<Repair>()
                ? Message::tr("Changing the floor takes a search, so a side may be at most %1.")
                : Message::tr(
                      "With a chosen end or a loop this takes a search, so a side may be at most %1."))
        .with(limits::floorSide);
}

bool takesASearch(const Problem& problem) {
    const bool mayBeStraightened =
        turnPriceOf(problem.task) > 0 &&
        std::max(problem.board().rows, problem.board().columns) <= limits::floorSide;
    return !problem.isBare() || problem.asksFor<Restyle>() || problem.asksFor<Repair>() ||
           mayBeStraightened || (problem.hasPar() && !tasks::hasConstruction(problem));
}

Answer solve(const Problem& problem, const SolveOptions& options) {
    if (const Answer* known = options.known ? options.known->find(problem) : nullptr) {
        return *known;
    }
    if (!takesASearch(problem)) {
        return turnPriceOf(problem.task) > 0 ? tasks::constructBest(problem)
                                             : kindOf(problem).construct(problem);
    }
    Progress own;
    const SolveOptions watched = options.watchedBy(options.progress != nullptr ? *options.progress : own);
    const int cutsBefore = watched.progress->cuts();
    Answer answer =
        std::visit([&](auto task) { return tasks::search(task, problem, watched); }, problem.task);
    answer.wasCutShort = watched.progress->cuts() > cutsBefore;
    return answer;
}

Answer solveForJudge(const Problem& problem, const SolveOptions& options) {
    return mayHaveWalk(problem) ? solve(problem, options) : Proof{};
}

Explanation explain(const Problem& problem, const Answer& answer) {
    Explanation explanation =
        std::visit([&](auto task) { return tasks::explain(task, problem, answer); }, problem.task);
    if (answer.found() != nullptr && answer.wasCutShort) {
        explanation.conclusion.push_back(
            Message::tr("The search was cut short, so another run may give another walk."));
    }
    return explanation;
}

Lesson lessonOn(const Problem& problem, const Answer& answer, const SolveOptions& options) {
    return std::visit([&](auto task) { return tasks::teach(task, problem, answer, options); }, problem.task);
}

std::optional<Level> levelOf(const Problem& problem, const SolveOptions& options) {
    const Answer answer = problem.isPuzzle() ? solve(problem, options) : Answer();
    return answer.found() != nullptr ? levelOf(problem, answer.found()->walk, options) : std::nullopt;
}

std::optional<Found> foundAgain(const Problem& problem, const Walk& walk, Count bound, Price wasteBound) {
    Replay replay(problem, walk.start());
    for (const Run& run : walk.runs()) {
        replay.go(run.direction, run.length);
    }
    if (!replay.isRight() ||
        (problem.hasPar() && (bound > replay.loss() || wasteBound > replay.merit().waste()))) {
        return std::nullopt;
    }
    Found found{walk};
    if (problem.hasPar()) {
        found.merit = {replay.visitedCount(), replay.loss(), bound, replay.merit().forTurns, wasteBound};
    }
    if (problem.hasPar() && !problem.terrain.isPlain()) {
        floors::Deadline never({SolveOptions::forEver});
        const floors::FloorGraph graph(problem, never);
        std::vector<std::uint8_t> reached(graph.size());
        graph.flood(graph.nodeOf(walk.start()), 1, reached, never);
        found.unreachable = graph.areaWhere([&](floors::Node node) { return reached[node] == 0; }, never);
    }
    return found;
}

Exam examOn(std::span<const Problem> problems, const CaseFormat* format, const SolveOptions& options) {
    return {problems.size(),
            [problems, format](std::size_t index) { return questionOf(problems[index], format); },
            [problems, options](std::size_t index) {
                return Truth::of(solveForJudge(problems[index], options));
            }};
}

}  // namespace gw
