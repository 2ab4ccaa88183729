#include "art/art.hpp"

#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "wendgate/core/error.hpp"

namespace wendgate::render {

const Variants& Sprite::joining(unsigned ways) const {
  if (!joined.contains(ways) && !plain.empty()) return plain;
  const auto difference = [&](const auto& entry) { return std::popcount(entry.first ^ ways); };
  return std::ranges::min_element(joined, {}, difference)->second;
}

int Ground::variant_count() const {
  std::size_t count = fill.size();
  for (const Stroke& stroke : strokes) count = std::max(count, stroke.band.size());
  return static_cast<int>(count);
}

bool Ground::is_tall() const {
  int height = 0;
  for (const Stroke& stroke : strokes) {
    if (stroke.kind == Stroke::Kind::cliff || (height > 0 && stroke.kind == Stroke::Kind::inside)) {
      height += stroke.band.front().height();
    }
  }
  return height > tile_size;
}

const Sprite& Art::sprite(std::string_view name) const {
  const auto found = sprites.find(name);
  if (found == sprites.end()) throw Error("art", fmt::format("no sprite is named \"{}\"", name));
  return found->second;
}

int Art::ground_index(std::string_view name) const {
  const auto found = std::ranges::find(grounds, name, &Ground::name);
  if (found == grounds.end()) throw Error("art", fmt::format("no ground is named \"{}\"", name));
  return static_cast<int>(found - grounds.begin());
}

}  // namespace wendgate::render
