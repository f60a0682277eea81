#include "lesson/proofs.h"
#include "lesson/slides.h"
#include "problems/robot/from_start.h"

namespace gw {
namespace {

Slide describeLoopPiece(const Piece& piece) {
    if (piece.kind == PieceKind::Sweep) {
        return {.title = Message::tr("Sweep %1 to and fro").with(linesOf(piece)),
                .text = {Message::tr("Keep one edge free, for the way home.")}};
    }
    return {.title = Message::tr("Come home along the free edge"),
            .text = {Message::tr(
                "That closes a loop through every cell. It is the same loop whatever the start.")}};
}

Lesson slidesOfLoop(const Problem& robot, const Walk& walk) {
    std::vector<Piece> pieces;
    loopOver(robot.board(), Notes(pieces));
    Lesson slides = slidesOfPieces(pieces, describeLoopPiece);
    Slide cut{
        .title = Message::tr("Begin the loop at %1").with(*robot.ends.start),
        .text = {Message::tr(
            "The start is on the loop, as every cell is. Follow the loop from there, all the way round.")},
        .focus = focusOn(robot.board(), CellRect::of(*robot.ends.start)),
        .strokes = {{walk, 0}}};
    if (!robot.ends.loop) {
        cut.title = Message::tr("Cut the loop at %1").with(*robot.ends.start);
        cut.text = {Message::tr("The start is on the loop, as every cell is. Follow the loop from there, and "
                                "leave out the crossed move, which would lead back from %1.")
                        .with(walk.end())};
        cut.ways = {{walk.end(), *robot.ends.start, WayStyle::Closed}};
    }
    slides.push_back(std::move(cut));
    return drawnOn(robot, std::move(slides));
}

}  // namespace

Lesson teachFromStart(const Problem& robot, const Answer& answer, const SolveOptions& options) {
    if (answer.verdict() == Verdict::Solved) {
        const Walk& walk = *answer.walk();
        return lessonOnWalk(robot, walk, [&] {
            return robot.board().cellCount() % 2 == 0 ? slidesOfLoop(robot, walk)
                                                      : slidesOfOddBoard(robot, walk);
        });
    }
    const std::optional<Attempt>& bestTry = answer.proof()->bestTry;
    if (!bestTry || bestTry->leftOut.empty()) {
        return lessonOnProof(robot, answer, options);
    }
    Lesson slides = proofSlides(robot, answer);
    slides.push_back(attemptSlide(robot, *bestTry));
    return lessonFrom(robot, std::move(slides));
}

}  // namespace gw
