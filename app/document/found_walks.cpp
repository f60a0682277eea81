#include "document/found_walks.h"

#include <algorithm>

namespace gw {

std::optional<FoundWalks::Entry> FoundWalks::entryFor(const Problem& problem) const {
    const auto found = std::ranges::find(known_->entries, problem, &Entry::problem);
    return found != known_->entries.end() ? std::optional(*found) : std::nullopt;
}

Answer FoundWalks::bestSoFar(const Problem& problem) const {
    Answer best;
    for (const Entry& entry : known_->entries) {
        const double effort = effortOf(entry.problem.task);
        if (effort <= effortOf(problem.task) &&
            entry.problem == problem.with(withEffort(problem.task, effort)) &&
            (!best.merit() || entry.answer.found()->beats(*best.found()))) {
            best = entry.answer;
        }
    }
    return best;
}

void FoundWalks::restore(const std::optional<Entry>& entry) {
    if (entry && known_->find(entry->problem) == nullptr) {
        KnownAnswers known = *known_;
        known.entries.push_back(*entry);
        known_ = std::make_shared<const KnownAnswers>(std::move(known));
    }
}

bool FoundWalks::keep(const Exhibit& exhibit, std::span<const Problem> listed) {
    const auto* const solution = exhibit.as<shown::Solution>();
    if (solution == nullptr || solution->answer.found() == nullptr ||
        !(exhibit.problem.hasPar() || exhibit.problem.asksFor<Restyle>())) {
        return false;
    }
    constexpr std::size_t mostOnThisFloor = 8;
    KnownAnswers known = *known_;
    for (std::size_t at = known.entries.size(), kept = 0; at-- > 0;) {
        const Entry& entry = known.entries[at];
        const bool isRecent = !entry.answer.wasCutShort &&
                              entry.problem.with(Once()) == exhibit.problem.with(Once()) &&
                              ++kept <= mostOnThisFloor;
        if (entry.problem == exhibit.problem ||
            (!isRecent && std::ranges::find(listed, entry.problem) == listed.end())) {
            known.entries.erase(known.entries.begin() + static_cast<std::ptrdiff_t>(at));
        }
    }
    known.entries.push_back({exhibit.problem, solution->answer, solution->isImproving});
    known.entries.back().answer.wasCutShort = solution->answer.wasCutShort || solution->isImproving;
    known_ = std::make_shared<const KnownAnswers>(std::move(known));
    return true;
}

}  // namespace gw
