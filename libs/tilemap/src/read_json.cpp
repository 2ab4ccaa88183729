#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include <fmt/core.h>

#include "tiled_words.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/tilemap/packing.hpp"
#include "wendgate/tilemap/tiled.hpp"

namespace wendgate::tilemap {
namespace fs = std::filesystem;
namespace {

constexpr int largest_int = std::numeric_limits<int>::max();
constexpr int farthest_pixel = 1'000'000'000;

/// Gives a file's JSON to `read`, and puts the file's name before any Error.
template <class Read>
auto read_json_file(const fs::path& path, const Read& read) {
  std::string text = read_file(path, largest_tiled_file);
  return within(path.string(), [&] {
    const std::size_t first = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    if (first != std::string::npos && text[first] == '<') {
      throw Error("XML is not supported; in Tiled, save it as JSON");
    }
    const JsonValue json = JsonValue::parse(text, "data");
    std::string().swap(text);
    return read(json);
  });
}

std::optional<int> index_in(std::span<const std::string_view> words, std::string_view word) {
  const auto found = std::ranges::find(words, word);
  if (found == words.end()) return std::nullopt;
  return static_cast<int>(found - words.begin());
}

int integer_or_zero(const JsonValue& json, std::string_view key, int least = 0) {
  const JsonValue* member = json.find(key);
  return member ? member->integer(least, largest_int) : 0;
}

double read_pixels(const JsonValue& json, std::string_view key) {
  const double pixels = json.number_or(key, 0);
  if (std::abs(pixels) > farthest_pixel) json[key].fail("it is more than a billion pixels");
  return pixels;
}

Spot read_spot(const JsonValue& json, std::string_view x, std::string_view y) {
  return {read_pixels(json, x), read_pixels(json, y)};
}

Size read_size(const JsonValue& json, std::string_view width, std::string_view height) {
  return {json[width].integer(1, longest_side), json[height].integer(1, longest_side)};
}

/// Tiled 1.9 wrote `class` where the releases before and after it write `type`.
std::string read_class(const JsonValue& json) {
  const std::string type = json.text_or("type");
  return type.empty() ? json.text_or("class") : type;
}

Property read_property(const JsonValue& json) {
  Property property{.name = json["name"].text()};
  const auto type = index_in(property_types, folded(json.text_or("type")));
  if (type) property.type = static_cast<Property::Type>(*type);
  switch (const JsonValue& value = json["value"]; value.type()) {
    case JsonValue::Type::text: property.value = value.text(); break;
    case JsonValue::Type::flag: property.value = value.flag() ? "true" : "false"; break;
    case JsonValue::Type::number: property.value = fmt::format("{}", value.number()); break;
    default: property.type = Property::Type::compound;
  }
  return property;
}

Properties read_properties(const JsonValue& owner) {
  const JsonValue* listed = owner.find("properties");
  if (owner.find("tileproperties") || (listed && listed->type() == JsonValue::Type::object)) {
    throw Error("its properties are in the form of Tiled 1.1; save it again in a newer Tiled");
  }
  Properties properties;
  for (const JsonValue& json : owner.items_of("properties")) {
    properties.push_back(read_property(json));
  }
  return properties;
}

Object::Shape read_shape(const JsonValue& json) {
  for (int shape = 1; shape < std::ssize(shapes); ++shape) {
    const JsonValue* mark = json.find(shapes[shape]);
    if (mark && (mark->type() != JsonValue::Type::flag || mark->flag())) {
      return static_cast<Object::Shape>(shape);
    }
  }
  return Object::Shape::rectangle;
}

Gid read_gid(const JsonValue& json) {
  const double gid = json.number_or("gid", 0);
  if (gid < 0 || gid > std::numeric_limits<Gid>::max() || std::trunc(gid) != gid) {
    json["gid"].fail("it is not a tile's number");
  }
  return static_cast<Gid>(gid);
}

Object read_object(const JsonValue& json) {
  const int id = integer_or_zero(json, "id");
  return within(fmt::format("object {}", id), [&] {
    if (json.find("template")) {
      throw Error("templates are not supported; in Tiled, detach the object from its template");
    }
    Object object{.id = id,
                  .name = json.text_or("name"),
                  .type = read_class(json),
                  .shape = read_shape(json),
                  .at = read_spot(json, "x", "y"),
                  .width = read_pixels(json, "width"),
                  .height = read_pixels(json, "height"),
                  .rotation = json.number_or("rotation", 0),
                  .gid = read_gid(json),
                  .visible = json.flag_or("visible", true),
                  .properties = read_properties(json)};
    for (const std::string_view line : {"polygon", "polyline"}) {
      for (const JsonValue& point : json.items_of(line)) {
        object.points.push_back(read_spot(point, "x", "y"));
      }
    }
    return object;
  });
}

Grid<Gid> read_tiles(const JsonValue& layer, Size size) {
  if (read_size(layer, "width", "height") != size || layer.number_or("x", 0) != 0 ||
      layer.number_or("y", 0) != 0) {
    throw Error("it does not have the size and place of the map");
  }
  const std::string encoding = layer.text_or("encoding", "csv");
  Grid<Gid> tiles(size);
  const std::span<Gid> cells = tiles.cells();
  if (encoding == "base64") {
    const std::string bytes =
        unpacked(from_base64(layer["data"].text()), layer.text_or("compression"), cells.size() * 4);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
      cells[i / 4] |= Gid{static_cast<std::uint8_t>(bytes[i])} << (i % 4 * 8);
    }
  } else if (encoding == "csv") {
    const std::span<const Gid> data = layer["data"].packed();
    if (data.size() != cells.size()) {
      throw Error(fmt::format("it has {} tiles for {} cells", data.size(), cells.size()));
    }
    std::ranges::copy(data, cells.begin());
  } else {
    throw Error(fmt::format(R"(unknown encoding "{}"; use csv or base64)", encoding));
  }
  return tiles;
}

/// `cells` counts those of the map's tile layers so far.
std::vector<Layer> read_layers(const JsonValue& owner, Size size, std::int64_t& cells) {
  std::vector<Layer> layers;
  for (const JsonValue& json : owner.items_of("layers")) {
    Layer& layer = layers.emplace_back(Layer{.name = json.text_or("name")});
    within(fmt::format(R"(layer "{}")", layer.name), [&] {
      const auto kind = index_in(layer_kinds, json["type"].text());
      if (!kind) throw Error(fmt::format(R"(unknown type "{}")", json["type"].text()));
      layer.kind = static_cast<Layer::Kind>(*kind);
      layer.visible = json.flag_or("visible", true);
      layer.offset = read_spot(json, "offsetx", "offsety");
      layer.properties = read_properties(json);
      if (layer.kind == Layer::Kind::tiles) {
        cells += size.area();
        if (cells > most_layer_cells) {
          throw Error(fmt::format("the map's layers have more than {} cells", most_layer_cells));
        }
        layer.tiles = read_tiles(json, size);
      }
      for (const JsonValue& object : json.items_of("objects")) {
        layer.objects.push_back(read_object(object));
      }
      layer.layers = read_layers(json, size, cells);
    });
  }
  return layers;
}

Point read_anchor(const JsonValue& tileset, std::string_view orientation) {
  std::string alignment = tileset.text_or("objectalignment", "unspecified");
  if (alignment == "unspecified") alignment = orientation == "isometric" ? "bottom" : "bottomleft";
  const auto index = index_in(alignments, alignment);
  if (!index) throw Error(fmt::format(R"(unknown object alignment "{}")", alignment));
  return {*index % 3, *index / 3};
}

Tileset read_tileset(const JsonValue& json, std::string_view orientation) {
  const std::string name = json.text_or("name");
  return within(fmt::format(R"(tileset "{}")", name), [&] {
    read_properties(json);  // Refuses the old form, whose tile properties would go unseen.
    Tileset tileset{
        .name = name,
        .tile_size = {integer_or_zero(json, "tilewidth"), integer_or_zero(json, "tileheight")},
        .count = json["tilecount"].integer(0, largest_int),
        .columns = integer_or_zero(json, "columns"),
        .margin = integer_or_zero(json, "margin"),
        .spacing = integer_or_zero(json, "spacing"),
        .image = json.text_or("image"),
        .image_size = {integer_or_zero(json, "imagewidth"), integer_or_zero(json, "imageheight")},
        .object_anchor = read_anchor(json, orientation)};
    for (const JsonValue& tile : json.items_of("tiles")) {
      const int id = tile["id"].integer(0, largest_int);
      within(fmt::format("tile {}", id), [&] {
        if (!tileset.tiles.emplace(id, Tile{read_class(tile), read_properties(tile)}).second) {
          throw Error("it is listed twice");
        }
      });
    }
    return tileset;
  });
}

std::vector<Tileset> read_tilesets(const JsonValue& map, std::string_view orientation,
                                   const fs::path& folder) {
  const auto read = [&](const JsonValue& json) { return read_tileset(json, orientation); };
  std::vector<Tileset> tilesets;
  for (const JsonValue& entry : map.items_of("tilesets")) {
    const fs::path source = entry.text_or("source");
    Tileset& tileset =
        tilesets.emplace_back(source.empty() ? read(entry) : read_json_file(folder / source, read));
    tileset.first_gid = entry["firstgid"].integer(1, largest_int);
    if (!tileset.image.empty()) {
      tileset.image = (source.parent_path() / tileset.image).lexically_normal().generic_string();
    }
  }
  std::ranges::sort(tilesets, {}, &Tileset::first_gid);
  if (std::ranges::adjacent_find(tilesets, {}, &Tileset::first_gid) != tilesets.end()) {
    throw Error(R"(two tilesets have the same "firstgid")");
  }
  return tilesets;
}

}  // namespace

Map read_map(const fs::path& path) {
  return read_json_file(path, [&](const JsonValue& json) {
    if (json.find("levels") && json.find("jsonVersion")) throw Error("LDtk is not supported");
    if (!json.find("layers") || json.text_or("type", "map") != "map") {
      throw Error("it is not a Tiled map");
    }
    if (json.flag_or("infinite", false)) {
      throw Error("infinite maps are not supported; in Tiled, untick Infinite in Map Properties");
    }
    Map map{.orientation = json["orientation"].text(),
            .size = read_size(json, "width", "height"),
            .tile_size = read_size(json, "tilewidth", "tileheight"),
            .properties = read_properties(json)};
    map.tilesets = read_tilesets(json, map.orientation, path.parent_path());
    std::int64_t cells = 0;
    map.layers = read_layers(json, map.size, cells);
    return map;
  });
}

std::vector<Placement> read_placements(const fs::path& path) {
  return read_json_file(path, [](const JsonValue& json) {
    if (!json.items_of("patterns").empty()) {
      throw Error(R"("patterns" are not supported; list the maps under "maps")");
    }
    std::vector<Placement> placements;
    for (const JsonValue& map : json["maps"].items()) {
      placements.push_back(
          {map["fileName"].text(),
           {integer_or_zero(map, "x", -largest_int), integer_or_zero(map, "y", -largest_int),
            integer_or_zero(map, "width"), integer_or_zero(map, "height")}});
    }
    return placements;
  });
}

}  // namespace wendgate::tilemap
