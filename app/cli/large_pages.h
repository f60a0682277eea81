#pragma once

#include <cstddef>

namespace gw::cli {

/// Asks for the next `bytes` of the heap to come in pages of 2 MB, where the system has them. Faulting in
/// a table of joy 4 KB at a time takes as long as parsing it. Memory that is never used costs nothing.
void preferLargePages(std::size_t bytes);

}  // namespace gw::cli
