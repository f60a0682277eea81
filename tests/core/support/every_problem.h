#pragma once

#include <functional>

#include "problems/coaster/coaster.h"
#include "problems/king/king.h"
#include "problems/problems.h"
#include "problems/robot/floor/floor.h"
#include "problems/robot/robot.h"
#include "problems/robot/route/route.h"
#include "tasks/tasks.h"

namespace gw {

/// The checker's options, and what is to decide the cases in place of their solver.
struct Judging {
    std::function<Verdict(const Problem&)> decide;
    bool forDisplay = true;
    bool stopAtFirstFault = false;
    const CaseFormat* format = nullptr;
};

inline Result<std::vector<Judgement>> judgeAll(std::span<const Problem> problems, ByteSource& output,
                                               const Judging& judging) {
    Exam exam = examOn(problems, judging.format);
    exam.truth = [&](std::size_t index) { return Truth{judging.decide(problems[index])}; };
    std::vector<Judgement> judgements;
    const auto error = judgeEach(exam, output, {judging.forDisplay, judging.stopAtFirstFault},
                                 [&](Judgement one) { judgements.push_back(std::move(one)); });
    return error ? Result<std::vector<Judgement>>(*error) : std::move(judgements);
}

}  // namespace gw
