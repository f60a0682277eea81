#include "support/explanations.h"

#include <algorithm>

#include "support/cases.h"

namespace gw::test {

std::string wordsOf(const Explanation& explanation) {
    std::string words = explanation.headline.english();
    for (const auto* paragraphs : {&explanation.argument, &explanation.conclusion}) {
        for (const Message& paragraph : *paragraphs) {
            words += " " + paragraph.english();
        }
    }
    return words;
}

std::vector<Cell> cellsMarked(const Explanation& explanation, MarkStyle style) {
    Area area;
    for (const Mark& mark : explanation.marks) {
        if (mark.style == style) {
            area.insert(area.end(), mark.area.begin(), mark.area.end());
        }
    }
    std::vector<Cell> cells = cellsOf(area);
    std::ranges::sort(cells);
    return cells;
}

Count sumOfBadges(const Explanation& explanation, BadgeStyle style) {
    Count sum = 0;
    for (const Badge& badge : explanation.badges) {
        sum += badge.style == style ? badge.number : 0;
    }
    return sum;
}

}  // namespace gw::test
