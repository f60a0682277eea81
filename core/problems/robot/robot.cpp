// Picks what serves a case of the robot: a construction for its ends on a plain board, else the words for a
// floor.
#include "problems/robot/robot.h"

#include "lesson/proofs.h"
#include "lesson/slides.h"
#include "problems/robot/floor/floor.h"
#include "problems/robot/from_start.h"
#include "problems/robot/route/route.h"

namespace gw {
namespace {

bool hasBothEnds(const Problem& robot) {
    return robot.ends.start && robot.ends.end;
}

bool isWalkedBackwards(const Problem& robot) {
    return robot.ends.end && !robot.ends.start;
}

/// A start left to the solver is (1, 1), unless the end is chosen: then the robot starts there and its walk
/// is read backwards.
Problem anchored(const Problem& robot) {
    const Ends& ends = robot.ends;
    return robot.with(Ends{.start = ends.start.value_or(ends.end.value_or(Cell{1, 1})), .loop = ends.loop});
}

bool mayRobotHaveWalk(const Problem& robot) {
    if (robot.hasPar()) {
        return !(robot.asksFor<Longest>() && robot.ends.loop && robot.board().isStrip());
    }
    if (!robot.isBare()) {
        return true;
    }
    if (!robot.ends.start) {
        return hasWalkFromStart(anchored(robot));
    }
    return robot.ends.end ? hasWalkBetweenEnds(robot) : hasWalkFromStart(robot);
}

Answer constructWithStart(const Problem& robot) {
    Answer answer = robot.ends.end ? solveBetweenEnds(robot) : solveFromStart(robot);
    if (robot.hasPar() && answer.found() != nullptr) {
        answer.found()->merit = {robot.board().cellCount()};
    } else if (robot.hasPar()) {
        answer = bestFromStart(robot);
    }
    return answer;
}

Answer constructWalk(const Problem& robot) {
    if (robot.ends.start) {
        return constructWithStart(robot);
    }
    Answer answer = constructWithStart(anchored(robot));
    if (!isWalkedBackwards(robot)) {
        return answer;
    }
    if (Found* found = answer.found()) {
        found->walk = found->walk.reversed();
        return answer;
    }
    return Proof{answer.proof()->reasons};
}

Explanation explainRobot(const Problem& robot, const Answer& answer) {
    if (!robot.isBare()) {
        return explainFloor(robot, answer);
    }
    if (hasBothEnds(robot)) {
        return explainBetweenEnds(robot, answer);
    }
    Explanation explanation =
        (isWalkedBackwards(robot) ? explainBackwards : explainFromStart)(anchored(robot), answer);
    if (explanation.offer && !robot.ends.start) {
        // The offer leaves open what the case left open.
        Ends& offered = explanation.offer->problem.ends;
        offered = {.end = isWalkedBackwards(robot) ? offered.start : std::nullopt, .loop = offered.loop};
    }
    return explanation;
}

Lesson teachBackwards(const Problem& robot, const Answer& answer, const SolveOptions& options) {
    if (answer.found() == nullptr) {
        return lessonOnProof(robot, answer, options);
    }
    return lessonOnWalk(robot, *answer.walk(), [&] {
        Lesson slides = teachFromStart(anchored(robot), Found{answer.walk()->reversed()}, options);
        slides.resize(slides.size() - 2);  // the whole walk and the rule follow, the right way round
        slides.front().title = Message::tr("Build it backwards");
        slides.front().text = {Message::tr("A walk read backwards is a walk too. So start at %1, and turn "
                                           "the walk round when it is built.")
                                   .with(*robot.ends.end)};
        return slides;
    });
}

Lesson teachRobot(const Problem& robot, const Answer& answer, const SolveOptions& options) {
    if (!robot.isBare()) {
        return teachFloor(robot, answer, options);
    }
    if (robot.ends.end) {
        return (hasBothEnds(robot) ? teachBetweenEnds : teachBackwards)(robot, answer, options);
    }
    Lesson lesson = teachFromStart(anchored(robot), answer, options);
    lesson.front() = taskSlide(robot);
    return lesson;
}

Message robotTitle(const Problem& robot) {
    const auto [rows, columns] = robot.board();
    const auto [start, end, loop] = robot.ends;
    if (robot.clues) {
        return (robot.clues.are(Numbering::Order) ? Message::tr("Numbers in order on %1 × %2")
                                                  : Message::tr("Visit numbers on %1 × %2"))
            .with(rows, columns);
    }
    if (loop) {
        return Message::tr("Cleaning robot on %1 × %2, in a loop").with(rows, columns);
    }
    if (start && end) {
        return Message::tr("Cleaning robot on %1 × %2, from %3 to %4").with(rows, columns, *start, *end);
    }
    if (start) {
        return Message::tr("Cleaning robot on %1 × %2, from %3").with(rows, columns, *start);
    }
    if (end) {
        return Message::tr("Cleaning robot on %1 × %2, to %3").with(rows, columns, *end);
    }
    return Message::tr("Cleaning robot on %1 × %2, from any start").with(rows, columns);
}

}  // namespace

const ProblemKind& robotKind() {
    static const ProblemKind kind{.formats = {&robotFormat(), &routeFormat(), &floorFormat()},
                                  .figure = Figure::Robot,
                                  .choices = {.start = true, .end = true, .floor = true},
                                  .blank = *[](Board board) { return robotOn(board, {}); },
                                  .title = robotTitle,
                                  .mayHaveWalk = mayRobotHaveWalk,
                                  .construct = constructWalk,
                                  .explain = explainRobot,
                                  .teach = teachRobot,
                                  .examples = robotExamples};
    return kind;
}

}  // namespace gw
