#include "check/check.h"

#include "check/answer_judge.h"

namespace gw {
namespace {

Tone toneOf(Grade grade) {
    if (grade == Grade::Fail) {
        return Tone::Warning;
    }
    return grade == Grade::Accepted ? Tone::Good : Tone::Bad;
}

Judgement judgementOf(Finding finding, bool forDisplay) {
    Judgement judgement{.grade = finding.grade, .deniesWalk = finding.deniesWalk};
    for (const Message& sentence : finding.sentences) {
        if (judgement.summary.empty()) {
            judgement.summary = sentence;
        } else {
            judgement.summary = Message::tr("%1 %2").with(std::move(judgement.summary), sentence);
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

std::optional<Error> judgeEach(std::span<const Problem> problems, ByteSource& output,
                               const CheckOptions& options, const std::function<void(Judgement)>& receive) {
    TextInput input(output);
    AnswerReader reader(input);
    auto nextSpoken = problems.begin();
    for (auto problem = problems.begin(); problem != problems.end(); ++problem) {
        nextSpoken = std::find_if_not(std::max(nextSpoken, problem + 1), problems.end(), hasEmptyAnswer);
        AnswerJudge judge(*problem, nextSpoken == problems.end() ? nullptr : &*nextSpoken, reader, options);
        Finding finding = judge.judge();
        if (finding.grade == Grade::Accepted && problem + 1 == problems.end() && reader.seekToken()) {
            finding = findings::extraText(reader.opening());
        }
        if (input.error()) {
            break;
        }
        const bool stop = options.stopAtFirstFault && finding.grade != Grade::Accepted;
        Judgement judgement = judgementOf(std::move(finding), options.forDisplay);
        if (options.forDisplay) {
            judgement.replay = judge.takeReplay();
        }
        receive(std::move(judgement));
        if (stop) {
            break;
        }
    }
    return input.error();
}

Result<std::vector<Judgement>> judgeAll(std::span<const Problem> problems, ByteSource& output,
                                        const CheckOptions& options) {
    std::vector<Judgement> judgements;
    if (auto error = judgeEach(problems, output, options,
                               [&](Judgement judgement) { judgements.push_back(std::move(judgement)); })) {
        return *error;
    }
    return judgements;
}

}  // namespace gw
