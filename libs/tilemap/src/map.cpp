#include "wendgate/tilemap/map.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::tilemap {

void Property::append(const Property& item) {
  if (type == Type::compound || item.type == Type::compound) {
    type = Type::compound;
  } else if (value.empty()) {
    type = item.type;
    value = item.value;
  } else if (!item.value.empty()) {
    // Only the breaks between items may remain.
    std::string more = item.value;
    if (type != Type::list) std::ranges::replace(value, '\n', ' ');
    if (item.type != Type::list) std::ranges::replace(more, '\n', ' ');
    type = Type::list;
    value.append("\n").append(more);
  }
}

const Property* find_property(const Properties& properties, std::string_view name) {
  const Property* found = nullptr;
  for (const Property& property : properties) {
    if (folded(property.name) != name) continue;
    if (found && found->value != property.value) {
      throw Error(fmt::format(R"(the properties "{}" and "{}" disagree; keep one)", found->name,
                              property.name));
    }
    found = &property;
  }
  return found;
}

const Tileset& Map::tileset_of(Gid gid) const {
  gid = without_flips(gid);
  const auto after = std::ranges::upper_bound(tilesets, gid, {}, &Tileset::first_gid);
  if (after != tilesets.begin()) {
    const Tileset& tileset = *std::prev(after);
    const auto id = static_cast<int>(gid - tileset.first_gid);
    // A collection of images keeps its ids when tiles are removed, so they can pass its count.
    if (id < tileset.count || tileset.tiles.contains(id)) return tileset;
  }
  throw Error(fmt::format("tile {} is in none of the map's tilesets", gid));
}

const Tile& Map::tile(Gid gid) const {
  static const Tile plain;
  const Tileset& tileset = tileset_of(gid);
  const auto found = tileset.tiles.find(static_cast<int>(without_flips(gid) - tileset.first_gid));
  return found == tileset.tiles.end() ? plain : found->second;
}

}  // namespace wendgate::tilemap
