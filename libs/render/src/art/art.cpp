#include "art/art.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include <fmt/core.h>

#include "wendgate/core/error.hpp"

namespace wendgate::render {
namespace {

/// The looks of the terrain that is read from tiles which are not Wendgate's.
struct StandIn {
  std::string_view terrain;
  std::string_view ground;
  std::string_view cover;
};

constexpr std::array<StandIn, 4> stand_ins{{{"wall", "stone_wall", "boulder"},
                                            {"floor", "flagstones", "rubble"},
                                            {"bridge", "flagstones", "bridge_east_west"},
                                            {"barrier", "water", "spikes"}}};

/// What to draw for a name that has no art. A reader tells terrain of one name and other rules
/// apart as `water`, `water_2` and so on.
std::string_view substitute(std::string_view name, std::string_view StandIn::* look) {
  const std::size_t last = name.find_last_not_of("0123456789");
  if (last < name.size() - 1 && name[last] == '_') name = name.substr(0, last);
  const auto* found = std::ranges::find(stand_ins, name, &StandIn::terrain);
  return found == stand_ins.end() ? name : found->*look;
}

}  // namespace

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
  auto found = sprites.find(name);
  if (found == sprites.end()) found = sprites.find(substitute(name, &StandIn::cover));
  if (found == sprites.end()) throw Error("art", fmt::format("no sprite is named \"{}\"", name));
  return found->second;
}

int Art::ground_index(std::string_view name) const {
  auto found = std::ranges::find(grounds, name, &Ground::name);
  if (found == grounds.end()) {
    found = std::ranges::find(grounds, substitute(name, &StandIn::ground), &Ground::name);
  }
  if (found == grounds.end()) throw Error("art", fmt::format("no ground is named \"{}\"", name));
  return static_cast<int>(found - grounds.begin());
}

}  // namespace wendgate::render
