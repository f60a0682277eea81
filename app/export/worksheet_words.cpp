#include <QStringList>
#include <algorithm>
#include <functional>
#include <span>
#include <utility>

#include "export/worksheet.h"
#include "language/wording.h"
#include "lesson/slides.h"
#include "problems/robot/floor/puzzle.h"
#include "tasks/tasks.h"

namespace gw {

Worksheet graded(Worksheet sheet, const SolveOptions& options) {
    sheet.levels.clear();
    for (const Problem& problem : sheet.cases) {
        const std::optional<Level> level = levelOf(problem, options);
        if (!level) {
            sheet.levels.clear();
            break;
        }
        sheet.levels.push_back(*level);
    }
    return sheet;
}

QString usualInstructions(const Worksheet& sheet) {
    QStringList sentences;
    const auto addIfAny = [&](const auto& holds, const Message& sentence) {
        if (std::ranges::any_of(sheet.cases, holds)) {
            sentences << toText(sentence);
        }
    };
    const auto isBest = [](const Problem& one) { return one.hasPar() || one.seeksJoy(); };
    addIfAny(std::not_fn(isBest),
             !sheet.levels.empty()
                 ? Message::tr("Draw one line that passes through every white cell exactly once.")
                 : Message::tr("Draw the walk, or say why there is none."));
    addIfAny(isBest, std::ranges::all_of(sheet.cases, isBest)
                         ? Message::tr("Draw the best walk that you can find.")
                         : Message::tr("Where the best walk is asked for, draw the best that you can find."));
    addIfAny([](const Problem& one) { return !one.terrain.hasDiagonals(); },
             Message::tr("A move goes up, down, left or right."));
    addIfAny([](const Problem& one) { return one.terrain.hasDiagonals(); },
             Message::tr("A king may also move diagonally."));
    addIfAny([](const Problem& one) { return !one.terrain.tiles().empty(); },
             Message::tr("Black cells are blocked."));
    addIfAny([](const Problem& one) { return one.terrain.hasWalls(); },
             Message::tr("Thick lines are walls, which no move may cross."));
    QStringList lines{sentences.join(u' ')};
    const bool isMixed = std::ranges::any_of(sheet.cases, [&](const Problem& one) {
        return kindNameOf(one).english() != kindNameOf(sheet.cases.front()).english();
    });
    for (const Problem& one : std::span(sheet.cases).first(sheet.levels.size())) {
        const Message rule = one.clues ? ruleOfNumbers(one)
                                       : (one.ends.loop ? Message::tr("The line is a closed loop.")
                                                        : Message::tr("The line runs from S to E."));
        lines << toText(isMixed ? Message::tr("%1: %2").with(kindNameOf(one), rule) : rule);
    }
    lines.removeDuplicates();
    return lines.join(u'\n');
}

}  // namespace gw
