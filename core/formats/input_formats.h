#pragma once

#include <cstdint>
#include <string_view>

#include "problems/case_format.h"

namespace gw {

enum class InputKind : std::uint8_t {
    Saved,
    Picture,
    RobotMap,
    List,
    Scenario,
    Map,
    Link,
    PuzzleFile,
    Numbers,
    Table
};

/// A row of the one table of input formats, which both programs and the library go by.
struct InputFormat {
    InputKind id;
    bool (*fits)(std::string_view opening);
    /// Those that only the window can read are refused, with what to do. A list that is asked for no
    /// problem may hold any.
    Result<Problems> (*read)(const CaseFormat* asked, TextInput&, const ReadOptions&);
};

/// The first row that fits. `opening` has been through a Utf8Source, which leaves a picture as it is.
const InputFormat& inputFormatOf(std::string_view opening);

/// The cases in whichever format they have. `asked` may be null only for a list.
Result<Problems> readCases(const CaseFormat* asked, TextInput& input, const ReadOptions& options);

/// The problem of the same family that the text looks meant for, or else `asked`.
const CaseFormat* likelyFormat(std::string_view opening, const CaseFormat* asked);

}  // namespace gw
