#include "exhibit/activity.h"

#include "lesson/slides.h"
#include "model/price.h"
#include "problems/robot/course.h"

namespace gw {

namespace {

Message questionOn(const Problem& problem) {
    if (problem.clues) {
        return questionAbout(problem);
    }
    if (problem.asksFor<Repair>()) {
        return Message::tr("Which change gives this floor a walk?");
    }
    if (problem.terrain.map() != nullptr) {
        return Message::tr("What is the quickest way to clean this floor?");
    }
    if (turnPriceOf(problem.task) > 0) {
        return Message::tr("Which route is quickest?");
    }
    if (problem.hasPar()) {
        return problem.mayRepeat() ? Message::tr("How few repeats will clean every cell?")
                                   : Message::tr("How many cells can the robot clean, none twice?");
    }
    if (problem.seeksJoy()) {
        return Message::tr("Which ride collects the most joy?");
    }
    return problem.terrain.hasDiagonals() ? Message::tr("Can the king visit every cell exactly once?")
                                          : Message::tr("Can the robot clean every cell exactly once?");
}

Message challengeOf(const Problem& problem) {
    if (problem.clues) {
        return problem.clues.are(Numbering::Order)
                   ? Message::tr("Join the numbers in order, through every cell.")
                   : Message::tr("Count your way through every cell.");
    }
    if (problem.terrain.map() != nullptr) {
        return Message::tr("Pass each dot, as quickly as you can.");
    }
    if (const Price turnPrice = turnPriceOf(problem.task); turnPrice > 0) {
        return Message::tr("Clean every cell cheaply. A turn costs %1.").with(inMoves(turnPrice));
    }
    if (problem.hasPar()) {
        return problem.mayRepeat() ? Message::tr("Clean every cell, in as few moves as you can.")
                                   : Message::tr("Clean as many cells as you can, none twice.");
    }
    return problem.seeksJoy() ? Message::tr("Collect the most joy, and enter no cell twice.")
                              : Message::tr("Walk through every cell exactly once.");
}

Message moveRuleOf(const Problem& problem) {
    if (problem.clues) {
        return ruleOfNumbers(problem);
    }
    const Ends& ends = problem.ends;
    if (problem.terrain.map() != nullptr) {
        return ends.loop ? Message::tr("From the dock S and back, in lanes as wide as the robot.")
                         : Message::tr("From the dock S, in lanes as wide as the robot.");
    }
    const Message moves = problem.terrain.hasDiagonals()
                              ? Message::tr("a cell at a time, straight or diagonally")
                              : Message::tr("a cell at a time: up, down, left or right");
    if (ends.loop) {
        return Message::tr("One closed loop, %1.").with(moves);
    }
    if (ends.start) {
        return (ends.end ? Message::tr("From S to E, %1.") : Message::tr("From S, %1.")).with(moves);
    }
    return (ends.end ? Message::tr("From any cell to E, %1.") : Message::tr("From any cell, %1."))
        .with(moves);
}

}  // namespace

Activity activityFor(const View& view, const Problem& problem, Activity chosen) {
    return std::visit(
        Each{[](const view::Lesson&) { return Activity::Learn; },
             [](const view::Checked&) { return Activity::Check; },
             [](view::Repairs) { return Activity::Explore; },
             [&](const view::OwnWalk&) {
                 return chosen == Activity::Learn && courseStepOf(problem) ? chosen : Activity::Play;
             },
             [&](const auto&) { return chosen == Activity::Play ? Activity::Explore : chosen; }},
        view);
}

Heading headingFor(Activity activity, const Problem& problem) {
    if (activity == Activity::Check) {
        return {Message::tr("Where does my program go wrong?"),
                Message::tr("Test it as its judge would, and watch the case that fails.")};
    }
    return {activity == Activity::Play ? challengeOf(problem) : questionOn(problem), moveRuleOf(problem)};
}

}  // namespace gw
