#include "check/finding_parts.h"
#include "check/findings.h"
#include "text/characters.h"

namespace gw::findings {
namespace {

Finding refused(Message headline, Message sentence, std::vector<Mark> marks = {}) {
    return {Grade::WrongFormat, std::move(headline), {std::move(sentence)}, std::move(marks)};
}

Finding notJudged() {
    return {Grade::Fail,
            Message::tr("Not judged"),
            {Message::tr("The answer gives no walk, and the time ran out before this floor was decided.")}};
}

}  // namespace

Finding saidNoWalk(std::string_view word, Verdict truth) {
    if (truth == Verdict::Undecided) {
        return notJudged();
    }
    if (truth == Verdict::Impossible) {
        return right(Message::tr("The answer says %1, and there is indeed no walk.").with(word));
    }
    Finding finding =
        wrong(Message::tr("A walk exists"), Message::tr("The answer says %1, but a walk exists.").with(word));
    finding.deniesWalk = true;
    return finding;
}

Finding saidUndecided(Verdict truth) {
    if (truth == Verdict::Undecided) {
        return notJudged();
    }
    if (truth == Verdict::Impossible) {
        return wrong(Message::tr("There is no walk"),
                     Message::tr("The answer says UNDECIDED, but the right answer is IMPOSSIBLE."));
    }
    return saidNoWalk(AnswerFormat::undecided, truth);
}

Finding undecidedOffFloor(const AnswerFormat& format) {
    return refused(
        Message::tr("No answer"),
        Message::tr("UNDECIDED is no answer to this problem. Give a walk or %1.").with(format.noWalk));
}

Finding missingAnswer() {
    return refused(Message::tr("No answer"), Message::tr("The output ends before this case's answer."));
}

Finding missingMoves() {
    return refused(Message::tr("No moves"),
                   Message::tr("The answer begins, but its line of moves is missing."));
}

Finding extraText(std::string_view token) {
    return refused(
        Message::tr("Extra text"),
        Message::tr("Found %1 after the last answer. A judge accepts nothing extra.").with(excerpt(token)));
}

Message splitMoves(std::string_view token) {
    return Message::tr("%1 follows after white space, but a judge reads the moves as one word.")
        .with(excerpt(token));
}

Finding misspelled(std::string_view token, std::string_view word) {
    return refused(
        Message::tr("A judge would refuse this"),
        Message::tr("Found %1, but a judge accepts only the spelling %2.").with(excerpt(token), word));
}

Finding missingVerdict(std::string_view token, const AnswerFormat& format) {
    return refused(Message::tr("A judge would refuse this"),
                   Message::tr("Found %1 where %2 or %3 was expected.")
                       .with(excerpt(token), format.beforeWalk, format.noWalk));
}

Finding lowerCase(Count position) {
    return refused(Message::tr("A judge would refuse this"),
                   Message::tr("Move %1 is in lower case, but a judge accepts only the spelling U, D, L, R.")
                       .with(position));
}

Finding unknownCharacter(char32_t character, Count position, Cell reached) {
    return refused(Message::tr("Wrong at move %1").with(position),
                   Message::tr("Found the unknown character %1 at position %2. Moves are U, D, L and R.")
                       .with(characterName(character), position),
                   {ringed(reached, Message::tr("stops here"))});
}

Finding notANumber(std::string_view token, Step step) {
    Message headline = step == 0 ? Message::tr("Wrong start") : Message::tr("Wrong at move %1").with(step);
    if (token.empty()) {
        return refused(std::move(headline),
                       Message::tr("The output ends after the row of step %1, with no column.").with(step));
    }
    return refused(std::move(headline),
                   Message::tr("Found %1 where the row and column of step %2 were expected.")
                       .with(excerpt(token), step));
}

Finding notAVisit(std::string_view token, Cell cell) {
    return refused(
        Message::tr("No grid of visit numbers"),
        token.empty()
            ? Message::tr("The output ends before the cell %1.").with(cell)
            : Message::tr(
                  "Found %1 on %2, where visit numbers such as 3 or 3/7, or else . or #, were expected.")
                  .with(excerpt(token), cell));
}

Finding visitTwice(Count visit, Cell first, Cell second) {
    return wrong(Message::tr("No grid of visit numbers"),
                 Message::tr("Visit %1 stands on both %2 and %3.").with(visit, first, second),
                 {ringed(second, Message::tr("again"))});
}

Finding visitMissing(Count visit) {
    return wrong(Message::tr("No grid of visit numbers"), Message::tr("No cell has visit %1.").with(visit));
}

}  // namespace gw::findings
