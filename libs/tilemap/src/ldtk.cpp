#include "wendgate/tilemap/ldtk.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "fields.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/tilemap/tiled.hpp"

namespace wendgate::tilemap {
namespace fs = std::filesystem;
namespace {

JsonValue read_json(const fs::path& path) {
  const std::string text = read_file(path, largest_tiled_file);
  return within(path.string(), [&] { return JsonValue::parse(text, "intGridCsv"); });
}

/// Tiles may be stacked on each other and on a value, and their cell still counts once.
std::int64_t count_cells(const JsonValue& layer) {
  const Size size = read_size(layer, "__cWid", "__cHei");
  const int grid = layer["__gridSize"].integer(1, longest_side);
  std::span<const std::uint32_t> values;
  if (layer["__type"].text() == "IntGrid") {
    values = layer["intGridCsv"].packed();
    if (std::ssize(values) != size.area()) {
      throw Error(fmt::format("it has {} values for {} cells", values.size(), size.area()));
    }
  }
  const Rect pixels{0, 0, size.width * grid, size.height * grid};
  std::set<int> drawn;
  for (const std::string_view key : {"gridTiles", "autoLayerTiles"}) {
    for (const JsonValue& tile : layer.items_of(key)) {
      const std::span<const JsonValue> xy = tile["px"].items();
      if (xy.size() != 2) tile["px"].fail("expected an x and a y");
      const Point at{xy[0].integer(-largest_int, largest_int),
                     xy[1].integer(-largest_int, largest_int)};
      if (!pixels.contains(at)) continue;  // A rule's offset can push a tile off the level.
      const int cell = at.y / grid * size.width + at.x / grid;
      if (values.empty() || values[cell] == 0) drawn.insert(cell);
    }
  }
  return std::ssize(drawn) + std::ssize(values) - std::ranges::count(values, 0U);
}

std::vector<LdtkOutline::Layer> outline_layers(const JsonValue& level) {
  std::vector<LdtkOutline::Layer> layers;
  for (const JsonValue& json : level["layerInstances"].items()) {
    LdtkOutline::Layer& layer = layers.emplace_back();
    layer.name = json["__identifier"].text();
    within(fmt::format(R"(layer "{}")", layer.name), [&] {
      const std::string& type = json["__type"].text();
      if (type == "Entities") {
        layer.holds_entities = true;
        for (const JsonValue& entity : json["entityInstances"].items()) {
          layer.entities.push_back(entity["__identifier"].text());
        }
      } else if (type == "IntGrid" || type == "Tiles" || type == "AutoLayer") {
        layer.cells = count_cells(json);
      } else {
        throw Error(fmt::format(R"(unknown type "{}")", type));
      }
    });
  }
  std::ranges::reverse(layers);  // LDtk lists the top one first.
  return layers;
}

class ProjectReader {
 public:
  ProjectReader(fs::path folder, int grid) : folder_(std::move(folder)), grid_(grid) {}

  /// `owner` is the project, or one of its worlds.
  void add_levels(const JsonValue& owner, std::string_view prefix, std::vector<LdtkOutline>& all) {
    for (const JsonValue& level : owner.items_of("levels")) {
      if (all.size() == most_maps) throw Error(fmt::format("the limit is {} levels", most_maps));
      LdtkOutline& outline = all.emplace_back();
      outline.name = std::string(prefix) + level["identifier"].text();
      within(fmt::format(R"(level "{}")", outline.name), [&] {
        outline.size = {cells_in(level["pxWid"]), cells_in(level["pxHei"])};
        outline.layers = layers_of(level);
      });
    }
  }

 private:
  int cells_in(const JsonValue& pixels) const {
    return (pixels.integer(1, grid_ * longest_side) + grid_ - 1) / grid_;
  }

  std::vector<LdtkOutline::Layer> layers_of(const JsonValue& level) {
    const JsonValue* source = level.find("externalRelPath");
    if (!source || source->type() == JsonValue::Type::null) return outline_layers(level);
    const fs::path path = folder_ / source->text();
    if (!files_.insert(identity_of(path)).second) throw Error("another level has the same file");
    const JsonValue json = read_json(path);
    return within(path.string(), [&] { return outline_layers(json); });
  }

  fs::path folder_;
  int grid_;
  std::set<fs::path> files_;
};

}  // namespace

std::vector<LdtkOutline> outline_ldtk(const fs::path& path) {
  constexpr std::size_t longest_prefix = 200;  // Every level repeats it.
  const JsonValue json = read_json(path);
  return within(path.string(), [&] {
    if (!json.find("jsonVersion")) throw Error("it is not an LDtk project");
    ProjectReader reader(path.parent_path(), json["defaultGridSize"].integer(1, longest_side));
    std::vector<LdtkOutline> levels;
    reader.add_levels(json, "", levels);
    const std::span<const JsonValue> worlds = json.items_of("worlds");
    for (const JsonValue& world : worlds) {
      const std::string prefix = world["identifier"].text().substr(0, longest_prefix) + "/";
      reader.add_levels(world, worlds.size() > 1 ? prefix : "", levels);
    }
    return levels;
  });
}

}  // namespace wendgate::tilemap
