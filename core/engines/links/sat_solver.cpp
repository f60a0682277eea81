#include "engines/links/sat_solver.h"

#include <utility>
#include <vector>

#ifdef GRIDWALK_HAS_SAT

#include <cadical.hpp>

namespace gw::floors {

namespace {

/// CaDiCaL 3 renamed the call.
template <typename Solver>
void declareUpTo(int variable, Solver& solver) {
    if constexpr (requires { solver.resize(variable); }) {
        solver.resize(variable);
    } else {
        solver.reserve(variable);
    }
}

}  // namespace

struct SatSolver::Engine final : CaDiCaL::Terminator {
    explicit Engine(Deadline& limit) : deadline(limit) {}
    bool terminate() override { return --budget < 0 || deadline.hasPassed(); }

    Deadline& deadline;
    CaDiCaL::Solver solver;
    std::vector<Literal> preferred;
    std::vector<bool> model;
    std::int64_t budget = 0;
};

SatSolver::SatSolver(Deadline& deadline) : deadline_(deadline), engine_(std::make_unique<Engine>(deadline)) {
    engine_->solver.set("quiet", 1);
    // Its lucky guesses ignore the preferred values, and new clauses would undo its eliminations.
    engine_->solver.set("lucky", 0);
    engine_->solver.set("elim", 0);
    // From version 3 it would add variables of its own, whose numbers ours could take.
    engine_->solver.set("factor", 0);
}

SatSolver::~SatSolver() = default;

void SatSolver::require(std::span<const Literal> anyOf) {
    deadline_.tick();
    for (const Literal literal : anyOf) {
        engine_->solver.add(literal);
    }
    engine_->solver.add(0);
}

void SatSolver::prefer(Literal literal) {
    deadline_.tick();
    engine_->preferred.push_back(literal);
}

SatSolver::Status SatSolver::solve(std::int64_t& budget) {
    CaDiCaL::Solver& solver = engine_->solver;
    declareUpTo(variables_, solver);
    for (const Literal literal : std::exchange(engine_->preferred, {})) {
        solver.phase(literal);
    }
    engine_->budget = budget;
    solver.connect_terminator(engine_.get());
    const int status = solver.solve();
    solver.disconnect_terminator();
    budget = engine_->budget;
    deadline_.check();
    if (status != 10) {
        return status == 20 ? Status::Unsatisfiable : Status::OverBudget;
    }
    // Clauses are added while the solution is still being read, and CaDiCaL then forgets it.
    engine_->model.assign(variables_ + 1, false);
    for (int variable = 1; variable <= variables_; ++variable) {
        engine_->model[variable] = solver.val(variable) > 0;
    }
    return Status::Satisfied;
}

bool SatSolver::holds(Literal variable) const {
    return engine_->model[variable];
}

}  // namespace gw::floors

#endif
