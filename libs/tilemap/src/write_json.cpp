#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "tile_text.hpp"
#include "tiled_words.hpp"
#include "tileset_art.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/tilemap/tiled.hpp"

namespace wendgate::tilemap {
namespace {

std::string real(double number) { return fmt::format("{}", number); }

std::string value_json(const Property& property) {
  using enum Property::Type;
  if (property.type == compound) return "{}";
  const bool is_text = property.type == text || property.type == colour || property.type == file;
  return is_text ? json_quoted(property.value) : property.value;
}

void add_properties(JsonFields& owner, const Properties& properties) {
  std::vector<std::string> entries;
  for (const Property& property : properties) {
    entries.push_back(JsonFields()
                          .text("name", property.name)
                          .text("type", property_types[static_cast<int>(property.type)])
                          .raw("value", value_json(property))
                          .line());
  }
  if (!entries.empty()) owner.raw("properties", json_list(entries));
}

std::string shape_json(const Object& object) {
  if (object.shape == Object::Shape::text) return "{}";
  if (object.shape != Object::Shape::polygon && object.shape != Object::Shape::polyline) {
    return "true";
  }
  std::vector<std::string> points;
  points.reserve(object.points.size());
  for (const auto [x, y] : object.points) {
    points.push_back(fmt::format(R"({{"x":{},"y":{}}})", x, y));
  }
  return json_list(points);
}

std::string object_json(const Object& object) {
  JsonFields json;
  json.number("id", object.id).text("name", object.name).text("type", object.type);
  if (object.gid != 0) json.number("gid", object.gid);
  json.raw("x", real(object.at.x)).raw("y", real(object.at.y));
  json.raw("width", real(object.width)).raw("height", real(object.height));
  json.raw("rotation", real(object.rotation)).flag("visible", object.visible);
  add_properties(json, object.properties);
  if (object.shape != Object::Shape::rectangle) {
    json.raw(shapes[static_cast<int>(object.shape)], shape_json(object));
  }
  return json.line();
}

/// An export has thousands for each map, in runs of a few kinds, so recent text is reused.
std::vector<std::string> tile_entries(const Tileset& tileset) {
  constexpr std::string_view opening = R"({"id": )";
  constexpr std::size_t most_kinds = 16;
  struct Kind {
    const Tile* tile;
    std::string after_id;
  };
  std::vector<Kind> kinds;  // The latest used is first.
  std::vector<std::string> entries;
  entries.reserve(tileset.tiles.size());
  for (const auto& [id, tile] : tileset.tiles) {
    auto kind = std::ranges::find_if(kinds, [&](const Kind& known) { return *known.tile == tile; });
    if (kind == kinds.end()) {
      JsonFields json;
      json.raw("id", "");
      if (!tile.type.empty()) json.text("type", tile.type);
      add_properties(json, tile.properties);
      write_art(tile, json);
      if (kinds.size() == most_kinds) kinds.pop_back();
      kind = kinds.insert(kinds.end(), {&tile, json.line().substr(opening.size())});
    }
    std::rotate(kinds.begin(), kind, kind + 1);
    entries.push_back(fmt::format("{}{}{}", opening, id, kinds.front().after_id));
  }
  return entries;
}

std::string tileset_json(const Tileset& tileset) {
  JsonFields json;
  json.number("firstgid", tileset.first_gid).text("name", tileset.name);
  json.number("tilewidth", tileset.tile_size.width).number("tileheight", tileset.tile_size.height);
  json.number("tilecount", tileset.count).number("columns", tileset.columns);
  json.number("margin", tileset.margin).number("spacing", tileset.spacing);
  if (!tileset.image.empty()) {
    json.text("image", tileset.image).number("imagewidth", tileset.image_size.width);
    json.number("imageheight", tileset.image_size.height);
  }
  json.text("objectalignment", alignments[tileset.object_anchor.y * 3 + tileset.object_anchor.x]);
  write_art(tileset, json);
  return json.raw("tiles", json_lines(tile_entries(tileset), 4)).line();
}

/// Streams the layers, whose tiles are nearly all of a file, and keeps the ids that Tiled needs.
class LayerWriter {
 public:
  LayerWriter(Size size, const TileRows& rows, std::ostream& out)
      : size_(size), rows_(&rows), out_(&out) {}

  int next_layer_id() const { return next_layer_id_; }
  int next_object_id() const { return next_object_id_; }

  void write_list(const std::vector<Layer>& layers) {
    *out_ << "[";
    for (const Layer& layer : layers) {
      *out_ << (&layer == layers.data() ? "\n    " : ",\n    ");
      write(layer);
    }
    *out_ << "\n  ]";
  }

 private:
  void write(const Layer& layer) {
    JsonFields json;
    json.number("id", next_layer_id_++).text("name", layer.name);
    json.text("type", layer_kinds[static_cast<int>(layer.kind)]);
    json.number("x", 0).number("y", 0).number("opacity", 1).flag("visible", layer.visible);
    if (layer.locked) json.flag("locked", true);
    if (layer.offset != Spot{}) {
      json.raw("offsetx", real(layer.offset.x)).raw("offsety", real(layer.offset.y));
    }
    add_properties(json, layer.properties);
    if (layer.kind == Layer::Kind::tiles) {
      json.number("width", size_.width).number("height", size_.height);
      begin_with(json, "data");
      write_tiles(layer);
    } else if (layer.kind == Layer::Kind::objects) {
      begin_with(json.text("draworder", "index"), "objects");
      write_objects(layer.objects);
    } else if (layer.kind == Layer::Kind::group) {
      begin_with(json, "layers");
      write_list(layer.layers);
    } else {
      begin_with(json, "image");
      *out_ << R"("")";
    }
    *out_ << "}";
  }

  /// Writes `json` as far as the value of one more member.
  void begin_with(JsonFields& json, std::string_view key) {
    std::string text = json.raw(key, "").line();
    text.pop_back();
    *out_ << text;
  }

  void write_tiles(const Layer& layer) {
    std::string line;
    for (int y = 0; y < size_.height; ++y) {
      *out_ << (y == 0 ? "[\n" : ",\n") << row_text((*rows_)(layer, y), line);
    }
    *out_ << "]";
  }

  void write_objects(const std::vector<Object>& objects) {
    std::vector<std::string> lines;
    for (const Object& object : objects) {
      lines.push_back(object_json(object));
      next_object_id_ = std::max(next_object_id_, object.id + 1);
    }
    *out_ << json_lines(lines, 4);
  }

  Size size_;
  const TileRows* rows_;
  std::ostream* out_;
  int next_layer_id_ = 1;
  int next_object_id_ = 1;
};

}  // namespace

void write_map(const Map& map, std::ostream& out) {
  write_map(map, [](const Layer& layer, int y) { return layer.tiles.row(y); }, out);
}

void write_map(const Map& map, const TileRows& rows, std::ostream& out) {
  out << "{\n  \"layers\": ";
  LayerWriter layers(map.size, rows, out);
  layers.write_list(map.layers);

  JsonFields json;
  json.text("type", "map").text("version", "1.8").text("orientation", map.orientation);
  json.text("renderorder", "right-down").flag("infinite", false);
  json.number("width", map.size.width).number("height", map.size.height);
  json.number("tilewidth", map.tile_size.width).number("tileheight", map.tile_size.height);
  json.number("nextlayerid", layers.next_layer_id());
  json.number("nextobjectid", layers.next_object_id());
  add_properties(json, map.properties);
  std::vector<std::string> tilesets;
  std::ranges::transform(map.tilesets, std::back_inserter(tilesets), tileset_json);
  const std::string rest = json.raw("tilesets", json_lines(tilesets, 2)).lines(0);
  out << "," << std::string_view(rest).substr(1) << "\n";  // The layers opened this object.
}

void write_placements(std::span<const Placement> placements, std::ostream& out) {
  std::vector<std::string> maps;
  for (const auto& [file, pixels] : placements) {
    JsonFields json;
    json.text("fileName", file).number("x", pixels.x).number("y", pixels.y);
    maps.push_back(json.number("width", pixels.width).number("height", pixels.height).line());
  }
  JsonFields json;
  json.text("type", "world").flag("onlyShowAdjacentMaps", false).raw("maps", json_lines(maps, 2));
  out << json.lines(0) << "\n";
}

}  // namespace wendgate::tilemap
