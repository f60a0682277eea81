#pragma once

#include <memory>
#include <span>

#include "exhibit/case_list.h"

namespace gw {

/// Judges `output` as the answer to these cases, and keeps it.
Result<JudgementsPointer> judgementsOf(std::span<const Problem> cases, const CaseFormat* format,
                                       ByteSource& output, const SolveOptions& options);
/// The same for an output that was kept.
Result<JudgementsPointer> judgementsOf(std::span<const Problem> cases, const CheckedOutput& kept,
                                       Progress& progress);

/// The length and a zlib stream.
std::string packed(std::string_view bytes);
/// Empty for damaged bytes, or for more than `mostBytes`.
std::string unpacked(std::string_view packed, std::size_t mostBytes);

}  // namespace gw
