#pragma once

#include <optional>
#include <vector>

#include "engines/sweep/walks.h"
#include "exhibit/exhibit.h"

namespace gw {

/// What a verdict can offer to do next.
enum class WayOn : std::uint8_t {
    ShowWhy,
    ShowHow,
    ShowLesson,
    Reveal,
    TryAgain,
    Hint,
    WhyLost,
    TryIt,
    NewPuzzle,
    NextPuzzle,
    FollowHint,
    TakeOffer,
    AnyStart,
    Cover,
    Longest,
    Repair,
    Another,
    Straighten,
    CompareWalks,
    UsualWalk,
    Stop,
    KeepTrying,
    Once,
    LeaveFloor,
    MarkCells,
    CopyMoves,
    Waypoints,
    ShowOurs,
    ShowYours,
    NextWrong,
};

/// One claim, and why.
struct CardWords {
    Tone tone = Tone::Neutral;
    Message claim;
    std::vector<Message> text;
    std::optional<Ribbon> ribbon;
    std::vector<Message> notes;  ///< in small type, at the foot
};

/// The buttons under a verdict. The first of the others stands beside the main one, and the rest under More.
struct Card {
    std::optional<WayOn> main;
    std::vector<WayOn> others;
};

/// An exhibit's explanation, cut down to the one fact where the colours decide.
CardWords cardWordsFor(const Exhibit& exhibit);
/// `census` is that of the exhibit's case, and may be null.
Card cardFor(const Exhibit& exhibit, const Census* census);

}  // namespace gw
