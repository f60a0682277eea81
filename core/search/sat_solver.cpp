#include "search/sat_solver.h"

#include <chrono>
#include <vector>

#ifdef GRIDWALK_HAS_SAT

#include <atomic>
#include <cadical.hpp>
#include <deque>
#include <future>
#include <thread>

namespace gw::floors {
namespace {

/// Up to this many variables, every step of CaDiCaL's is over within about a millisecond.
constexpr int fewVariables = 1'000;

}  // namespace

/// Everything that the search's thread touches.
struct SatSolver::Job final : CaDiCaL::Terminator {
    CaDiCaL::Solver solver;
    std::deque<Literal> clauses;  // not yet loaded; each ends with 0
    std::deque<Literal> preferred;
    std::vector<bool> model;
    std::int64_t budget = 0;
    std::atomic<bool> abandoned = false;

    bool terminate() override { return --budget < 0 || abandoned; }

    Answer run(int variables) {
        solver.reserve(variables);
        for (; !clauses.empty() && !abandoned; clauses.pop_front()) {
            solver.add(clauses.front());
        }
        if (abandoned) {
            return Answer::OverBudget;
        }
        for (; !preferred.empty(); preferred.pop_front()) {
            solver.phase(preferred.front());
        }
        solver.connect_terminator(this);
        const int status = solver.solve();
        solver.disconnect_terminator();
        if (status != 10) {
            return status == 20 ? Answer::Unsatisfiable : Answer::OverBudget;
        }
        model.assign(variables + 1, false);
        for (int variable = 1; variable <= variables; ++variable) {
            model[variable] = solver.val(variable) > 0;
        }
        return Answer::Satisfied;
    }
};

SatSolver::SatSolver(Deadline& deadline) : deadline_(deadline), job_(std::make_shared<Job>()) {
    job_->solver.set("quiet", 1);
    // Its lucky guesses ignore the preferred values, and new clauses would undo its eliminations.
    job_->solver.set("lucky", 0);
    job_->solver.set("elim", 0);
}

SatSolver::~SatSolver() {
    job_->abandoned = true;
    if (variables_ > fewVariables) {
        try {
            std::thread([job = std::move(job_)] {}).detach();
        } catch (const std::exception&) {
            return;  // with no thread to spare, the job was freed on this one
        }
    }
}

void SatSolver::require(std::span<const Literal> anyOf) {
    deadline_.tick();
    job_->clauses.insert(job_->clauses.end(), anyOf.begin(), anyOf.end());
    job_->clauses.push_back(0);
}

void SatSolver::prefer(Literal literal) {
    deadline_.tick();
    job_->preferred.push_back(literal);
}

SatSolver::Answer SatSolver::solve(std::int64_t& budget) {
    job_->budget = budget;
    std::packaged_task<Answer(const std::shared_ptr<Job>&, int)> task(&Job::run);
    std::future<Answer> answer = task.get_future();
    std::thread(std::move(task), job_, variables_).detach();
    do {
        deadline_.check();
    } while (answer.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready);
    budget = job_->budget;
    return answer.get();
}

bool SatSolver::holds(Literal variable) const {
    return job_->model[variable];
}

}  // namespace gw::floors

#endif
