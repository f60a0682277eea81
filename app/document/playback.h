#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <span>

#include "model/message.h"
#include "model/walk.h"

namespace gw {

struct Speed {
    double movesPerSecond;  ///< at least this many,
    double seconds;         ///< and, unless 0, enough to show the whole walk in this time
};

/// The first suits any walk; the others go from slow to fast.
std::span<const Speed> allSpeeds();
Message nameOf(Speed speed);

/// A walker moves all the time. A slide comes in, and then rests to be read.
struct Pace {
    double glideSeconds = 0.12;
    std::function<double(Step)> secondsToRestAt;
};

/// Where the animation is. Its timer runs only while something moves.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(Pace pace = {});

    Step moveCount() const { return moveCount_; }
    Step step() const { return step_; }
    /// Lies between two steps while the walker glides.
    double position() const { return position_; }
    bool playing() const { return playing_; }
    int speedIndex() const { return speedIndex_; }

    /// Pauses on a new walk.
    void reset(Step moveCount, Step step);
    /// From the start, if at the end.
    void play();
    void pause();
    /// Pauses and jumps. Out of range means the nearer end.
    void goTo(Step step);
    /// Pauses and glides.
    void glideTo(Step step);
    /// Glides over the whole walk, in a moment.
    void sweep();
    void setSpeedIndex(int index);
    /// The next speed that is really faster (+1) or slower (-1) on this walk.
    void changeSpeed(int direction);
    /// What the timer calls.
    void advance(double seconds);

signals:
    void moved();
    /// Playing, the speed or the number of moves.
    void stateChanged();

private:
    double rateOf(Speed speed) const;
    void setPlaying(bool playing);
    void startClock();

    Pace pace_;
    double rested_ = 0;
    double glideMoves_ = 1;  // in the time of one glide
    Step moveCount_ = 0;
    Step step_ = 0;
    double position_ = 0;
    bool playing_ = false;
    int speedIndex_ = 0;
    QTimer timer_;
    QElapsedTimer clock_;
};

}  // namespace gw
