#pragma once

#include <cstddef>

namespace gw {

/// Memory that values may share. Equal addresses are counted once.
struct MemoryBlock {
    const void* address = nullptr;
    std::size_t bytes = 0;
};

}  // namespace gw
