#pragma once

#include <chrono>
#include <cstddef>
#include <vector>

#include "model/progress.h"

namespace gw::floors {

/// Thrown through every stage of a search, and caught where the search began.
struct OutOfTime {};

/// The clock only ever stops the solver. It steers nothing, so a walk does not depend on the machine.
class Deadline {
public:
    explicit Deadline(const SolveOptions& options) : options_(options) {}

    /// Cheap enough to call for every cell.
    void tick() {
        if (--ticksLeft_ < 0) {
            check();
        }
    }

    bool hasPassed() const {
        const double used = (Clock::now() - began_) / options_.timeLimit;
        Progress* progress = options_.progress;
        const bool isOver = !(used >= 0 && used < 1) || (progress != nullptr && progress->cancelled());
        if (progress != nullptr) {
            isOver ? progress->noteCut() : progress->report(stage_ + ((1 - stage_) * used));
        }
        return isOver;
    }

    /// For a part of the work that has a clock of its own.
    SolveOptions remainder(double share = 1) const {
        return {(options_.timeLimit - (Clock::now() - began_)) * share, options_.progress};
    }

    void check() {
        ticksLeft_ = ticksBetweenChecks;
        if (hasPassed()) {
            throw OutOfTime{};
        }
    }

    /// How far the stages have come, from 0 to 1. The time used fills the rest of the progress bar.
    void reach(double stage) {
        stage_ = stage;
        check();
    }

    /// Even clearing an array takes too long on the largest floors to do it in one go.
    template <typename T>
    std::vector<T> array(std::size_t size) {
        constexpr std::size_t piece = 1 << 15;
        std::vector<T> values;
        values.reserve(size);
        while (size - values.size() > piece) {
            values.resize(values.size() + piece);
            check();
        }
        values.resize(size);
        return values;
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr int ticksBetweenChecks = 1'024;

    SolveOptions options_;
    Clock::time_point began_ = Clock::now();
    double stage_ = 0;
    int ticksLeft_ = 0;
};

}  // namespace gw::floors
