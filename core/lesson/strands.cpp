#include "lesson/strands.h"

#include <algorithm>
#include <set>
#include <vector>

#include "lesson/slides.h"
#include "model/links.h"

namespace gw {
namespace {

/// Each in a hue of its own.
std::vector<Stroke> strokesOf(const std::vector<Walk>& strands) {
    std::vector<Stroke> strokes;
    strokes.reserve(strands.size());
    for (const Walk& strand : strands) {
        strokes.push_back({strand, static_cast<int>(strokes.size())});
    }
    return strokes;
}

Message strandCount(const Problem& problem, const std::vector<Walk>& strands) {
    return figureOf(std::ssize(strands), {problem.board().bounds()});
}

/// The strands as they were, with each link that goes crossed out and each that comes drawn in.
Slide changeSlide(const std::vector<Walk>& before, const std::vector<Walk>& after) {
    Slide slide{.strokes = greyed(strokesOf(before))};
    slide.ways = changedLinks(before, after, WayStyle::Taken);
    return slide;
}

Slide flipSlide(const Stages& stages) {
    Slide slide = changeSlide(stages.matched, stages.flipped);
    std::set<Cell> cells;
    for (const Cell corner : stages.flips) {
        const CellRect square = CellRect::spanning(corner, moved(corner, Direction::DownRight));
        slide.marks.push_back({MarkStyle::Hint, {square}});
        std::ranges::copy(cellsOf(square), std::inserter(cells, cells.end()));
    }
    slide.title = Message::tr("Flip [%1 {square|squares}]")
                      .with(figureOf(std::ssize(stages.flips), areaOf({cells.begin(), cells.end()})));
    slide.text = {
        Message::tr("Where two strands run side by side through a square, drop the crossed links and add the "
                    "other two. Each flip makes one strand of two.")};
    return slide;
}

Message whatStrandsAre(const std::vector<Walk>& strands) {
    if (strands.size() == 1) {
        return Message::tr("Follow them: they already pass through every cell.");
    }
    return std::ranges::all_of(strands, &Walk::isLoop)
               ? Message::tr("Follow them: each strand is a loop of its own. They must become one.")
               : Message::tr(
                     "Follow them: one strand is a path, and the rest are loops. They must become one.");
}

}  // namespace

std::vector<Stroke> greyed(std::vector<Stroke> strokes) {
    for (Stroke& stroke : strokes) {
        stroke.hue.reset();
    }
    return strokes;
}

Lesson joiningSlides(const Problem& problem, const Stages& stages, const Walk& walk) {
    Lesson slides{
        {.title = Message::tr("Give every cell its links"),
         .text = {Message::tr("A link joins two neighbours. Each cell needs two links, and an end just one."),
                  Message::tr("Lay long straight lines first. A cell that lacks a link joins a neighbour, "
                              "which drops another link, and so on.")},
         .strokes = greyed(strokesOf(stages.matched))},
        {.title =
             Message::tr("The links form [%1 {strand|strands}]").with(strandCount(problem, stages.matched)),
         .text = {whatStrandsAre(stages.matched)},
         .strokes = strokesOf(stages.matched)}};
    if (!stages.flips.empty()) {
        slides.push_back(flipSlide(stages));
    }
    if (stages.flipped.size() > 1) {
        Slide& slide = slides.emplace_back(changeSlide(stages.flipped, {walk}));
        slide.title =
            Message::tr("A search joins the last [%1 strands]").with(strandCount(problem, stages.flipped));
        slide.text = {
            Message::tr("No flip joins these. Add a link between two of them, then drop and add links by "
                        "turns until each cell has the right number again.")};
    } else if (stages.flipped.front().isLoop() && !walk.isLoop()) {
        Slide& slide = slides.emplace_back(changeSlide(stages.flipped, {walk}));
        slide.title = Message::tr("Cut the loop");
        slide.text = {Message::tr("Drop the link between %1 and %2, and the loop becomes a walk.")
                          .with(walk.start(), walk.end())};
    }
    return slides;
}

}  // namespace gw
