#pragma once

#include <memory>
#include <optional>
#include <span>

#include "exhibit/exhibit.h"
#include "model/known_answers.h"

namespace gw {

/// The walks that a document keeps from its searches, which may have taken minutes.
class FoundWalks {
public:
    using Entry = KnownAnswers::Entry;

    const std::shared_ptr<const KnownAnswers>& known() const { return known_; }
    std::optional<Entry> entryFor(const Problem& problem) const;
    /// By this search, or by one of less effort. It has no merit where there is none.
    Answer bestSoFar(const Problem& problem) const;

    void replace(std::shared_ptr<const KnownAnswers> known) { known_ = std::move(known); }
    /// Unless its case has a walk already.
    void restore(const std::optional<Entry>& entry);
    /// Keeps its walk, those of the listed cases, and the last few whole searches on its floor. False, and
    /// changes nothing, where no search found its walk.
    bool keep(const Exhibit& exhibit, std::span<const Problem> listed);

private:
    std::shared_ptr<const KnownAnswers> known_ = std::make_shared<const KnownAnswers>();
};

}  // namespace gw
