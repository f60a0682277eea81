#pragma once

#include <QByteArray>
#include <QString>
#include <deque>
#include <memory>

#include "document/document_state.h"
#include "model/known_answers.h"

namespace gw {

/// Edits that share a gesture, such as one drag or the digits of one number, are undone together.
enum class Gesture : int { None = -1 };  // NOLINT(performance-enum-size): they are numbered as they come

/// A file, and a fingerprint of what this window last read from it or wrote to it. Only a write whose turn
/// it is may touch the fingerprint, so that saves can follow one another without waiting for the window.
struct FileLink {
    QString path;
    std::shared_ptr<QByteArray> fingerprint = std::make_shared<QByteArray>();
};

/// What the document was last opened or saved as.
struct SavedAs {
    std::optional<DocumentState> state;  ///< nothing where that is unknown
    FileLink file;

    /// Whether the document on screen holds something that this lacks, and that takes more than four numbers
    /// to bring back.
    bool lacksEditsOf(const DocumentState& now) const;
};

/// The changes that can be undone or redone. The oldest go once there are too many or they hold too much.
class History {
public:
    static constexpr std::size_t mostChanges = 1'000;
    static constexpr std::size_t mostBytes = std::size_t{256} << 20U;

    /// Swapping it with the document undoes it, and then redoes it.
    struct Change {
        Message label;
        Gesture gesture = Gesture::None;
        DocumentState other;
        std::optional<SavedAs> otherSaved;              ///< where another case was opened
        std::optional<KnownAnswers::Entry> otherFound;  ///< the walk that a search had found there
        std::size_t bytes = 0;
    };

    /// Null where there is none.
    const Change* toUndo() const { return done_ > 0 ? &changes_[done_ - 1] : nullptr; }
    const Change* toRedo() const { return done_ < changes_.size() ? &changes_[done_] : nullptr; }
    /// The case of this list that was open last, before an edit left it.
    std::optional<int> lastOpenIn(const CaseList& cases) const;
    Change& stepBack() { return changes_.at(--done_); }
    Change& stepForward() { return changes_.at(done_++); }

    /// `change` holds what came before `now`. The latest change is kept whatever its size.
    void record(Change change, const DocumentState& now);

private:
    std::deque<Change> changes_;
    std::size_t done_ = 0;
};

}  // namespace gw
