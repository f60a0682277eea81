#pragma once

#include <QElapsedTimer>

namespace gw {

/// The time that a puzzle has been on screen unsolved.
class Stopwatch {
public:
    int seconds() const {
        return static_cast<int>((before_ + (timer_.isValid() ? timer_.elapsed() : 0)) / 1'000);
    }
    bool isRunning() const { return timer_.isValid(); }

    /// It stands until it is told to run.
    void set(int seconds) {
        before_ = qint64{seconds} * 1'000;
        timer_.invalidate();
    }

    void run(bool runs) {
        before_ += timer_.isValid() ? timer_.elapsed() : 0;
        runs ? timer_.start() : timer_.invalidate();
    }

private:
    qint64 before_ = 0;  ///< in milliseconds
    QElapsedTimer timer_;
};

}  // namespace gw
