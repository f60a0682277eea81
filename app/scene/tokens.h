#pragma once

#include <QFont>

/// The measures that every theme shares, in pixels of text. A Theme has the colours.
namespace gw::token {

inline constexpr int tightGap = 4;
inline constexpr int gap = 8;
inline constexpr int wideGap = 16;

inline constexpr int controlHeight = 32;
inline constexpr int controlRadius = 7;
inline constexpr int cardRadius = 10;
inline constexpr int focusRing = 2;

/// As multiples of the ordinary type.
inline constexpr double smallType = 0.92;
inline constexpr double claimType = 1.3;
inline constexpr double headingType = 1.4;

}  // namespace gw::token

namespace gw {

/// Makes ours the type of the window and of every export, and never smaller than the system's.
void useTypeface();
/// The ordinary type, so many times as large.
QFont typeOf(double scale, QFont::Weight weight = QFont::Normal);
/// For moves and source code.
QFont fixedType(double scale = 1);

}  // namespace gw
