#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "tiled/notes.hpp"
#include "tiled/read_cells.hpp"
#include "tiled/read_object.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/formats/tiled_world.hpp"
#include "wendgate/tilemap/tiled.hpp"

namespace wendgate::formats {
namespace fs = std::filesystem;
namespace {

using tilemap::most_maps;

constexpr std::int64_t most_cells = std::int64_t{1} << 26;

/// A file's name as a map's id.
std::string id_for(const fs::path& path) {
  std::string id = folded(path.stem().string());
  const auto is_barred = [](char c) {
    return (c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '-';
  };
  std::ranges::replace_if(id, is_barred, '_');
  return id.empty() ? "map" : id;
}

/// Any object of a map, since a portal may lead even to one that takes no other part.
struct Landing {
  int id = 0;
  std::optional<int> object;  ///< Its index, once it is among the world's objects.
  Rect area;
  std::string fault;  ///< Why it has no area.
};

struct Source {
  fs::path path;
  std::vector<Landing> landings;
  std::multimap<std::string, int> landings_by_name;
  std::vector<int> ids;  ///< By the world's objects.
};

struct Portal {
  world::ObjectRef ref;
  std::string place;
  int map = 0;
  std::string name;
  std::optional<int> id;  ///< Instead of a name, when the property is of Tiled's type `object`.
};

class TiledReader {
 public:
  /// The index of the map in this file, which is read later if it is new.
  int add_map(const fs::path& path) {
    std::error_code ignored;  // Reading the file reports it.
    const fs::path same = fs::weakly_canonical(path, ignored);
    const auto [entry, is_new] = indices_.try_emplace(same.empty() ? path : same, sources_.size());
    if (is_new) sources_.push_back({.path = path.lexically_normal()});
    if (sources_.size() > most_maps) throw Error(fmt::format("the limit is {} maps", most_maps));
    return entry->second;
  }

  world::World read(const fs::path& root, std::vector<Point>* origins) {
    world_.title = root.stem().string();
    // Portals add to the sources as this goes.
    while (world_.maps.size() < sources_.size()) {
      const fs::path path = sources_[world_.maps.size()].path;
      const tilemap::Map tiled = tilemap::read_map(path);
      within(path.string(), [&] { read_map(tiled, path); });
      if (origins) origins->push_back(tiled.origin);
    }
    for (const Portal& portal : portals_) {
      const world::ObjectRef target = within(portal.place, [&] { return find_target(portal); });
      world_[portal.ref].target = target;
    }
    notes_.finish(world_);
    name_objects();
    within(root.string(), [&] { validate(world_); });
    return std::move(world_);
  }

 private:
  void read_map(const tilemap::Map& tiled, const fs::path& path) {
    if (tiled.orientation != "orthogonal") {
      throw Error(fmt::format("it is {}; only orthogonal maps are supported", tiled.orientation));
    }
    cells_ += tiled.size.area();
    if (cells_ > most_cells) throw Error(fmt::format("the limit is {} cells in all", most_cells));

    world_.maps.push_back({.id = map_ids_.claim(id_for(path)),
                           .title = path.stem().string(),
                           .zones = Grid<world::ZoneMark>(tiled.size)});
    const bool exported = is_export(tiled);
    const std::vector<PlacedObject> objects = placed_objects(tiled);
    if (exported) notes_.read(tiled, objects, world_);
    if (!cell_reader_) cell_reader_.emplace(world_);  // After the notes, which list the terrain.
    cell_reader_->read(tiled, exported, world_.maps.back());
    for (const PlacedObject& placed : objects) {
      within(placed.place(), [&] { add_object(placed, exported); });
    }
  }

  void add_object(const PlacedObject& placed, bool exported) {
    const int map = static_cast<int>(world_.maps.size()) - 1;
    Landing landing{.id = placed.object->id};
    if (std::optional<world::Object> object = read_object(placed, exported, world_)) {
      const bool is_portal = object->type == world::ObjectType::portal;
      landing.object = adopt(map, std::move(*object), landing.id);
      if (is_portal) add_portal(placed, {map, *landing.object});
    } else {
      try {
        landing.area = area_on_map(placed);
      } catch (const Error& error) {
        landing.fault = Error(placed.place(), error.what()).what();
      }
    }
    Source& source = sources_[map];
    source.landings_by_name.emplace(placed.object->name, source.landings.size());
    source.landings.push_back(std::move(landing));
  }

  int adopt(int map, world::Object object, int id) {
    sources_[map].ids.push_back(id);
    world_.maps[map].objects.push_back(std::move(object));
    return static_cast<int>(world_.maps[map].objects.size()) - 1;
  }

  void add_portal(const PlacedObject& placed, world::ObjectRef ref) {
    const fs::path path = sources_[ref.map].path;
    const PropertyReader properties = placed.properties();
    Portal portal{.ref = ref,
                  .place = fmt::format(R"({}: {}: property "to")", path.string(), placed.place()),
                  .map = ref.map};
    const std::string to = properties.text("to");
    const std::size_t hash = to.find('#');
    if (!to.empty() && properties.find("to")->type == tilemap::Property::Type::object) {
      portal.id = properties.integer("to");
    } else if (hash == std::string::npos || hash + 1 == to.size()) {
      throw Error(R"(a portal needs a property "to", such as "#well" or "cellar.tmj#stairs")");
    } else {
      portal.name = to.substr(hash + 1);
      std::string file = to.substr(0, hash);
      std::ranges::replace(file, '\\', '/');
      if (!folded(file).empty()) portal.map = add_neighbour(path.parent_path() / file);
    }
    portals_.push_back(std::move(portal));
  }

  int add_neighbour(const fs::path& path) {
    std::error_code ignored;
    if (!fs::exists(path, ignored)) {
      throw Error(property_place("to"), fmt::format(R"(there is no file "{}")", path.string()));
    }
    return add_map(path);
  }

  Landing& find_landing(const Portal& portal) {
    Source& source = sources_[portal.map];
    if (portal.id) {
      const auto found = std::ranges::lower_bound(source.landings, *portal.id, {}, &Landing::id);
      if (found != source.landings.end() && found->id == portal.id) return *found;
      throw Error(fmt::format("there is no object {}", *portal.id));
    }
    const auto [first, end] = source.landings_by_name.equal_range(portal.name);
    if (first == end) {
      std::vector<std::string> known;
      for (const auto& entry : source.landings_by_name) {
        if (!entry.first.empty()) known.push_back(entry.first);
      }
      throw Error(unknown_name("object", portal.name, known));
    }
    if (std::next(first) != end) {
      throw Error(fmt::format(R"(two objects there are named "{}"; rename one)", portal.name));
    }
    return source.landings[first->second];
  }

  world::ObjectRef find_target(const Portal& portal) {
    Landing& landing = find_landing(portal);
    if (!landing.fault.empty()) throw Error(landing.fault);
    if (!landing.object) {
      landing.object = adopt(portal.map, {.name = portal.name, .area = landing.area}, landing.id);
    }
    return {portal.map, *landing.object};
  }

  /// An object whose name is missing or shared is named by its map and id.
  void name_objects() {
    std::map<std::string, int> uses;
    for_each_object(world_, [&](auto, const world::Object& object) { ++uses[object.name]; });
    UniqueNames names;
    for (const auto& entry : uses) names.claim(entry.first);
    for_each_object(world_, [&](world::ObjectRef ref, const world::Object& object) {
      if (!object.name.empty() && uses[object.name] == 1) return;
      world_[ref].name = names.claim(
          fmt::format("{}#{}", world_.maps[ref.map].id, sources_[ref.map].ids[ref.object]));
    });
  }

  world::World world_;
  std::vector<Source> sources_;  ///< By map.
  std::map<fs::path, int> indices_;
  std::vector<Portal> portals_;
  std::int64_t cells_ = 0;
  UniqueNames map_ids_;
  NoteReader notes_;
  std::optional<CellReader> cell_reader_;
};

}  // namespace

world::World read_tiled(const fs::path& world_or_map, std::vector<Point>* origins) {
  TiledReader reader;
  for (const fs::path& file : tilemap::map_files(world_or_map)) reader.add_map(file);
  return reader.read(world_or_map, origins);
}

}  // namespace wendgate::formats
