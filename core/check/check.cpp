#include "check/check.h"

#include "check/answer_judge.h"

namespace gw {
namespace {

Judgement judgementOf(Finding finding, bool forDisplay) {
    Judgement judgement{.grade = finding.grade, .deniesWalk = finding.deniesWalk, .merit = finding.merit};
    for (const Message& sentence : finding.sentences) {
        if (judgement.summary.empty()) {
            judgement.summary = sentence;
        } else {
            judgement.summary = joined(std::move(judgement.summary), sentence);
        }
    }
    if (forDisplay) {
        judgement.explanation = {.tone = toneOf(finding.grade),
                                 .headline = std::move(finding.headline),
                                 .argument = std::move(finding.sentences),
                                 .marks = std::move(finding.marks),
                                 .faultyMove = finding.faultyMove};
    }
    return judgement;
}

}  // namespace

std::optional<Error> judgeEach(const Exam& exam, ByteSource& output, const CheckOptions& options,
                               const std::function<void(Judgement)>& receive) {
    TextInput input(output);
    AnswerReader reader(input);
    std::size_t nextSpoken = 0;
    for (std::size_t index = 0; index < exam.size; ++index) {
        nextSpoken = std::max(nextSpoken, index + 1);
        while (nextSpoken < exam.size && options.text == WalkText::Moves &&
               hasEmptyAnswer(exam.question(nextSpoken))) {
            ++nextSpoken;
        }
        AnswerJudge judge(exam, index, nextSpoken, reader, options);
        Finding finding = judge.judge();
        if (finding.grade == Grade::Accepted && index + 1 == exam.size && reader.seekToken()) {
            finding = findings::extraText(reader.opening());
        }
        if (input.error()) {
            break;
        }
        const bool stop = options.stopAtFirstFault && finding.grade != Grade::Accepted;
        Judgement judgement = judgementOf(std::move(finding), options.forDisplay);
        if (options.forDisplay) {
            judge.giveReplay(judgement);
        }
        receive(std::move(judgement));
        if (stop) {
            break;
        }
    }
    return input.error();
}

}  // namespace gw
