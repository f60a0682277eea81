#include "engines/improve/repair.h"

#include "lesson/slides.h"
#include "tasks/each_task.h"

namespace gw::tasks {
namespace {

/// "Block 2 cells." and "Free 1 cell.", or with `anyOne` the same as a choice.
std::vector<Message> whatToChange(const Problem& problem, const std::vector<Cell>& cells, bool anyOne) {
    std::vector<Cell> free;
    std::vector<Cell> blocked;
    for (const Cell cell : cells) {
        (problem.terrain.isFree(cell) ? free : blocked).push_back(cell);
    }
    std::vector<Message> sentences;
    if (free.size() == 1) {
        sentences.push_back(Message::tr("Block %1.").with(free.front()));
    } else if (!free.empty()) {
        sentences.push_back((anyOne ? Message::tr("Block any one of the [%1 cells] with a dark square.")
                                    : Message::tr("Block the [%1 cells] with a dark square."))
                                .with(counted(areaOf(free))));
    }
    if (!blocked.empty()) {
        const Message count = Message::number(std::ssize(blocked))
                                  .about({areaOf(blocked), std::nullopt, Subject::Kind::BlockedCells});
        sentences.push_back(blocked.size() == 1
                                ? Message::tr("Free %1.").with(blocked.front())
                                : (anyOne ? Message::tr("Free any one of the [%1 cells] with a light square.")
                                          : Message::tr("Free the [%1 cells] with a light square."))
                                      .with(count));
    }
    if (sentences.size() == 2) {
        sentences = {anyOne ? Message::tr("%1 Or: %2").with(sentences[0], sentences[1])
                            : joined(sentences[0], sentences[1])};
    }
    return sentences;
}

Message labelOf(const Problem& problem, const std::vector<Cell>& changes) {
    if (changes.size() > 1) {
        return Message::tr("Make these %1 changes").with(std::ssize(changes));
    }
    return (problem.terrain.isFree(changes.front()) ? Message::tr("Block %1") : Message::tr("Free %1"))
        .with(changes.front());
}

}  // namespace

Answer search(Repair /*task*/, const Problem& problem, const SolveOptions& options) {
    return repairOf(problem, Singles::All, options);
}

Lesson teach(Repair /*task*/, const Problem& problem, const Answer& /*answer*/, const SolveOptions& options) {
    const Problem asItIs = problem.with(Once());
    return lessonOn(asItIs, solve(asItIs, options), options);
}

Explanation explain(Repair /*task*/, const Problem& problem, const Answer& answer) {
    if (answer.found() != nullptr) {
        return {.tone = Tone::Good,
                .headline = Message::tr("Nothing to change"),
                .argument = {Message::tr("This floor has a walk as it is.")}};
    }
    const Changes& repair = *answer.changes();
    const std::vector<Cell>& changes = repair.fewest;
    const Message wallsStay = Message::tr("Only cells were changed. Taking a wall away may do too.");
    if (changes.empty()) {
        return {
            .tone = Tone::Warning,
            .headline = Message::tr("No change found"),
            .argument = {Message::tr("The search found no way to block or free cells that gives a walk.")},
            .conclusion = problem.terrain.hasWalls() ? std::vector{wallsStay} : std::vector<Message>()};
    }

    const bool anyOne = !repair.singles.empty();
    const std::vector<Cell>& marked = anyOne ? repair.singles : changes;
    Explanation explanation{
        .headline = Message::tr("%1 {change gives|changes give} a walk").with(std::ssize(changes)),
        .argument = whatToChange(problem, marked, anyOne),
        .marks = {{MarkStyle::Change, areaOf(marked)}},
        .offer = Offer{labelOf(problem, changes), Problem{problem.terrain.toggled(changes), problem.ends}}};
    if (anyOne && !repair.triedEach) {
        explanation.argument.push_back(
            Message::tr("Not every cell could be tried in time, so there may be more."));
    } else if (changes.size() > 1) {
        explanation.argument.push_back(repair.triedEach ? Message::tr("No single change does it.")
                                                        : Message::tr("Fewer changes may do too."));
    }
    if (problem.terrain.hasWalls()) {
        explanation.conclusion = {wallsStay};
    }
    return explanation;
}

}  // namespace gw::tasks
