#include "tiled/placed_object.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::formats {
namespace {

using tilemap::Spot;
using Shape = tilemap::Object::Shape;

/// The first and one past the last of `count` cells that the pixels between `a` and `b` cover.
std::pair<int, int> covered(double a, double b, int cell_size, int count) {
  const double from = std::min(a, b) / cell_size;
  double first = std::ceil(from - 0.5);
  double end = std::ceil(std::max(a, b) / cell_size - 0.5);
  if (end <= first) {
    first = std::floor(from);
    end = first + 1;
  }
  return {static_cast<int>(std::clamp<double>(first, 0, count)),
          static_cast<int>(std::clamp<double>(end, 0, count))};
}

/// Two opposite corners of an object, from its position.
std::array<Spot, 2> corners_of(const tilemap::Object& object, const tilemap::Map& map) {
  if (object.shape == Shape::point) return {};
  if (object.shape != Shape::rectangle) {
    throw Error("only a rectangle, a point or a tile can stand for cells; redraw it as one");
  }
  if (std::fmod(object.rotation, 90) != 0) {
    throw Error(fmt::format("it is turned by {} degrees; use a multiple of 90", object.rotation));
  }
  Spot size{object.width, object.height};
  Spot corner;
  if (object.gid != 0) {
    const tilemap::Tileset& tileset = map.tileset_of(object.gid);
    if (size.x == 0) size.x = tileset.tile_size.width;
    if (size.y == 0) size.y = tileset.tile_size.height;
    corner = {-size.x * tileset.object_anchor.x / 2, -size.y * tileset.object_anchor.y / 2};
  }
  std::array corners{corner, corner + size};
  const int turns = (static_cast<int>(std::fmod(object.rotation, 360)) / 90 + 4) % 4;
  for (int turn = 0; turn < turns; ++turn) {
    for (Spot& spot : corners) spot = {-spot.y, spot.x};
  }
  return corners;
}

Rect clipped_to_levels(Rect area, std::span<const Rect> levels) {
  Rect kept;
  for (const Rect level : levels) {
    if (level.contains(area)) return area;
    if (area.overlaps(level)) {
      kept = kept.empty() ? area.clipped(level) : around_both(kept, area.clipped(level));
    }
  }
  const auto holds_corner = [&](Rect level) { return level.contains(kept.corner()); };
  if (!kept.empty() && std::ranges::none_of(levels, holds_corner)) {
    throw Error("it reaches into two levels from a corner that is in neither; make it smaller");
  }
  return kept;
}

void gather(const tilemap::Map& map, const std::vector<tilemap::Layer>& layers, Spot offset,
            std::multimap<int, PlacedObject>& all) {
  for (const tilemap::Layer& layer : layers) {
    for (const tilemap::Object& object : layer.objects) {
      PlacedObject placed{.map = &map,
                          .object = &object,
                          .offset = offset + layer.offset,
                          .type = folded(object.type)};
      if (object.gid != 0) {
        placed.tile = within(placed.place(), [&] { return &map.tile(object.gid); });
        if (placed.type.empty()) placed.type = folded(placed.tile->type);
      }
      all.emplace(object.id, std::move(placed));
    }
    gather(map, layer.layers, offset + layer.offset, all);
  }
}

}  // namespace

Rect around_both(Rect a, Rect b) {
  const Point corner{std::min(a.x, b.x), std::min(a.y, b.y)};
  return Rect::of(corner, {std::max(a.right(), b.right()) - corner.x,
                           std::max(a.bottom(), b.bottom()) - corner.y});
}

std::string PlacedObject::place() const {
  if (object->name.empty()) return fmt::format("object {}", object->id);
  return fmt::format(R"(object {} "{}")", object->id, object->name);
}

PropertyReader PlacedObject::properties() const {
  return PropertyReader(object->properties, tile ? &tile->properties : nullptr);
}

Rect PlacedObject::cells() const {
  const std::array<Spot, 2> corners = corners_of(*object, *map);
  const Spot a = offset + object->at + corners[0];
  const Spot b = offset + object->at + corners[1];
  const auto [left, right] = covered(a.x, b.x, map->tile_size.width, map->size.width);
  const auto [top, bottom] = covered(a.y, b.y, map->tile_size.height, map->size.height);
  const Rect area{left, top, right - left, bottom - top};
  return levels.empty() ? area : clipped_to_levels(area, levels);
}

Point PlacedObject::nearest_cell() const {
  const Spot at = offset + object->at;
  return {
      static_cast<int>(std::clamp<double>(at.x / map->tile_size.width, 0, map->size.width - 1)),
      static_cast<int>(std::clamp<double>(at.y / map->tile_size.height, 0, map->size.height - 1))};
}

std::vector<PlacedObject> placed_objects(const tilemap::Map& map) {
  std::multimap<int, PlacedObject> by_id;
  const Spot to_origin{-1.0 * map.origin.x * map.tile_size.width,
                       -1.0 * map.origin.y * map.tile_size.height};
  gather(map, map.layers, to_origin, by_id);
  std::vector<PlacedObject> all;
  all.reserve(by_id.size());
  for (auto& entry : by_id) all.push_back(std::move(entry.second));
  return all;
}

}  // namespace wendgate::formats
