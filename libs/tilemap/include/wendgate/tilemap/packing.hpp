#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace wendgate::tilemap {

std::string to_base64(std::string_view bytes);

/// Skips white space. Throws an Error on any other stray character.
std::string from_base64(std::string_view text);

/// A zlib stream, made for speed.
std::string deflated(std::string_view bytes);

/// `compression` is `zlib`, `gzip`, `zstd` or empty. Throws an Error unless exactly `size` bytes
/// come out, and never holds more.
std::string unpacked(std::string_view bytes, std::string_view compression, std::size_t size);

}  // namespace wendgate::tilemap
