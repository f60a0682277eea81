#pragma once

#include <QRgb>
#include <array>
#include <cstdint>

#include "model/board.h"
#include "model/explanation.h"

namespace gw {

/// `share` of `over`, from 0 to 256, laid on `under`. Always opaque.
constexpr QRgb mix(QRgb under, QRgb over, unsigned share) {
    const unsigned rest = 256 - share;
    const unsigned redBlue = (((under & 0xff00ffU) * rest) + ((over & 0xff00ffU) * share)) & 0xff00ff00U;
    const unsigned green = (((under & 0xff00U) * rest) + ((over & 0xff00U) * share)) & 0xff0000U;
    return 0xff000000U | ((redBlue | green) >> 8U);
}

/// In every theme light cells are the lighter ones and the trail's lightness runs one way, so a picture
/// still reads in greyscale.
struct Theme {
    static constexpr int trailShades = 256;

    QRgb paper;
    QRgb panel;  ///< the ground beside the board
    QRgb well;   ///< a hollow in a surface, and a control under the pointer
    QRgb line;   ///< between surfaces; never the only sign of anything
    QRgb ink;
    QRgb softInk;
    QRgb lightCell;
    QRgb darkCell;
    QRgb softCellInk;  ///< for a number that is not reached yet; softInk is too pale on a dark cell
    QRgb blockedCell;
    QRgb joy;
    QRgb accent;  ///< what can be pressed, and the focus
    QRgb onAccent;
    QRgb accentWash;  ///< behind what is chosen
    QRgb spotlight;   ///< what is pointed at on the board, where it has a casing of `warning`
    QRgb good;
    QRgb bad;
    QRgb warning;
    QRgb other;
    std::array<QRgb, trailShades> trail;  ///< from the first step to the last
    std::array<QRgb, 6> hues;             ///< for the strands and the pieces of a slide

    /// The walkers' own colours. Their outline is the board's ink.
    struct Figures {
        QRgb shell;
        QRgb car;
        QRgb rider;
        QRgb crown;
    } figures;

    static const Theme& light();
    static const Theme& dark();
    static const Theme& print();

    /// What is drawn on the board takes its colours from this. A light cell is light on dark paper too.
    const Theme& board() const;

    QRgb hue(int number) const { return hues[number % hues.size()]; }
    QRgb cell(Colour colour) const { return colour == Colour::Light ? lightCell : darkCell; }
    /// The floor where cells are too small to show a chessboard.
    QRgb plainCell() const { return mix(lightCell, darkCell, 70); }
    /// On a map: what the robot has not seen, and the floor that it does not sweep.
    QRgb unknownGround() const { return mix(mix(paper, darkCell, 110), softInk, 30); }
    QRgb unsweptFloor() const { return mix(mix(paper, spotlight, 56), bad, 16); }
    QRgb of(Tone tone) const;
    QRgb of(MarkStyle style) const;
};

}  // namespace gw
