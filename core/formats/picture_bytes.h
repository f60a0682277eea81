#pragma once

#include <string_view>

namespace gw {

/// PNG, JPEG, PGM or BMP, by its first bytes.
bool isPicture(std::string_view opening);
/// Whether a picture's file ends before its pixels do. Decoders make up the rest without a word.
bool isCutOff(std::string_view picture);

}  // namespace gw
