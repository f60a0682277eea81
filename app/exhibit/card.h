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
    CloseLesson,
    Reveal,
    TryAgain,
    Hint,
    WhyLost,
    TryIt,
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
};

/// The buttons under a verdict.
struct Card {
    std::optional<WayOn> main;
    std::vector<WayOn> others;
};

/// `census` is that of the exhibit's case, and may be null.
Card cardFor(const View& view, const Exhibit& exhibit, const Census* census);

}  // namespace gw
