#include "text/plain_numbers.h"

#include <gtest/gtest.h>

#include <array>

#include "formats/inputs.h"
#include "model/random.h"
#include "support/every_problem.h"

namespace gw {
namespace {

/// Lines of numbers with up to `digits` digits, one or more spaces apart.
std::string randomValues(Board board, int digits, Random& random) {
    std::string text;
    for (int cell = 1; cell <= board.cellCount(); ++cell) {
        for (int left = random.between(1, digits); left > 0; --left) {
            text += static_cast<char>('0' + random.between(0, 9));
        }
        text += cell % board.columns == 0 ? "\n"
                                          : std::string(random.chance(97) ? 1 : random.between(2, 80), ' ');
    }
    return text;
}

Result<std::vector<Problem>> coasterIn(std::string_view text) {
    MemorySource source(text);
    return readProblems(coasterFormat(), source);
}

TEST(PlainNumbers, BothWaysOfSortingBytesAreRightForEveryByteInEveryPlace) {
    for (int first = 0; first < 256; ++first) {
        std::array<char, 64> block{};
        ByteKinds expected;
        for (unsigned at = 0; at < block.size(); ++at) {
            block[at] = static_cast<char>(first + (at * 7));
            expected.digits |= std::uint64_t{block[at] >= '0' && block[at] <= '9'} << at;
            expected.spaces |= std::uint64_t{block[at] == ' '} << at;
        }
        ASSERT_EQ(byteKinds(block.data()), expected);
        ASSERT_EQ(portableByteKinds(block.data()), expected);
    }
}

TEST(PlainNumbers, TakesPlainNumbersAndStopsBeforeAnythingElse) {
    const std::string text = "7 0012  12345678 4.0 5" + std::string(plainScanReach, ' ');
    std::array<Joy, 5> values{};
    const PlainScan scan = scanPlainNumbers(text, values);
    EXPECT_EQ(scan.numbers, 3U);
    EXPECT_EQ(text.substr(scan.bytes, 4), " 4.0");
    EXPECT_EQ(values, (std::array<Joy, 5>{7, 12, 12'345'678, 0, 0}));
}

// A vertical tab is white space too, but the fast path never takes it.
TEST(PlainNumbers, TheReaderAcceptsAndRefusesTheSameWithTheFastPathAsWithout) {
    Random random(6);
    int accepted = 0;
    constexpr int trials = 1'500;
    for (int trial = 0; trial < trials; ++trial) {
        // A few are longer than the reader's buffer.
        const Board board{trial % 300 == 0 ? 400 : random.between(2, 4), random.between(3, 150)};
        std::string text =
            random.chance(70) ? std::to_string(board.rows) + " " + std::to_string(board.columns) + "\n" : "";
        text += randomValues(board, random.between(1, 10), random);
        if (random.chance(60)) {
            constexpr std::string_view noise = " 0\n\r\t,;.-+\"/:!\x1F\xB0\xA0";
            text[random.between(0, static_cast<int>(text.size()) - 1)] =
                noise[random.between(0, noise.size() - 1)];
        }
        std::string slowText = text;
        std::ranges::replace(slowText, ' ', '\v');

        const auto fast = coasterIn(text);
        const auto slow = coasterIn(slowText);
        ASSERT_EQ(static_cast<bool>(fast), static_cast<bool>(slow)) << text;
        if (fast) {
            ++accepted;
            ASSERT_EQ(*fast, *slow) << text;
        } else {
            ASSERT_EQ(fast.error().message().english(), slow.error().message().english()) << text;
        }
    }
    EXPECT_GT(accepted, trials / 4);
    EXPECT_LT(accepted, trials * 3 / 4);
}

}  // namespace
}  // namespace gw
