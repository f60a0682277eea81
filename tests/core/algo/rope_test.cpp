#include "engines/improve/rope.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "model/random.h"

namespace gw::floors {
namespace {

std::vector<Knot> knotsOf(const Rope& rope) {
    std::vector<Knot> knots;
    for (Knot before = noKnot, knot = rope.first(); knot != noKnot && std::ssize(knots) <= rope.size();
         before = std::exchange(knot, rope.beyond(before, knot))) {
        knots.push_back(knot);
    }
    return knots;
}

TEST(Rope, AgreesWithAVector) {
    for (int count = 2; count <= 40; ++count) {
        Random random(count);
        Rope rope(count);
        std::vector<Knot> row(count);
        std::iota(row.begin(), row.end(), 1);
        std::vector<Knot> dropped;
        for (int step = 0; step < 500; ++step) {
            const auto knot = row.begin() + random.between(0, static_cast<int>(row.size()) - 1);
            const bool isLast = *knot == row.back();
            if (const int change = random.between(0, 5); change == 0) {
                row.push_back(rope.append());
                ASSERT_EQ(row.back(), dropped.empty() ? std::ssize(row) : dropped.back());
                std::erase(dropped, row.back());
            } else if (change == 1 && row.size() > 2) {
                rope.dropLast();
                dropped.push_back(row.back());
                row.pop_back();
            } else if (change == 2 && !isLast) {
                rope.reverseAfter(*knot);
                std::reverse(knot + 1, row.end());
            } else if (change == 3) {
                rope.reverse();
                std::ranges::reverse(row);
            } else if (change == 4) {
                rope.endAt(*knot);
                std::ranges::rotate(row, knot + 1);
            } else {
                ASSERT_EQ(rope.after(*knot), isLast ? noKnot : knot[1]);
            }
            ASSERT_EQ(knotsOf(rope), row);
            ASSERT_EQ(rope.last(), row.back());
            ASSERT_EQ(rope.size(), std::ssize(row));
        }
    }
}

}  // namespace
}  // namespace gw::floors
