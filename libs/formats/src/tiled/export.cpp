#include <memory>

#include "plain/escapes.hpp"
#include "tiled/world_maps.hpp"
#include "wendgate/formats/tiled_world.hpp"
#include "wendgate/tilemap/tiled.hpp"

namespace wendgate::formats {
namespace {

constexpr Spelling json_spelling{".tmj", escaped};

std::string file_name(const world::Map& map) { return map.id + ".tmj"; }

tilemap::Map tiled_map(const world::World& world, const render::Scenery& scenery, int index,
                       const PlainMap& plain) {
  tilemap::Map map = map_of(world, scenery, index, plain, json_spelling);
  map.tilesets.push_back(tileset_of(world, scenery));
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

std::vector<OutputFile> tiled_files(const world::World& world, const render::Scenery& scenery) {
  // The writers share it, since they outlast this call.
  const auto plain = std::make_shared<const std::vector<PlainMap>>(plain_maps(world));
  std::vector<OutputFile> files{
      {"world.world",
       [&](std::ostream& out) {
         write_placements(placements_of(world, scenery.tileset.cell), out);
       }},
      {std::string(tileset_image), [&](std::ostream& out) { write_tileset_png(scenery, out); }}};
  for (int map = 0; map < std::ssize(world.maps); ++map) {
    files.push_back({file_name(world.maps[map]), [&, plain, map](std::ostream& out) {
                       write_map(tiled_map(world, scenery, map, (*plain)[map]), out);
                     }});
  }
  return files;
}

}  // namespace wendgate::formats
