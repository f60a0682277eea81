#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>

namespace gw {

/// Shared by long work and whoever waits for it, on any threads.
class Progress {
public:
    void cancel() { cancelled_.store(true, std::memory_order_relaxed); }
    bool cancelled() const { return cancelled_.load(std::memory_order_relaxed); }

    /// From 0 to 1.
    void report(double fraction) { fraction_.store(fraction, std::memory_order_relaxed); }
    double fraction() const { return fraction_.load(std::memory_order_relaxed); }

    /// Grows whenever a search, or a stage of one, is stopped by its clock or by a cancel.
    int cuts() const { return cuts_.load(std::memory_order_relaxed); }
    void noteCut() { cuts_.fetch_add(1, std::memory_order_relaxed); }

private:
    std::atomic<bool> cancelled_ = false;
    std::atomic<double> fraction_ = 0.0;
    std::atomic<int> cuts_ = 0;
};

struct KnownAnswers;
class Answer;

/// Only a search can take long enough for these to matter.
struct SolveOptions {
    using Seconds = std::chrono::duration<double>;
    static constexpr Seconds defaultTimeLimit{10};

    static constexpr Seconds forEver = Seconds::max();

    Seconds timeLimit = defaultTimeLimit;
    Progress* progress = nullptr;  ///< cancelling gives the best so far, or else Undecided
    /// Is given the first answer, and some better ones, while a search for the best goes on.
    std::function<void(const Answer&)> onBetter;
    /// What earlier searches found, which is given again in place of a new search.
    std::shared_ptr<const KnownAnswers> known;

    SolveOptions watchedBy(Progress& watcher) const { return {timeLimit, &watcher, onBetter, known}; }
};

}  // namespace gw
