// GoogleTest as .ci/lint shows it to the static analyzer. Each real assertion forks the paths several ways,
// in code that prints values, so a test spends any budget on its first few. Here a failed assertion ends
// its path, and only numbers and pointers are compared in sight of the analyzer. Every operand is still
// evaluated, and so is whatever is streamed to a failure.
#pragma once

#include_next <gtest/gtest.h>

#include <functional>
#include <type_traits>

namespace analyzed {

struct Report {
    template <typename T>
    const Report& operator<<(const T&) const {
        return *this;
    }
};

struct Failure {
    [[noreturn]] void operator=(const Report&) const;
};

bool unknown(const void* first, const void* second);

template <typename Compare, typename A, typename B>
bool holds(const A& a, const B& b) {
    if constexpr (std::is_scalar_v<A> && std::is_scalar_v<B>) {
        return Compare()(a, b);
    } else {
        return unknown(&a, &b);
    }
}

template <typename Matcher, typename Value>
bool matches(const Matcher& matcher, const Value& value) {
    return unknown(&matcher, &value);
}

}  // namespace analyzed

#define ANALYZED_CHECK(condition) \
    GTEST_AMBIGUOUS_ELSE_BLOCKER_ \
    if (condition)                \
        ;                         \
    else                          \
        ::analyzed::Failure() = ::analyzed::Report()

#undef EXPECT_TRUE
#undef ASSERT_TRUE
#undef EXPECT_FALSE
#undef ASSERT_FALSE
#undef EXPECT_EQ
#undef ASSERT_EQ
#undef EXPECT_NE
#undef ASSERT_NE
#undef EXPECT_LT
#undef ASSERT_LT
#undef EXPECT_LE
#undef ASSERT_LE
#undef EXPECT_GT
#undef ASSERT_GT
#undef EXPECT_GE
#undef ASSERT_GE
#undef GTEST_PRED_FORMAT1_

#define EXPECT_TRUE(condition) ANALYZED_CHECK(condition)
#define EXPECT_FALSE(condition) ANALYZED_CHECK(!(condition))
#define EXPECT_EQ(a, b) ANALYZED_CHECK(::analyzed::holds<std::equal_to<>>(a, b))
#define EXPECT_NE(a, b) ANALYZED_CHECK(::analyzed::holds<std::not_equal_to<>>(a, b))
#define EXPECT_LT(a, b) ANALYZED_CHECK(::analyzed::holds<std::less<>>(a, b))
#define EXPECT_LE(a, b) ANALYZED_CHECK(::analyzed::holds<std::less_equal<>>(a, b))
#define EXPECT_GT(a, b) ANALYZED_CHECK(::analyzed::holds<std::greater<>>(a, b))
#define EXPECT_GE(a, b) ANALYZED_CHECK(::analyzed::holds<std::greater_equal<>>(a, b))
#define ASSERT_TRUE EXPECT_TRUE
#define ASSERT_FALSE EXPECT_FALSE
#define ASSERT_EQ EXPECT_EQ
#define ASSERT_NE EXPECT_NE
#define ASSERT_LT EXPECT_LT
#define ASSERT_LE EXPECT_LE
#define ASSERT_GT EXPECT_GT
#define ASSERT_GE EXPECT_GE
// EXPECT_THAT and ASSERT_THAT.
#define GTEST_PRED_FORMAT1_(matcher, value, onFailure) ANALYZED_CHECK(::analyzed::matches(matcher, value))
