// Which routes exist: the theorem of Itai, Papadimitriou and Szwarcfiter (1982).

#include <vector>

#include "problems/robot/route/route.h"
#include "problems/shared/frame.h"

namespace gw {
namespace {

/// A route seen with no more rows than columns, and its ends in order from the left.
struct Lengthwise {
    Frame frame;
    Cell left;
    Cell right;

    explicit Lengthwise(const Problem& route)
        : Lengthwise(route.board(), *route.ends.start, *route.ends.end) {}
    Lengthwise(Board board, Cell start, Cell end)
        : frame(Frame::at({1, 1}, board.bounds())), left(frame.local(start)), right(frame.local(end)) {
        if (left.column > right.column) {
            std::swap(left, right);
        }
    }

    bool isCut() const { return frame.rows == 1 && (left.column > 1 || right.column < frame.columns); }
    bool isWalled() const {
        return frame.rows == 2 && left.column == right.column && left.column > 1 &&
               left.column < frame.columns;
    }
    /// The first odd column at or after the left end.
    int fence() const { return left.column | 1; }
    /// Asked only where the colours fit, so a dark end means an even number of columns.
    bool isFenced() const {
        return frame.rows == 3 && colourOf(left) == Colour::Dark && fence() < right.column;
    }

    Cell onBoard(Cell cell) const { return frame.cell(cell.row, cell.column); }
    Area columns(int first, int last) const {
        return {CellRect::spanning(frame.cell(1, first), frame.cell(frame.rows, last))};
    }
};

bool coloursFit(Board board, Cell start, Cell end) {
    if (board.cellCount() % 2 == 0) {
        return colourOf(start) != colourOf(end);
    }
    return colourOf(start) == Colour::Light && colourOf(end) == Colour::Light;
}

Reason wrongColours(const Problem& route) {
    Reason reason{.kind = ReasonKind::Colour, .pivots = {*route.ends.start, *route.ends.end}};
    reason.present = route.board().colours();
    if (route.board().cellCount() % 2 == 0) {
        // Between two cells of one colour, a walk holds one more of that colour than of the other.
        reason.needed = alternating(colourOf(*route.ends.start), route.board().cellCount() + 1);
    } else {
        reason.needed = alternating(Colour::Dark, route.board().cellCount());
        std::erase_if(reason.pivots, [](Cell cell) { return colourOf(cell) == Colour::Light; });
    }
    return reason;
}

}  // namespace

bool hasWalkBetween(Board board, Cell start, Cell end) {
    if (start == end) {
        return board.cellCount() == 1;
    }
    if (!coloursFit(board, start, end)) {
        return false;
    }
    const Lengthwise view(board, start, end);
    return !view.isCut() && !view.isWalled() && !view.isFenced();
}

Reason stripCut(const Problem& route) {
    const Lengthwise view(route);
    Reason reason{.kind = ReasonKind::Cut};
    if (view.left.column > 1) {
        reason.pivots.push_back(view.onBoard(view.left));
        reason.parts.push_back(view.columns(1, view.left.column - 1));
    }
    if (view.right.column < view.frame.columns) {
        reason.pivots.push_back(view.onBoard(view.right));
        reason.parts.push_back(view.columns(view.right.column + 1, view.frame.columns));
    }
    return reason;
}

std::vector<Reason> reasonsAgainst(const Problem& route) {
    if (hasWalkBetweenEnds(route)) {
        return {};
    }
    if (*route.ends.start == *route.ends.end) {
        return {{.kind = ReasonKind::SameCell, .pivots = {*route.ends.start}}};
    }
    const Lengthwise view(route);
    std::vector<Reason> reasons;
    if (!coloursFit(route.board(), *route.ends.start, *route.ends.end)) {
        reasons.push_back(wrongColours(route));
    } else if (view.isWalled()) {
        reasons.push_back({.kind = ReasonKind::Narrow,
                           .pivots = {*route.ends.start, *route.ends.end},
                           .parts = {view.columns(1, view.left.column - 1),
                                     view.columns(view.left.column + 1, view.frame.columns)}});
    } else if (view.isFenced()) {
        reasons.push_back({.kind = ReasonKind::Narrow,
                           .pivots = {view.onBoard(view.left), view.onBoard(view.right)},
                           .parts = {view.columns(1, view.fence())}});
    }
    if (view.isCut()) {
        reasons.push_back(stripCut(route));
    }
    return reasons;
}

// The fenced part begins at (1, 1) and both its sides are odd, so it has one more light cell than dark, and
// its two light cells on the fence are its corners. The dark end offers one way, and so does each cell past
// those.
FencedRegion fencedRegionOf(Board board, const Reason& narrow) {
    const CellRect part = narrow.parts.front().front();
    const Direction across = board.rows == 3 ? Direction::Right : Direction::Down;
    Reason region{.kind = ReasonKind::Region};
    std::vector<Cell> neighbours{moved(board.rows == 3 ? Cell{1, part.right} : Cell{part.bottom, 1}, across),
                                 moved({part.bottom, part.right}, across)};
    for (const Cell cell : cellsOf(part)) {
        (colourOf(cell) == Colour::Light ? region.pivots : neighbours).push_back(cell);
    }
    region.stepsNeeded = 2 * std::ssize(region.pivots);
    region.stepsOffered = region.stepsNeeded - 1;
    region.parts = {areaOf(std::move(neighbours))};
    return {std::move(region), {board.rows == 3 ? MarkStyle::Fence : MarkStyle::FenceBelow, {part}}};
}

}  // namespace gw
