#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>

namespace gw::floors {

/// Between the cells behind a sweep and those ahead, all that matters of the links so far is which of them
/// cross that line, and how those are joined behind it:
///
///     . . . . . .
///     . . _______       ( and ) are the two ends of one strand,
///     ____|             and a ! leads to an end of the walk
///     ( ! ( ) . )
///
/// Each place takes two bits. At column c, place c is the link from the left and place c + 1 the one from
/// above.
using Plugs = std::uint64_t;
enum Plug : std::uint8_t { NoPlug, Opens, Closes, Loose };
inline constexpr int widestSweep = 31;

/// The links that a cell gives to the cells ahead, and whether it then has a turn.
struct Choice {
    bool down = false;
    bool right = false;
    bool turns = false;
    bool isLeftOut = false;
};

/// What is known of the other ways to a state, which saves looking it up.
enum class Company : std::uint8_t {
    Any,
    None,
    Twin,     ///< its plug could also go right, to a state that is always reached together with it
    EndTwin,  ///< the same, at an end of the walk
};

/// What a cell may do.
struct Spot {
    unsigned shift = 0;  ///< of its two places
    bool mayGoDown = false;
    bool mayGoRight = false;
    bool mustEnd = false;
    int mostLoose = 0;  ///< it may be a free end while there are fewer loose plugs than this
    bool closesLoop = false;
    bool closesPath = false;
    bool mayBeLeftOut = false;
    bool isLast = false;
};

/// Turning the bits round also turns each bracket round.
inline Plugs mirrored(Plugs state, int places) {
    Plugs mask = ~Plugs{0};
    for (const unsigned half : {32U, 16U, 8U, 4U, 2U, 1U}) {
        mask ^= mask << half;
        state = ((state >> half) & mask) | ((state & mask) << half);
    }
    return state >> (64U - (2U * places));
}

/// `rest` has lost the two plugs at `shift`, and one of them was `partnerOf`.
inline Plugs withPartnerAs(Plug plug, Plugs rest, Plug partnerOf, unsigned shift) {
    constexpr Plugs lowBits = 0x5555'5555'5555'5555U;
    Plugs brackets = (rest ^ (rest >> 1U)) & lowBits;
    Plugs place = 0;
    if (partnerOf == Opens) {
        brackets &= ~Plugs{0} << shift;
        for (int depth = 1; depth > 0; brackets ^= place) {
            place = brackets & (~brackets + 1);
            depth += (rest & place) != 0 ? 1 : -1;
        }
    } else {
        brackets &= ~(~Plugs{0} << shift);
        for (int depth = 1; depth > 0; brackets ^= place) {
            place = std::bit_floor(brackets);
            depth += (rest & place) != 0 ? -1 : 1;
        }
    }
    return (rest & ~(3 * place)) | (plug * place);
}

template <typename Visitor>
void joinPlugs(Plugs rest, Plug left, Plug up, const Spot& spot, const Visitor& visit) {
    constexpr Choice corner{.turns = true};
    if (left == Closes && up == Opens) {
        visit(rest, corner, Company::Any);
    } else if (left == Opens && up == Closes) {
        if (spot.closesLoop) {
            visit(rest, corner, Company::Any);
        }
    } else if (left == Loose && up == Loose) {
        if (spot.closesPath) {
            visit(rest, corner, Company::Any);
        }
    } else {
        visit(withPartnerAs(left == up ? left : Loose, rest, left == Loose ? up : left, spot.shift), corner,
              Company::Any);
    }
}

/// Calls `visit(Plugs, Choice, Company)` for each way on, at most twice.
template <typename Visitor>
void forEachWayOn(Plugs state, const Spot& spot, const Visitor& visit) {
    const auto left = static_cast<Plug>((state >> spot.shift) & 3U);
    const auto up = static_cast<Plug>((state >> (spot.shift + 2)) & 3U);
    const Plugs rest = state & ~(Plugs{15} << spot.shift);
    if (left != NoPlug && up != NoPlug) {
        if (!spot.mustEnd) {
            joinPlugs(rest, left, up, spot, visit);
        }
        return;
    }
    const auto passOn = [&](Plug plug, Company twin) {
        if (spot.mayGoDown) {
            visit(rest | (Plugs{plug} << spot.shift), Choice{.down = true, .turns = left != NoPlug},
                  spot.mayGoRight ? twin : Company::Any);
        } else if (spot.mayGoRight) {
            visit(rest | (Plugs{plug} << (spot.shift + 2)), Choice{.right = true, .turns = up != NoPlug},
                  Company::Any);
        }
    };
    const auto plug = static_cast<Plug>(left | up);
    if (spot.mustEnd || (spot.mostLoose > 0 &&
                         std::popcount(state & (state >> 1U) & 0x5555'5555'5555'5555U) < spot.mostLoose)) {
        if (plug == NoPlug) {
            passOn(Loose, Company::EndTwin);
        } else if (plug != Loose) {
            visit(withPartnerAs(Loose, rest, plug, spot.shift), Choice{}, Company::Any);
        } else if (spot.closesPath) {
            visit(rest, Choice{}, Company::Any);
        }
    }
    if (!spot.mustEnd && plug != NoPlug) {
        passOn(plug, Company::Twin);
    } else if (!spot.mustEnd && spot.mayGoDown && spot.mayGoRight) {
        visit(rest | (Plugs{Opens + (4 * Closes)} << spot.shift), Choice{true, true, true}, Company::None);
    }
}

/// The state behind a whole walk that leaves out every cell ahead.
inline constexpr Plugs finished = Plugs{1} << 63U;

/// The same, at most three times, for a walk that need not visit every cell. It may close wherever no other
/// plug is left.
template <typename Visitor>
void forEachWayOnOrPast(Plugs state, Spot spot, const Visitor& visit) {
    const Plugs here = Plugs{15} << spot.shift;
    if (spot.mayBeLeftOut && (state & here) == 0 && (state == finished || !spot.isLast)) {
        visit(state, Choice{.isLeftOut = true}, Company::Any);
    }
    if (state != finished) {
        spot.closesLoop = spot.closesLoop && (state & ~here) == 0;
        spot.closesPath = spot.closesPath && (state & ~here) == 0;
        forEachWayOn(state, spot, [&](Plugs to, Choice choice, Company company) {
            visit(to == 0 ? finished : to, choice, company);
        });
    }
}

}  // namespace gw::floors
