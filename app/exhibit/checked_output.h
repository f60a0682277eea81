#pragma once

#include <map>
#include <string>
#include <vector>

#include "check/check.h"
#include "problems/case_format.h"

namespace gw {

/// All that it takes to judge an output again, with the same result and no search.
struct CheckedOutput {
    static constexpr std::size_t longestPiece = 65'536;

    const CaseFormat* format = nullptr;     ///< as examOn() takes it
    std::vector<std::string> packedPieces;  ///< of its bytes, as far as they were read
    std::map<std::size_t, Truth> truths;    ///< by case, where that took a search
};

}  // namespace gw
