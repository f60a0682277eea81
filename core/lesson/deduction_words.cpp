#include "lesson/deduction_words.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "lesson/slides.h"

namespace gw {
namespace {

Message clueNamed(const Problem& problem, int number) {
    return figureOf(number, {CellRect::of(problem.clues.cellOf(number).value())});
}

void ringCell(Cell cell, Explanation& explanation) {
    explanation.marks.push_back({MarkStyle::Culprit, {CellRect::of(cell)}});
}

void addBarred(std::span<const Barred> barred, Explanation& explanation) {
    const std::array names{Message::tr("Going up"), Message::tr("Going down"), Message::tr("Going left"),
                           Message::tr("Going right")};
    for (const auto& [way, clash] : barred) {
        explanation.ways.push_back(way);
        if (barred.size() == 1) {
            explanation.argument.push_back(
                wordsFor(clash, names[static_cast<std::size_t>(directionBetween(way.from, way.to).value())]));
        }
    }
    if (barred.size() > 1) {
        const bool isAboutNumbers = std::ranges::all_of(
            barred, [](const Barred& one) { return one.clash.kind >= Clash::Kind::Order; });
        explanation.argument.push_back(isAboutNumbers
                                           ? Message::tr("Each crossed way would break the numbers.")
                                           : Message::tr("Each crossed way would break a rule."));
    }
}

void drawForcedWays(const Forced& forced, Explanation& explanation) {
    for (const Way& way : forced.ways) {
        explanation.ways.push_back({way.from, way.to, WayStyle::Instead});
    }
}

Message whyForced(const Forced& forced) {
    if (forced.nextNumber > 0) {
        return Message::tr("The dotted way leads from visit %1 to visit %2, so the walk takes it.")
            .with(forced.nextNumber, forced.nextNumber + 1);
    }
    if (forced.isEnd) {
        return Message::tr("The ringed cell is an end of the walk, and has only one way left.");
    }
    return (
        forced.ways.size() == 2
            ? Message::tr(
                  "The ringed cell has only two ways left, and it is not an end. So the walk uses both.")
            : Message::tr("The ringed cell is not an end, and the walk has only one way to go on from it."));
}

Message wordsForParity(const Problem& problem, const Fault& fault) {
    const auto [first, second] = fault.numbers;
    const Colour colour = colourOf(problem.clues.cellOf(first).value());
    if (second == 0) {
        const ColourCounts present = problem.terrain.freeColours();
        return Message::tr(
                   "Every move changes colour, and the floor has one more %1 cell. So the odd numbers are on "
                   "the %1 cells, and the even ones on the others. But %2 is on a %3 cell.")
            .with(nameOf(present.light > present.dark ? Colour::Light : Colour::Dark),
                  clueNamed(problem, first), nameOf(colour));
    }
    return joined(Message::tr("Every move changes colour, so the odd numbers share one colour, and the even "
                              "numbers the other."),
                  (colour == colourOf(fault.cell) ? Message::tr("But %1 and %2 are on the same colour.")
                                                  : Message::tr("But %1 and %2 are on different colours."))
                      .with(clueNamed(problem, first), clueNamed(problem, second)));
}

Message waysNeeded(const Fault& fault, Colour colour) {
    Count ways = 0;
    for (const Badge& need : fault.needs) {
        ways += colourOf(need.cell) == colour ? need.number : 0;
    }
    return Message::number(ways).about({fault.area, colour});
}

Message wordsFor(const Problem& problem, const Fault& fault) {
    const auto [first, second] = fault.numbers;
    switch (fault.kind) {
    case Fault::Kind::Starved:
        return Message::tr("That leaves the ringed cell too few ways.");
    case Fault::Kind::CutOff:
        return Message::tr("That cuts off the [%1 hatched {cell|cells}].").with(counted(fault.area));
    case Fault::Kind::Door:
        return Message::tr("The ringed cell is the only door to the [%1 hatched {cell|cells}]: a dead end.")
            .with(counted(fault.area));
    case Fault::Kind::Colours:
        return Message::tr(
                   "Links join light to dark, but hatched light cells need [%1 {way|ways}], dark ones [%2 "
                   "{way|ways}].")
            .with(waysNeeded(fault, Colour::Light), waysNeeded(fault, Colour::Dark));
    case Fault::Kind::NoRoute:
        return Message::tr("No route is left from %1 to %2.")
            .with(clueNamed(problem, first), clueNamed(problem, second));
    case Fault::Kind::TooFar:
        return Message::tr("From %1 to %2 must take exactly %3 {move|moves}, and no route does.")
            .with(clueNamed(problem, first), clueNamed(problem, second), second - first);
    case Fault::Kind::Unreached:
        if (first > 0) {
            return Message::tr("From the ringed cell, the piece with %1 cannot get to its next number.")
                .with(clueNamed(problem, first));
        }
        return fault.area.empty()
                   ? Message::tr(
                         "The ringed cell is left out: no route of the right length, from one number to the "
                         "next, passes it.")
                   : Message::tr("The hatched cells are left out: they lie between no number and the next.");
    case Fault::Kind::Parity:
        return wordsForParity(problem, fault);
    case Fault::Kind::TooHigh:
        break;
    }
    return Message::tr("The floor has only [%1 free {cell|cells}], so none can be visit %2.")
        .with(counted(problem, problem.terrain.freeColours().total()), clueNamed(problem, first));
}

void markFault(const Problem& problem, const Fault& fault, Explanation& explanation) {
    explanation.badges.insert(explanation.badges.end(), fault.needs.begin(), fault.needs.end());
    if (!fault.area.empty()) {
        explanation.marks.push_back({MarkStyle::Lost, fault.area});
    }
    for (const int number : fault.numbers) {
        if (const std::optional<Cell> cell = problem.clues.cellOf(number);
            cell && fault.kind != Fault::Kind::Unreached) {
            ringCell(*cell, explanation);
        }
    }
    if ((fault.numbers[0] == 0 || fault.kind == Fault::Kind::Unreached) &&
        (fault.area.empty() || fault.kind == Fault::Kind::Door)) {
        ringCell(fault.cell, explanation);
    }
}

}  // namespace

Message wordsFor(const Clash& clash, Message way) {
    const auto [lower, higher] = clash.numbers;
    switch (clash.kind) {
    case Clash::Kind::Ring:
        return Message::tr("%1 would close a ring that leaves cells out.").with(std::move(way));
    case Clash::Kind::EarlyFinish:
        return Message::tr("%1 would finish the walk too early.").with(std::move(way));
    case Clash::Kind::Order:
        return Message::tr("%1 would join %2 to %3, and skip a number.").with(std::move(way), lower, higher);
    case Clash::Kind::Spacing:
        return Message::tr("%1 would join %2 to %3 in %4 {move|moves}, not %5.")
            .with(std::move(way), lower, higher, clash.moves, higher - lower);
    case Clash::Kind::Overrun:
        break;
    }
    return Message::tr("%1 would make the piece with %2 miss its next number.").with(std::move(way), lower);
}

void addChain(std::span<const Forced> chain, Explanation& explanation) {
    const auto letterOf = [&](std::size_t index) {
        return Message::verbatim(std::string(1, static_cast<char>('A' + index)))
            .about({{CellRect::of(chain[index].cell)}});
    };
    explanation.argument.push_back(
        chain.size() == 1 ? Message::tr("Cell %1 has no choice.").with(letterOf(0))
                          : (chain.size() == 2 ? Message::tr("Cells %1 and then %2 have no choice.")
                                               : Message::tr("Cells %1 to %2, in turn, have no choice."))
                                .with(letterOf(0), letterOf(chain.size() - 1)));
    for (Count place = 0; const Forced& forced : chain) {
        explanation.badges.push_back({forced.cell, ++place, BadgeStyle::Lettered});
        drawForcedWays(forced, explanation);
        for (const Barred& barred : forced.barred) {
            explanation.ways.push_back(barred.way);
        }
    }
    if (std::ranges::count(explanation.ways, WayStyle::Closed, &Way::style) > 0) {
        explanation.argument.push_back(Message::tr("Crossed ways break a rule."));
    }
}

void addRefutation(const Problem& problem, const Refutation& refutation, Explanation& explanation) {
    const auto& [chain, fault] = refutation;
    if (!chain.empty()) {
        addChain(chain, explanation);
    }
    if (std::ranges::count(explanation.ways, WayStyle::Closed, &Way::style) == 0) {
        addBarred(fault.barred, explanation);
    } else {
        std::ranges::transform(fault.barred, std::back_inserter(explanation.ways), &Barred::way);
    }
    explanation.argument.push_back(wordsFor(problem, fault));
    markFault(problem, fault, explanation);
}

void addDeduction(const Problem& problem, const Deduction& deduction, Explanation& explanation) {
    const Way& way = deduction.ways.front();
    const bool isTaken = way.style == WayStyle::Taken;
    if (deduction.forced) {
        addBarred(deduction.forced->barred, explanation);
        explanation.argument.push_back(whyForced(*deduction.forced));
        drawForcedWays(*deduction.forced, explanation);
        explanation.marks.push_back({MarkStyle::Notice, {CellRect::of(deduction.forced->cell)}});
        return;
    }
    explanation.ways.push_back({way.from, way.to, WayStyle::Supposed});
    if (!deduction.otherwise) {
        explanation.argument.push_back(
            isTaken ? Message::tr("Gridwalk found no short reason, but its search found an answer that takes "
                                  "the way marked “?”.")
                    : Message::tr("Gridwalk found no short reason, but its search shows that the way marked "
                                  "“?” leads to no answer."));
        return;
    }
    explanation.argument.push_back(isTaken ? Message::tr("Suppose the walk skips the “?”.")
                                           : Message::tr("Suppose the walk takes the “?”."));
    addRefutation(problem, *deduction.otherwise, explanation);
    explanation.argument.push_back(isTaken ? Message::tr("So the walk takes that way.")
                                           : Message::tr("So the walk skips that way."));
}

bool speaksOfColours(const Deduction& deduction) {
    return deduction.otherwise && deduction.otherwise->fault.kind == Fault::Kind::Colours;
}

}  // namespace gw
