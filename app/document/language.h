#pragma once

#include <cstdint>

namespace gw {

enum class Language : std::uint8_t { System, English, Korean };

/// Switches the words of Gridwalk, and of Qt's own dialogs, for text made from now on.
void useLanguage(Language language);

}  // namespace gw
