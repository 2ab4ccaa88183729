#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "tiled/notes.hpp"
#include "tiled/read_cells.hpp"
#include "tiled/world_builder.hpp"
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

class TiledReader : public WorldBuilder {
 public:
  TiledReader(const OwnNames& names, ReaderNotes& notes)
      : WorldBuilder(tiled_advice, names, notes) {}

  world::World read(const fs::path& root, const tilemap::Project& project) {
    built().title = root.stem().string();
    for (const fs::path& file : tilemap::map_files(root)) add_file(file);
    // Portals add to the files as this goes.
    while (built().maps.size() < files_.size()) {
      const fs::path path = files_[built().maps.size()];
      tilemap::Map tiled = tilemap::read_map(path, project);
      within(path.string(), [&] {
        glossary().translate(tiled);
        read_map(tiled, path);
      });
    }
    within(root.string(), [&] { glossary().check_all_matched(); });
    join_portals();
    note_reader_.finish(built());
    return finish(root.string());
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

  void read_map(const tilemap::Map& tiled, const fs::path& path) {
    if (tiled.orientation != "orthogonal") {
      throw Error(fmt::format("it is {}; only orthogonal maps are supported", tiled.orientation));
    }
    const auto index = static_cast<int>(built().maps.size());
    world::Map& map = add_map(path.stem().string(), tiled.size);
    add_source({map.id, index, Rect::of({}, tiled.size), tiled.origin}, path.string());
    const bool exported = is_export(tiled);
    const std::vector<PlacedObject> objects = placed_objects(tiled);
    if (exported) note_reader_.read(tiled, objects, built());
    // After the notes, which list the terrain.
    if (!cell_reader_) cell_reader_.emplace(built(), doubts());
    for (const std::string& warning : cell_reader_->read(tiled, exported, map)) {
      warn(fmt::format("{}: {}", path.filename().string(), warning));
    }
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
  NoteReader note_reader_;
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
