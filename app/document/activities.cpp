#include "document/activities.h"

#include <utility>

namespace gw {

Activities::Activities(Document& document) : document_(document) {
    connect(&document, &Document::exhibitChanged, this, &Activities::follow);
    connect(&document.lesson(), &LessonPlayer::changed, this, &Activities::follow);
    connect(&document, &Document::stateChanged, this, &Activities::follow);
    follow();
}

void Activities::choose(Activity activity) {
    const DocumentState& state = document_.state();
    chosen_ = activity;
    if (activity == Activity::Play) {
        document_.apply(intent::ShowOwnWalk());
    } else if (activity == Activity::Check && state.judgement()) {
        document_.apply(intent::ShowChecked());
    } else if (activity != Activity::Explore || !state.shows<view::Repairs>()) {
        document_.apply(intent::ShowOurs());
    }
    follow();
}

void Activities::follow() {
    const DocumentState& state = document_.state();
    const bool isAtRest = state.shows<view::Solution>() || state.shows<view::Question>();
    // The course would hide a case that was just opened.
    if (std::exchange(problem_, state.draft.problem) != problem_ && showsCourse_ && isAtRest) {
        chosen_ = Activity::Explore;
    }
    const Activity now = activityFor(state.view, problem_, chosen_);
    chosen_ = state.shows<view::Lesson>() ? chosen_ : now;
    const bool showsCourse = now == Activity::Learn && isAtRest;
    if (now != current_ || showsCourse != showsCourse_) {
        current_ = now;
        showsCourse_ = showsCourse;
        emit changed();
    }
}

}  // namespace gw
