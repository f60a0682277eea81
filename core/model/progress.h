#pragma once

#include <atomic>

namespace gw {

/// Shared by long work and whoever waits for it, on any threads.
class Progress {
public:
    void cancel() { cancelled_.store(true, std::memory_order_relaxed); }
    bool cancelled() const { return cancelled_.load(std::memory_order_relaxed); }

    /// From 0 to 1.
    void report(double fraction) { fraction_.store(fraction, std::memory_order_relaxed); }
    double fraction() const { return fraction_.load(std::memory_order_relaxed); }

private:
    std::atomic<bool> cancelled_ = false;
    std::atomic<double> fraction_ = 0.0;
};

}  // namespace gw
