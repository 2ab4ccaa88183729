#include "wendgate/ui/outfit.hpp"

#include <algorithm>

namespace wendgate::ui {
namespace {

using render::tile_size;

/// Visits the old pixels along one axis that the new pixel `at` covers, and says how much of each.
template <class Visit>
void for_each_share(int at, int old_length, int new_length, const Visit& visit) {
  const int begin = at * old_length;
  const int end = begin + old_length;
  for (int old = begin / new_length; old * new_length < end; ++old) {
    visit(old, std::min(end, (old + 1) * new_length) - std::max(begin, old * new_length));
  }
}

}  // namespace

Decal decal_of(const render::Image& image, Size size) {
  Decal decal(size);
  for_each_cell(decal.bounds(), [&](Point at) {
    std::array<std::int64_t, 4> sums{};
    for_each_share(at.y, image.height(), size.height, [&](int y, std::int64_t height) {
      for_each_share(at.x, image.width(), size.width, [&](int x, std::int64_t width) {
        const auto [red, green, blue, alpha] = image[{x, y}];
        const std::int64_t weight = width * height * alpha;
        sums = {sums[0] + red * weight, sums[1] + green * weight, sums[2] + blue * weight,
                sums[3] + weight};
      });
    });
    if (sums[3] == 0) return;
    decal[at] =
        static_cast<std::uint32_t>(sums[3] / image.size().area() << 24 | sums[0] / sums[3] << 16 |
                                   sums[1] / sums[3] << 8 | sums[2] / sums[3]);
  });
  return decal;
}

int Outfit::detail(int most) const {
  const int side = std::max(skin_.cell().width, skin_.cell().height);
  const int least = (side + tile_size - 1) / tile_size;
  // Stretched by less than twice, and not by a whole number, pixel art is a blur.
  return std::min(least * tile_size % side == 0 ? least : std::max(least, 2), most);
}

const Decal* Outfit::sprite(std::string_view name, int frame, int side) const {
  const std::span<const render::Image> frames = skin_.frames(name);
  if (frames.empty()) return nullptr;
  const render::Image& image = frames[frame % frames.size()];
  const auto [entry, is_new] = sized_.try_emplace({&image, side});
  if (is_new) {
    entry->second = decal_of(image, {std::max(1, image.width() * side / skin_.cell().width),
                                     std::max(1, image.height() * side / skin_.cell().height)});
  }
  return &entry->second;
}

}  // namespace wendgate::ui
