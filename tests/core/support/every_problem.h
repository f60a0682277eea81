#pragma once

#include <functional>

#include "problems/coaster/coaster.h"
#include "problems/floor/floor.h"
#include "problems/king/king.h"
#include "problems/problems.h"
#include "problems/robot/robot.h"
#include "problems/route/route.h"

namespace gw {

inline FloorProblem floorOf(const Problem& floor) {
    return {floor.plan, floor.start, floor.end, floor.loop};
}

/// The checker's options, and what is to decide the cases in place of their solver.
struct Judging {
    std::function<Verdict(const Problem&)> decide;
    bool forDisplay = true;
    bool stopAtFirstFault = false;
};

inline Result<std::vector<Judgement>> judgeAll(std::span<const Problem> problems, ByteSource& output,
                                               const Judging& judging) {
    Exam exam = examOn(problems);
    exam.truth = [&](std::size_t index) { return Truth{judging.decide(problems[index])}; };
    std::vector<Judgement> judgements;
    const auto error = judgeEach(exam, output, {judging.forDisplay, judging.stopAtFirstFault},
                                 [&](Judgement one) { judgements.push_back(std::move(one)); });
    return error ? Result<std::vector<Judgement>>(*error) : std::move(judgements);
}

}  // namespace gw
