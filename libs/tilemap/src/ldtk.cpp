#include "wendgate/tilemap/ldtk.hpp"

#include <set>

#include <fmt/core.h>

#include "fields.hpp"
#include "ldtk_layers.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/tilemap/tiled.hpp"

namespace wendgate::tilemap {
namespace fs = std::filesystem;
namespace {

using Layout = LdtkProject::Layout;

/// Cut short where many things repeat a name.
constexpr std::size_t longest_repeated_name = 200;

std::map<std::uint32_t, LdtkProject::Value> read_values(const JsonValue& layer) {
  std::map<int, std::string> groups;
  for (const JsonValue& group : layer.items_of("intGridValuesGroups")) {
    groups[group["uid"].integer(0, largest_int)] =
        text_if_set(group, "identifier").substr(0, longest_repeated_name);
  }
  std::map<std::uint32_t, LdtkProject::Value> values;
  for (const JsonValue& value : layer.items_of("intGridValues")) {
    values[value["value"].integer(0, largest_int)] = {text_if_set(value, "identifier"),
                                                      groups[integer_or_zero(value, "groupUid")]};
  }
  return values;
}

std::map<int, LdtkProject::TileNotes> read_tile_notes(const JsonValue& tileset) {
  std::map<int, LdtkProject::TileNotes> notes;
  for (const JsonValue& tag : tileset.items_of("enumTags")) {
    const std::string name = tag["enumValueId"].text().substr(0, longest_repeated_name);
    for (const JsonValue& tile : tag["tileIds"].items()) {
      notes[tile.integer(0, largest_int)].tags.push_back(name);
    }
  }
  for (const JsonValue& entry : tileset.items_of("customData")) {
    notes[entry["tileId"].integer(0, largest_int)].custom_data = entry["data"].text();
  }
  return notes;
}

Layout read_layout(const JsonValue& world) {
  const std::string& name = world["worldLayout"].text();
  if (name == "Free" || name == "GridVania") return Layout::free;
  if (name == "LinearHorizontal") return Layout::row;
  if (name == "LinearVertical") return Layout::column;
  throw Error(fmt::format(R"(unknown world layout "{}")", name));
}

class ProjectReader {
 public:
  LdtkProject read(const fs::path& path) && {
    folder_ = path.parent_path();
    file_ = read_ldtk_json(path);
    within(path.string(), [&] {
      weigh(path);
      read_project(file_.root);
      for (const auto& [level, file] : external_) read_external(project_.levels[level], file);
    });
    return std::move(project_);
  }

 private:
  void read_project(const JsonValue& json) {
    if (json.find("layerInstances")) throw Error("it is one level; give its project's .ldtk file");
    if (!json.find("jsonVersion")) throw Error("it is not an LDtk project");
    project_.default_grid = json["defaultGridSize"].integer(1, longest_side);
    if (const JsonValue* definitions = json.find("defs")) read_definitions(*definitions);
    add_world(json, "");
    const std::span<const JsonValue> worlds = json.items_of("worlds");
    for (const JsonValue& world : worlds) {
      const std::string prefix = world["identifier"].text().substr(0, longest_repeated_name) + "/";
      add_world(world, worlds.size() > 1 ? prefix : "");
    }
  }

  void read_definitions(const JsonValue& json) {
    for (const JsonValue& layer : json.items_of("layers")) {
      if (layer.text_or("__type", layer.text_or("type")) != "IntGrid") continue;
      project_.values[layer["identifier"].text()] = read_values(layer);
    }
    for (const JsonValue& tileset : json.items_of("tilesets")) {
      project_.tile_notes[tileset["uid"].integer(0, largest_int)] = read_tile_notes(tileset);
    }
    for (const JsonValue& entity : json.items_of("entities")) {
      std::vector<std::string>& fields = project_.fields[entity["identifier"].text()];
      for (const JsonValue& field : entity.items_of("fieldDefs")) {
        fields.push_back(field["identifier"].text());
      }
    }
  }

  /// `world` is the project, or one of its worlds.
  void add_world(const JsonValue& world, const std::string& prefix) {
    if (world.items_of("levels").empty()) return;
    project_.layouts.push_back(read_layout(world));
    for (const JsonValue& json : world.items_of("levels")) {
      if (project_.levels.size() == most_maps) {
        throw Error(fmt::format("the limit is {} levels", most_maps));
      }
      const std::string name = prefix + json["identifier"].text();
      within(fmt::format(R"(level "{}")", name), [&] { add_level(json, name); });
    }
  }

  void add_level(const JsonValue& json, const std::string& name) {
    const int longest = project_.default_grid * longest_side;
    Rect pixels{0, 0, json["pxWid"].integer(1, longest), json["pxHei"].integer(1, longest)};
    if (project_.layouts.back() == Layout::free) {
      pixels.x = whole_pixels(json["worldX"]);
      pixels.y = whole_pixels(json["worldY"]);
    }
    const JsonValue* source = find_set(json, "externalRelPath");
    const bool is_external = source != nullptr && find_set(json, "layerInstances") == nullptr;
    if (is_external) weigh(external_[project_.levels.size()] = folder_ / source->text());
    project_.levels.push_back({.name = name,
                               .world = static_cast<int>(project_.layouts.size()) - 1,
                               .depth = integer_or_zero(json, "worldDepth", -largest_int),
                               .pixels = pixels});
    if (!is_external) read_ldtk_contents(json, file_, project_.levels.back());
  }

  /// Every file is weighed before any level's is read, so that too much is refused at once.
  void weigh(const fs::path& file) {
    if (!files_.insert(identity_of(file)).second) throw Error("another level has the same file");
    std::error_code fault;  // Reading the file reports it.
    const std::uintmax_t size = fs::file_size(file, fault);
    if (!fault) bytes_ += size;
    if (bytes_ > largest_ldtk_project) {
      throw Error(fmt::format("the limit is {} MiB for a project with its levels",
                              largest_ldtk_project >> 20));
    }
  }

  static void read_external(LdtkLevel& level, const fs::path& file) {
    within(fmt::format(R"(level "{}")", level.name), [&] {
      LdtkJson json = read_ldtk_json(file);
      within(file.string(), [&] { read_ldtk_contents(json.root, json, level); });
    });
  }

  LdtkProject project_;
  LdtkJson file_;
  fs::path folder_;
  std::map<std::size_t, fs::path> external_;  ///< By level.
  std::set<fs::path> files_;
  std::uintmax_t bytes_ = 0;
};

}  // namespace

LdtkProject read_ldtk(const fs::path& path) { return ProjectReader().read(path); }

}  // namespace wendgate::tilemap
