#include "large_pages.h"

#include <cstdint>
#include <cstdlib>
#include <memory>

#if defined(__linux__) && defined(__GLIBC__)
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace gw::cli {

void preferLargePages([[maybe_unused]] std::size_t bytes) {
#if defined(__linux__) && defined(__GLIBC__)
    constexpr std::size_t page = std::size_t{2} << 20U;
    // Large blocks now come from the heap, and stay in it when they are freed.
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
    char* block = static_cast<char*>(std::malloc(page + bytes));
    if (block == nullptr) {
        return;
    }
    const std::size_t beforeFirstPage = page - (reinterpret_cast<std::uintptr_t>(block) % page);
    madvise(block + beforeFirstPage, bytes, MADV_HUGEPAGE);
    // Keeping only the part before the first large page makes the next allocation begin there.
    static const std::unique_ptr<void, void (*)(void*)> kept(std::realloc(block, beforeFirstPage), std::free);
#endif
}

}  // namespace gw::cli
