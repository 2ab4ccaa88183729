#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "wendgate/core/grid.hpp"

// Storage for maps that may be huge. Faulting one in 4 KiB at a time can take longer than
// generating it, and small pages also slow every step north or south.

namespace wendgate {

/// Does nothing for a small block, or where the system has no such pages.
void ask_for_huge_pages(void* memory, std::size_t bytes);

/// For a vector that is about to be filled.
template <class T>
void reserve_large(std::vector<T>& values, std::size_t count) {
  if (count <= values.capacity()) return;
  values.reserve(count);
  ask_for_huge_pages(values.data(), count * sizeof(T));
}

template <class T>
std::vector<T> large_vector(std::size_t count, T value = T{}) {
  std::vector<T> values;
  reserve_large(values, count);
  values.assign(count, value);
  return values;
}

template <class T>
Grid<T> large_grid(Size size, T value = T{}) {
  return Grid<T>::of(size, large_vector(size.area(), value));
}

}  // namespace wendgate
