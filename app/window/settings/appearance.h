#pragma once

#include <QPalette>

#include "scene/theme.h"
#include "window/settings/preferences.h"

namespace gw {

/// Keeps the system's own style and colours wherever they are already light or dark as asked.
void useAppearance(Appearance appearance);

/// The board follows the widgets around it.
const Theme& themeFor(const QPalette& palette);

}  // namespace gw
