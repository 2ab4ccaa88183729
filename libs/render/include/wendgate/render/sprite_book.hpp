#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/content/pack.hpp"
#include "wendgate/render/picture.hpp"

// The art by name, for drawing what moves or changes in play.

namespace wendgate::render {

class SpriteBook {
 public:
  /// Throws an Error that names the file and line of faulty art.
  explicit SpriteBook(const content::PackFiles& files);

  const Palette& palette() const { return palette_; }
  /// A sprite's variants, which are its frames if it is animated. Empty if there is no such sprite.
  std::span<const Picture> frames(std::string_view name) const;
  /// One line of UTF-8 text, cut short with dots if it is wider than `widest` pixels.
  Picture lettering(std::string_view text, int widest) const;

 private:
  Palette palette_{};
  std::map<std::string, std::vector<Picture>, std::less<>> sprites_;
  Font font_;
};

/// Each pixel is 0xRRGGBB, and becomes a square of side `scale`.
void write_rgb_png(const Grid<std::uint32_t>& pixels, int scale, std::ostream& out);

}  // namespace wendgate::render
