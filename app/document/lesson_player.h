#pragma once

#include "document/background_job.h"
#include "document/playback.h"
#include "exhibit/deck.h"

namespace gw {

/// Prepares the lesson on an exhibit in the background, and keeps the place in it.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    LessonPlayer();

    /// Null while none is open, or it is being prepared.
    const DeckPointer& deck() const { return deck_; }
    bool isPreparing() const { return job_.running(); }
    /// Its steps are the slides, from 0.
    Playback& playback() { return playback_; }

    void open(const ExhibitPointer& exhibit, int slide, const SolveOptions& options);
    void close();

signals:
    void changed();
    void failed(const gw::Error& error);

private:
    DeckPointer deck_;
    Playback playback_;
    BackgroundJob job_;
};

}  // namespace gw
