#include "document/lesson_player.h"

#include <chrono>

namespace gw {

LessonPlayer::LessonPlayer()
    : playback_({.glideSeconds = 1.5,
                 .secondsToRestAt = [this](Step slide) { return readingSeconds(deck_->slides[slide]); }}) {}

void LessonPlayer::open(const ExhibitPointer& exhibit, int slide, const SolveOptions& options) {
    using namespace std::chrono_literals;
    close();
    job_.start(
        [exhibit, options](Progress& progress) { return deckFor(*exhibit, options.watchedBy(progress)); },
        [this, slide](const Result<DeckPointer>& deck) {
            if (deck) {
                deck_ = *deck;
                playback_.reset(deck_->size() - 1, slide);
            } else {
                emit failed(deck.error());
            }
            emit changed();
        });
    if (!job_.finishWithin(30ms)) {
        emit changed();
    }
}

void LessonPlayer::close() {
    job_.abandon();
    deck_.reset();
    playback_.reset(0, 0);
    emit changed();
}

}  // namespace gw
