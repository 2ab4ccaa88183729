#include <algorithm>
#include <iterator>
#include <memory>

#include "plain/escapes.hpp"
#include "tiled/project_files.hpp"
#include "tiled/terrain_brush.hpp"
#include "tiled/world_maps.hpp"
#include "wendgate/formats/tiled_world.hpp"
#include "wendgate/tilemap/tiled.hpp"
#include "wendgate/tilemap/tmx.hpp"

namespace wendgate::formats {
namespace {

std::string tsx_name(const tilemap::Tileset& tileset) {
  return std::filesystem::path(tileset.image).replace_extension(".tsx").string();
}

/// What the writers of an export's files share.
class Exporter {
 public:
  Exporter(const world::World& world, const render::Scenery& scenery, const content::PackFiles* art,
           TiledSyntax syntax)
      : world_(&world),
        syntax_(syntax),
        spelling_(syntax == TiledSyntax::xml ? Spelling{".tmx", escaped_for_xml}
                                             : Spelling{".tmj", escaped}),
        plain_(plain_maps(world)),
        tiles_(world, scenery, art),
        shared_(tileset_of(world, tiles_.scenery())) {}

  const BrushTiles& tiles() const { return tiles_; }
  const tilemap::Tileset& shared_tileset() const { return shared_; }
  std::string file_name(const world::Map& map) const {
    return map.id + std::string(spelling_.extension);
  }

  void write_layout(std::ostream& out) const {
    const Size cell = shared_.tile_size;
    const std::vector<Point> corners = render::lay_out(*world_);
    std::vector<tilemap::Placement> placements;
    placements.reserve(corners.size());
    for (const world::Map& map : world_->maps) {
      const Point corner = corners[placements.size()];
      placements.push_back({file_name(map),
                            {corner.x * cell.width, corner.y * cell.height,
                             map.ground.width() * cell.width, map.ground.height() * cell.height}});
    }
    write_placements(placements, out);
  }

  void write(int index, std::ostream& out) const {
    const bool is_embedded = syntax_ == TiledSyntax::json;
    tilemap::Map map = map_of(*world_, tiles_.scenery(), index, plain_[index], spelling_);
    map.tilesets.push_back(
        is_embedded ? shared_ : tilemap::Tileset{.count = shared_.count, .image = shared_.image});
    tiles_.add_ground(index, map);
    if (is_embedded) {
      write_map(map, out);
      return;
    }
    std::vector<std::string> sources;
    std::ranges::transform(map.tilesets, std::back_inserter(sources), tsx_name);
    write_tmx(map, out, sources);
  }

 private:
  const world::World* world_;
  TiledSyntax syntax_;
  Spelling spelling_;
  std::vector<PlainMap> plain_;
  BrushTiles tiles_;
  tilemap::Tileset shared_;
};

}  // namespace

std::vector<OutputFile> tiled_files(const world::World& world, const render::Scenery& scenery,
                                    const content::PackFiles* art, TiledSyntax syntax) {
  const auto exporter = std::make_shared<const Exporter>(world, scenery, art, syntax);
  // It is first, since an output is known by its first file.
  std::vector<OutputFile> files{
      {"world.world", [exporter](std::ostream& out) { exporter->write_layout(out); }}};
  std::ranges::move(project_files(), std::back_inserter(files));
  std::ranges::move(exporter->tiles().images(), std::back_inserter(files));
  if (syntax == TiledSyntax::xml) {
    files.push_back({tsx_name(exporter->shared_tileset()), [exporter](std::ostream& out) {
                       write_tsx(exporter->shared_tileset(), out);
                     }});
  }
  for (int map = 0; map < std::ssize(world.maps); ++map) {
    files.push_back({exporter->file_name(world.maps[map]),
                     [exporter, map](std::ostream& out) { exporter->write(map, out); }});
    if (syntax == TiledSyntax::json) continue;
    if (auto ground = exporter->tiles().ground_tileset(map)) {
      // It is made again when it is written, so that they are not all held at once.
      files.push_back(
          {tsx_name(*ground), [exporter, map](std::ostream& out) {
             write_tsx(exporter->tiles().ground_tileset(map).value_or(tilemap::Tileset{}), out);
           }});
    }
  }
  return files;
}

}  // namespace wendgate::formats
