#pragma once

#include <QPalette>

#include "scene/theme.h"
#include "window/settings/preferences.h"

namespace gw {

/// Gives every window our style, in the colours of the light theme or the dark.
void useAppearance(Appearance appearance);

/// The board follows the widgets around it.
const Theme& themeFor(const QPalette& palette);

}  // namespace gw
