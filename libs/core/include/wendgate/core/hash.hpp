#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace wendgate {

/// XXH3, which is the same on every platform. It detects change, and is no defence against forgery.
std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed = 0);

/// Sixteen hexadecimal digits.
std::string hash_text(std::uint64_t hash);

}  // namespace wendgate
