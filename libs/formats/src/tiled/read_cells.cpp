#include "tiled/read_cells.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <unordered_map>

#include <fmt/core.h>

#include "tiled/conventions.hpp"
#include "tiled/properties.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::formats {

using content::nothing;
using world::TerrainId;

/// The reading of one map, from its lowest layer up.
class CellReader::Pass {
 public:
  Pass(CellReader& reader, const tilemap::Map& tiled, bool is_export, world::Map& map)
      : reader_(&reader), tiled_(&tiled), is_export_(is_export), map_(&map), marks_(tiled.size) {}

  /// `offset` and `blocks` are those of the groups that hold `layers`.
  void read_layers(const std::vector<tilemap::Layer>& layers, tilemap::Spot offset, bool blocks) {
    for (const tilemap::Layer& layer : layers) {
      reader_->doubts_->note_layer(layer);
      if (layer.kind == tilemap::Layer::Kind::objects) note_shapes(layer, blocks);
      if (layer.kind != tilemap::Layer::Kind::tiles && layer.layers.empty()) continue;
      within(fmt::format(R"(layer "{}")", layer.name), [&] {
        const bool all_block = blocks || folded(layer.name) == "collision" ||
                               PropertyReader(layer.properties).solid().value_or(false);
        if (layer.kind == tilemap::Layer::Kind::tiles) {
          check_offset(offset + layer.offset);
          read_tiles(layer, all_block);
          if (!all_block && sounds_solid(layer.name)) solid_by_name_.push_back(&layer);
        }
        read_layers(layer.layers, offset + layer.offset, all_block);
      });
    }
  }

  /// Gives terrain to the cells whose tiles had none to say whether they are open, and returns
  /// the warnings.
  std::vector<std::string> finish() {
    std::optional<TerrainId> floor;
    for_each_cell(marks_.bounds(), [&](Point cell) {
      if (marks_[cell] == Mark::drawn && is_empty(cell)) {
        if (!floor) floor = reader_->intern({.id = "floor"});
        map_->ground[cell] = *floor;
      } else if (marks_[cell] == Mark::voided && !is_empty(cell) && !is_decided(cell)) {
        map_->cover[cell] = wall();
      }
    });
    warn_of_shaped_tiles();
    note_open_layers();
    return std::move(warnings_);
  }

 private:
  enum class Mark : std::uint8_t { bare, drawn, voided, blocked };

  struct KnownTile {
    TerrainId terrain = nothing;  ///< `nothing` for a tile that only decorates.
    bool hides_all = false;
    bool has_only_shapes = false;
  };

  bool is_empty(Point cell) const {
    return map_->ground[cell] == nothing && map_->cover[cell] == nothing;
  }
  bool decides(TerrainId id) const { return reader_->world_->terrain[id].decides(); }
  bool is_decided(Point cell) const {
    return decides(map_->ground[cell]) || decides(map_->cover[cell]);
  }

  TerrainId wall() {
    if (!wall_) wall_ = reader_->intern({.id = "wall", .solid = true});
    return *wall_;
  }

  void note_shapes(const tilemap::Layer& layer, bool blocks) {
    const auto is_bare = [](const tilemap::Object& object) { return object.type.empty(); };
    const auto says_solid = [](const tilemap::Property& property) {
      return sounds_solid(property.name) && folded(property.value) == "true";
    };
    if ((blocks || sounds_solid(layer.name) || std::ranges::any_of(layer.properties, says_solid)) &&
        std::ranges::any_of(layer.objects, is_bare)) {
      warnings_.push_back(fmt::format(
          R"(the objects on layer "{}" block nothing; paint tiles on a tile layer named "collision")",
          layer.name));
    }
  }

  /// Only cells that nothing else decides are open on account of their shapes being left out.
  void warn_of_shaped_tiles() {
    std::erase_if(shaped_cells_, [&](Point cell) { return is_decided(cell); });
    if (shaped_cells_.empty()) return;
    const Point shown = shaped_cells_.front() + tiled_->origin;
    warnings_.push_back(fmt::format(
        R"(shapes from Tiled's collision editor are not read, so tiles that have them count as open, )"
        R"(as at {}, {}; give each such tile the property "solid", true or false)",
        shown.x, shown.y));
  }

  void note_open_layers() const {
    for (const tilemap::Layer* layer : solid_by_name_) {
      const auto is_as_meant = [&](Point cell) {
        return layer->tiles[cell] == 0 || is_decided(cell);
      };
      if (!all_cells(layer->tiles.bounds(), is_as_meant)) {
        reader_->doubts_->note_open_layer(layer->name);
      }
    }
  }

  void check_offset(tilemap::Spot offset) const {
    if (std::abs(offset.x) * 2 > tiled_->tile_size.width ||
        std::abs(offset.y) * 2 > tiled_->tile_size.height) {
      throw Error("its offset draws its tiles on other cells than their own; set it to 0");
    }
  }

  void read_tiles(const tilemap::Layer& layer, bool all_block) {
    const bool is_cover = is_export_ && layer.name == convention::cover_layer;
    const bool is_void = is_export_ && all_block && layer.name == convention::void_layer;
    for_each_cell(layer.tiles.bounds(), [&](Point cell) {
      const tilemap::Gid gid = tilemap::without_flips(layer.tiles[cell]);
      if (gid == 0 || marks_[cell] == Mark::blocked) return;
      if (is_void && is_empty(cell)) {
        marks_[cell] = Mark::voided;
        return;
      }
      if (marks_[cell] == Mark::bare) marks_[cell] = Mark::drawn;
      if (all_block) marks_[cell] = Mark::blocked;
      const KnownTile tile = all_block ? KnownTile{wall()} : known_tile(gid, cell);
      const TerrainId id = tile.terrain;
      if (id == nothing) return;
      if (tile.hides_all) {
        map_->ground[cell] = id;
        map_->cover[cell] = nothing;
      } else if (is_empty(cell) && !is_cover) {
        map_->ground[cell] = id;
      } else if (decides(id) || !decides(map_->cover[cell])) {
        map_->cover[cell] = id;
      }
    });
  }

  KnownTile known_tile(tilemap::Gid gid, Point cell) {
    const auto [entry, is_new] = tiles_.try_emplace(gid);
    KnownTile& tile = entry->second;
    if (is_new) {
      const Point shown = cell + tiled_->origin;
      tile.terrain =
          within(fmt::format("cell {}, {}", shown.x, shown.y), [&] { return read_tile(gid); });
      tile.hides_all = is_export_ && tiled_->tile(gid).type == convention::ground_class;
      tile.has_only_shapes = tiled_->tile(gid).has_shapes && !decides(tile.terrain);
    }
    if (tile.has_only_shapes) shaped_cells_.push_back(cell);
    return tile;
  }

  TerrainId read_tile(tilemap::Gid gid) {
    const PropertyReader properties(tiled_->tile(gid).properties);
    world::Terrain terrain{.id = is_export_ ? properties.text("terrain") : "",
                           .solid = properties.solid(),
                           .needs = properties.needs(reader_->world_->names)};
    // A `needs` that always holds still decides the cell.
    if (!terrain.decides() && properties.find("needs")) terrain.solid = false;
    if (terrain.id.empty()) {
      if (!terrain.decides()) {
        reader_->doubts_->note_tile(tiled_->tile(gid).properties);
        return nothing;
      }
      if (terrain.solid.value_or(false)) return wall();
      terrain.id = terrain.needs.is_always() ? "bridge" : "barrier";
    }
    return reader_->intern(std::move(terrain));
  }

  CellReader* reader_;
  const tilemap::Map* tiled_;
  bool is_export_;
  world::Map* map_;
  Grid<Mark> marks_;
  std::optional<TerrainId> wall_;
  std::unordered_map<tilemap::Gid, KnownTile> tiles_;
  std::vector<Point> shaped_cells_;
  std::vector<const tilemap::Layer*> solid_by_name_;
  std::vector<std::string> warnings_;
};

CellReader::CellReader(world::World& world, Doubts& doubts) : world_(&world), doubts_(&doubts) {
  std::vector<world::Terrain> listed = std::exchange(world.terrain, {{}});
  for (std::size_t id = 1; id < listed.size(); ++id) intern(std::move(listed[id]));
}

TerrainId CellReader::intern(world::Terrain wish) {
  std::vector<world::Terrain>& all = world_->terrain;
  const auto [entry, is_new] = known_.try_emplace(
      {wish.id, wish.solid, wish.needs.text(world_->names)}, static_cast<TerrainId>(all.size()));
  if (is_new) {
    if (all.size() > std::numeric_limits<TerrainId>::max()) {
      throw Error(fmt::format("the limit is {} kinds of terrain", all.size() - 1));
    }
    wish.id = ids_.claim(wish.id);
    all.push_back(std::move(wish));
  }
  return entry->second;
}

std::vector<std::string> CellReader::read(const tilemap::Map& tiled, bool is_export,
                                          world::Map& map) {
  map.ground = map.cover = Grid<TerrainId>(tiled.size);
  Pass pass(*this, tiled, is_export, map);
  pass.read_layers(tiled.layers, {}, false);
  return pass.finish();
}

}  // namespace wendgate::formats
