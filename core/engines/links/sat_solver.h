#pragma once

#include <memory>
#include <span>

#include "engines/deadline.h"

namespace gw::floors {

/// CaDiCaL, on the caller's thread. On the largest models some steps of its search, and freeing it, take a
/// good part of a second, which a deadline has to wait for.
/// Defined only with GRIDWALK_HAS_SAT.
class SatSolver {
public:
    /// A variable's number, negative for "not".
    using Literal = int;
    enum class Status : std::uint8_t { Satisfied, Unsatisfiable, OverBudget };

    explicit SatSolver(Deadline& deadline);
    ~SatSolver();
    SatSolver(const SatSolver&) = delete;
    SatSolver& operator=(const SatSolver&) = delete;

    Literal newVariable() { return ++variables_; }
    void require(std::span<const Literal> anyOf);
    void require(std::initializer_list<Literal> anyOf) { require(std::span(anyOf.begin(), anyOf.size())); }
    /// The value to try first.
    void prefer(Literal literal);

    /// Takes the work it does from `budget`, in steps of the search and not in time.
    Status solve(std::int64_t& budget);
    /// After Satisfied.
    bool holds(Literal variable) const;

private:
    struct Engine;

    Deadline& deadline_;
    std::unique_ptr<Engine> engine_;
    int variables_ = 0;
};

}  // namespace gw::floors
