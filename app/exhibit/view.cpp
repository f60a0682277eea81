#include "exhibit/view.h"

#include "model/task.h"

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

Pieces piecesIn(const View& view) {
    return std::visit(
        Each{[](const view::OwnWalk& own) { return own.pieces; },
             [](const view::Lesson& lesson) { return lesson.pieces; }, [](const auto&) { return Pieces(); }},
        view);
}

View withoutLesson(const View& view) {
    const auto* const lesson = std::get_if<view::Lesson>(&view);
    if (lesson == nullptr) {
        return view;
    }
    return lesson->ownWalk ? View(view::OwnWalk{.walk = *lesson->ownWalk, .pieces = lesson->pieces})
                           : view::Solution();
}

View carriedOver(const View& view, const Walk& unwalked) {
    if (ownWalkIn(view) != nullptr) {
        return view::OwnWalk{unwalked, hidesAnswer(view)};
    }
    return hidesAnswer(view) ? View(view::Question()) : view::Solution();
}

}  // namespace gw
