#include "wendgate/core/large.hpp"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace wendgate {

void ask_for_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
  constexpr std::size_t huge_page = 2 << 20;
  if (bytes >= 4 * huge_page && std::align(huge_page, huge_page, memory, bytes) != nullptr) {
    madvise(memory, bytes / huge_page * huge_page, MADV_HUGEPAGE);
  }
#endif
}

}  // namespace wendgate
