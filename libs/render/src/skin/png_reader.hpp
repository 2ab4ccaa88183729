#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "wendgate/render/image.hpp"

namespace wendgate::render {

/// Reads a skin's images, and keeps count of their pixels.
class PngReader {
 public:
  /// Pixels of the colour `transparent`, which is `#rrggbb` or empty, become clear. Throws an Error
  /// for an image that is too large, or one too many, before it is unpacked.
  Image read(const std::filesystem::path& path, std::string_view transparent);

 private:
  std::int64_t pixels_ = 0;
};

}  // namespace wendgate::render
