#pragma once

#include <charconv>
#include <span>
#include <string>
#include <string_view>

#include "wendgate/tilemap/map.hpp"

namespace wendgate::tilemap {

/// A row of tiles with commas between them, as both JSON and CSV have it. The text is in `buffer`.
inline std::string_view row_text(std::span<const Gid> row, std::string& buffer) {
  constexpr std::size_t most_digits = 10;
  buffer.resize((most_digits + 1) * row.size());
  char* end = buffer.data();
  for (const Gid gid : row) {
    end = std::to_chars(end, end + most_digits, gid).ptr;
    *end++ = ',';
  }
  return {buffer.data(), end - 1};
}

}  // namespace wendgate::tilemap
