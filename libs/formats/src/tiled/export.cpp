#include <memory>

#include "plain/escapes.hpp"
#include "tiled/terrain_brush.hpp"
#include "tiled/world_maps.hpp"
#include "wendgate/formats/tiled_world.hpp"
#include "wendgate/tilemap/tiled.hpp"

namespace wendgate::formats {
namespace {

constexpr Spelling json_spelling{".tmj", escaped};

std::string file_name(const world::Map& map) { return map.id + ".tmj"; }

tilemap::Map tiled_map(const world::World& world, const BrushTiles& tiles, int index,
                       const PlainMap& plain) {
  tilemap::Map map = map_of(world, tiles.scenery(), index, plain, json_spelling);
  map.tilesets.push_back(tileset_of(world, tiles.scenery()));
  tiles.add_ground(index, map);
  return map;
}

std::vector<tilemap::Placement> placements_of(const world::World& world, Size cell) {
  const std::vector<Point> corners = render::lay_out(world);
  std::vector<tilemap::Placement> placements;
  placements.reserve(corners.size());
  for (const world::Map& map : world.maps) {
    const Point corner = corners[placements.size()];
    placements.push_back({file_name(map),
                          {corner.x * cell.width, corner.y * cell.height,
                           map.ground.width() * cell.width, map.ground.height() * cell.height}});
  }
  return placements;
}

}  // namespace

std::vector<OutputFile> tiled_files(const world::World& world, const render::Scenery& scenery,
                                    const content::PackFiles* art) {
  // The writers share it, since they outlast this call.
  const auto plain = std::make_shared<const std::vector<PlainMap>>(plain_maps(world));
  const BrushTiles tiles(world, scenery, art);
  std::vector<OutputFile> files = tiles.images();
  files.push_back({"world.world", [&](std::ostream& out) {
                     write_placements(placements_of(world, scenery.tileset.cell), out);
                   }});
  for (int map = 0; map < std::ssize(world.maps); ++map) {
    files.push_back({file_name(world.maps[map]), [&, tiles, plain, map](std::ostream& out) {
                       write_map(tiled_map(world, tiles, map, (*plain)[map]), out);
                     }});
  }
  return files;
}

}  // namespace wendgate::formats
