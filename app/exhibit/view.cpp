#include "exhibit/view.h"

namespace gw {

bool hidesAnswer(const View& view) {
    const auto* const own = std::get_if<view::OwnWalk>(&view);
    return own != nullptr ? own->isVeiled : std::holds_alternative<view::Question>(view);
}

const Walk* ownWalkIn(const View& view) {
    if (const auto* lesson = std::get_if<view::Lesson>(&view)) {
        return lesson->ownWalk ? &*lesson->ownWalk : nullptr;
    }
    const auto* const own = std::get_if<view::OwnWalk>(&view);
    return own != nullptr ? &own->walk : nullptr;
}

View withoutLesson(const View& view) {
    const auto* const lesson = std::get_if<view::Lesson>(&view);
    if (lesson == nullptr) {
        return view;
    }
    return lesson->ownWalk ? View(view::OwnWalk{*lesson->ownWalk}) : view::Solution();
}

View carriedOver(const View& view, const Walk& unwalked) {
    if (ownWalkIn(view) != nullptr) {
        return view::OwnWalk{unwalked, hidesAnswer(view)};
    }
    return hidesAnswer(view) ? View(view::Question()) : view::Solution();
}

}  // namespace gw
