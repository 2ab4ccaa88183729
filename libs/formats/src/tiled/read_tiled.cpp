#include <algorithm>
#include <limits>
#include <map>

#include <fmt/core.h>

#include "plain/escapes.hpp"
#include "tiled/conventions.hpp"
#include "tiled/old_export.hpp"
#include "tiled/read_cells.hpp"
#include "tiled/world_builder.hpp"
#include "tiled/zone_outlines.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/formats/tiled_world.hpp"
#include "wendgate/tilemap/project.hpp"
#include "wendgate/tilemap/tiled.hpp"

namespace wendgate::formats {
namespace fs = std::filesystem;
namespace {

using tilemap::most_maps;

constexpr WorldBuilder::Advice tiled_advice{
    .to_add =
        R"(In Tiled, insert a point or a rectangle on an object layer, and set its Class (or Type) to "{0}")",
    .target = R"("#well" or "cellar.tmj#stairs")",
    .types = "types of object"};

void unescape(tilemap::Properties& properties) {
  for (tilemap::Property& property : properties) property.value = unescaped(property.value);
}

void unescape(std::vector<tilemap::Layer>& layers) {
  for (tilemap::Layer& layer : layers) {
    for (tilemap::Object& object : layer.objects) {
      object.name = unescaped(object.name);
      unescape(object.properties);
    }
    unescape(layer.layers);
  }
}

/// Adds the names of those that show an image, or tiles that are not Wendgate's.
void note_own_art(const tilemap::Map& map, const std::vector<tilemap::Layer>& layers,
                  std::set<std::string>& names) {
  const auto is_foreign = [](const tilemap::Tileset& tileset) {
    return tileset.name != "wendgate" && !tileset.image.ends_with(".ground.png");
  };
  const auto shows_foreign = [&](tilemap::Gid gid) {
    return tilemap::without_flips(gid) != 0 && is_foreign(map.tileset_of(gid));
  };
  const bool has_foreign = std::ranges::any_of(map.tilesets, is_foreign);
  for (const tilemap::Layer& layer : layers) {
    if (layer.kind == tilemap::Layer::Kind::image ||
        (has_foreign && std::ranges::any_of(layer.tiles.cells(), shows_foreign))) {
      names.insert(layer.name);
    }
    note_own_art(map, layer.layers, names);
  }
}

/// Takes the outlines out of `objects`.
Grid<world::ZoneMark> take_zones(std::vector<PlacedObject>& objects, const tilemap::Map& map) {
  std::vector<ZoneOutline> outlines;
  std::erase_if(objects, [&](const PlacedObject& placed) {
    if (placed.type != convention::zone_outline) return false;
    const int number = within(placed.place(), [&] {
      return placed.properties().integer_within("zone", 0,
                                                std::numeric_limits<world::ZoneMark>::max());
    });
    ZoneOutline& outline = outlines.emplace_back(ZoneOutline{static_cast<world::ZoneMark>(number)});
    const tilemap::Object& object = *placed.object;
    const std::vector<tilemap::Spot> box{
        {0, 0}, {object.width, 0}, {object.width, object.height}, {0, object.height}};
    for (const tilemap::Spot point : object.points.empty() ? box : object.points) {
      const tilemap::Spot corner = placed.offset + object.at + point;
      outline.corners.push_back({corner.x / map.tile_size.width, corner.y / map.tile_size.height});
    }
    return true;
  });
  return fill_zones(outlines, map.size);
}

class TiledReader : public WorldBuilder {
 public:
  TiledReader(const OwnNames& names, ReaderNotes& notes)
      : WorldBuilder(tiled_advice, names, notes) {}

  world::World read(const fs::path& root, const tilemap::Project& project) {
    built().title = root.stem().string();
    for (const fs::path& file : tilemap::map_files(root)) add_file(file);
    tilemap::RecentTilesets recent;
    // Portals add to the files as this goes.
    while (built().maps.size() < files_.size()) {
      const fs::path path = files_[built().maps.size()];
      tilemap::Map tiled = tilemap::read_map(path, project, &recent);
      within(path.string(), [&] {
        glossary().translate(tiled);
        read_map(tiled, path);
      });
    }
    within(root.string(), [&] { glossary().check_all_matched(); });
    join_portals();
    world::World world = finish(root.string());
    within(root.string(), [&] { old_export_.finish(world, notes().warnings); });
    return world;
  }

 private:
  /// The index of the map in this file, which is read later if it is new.
  int add_file(const fs::path& path) {
    std::error_code ignored;  // Reading the file reports it.
    const fs::path same = fs::weakly_canonical(path, ignored);
    const auto [entry, is_new] = indices_.try_emplace(same.empty() ? path : same, files_.size());
    if (is_new) files_.push_back(path.lexically_normal());
    if (files_.size() > most_maps) throw Error(fmt::format("the limit is {} maps", most_maps));
    return entry->second;
  }

  void read_map(tilemap::Map& tiled, const fs::path& path) {
    if (tiled.orientation != "orthogonal") {
      throw Error(fmt::format("it is {}; only orthogonal maps are supported", tiled.orientation));
    }
    const auto index = static_cast<int>(built().maps.size());
    world::Map& map = add_map(path.stem().string(), tiled.size);
    add_source({map.id, index, Rect::of({}, tiled.size), tiled.origin}, path.string(),
               path.filename().string());
    int version = export_version(tiled.properties);
    if (index == 0) first_version_ = version;
    if (version == 0 && first_version_ > 1) version = first_version_;  // A map added to an export.
    const bool exported = version > 0;
    if (version == 1) old_export_.upgrade(tiled, path.filename().string());
    if (version > 1) {
      unescape(tiled.properties);
      unescape(tiled.layers);
    }
    std::vector<PlacedObject> objects = placed_objects(tiled);
    if (exported) {
      read_map_fields(tiled.properties);
      map.zones = take_zones(objects, tiled);
    }
    // After the fields, which list the terrain.
    if (!cell_reader_) cell_reader_.emplace(built(), doubts());
    for (const std::string& warning : cell_reader_->read(tiled, exported, map)) {
      warn(fmt::format("{}: {}", path.filename().string(), warning));
    }
    if (exported) note_own_art(tiled, tiled.layers, notes().extras.layers);
    for (const PlacedObject& placed : objects) {
      add_object(placed, {std::to_string(placed.object->id), placed.place()}, exported);
    }
  }

  int source_named(int from, const std::string& name) override {
    std::string file = name;
    std::ranges::replace(file, '\\', '/');
    const fs::path path = files_[from].parent_path() / file;
    std::error_code ignored;
    if (!fs::exists(path, ignored)) {
      throw Error(fmt::format(R"(there is no file "{}")", path.string()));
    }
    return add_file(path);
  }

  int source_holding(int from, const std::string& /*id*/) override { return from; }

  std::vector<fs::path> files_;  ///< By map.
  std::map<fs::path, int> indices_;
  int first_version_ = 0;
  OldExport old_export_;
  std::optional<CellReader> cell_reader_;
};

}  // namespace

world::World read_tiled(const fs::path& world_or_map, const OwnNames& names, ReaderNotes& notes,
                        const fs::path& home) {
  return TiledReader(names, notes)
      .read(world_or_map, tilemap::Project::around(home.empty() ? world_or_map : home));
}

world::World read_tiled(const fs::path& world_or_map) {
  ReaderNotes notes;
  return read_tiled(world_or_map, {}, notes);
}

}  // namespace wendgate::formats
