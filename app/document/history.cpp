#include "document/history.h"

#include <algorithm>
#include <unordered_map>

namespace gw {
namespace {

using Blocks = std::unordered_map<const void*, std::size_t>;

std::size_t bytesOnlyIn(const Blocks& these, const Blocks& others) {
    std::size_t bytes = 0;
    for (const auto& [address, size] : these) {
        bytes += others.contains(address) ? 0 : size;
    }
    return bytes;
}

/// What the change keeps alive, on whichever side of it the document stands.
std::size_t bytesHeld(const History::Change& change, const DocumentState& now) {
    const auto into = [](Blocks& blocks) {
        return [&blocks](MemoryBlock block) { blocks.emplace(block.address, block.bytes); };
    };
    Blocks before;
    Blocks after;
    change.other.forEachBlock(into(before));
    if (change.otherSaved && change.otherSaved->state) {
        change.otherSaved->state->forEachBlock(into(before));
    }
    if (change.otherFound) {
        into(before)(change.otherFound->answer.walk()->memory());
    }
    now.forEachBlock(into(after));
    return std::max(bytesOnlyIn(before, after), bytesOnlyIn(after, before));
}

}  // namespace

bool SavedAs::lacksEditsOf(const DocumentState& now) const {
    const bool hasFile = !file.path.isEmpty();
    const DocumentState onScreen = withoutAside(now);
    const std::vector<EarlierWalk> walks = onScreen.everyWalk();
    if (now.cases.isEdited &&
        (!state || !state->cases.problems || *state->cases.problems != *now.cases.problems)) {
        return true;
    }
    if (!state) {
        return hasFile || now.draft.hasOwnTable() || !walks.empty();
    }
    // Going from case to case of a list is no edit.
    const bool sameCase = state->draft.problem == now.draft.problem ||
                          (state->caseIndex && now.caseIndex && state->cases.problems == now.cases.problems);
    const bool isCheckedAnew = (onScreen.loneJudgement && now.loneJudgement != state->loneJudgement) ||
                               (onScreen.cases.judgements && now.cases.judgements != state->cases.judgements);
    // Looking at the question again sets a walk aside, but the file still has it, and should keep it.
    const std::vector<EarlierWalk> savedWalks = withoutAside(*state).everyWalk();
    const bool keepsWalks = std::ranges::is_permutation(walks, savedWalks) ||
                            (walks.empty() && std::ranges::is_permutation(now.everyWalk(), savedWalks));
    return ((hasFile || !walks.empty()) && !keepsWalks) ||
           ((hasFile || now.draft.hasOwnTable()) && !sameCase) || (hasFile && isCheckedAnew);
}

void History::record(Change change, const DocumentState& now) {
    changes_.resize(done_);
    const bool goesOn =
        change.gesture != Gesture::None && done_ > 0 && changes_.back().gesture == change.gesture;
    if (!goesOn) {
        changes_.push_back(std::move(change));
    }
    if (goesOn && changes_.back().other == now) {
        changes_.pop_back();
    } else {
        changes_.back().bytes = bytesHeld(changes_.back(), now);
    }

    std::size_t bytes = 0;
    for (const Change& one : changes_) {
        bytes += one.bytes;
    }
    while (changes_.size() > mostChanges || (bytes > mostBytes && changes_.size() > 1)) {
        bytes -= changes_.front().bytes;
        changes_.pop_front();
    }
    done_ = changes_.size();
}

std::optional<int> History::lastOpenIn(const CaseList& cases) const {
    for (std::size_t at = done_; at > 0 && changes_[at - 1].other.cases.problems == cases.problems; --at) {
        if (const std::optional<int> index = changes_[at - 1].other.caseIndex) {
            return index;
        }
    }
    return std::nullopt;
}

}  // namespace gw
