#include "document/playback.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace gw {

std::span<const Speed> allSpeeds() {
    static constexpr std::array<Speed, 10> speeds{
        {{4, 20}, {1, 0}, {2, 0}, {4, 0}, {10, 0}, {30, 0}, {100, 0}, {1000, 0}, {0, 10}, {0, 3}}};
    return speeds;
}

Message nameOf(Speed speed) {
    if (speed.seconds == 0) {
        return Message::tr("%1 {move|moves}/s").with(std::lround(speed.movesPerSecond));
    }
    return speed.movesPerSecond == 0 ? Message::tr("All in %1 s").with(std::lround(speed.seconds))
                                     : Message::tr("Auto", "a speed");
}

Playback::Playback(Pace pace) : pace_(std::move(pace)) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this,
            [this] { advance(static_cast<double>(clock_.restart()) / 1000); });
}

void Playback::reset(Step moveCount, Step step) {
    moveCount_ = moveCount;
    goTo(step);
    emit stateChanged();
}

void Playback::play() {
    if (moveCount_ == 0) {
        return;
    }
    rested_ = step_ == moveCount_ ? 0 : HUGE_VAL;
    if (step_ == moveCount_) {
        goTo(0);
    }
    setPlaying(true);
    startClock();
}

void Playback::pause() {
    goTo(playing_ && !pace_.secondsToRestAt ? static_cast<Step>(std::lround(position_)) : step_);
}

void Playback::goTo(Step step) {
    timer_.stop();
    position_ = step_ = std::clamp(step, 0, moveCount_);
    setPlaying(false);
    emit moved();
}

void Playback::glideTo(Step step) {
    step_ = std::clamp(step, 0, moveCount_);
    glideMoves_ = 1;
    // A slide is not taken apart again.
    position_ = std::clamp<double>(position_, step_ - 1, pace_.secondsToRestAt ? step_ : step_ + 1);
    setPlaying(false);
    startClock();
    emit moved();
}

void Playback::sweep() {
    constexpr double seconds = 1.4;
    glideTo(moveCount_);
    position_ = 0;
    glideMoves_ = moveCount_ * pace_.glideSeconds / seconds;
    emit moved();
}

void Playback::advance(double seconds) {
    if (playing_ && !pace_.secondsToRestAt) {
        position_ = std::min<double>(position_ + (seconds * rateOf(allSpeeds()[speedIndex_])), moveCount_);
        step_ = static_cast<Step>(position_);
        setPlaying(step_ < moveCount_);
    } else {
        const double reach = glideMoves_ * seconds / pace_.glideSeconds;
        position_ = std::clamp<double>(step_, position_ - reach, position_ + reach);
    }
    if (playing_ && pace_.secondsToRestAt && position_ == step_) {
        rested_ += seconds;
        if (rested_ >= pace_.secondsToRestAt(step_)) {
            rested_ = 0;
            setPlaying(++step_ < moveCount_);
        }
    }
    if (!playing_ && position_ == step_) {
        timer_.stop();
    }
    emit moved();
}

void Playback::setSpeedIndex(int index) {
    speedIndex_ = std::clamp(index, 0, static_cast<int>(allSpeeds().size()) - 1);
    emit stateChanged();
}

void Playback::changeSpeed(int direction) {
    const double now = rateOf(allSpeeds()[speedIndex_]);
    int nearest = speedIndex_;
    double nearestGain = HUGE_VAL;
    for (int index = 1; index < std::ssize(allSpeeds()); ++index) {
        const double gain = (rateOf(allSpeeds()[index]) - now) * direction;
        if (gain > 0 && gain < nearestGain) {
            nearest = index;
            nearestGain = gain;
        }
    }
    setSpeedIndex(nearest);
}

double Playback::rateOf(Speed speed) const {
    return std::max({1.0, speed.movesPerSecond, speed.seconds > 0 ? moveCount_ / speed.seconds : 0});
}

void Playback::setPlaying(bool playing) {
    if (playing_ != playing) {
        playing_ = playing;
        emit stateChanged();
    }
}

void Playback::startClock() {
    clock_.start();
    timer_.start();
}

}  // namespace gw
