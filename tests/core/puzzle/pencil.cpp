#include "puzzle/pencil.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "support/naive_walk.h"

namespace gw::test {
namespace {

using Line = std::vector<int>;  // cells, by their index

struct Paper {
    enum Mark : char { Open, Taken, Closed };

    explicit Paper(const Problem& problem) : puzzle(&problem), counts(problem.clues.are(Numbering::Visits)) {
        std::vector<Cell> cells = cellsOf(problem.board().bounds());
        std::erase_if(cells, [&](Cell cell) { return !problem.terrain.isFree(cell); });
        size = static_cast<int>(cells.size());
        marks.assign(cells.size() * cells.size(), Closed);
        for (int a = 0; a < size; ++a) {
            numbers.push_back(problem.clues.numberAt(cells[a]));
            wanted.push_back(problem.ends.isChosen(cells[a]) ? 1 : 2);
            signs.push_back((cells[a].row + cells[a].column) % 2 == 0 ? 1 : -1);
            beside.emplace_back();
            for (int b = 0; b < size; ++b) {
                if (mayStep(problem, cells[a], cells[b])) {
                    beside.back().push_back(b);
                    put(a, b, Open);
                }
            }
        }
    }

    const Problem* puzzle;
    bool counts;
    int size = 0;
    Line numbers, wanted, signs;
    std::vector<Line> beside;
    std::vector<Mark> marks;

    Mark at(int a, int b) const { return marks[(a * size) + b]; }
    void put(int a, int b, Mark mark) { marks[(a * size) + b] = marks[(b * size) + a] = mark; }
    int count(int a, Mark mark) const {
        return static_cast<int>(std::ranges::count_if(beside[a], [&](int b) { return at(a, b) == mark; }));
    }
    int needs(int a) const { return wanted[a] - count(a, Taken); }

    /// From this tip to the other.
    Line pieceFrom(int tip) const {
        Line piece{tip};
        for (std::size_t place = 0; place < piece.size(); ++place) {
            for (const int next : beside[piece[place]]) {
                if (at(piece[place], next) == Taken && (place == 0 || next != piece[place - 1])) {
                    piece.push_back(next);
                }
            }
        }
        return piece;
    }

    /// If it were walked in this order: its first visit, or for numbers in order its first number. 0 where it
    /// has no number, and -1 where it breaks them.
    int firstOf(const Line& piece) const {
        int first = 0;
        int last = 0;
        for (int place = 0; place < std::ssize(piece); ++place) {
            if (const int number = numbers[piece[place]]; number > 0) {
                if ((!counts && last > 0 && number != last + 1) || (number == 1 && place > 0) ||
                    (number > 1 && wanted[piece[place]] == 1 && place + 1 < std::ssize(piece)) ||
                    (counts && number <= place)) {
                    return -1;
                }
                first = first > 0 ? first : number - (counts ? place : 0);
                last = number;
            }
        }
        for (int place = 0; counts && first > 0 && place < std::ssize(piece); ++place) {
            if (const int visit = first + place;
                numbers[piece[place]] != (puzzle->clues.cellOf(visit) ? visit : 0) || visit > size) {
                return -1;
            }
        }
        return first;
    }

    bool mayLink(int a, int b) const {
        if (needs(a) == 0 || needs(b) == 0) {
            return false;
        }
        Line piece = pieceFrom(a);
        if (piece.back() == b) {
            return puzzle->ends.loop && std::ssize(piece) == size;
        }
        std::ranges::reverse(piece);
        std::ranges::copy(pieceFrom(b), std::back_inserter(piece));
        const bool isEarly = wanted[piece.front()] + wanted[piece.back()] == 2 && std::ssize(piece) < size;
        return !isEarly && (firstOf(piece) >= 0 || firstOf({piece.rbegin(), piece.rend()}) >= 0);
    }

    void crossOut() {
        for (int a = 0; a < size; ++a) {
            for (const int b : beside[a]) {
                if (a < b && at(a, b) == Open && !mayLink(a, b)) {
                    put(a, b, Closed);
                }
            }
        }
    }

    /// 0 unless it is certain.
    int visitOf(int tip) const {
        const Line piece = pieceFrom(tip);
        const int ahead = firstOf(piece);
        const int behind = firstOf({piece.rbegin(), piece.rend()});
        return numbers[tip] > 0
                   ? numbers[tip]
                   : (behind < 0 ? ahead : (ahead < 0 ? behind + static_cast<int>(piece.size()) - 1 : 0));
    }

    /// One round. False where nothing is forced.
    bool countWays() {
        std::vector<std::pair<int, int>> forced;
        for (int a = 0; a < size; ++a) {
            for (const int b : beside[a]) {
                if (at(a, b) == Open && (count(a, Open) == needs(a) ||
                                         (counts && visitOf(a) > 0 && visitOf(b) == visitOf(a) + 1))) {
                    forced.emplace_back(a, b);
                }
            }
        }
        for (const auto& [a, b] : forced) {
            put(a, b, at(a, b) == Taken || mayLink(a, b) ? Taken : Closed);
        }
        crossOut();
        return !forced.empty();
    }

    Line flood(Line cells, int without, bool followsLinks) const {
        std::erase(cells, without);
        for (std::size_t place = 0; place < cells.size(); ++place) {
            for (const int next : beside[cells[place]]) {
                const Mark mark = at(cells[place], next);
                if ((mark == Open || (mark == Taken && followsLinks)) && next != without &&
                    std::ranges::count(cells, next) == 0) {
                    cells.push_back(next);
                }
            }
        }
        return cells;
    }

    /// For each tip, the fewest moves from that number to leaving it, through pieces that have no number.
    Line movesFrom(int number, bool isUp, const std::vector<Line>& pieces) const {
        Line moves(size, 999);
        Line tips;
        for (int tip = 0; tip < size; ++tip) {
            const Line& piece = pieces[tip];
            const auto nearest = std::ranges::find_if(piece, [&](int cell) { return numbers[cell] > 0; });
            if (nearest != piece.end() && numbers[*nearest] == number &&
                firstOf(isUp ? Line(piece.rbegin(), piece.rend()) : piece) > 0) {
                moves[tip] = static_cast<int>(nearest - piece.begin());
                tips.push_back(tip);
            }
        }
        for (std::size_t place = 0; place < tips.size(); ++place) {
            for (const int next : beside[tips[place]]) {
                const Line& piece = pieces[next];
                const int further = moves[tips[place]] + static_cast<int>(piece.size());
                // Where no moves are counted, both tips are within reach.
                for (const int tip : at(tips[place], next) == Open && firstOf(piece) == 0
                                         ? Line{piece.back(), counts ? piece.back() : next}
                                         : Line()) {
                    if (further < moves[tip]) {
                        moves[tip] = further;
                        tips.push_back(tip);
                    }
                }
            }
        }
        return moves;
    }

    bool lacksARoute() const {
        std::vector<Line> pieces(size);
        Line unused(size);
        for (int tip = 0; tip < size; ++tip) {
            unused[tip] = needs(tip);
            pieces[tip] = needs(tip) > 0 ? pieceFrom(tip) : Line();
        }
        for (std::size_t gap = 1; gap < puzzle->clues.all().size(); ++gap) {
            const int lower = puzzle->clues.all()[gap - 1].number;
            const int higher = puzzle->clues.all()[gap].number;
            const Line up = movesFrom(lower, true, pieces);
            const Line down = movesFrom(higher, false, pieces);
            bool isBroken = std::ranges::min(up) < 999;
            for (int a = 0; a < size; ++a) {
                for (const int b : beside[a]) {
                    if (at(a, b) == Open && up[a] + 1 + down[b] <= (counts ? higher - lower : 998)) {
                        unused[a] = unused[b] = 0;
                        isBroken = false;
                    }
                }
            }
            if (isBroken) {
                return true;
            }
        }
        return puzzle->clues && std::ranges::max(unused) > 0;
    }

    bool showsAFault() const {
        Line ends;
        for (int cell = 0; cell < size; ++cell) {
            if (count(cell, Open) < needs(cell)) {
                return true;
            }
            ends.insert(ends.end(), 2 - wanted[cell], cell);
        }
        for (int cell = 0; cell < size; ++cell) {
            int surplus = 0;
            for (const int other : flood({cell}, -1, false)) {
                surplus += signs[other] * needs(other);
            }
            if (surplus != 0 ||
                std::ssize(flood(ends.empty() ? Line{cell == 0 ? 1 : 0} : ends, cell, true)) < size - 1) {
                return true;
            }
        }
        return std::ssize(flood({0}, -1, true)) < size || lacksARoute();
    }

    /// Settles one way whose opposite fails within so many rounds.
    bool suppose(int rounds) {
        for (int way = 0; way < 2 * size * size; ++way) {
            const int a = way / 2 / size;
            const int b = way / 2 % size;
            if (a < b && at(a, b) == Open) {
                Paper copy = *this;
                copy.put(a, b, way % 2 == 0 ? Taken : Closed);
                copy.crossOut();
                for (int round = 0; round < rounds && copy.countWays();) {
                    ++round;
                }
                if (copy.showsAFault()) {
                    put(a, b, way % 2 == 0 ? Closed : Taken);
                    crossOut();
                    return true;
                }
            }
        }
        return false;
    }
};

}  // namespace

bool pencilFinishes(const Problem& puzzle, Level level) {
    Paper paper(puzzle);
    paper.crossOut();
    while (paper.countWays() || (level != Level::Easy && paper.suppose(level == Level::Hard ? 3 : 0))) {
    }
    return std::ranges::count(paper.marks, Paper::Open) == 0 && !paper.showsAFault();
}

}  // namespace gw::test
