#include "ldtk_layers.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "fields.hpp"
#include "wendgate/core/error.hpp"

namespace wendgate::tilemap {
namespace {

std::span<const JsonValue> pair_in(const JsonValue& json) {
  if (json.items().size() != 2) json.fail("expected an x and a y");
  return json.items();
}

Point read_place(const JsonValue& owner) {
  const std::span<const JsonValue> xy = pair_in(owner["px"]);
  return within(R"("px")", [&] { return Point{whole_pixels(xy[0]), whole_pixels(xy[1])}; });
}

Property read_item(const JsonValue& value) {
  if (value.type() == JsonValue::Type::null) return {};
  if (value.type() == JsonValue::Type::object && value.find("entityIid")) {
    return {.type = Property::Type::object, .value = value["entityIid"].text()};
  }
  return plain_property(value);
}

Property read_field(const JsonValue& json) {
  const JsonValue& value = json["__value"];
  Property field;
  if (value.type() == JsonValue::Type::list) {
    for (const JsonValue& item : value.items()) field.append(read_item(item));
  } else {
    field = read_item(value);
  }
  field.name = json["__identifier"].text();
  return field;
}

LdtkLayer::Entity read_entity(const JsonValue& json) {
  Object object{.type = json["__identifier"].text()};
  return within(fmt::format(R"(entity "{}")", object.type), [&] {
    object.width = json["width"].integer(0, farthest_ldtk_pixel);
    object.height = json["height"].integer(0, farthest_ldtk_pixel);
    const Point at = read_place(json);
    const std::span<const JsonValue> pivot = pair_in(json["__pivot"]);
    for (const JsonValue& share : pivot) {
      if (share.number() < 0 || share.number() > 1) json["__pivot"].fail("expected 0 to 1");
    }
    object.at = {at.x - object.width * pivot[0].number(), at.y - object.height * pivot[1].number()};
    for (const JsonValue& field : json.items_of("fieldInstances")) {
      object.properties.push_back(read_field(field));
    }
    return LdtkLayer::Entity{text_if_set(json, "iid"), std::move(object)};
  });
}

void read_tiles(const JsonValue& json, LdtkJson& file, std::vector<LdtkLayer::Stamp>& stamps) {
  if (json.type() == JsonValue::Type::number) {
    const int index = json.integer(0, static_cast<int>(file.lifted.size()) - 1);
    std::vector<LdtkLayer::Stamp> lifted = std::move(file.lifted[index]);
    lifted.insert(lifted.begin(), stamps.begin(), stamps.end());
    stamps = std::move(lifted);
    return;
  }
  for (const JsonValue& tile : json.items()) {
    stamps.push_back({read_place(tile), tile["t"].integer(0, largest_int)});
  }
}

void read_cells(const JsonValue& json, LdtkJson& file, LdtkLayer& layer) {
  layer.size = read_size(json, "__cWid", "__cHei");
  layer.grid = json["__gridSize"].integer(1, longest_side);
  if (layer.is_int_grid) {
    const std::span<const std::uint32_t> values = json["intGridCsv"].packed();
    if (std::ssize(values) != layer.size.area()) {
      throw Error(fmt::format("it has {} values for {} cells", values.size(), layer.size.area()));
    }
    layer.values.assign(values.begin(), values.end());
  }
  if (const JsonValue* uid = find_set(json, "__tilesetDefUid")) {
    layer.tileset = uid->integer(-1, largest_int);
  }
  for (const std::string_view key : ldtk_tile_keys) {
    if (const JsonValue* tiles = json.find(key)) read_tiles(*tiles, file, layer.stamps);
  }
}

void read_layer(const JsonValue& json, LdtkJson& file, LdtkLayer& layer) {
  const std::string& type = json["__type"].text();
  layer.holds_entities = type == "Entities";
  layer.is_int_grid = type == "IntGrid";
  if (const JsonValue* x = json.find("__pxTotalOffsetX")) layer.offset.x = whole_pixels(*x);
  if (const JsonValue* y = json.find("__pxTotalOffsetY")) layer.offset.y = whole_pixels(*y);
  if (layer.holds_entities) {
    for (const JsonValue& entity : json["entityInstances"].items()) {
      layer.entities.push_back(read_entity(entity));
    }
  } else if (layer.is_int_grid || type == "Tiles" || type == "AutoLayer") {
    read_cells(json, file, layer);
  } else {
    throw Error(fmt::format(R"(unknown type "{}")", type));
  }
}

}  // namespace

const JsonValue* find_set(const JsonValue& json, std::string_view key) {
  const JsonValue* member = json.find(key);
  return member && member->type() != JsonValue::Type::null ? member : nullptr;
}

std::string text_if_set(const JsonValue& json, std::string_view key) {
  const JsonValue* member = find_set(json, key);
  return member ? member->text() : "";
}

int whole_pixels(const JsonValue& json) {
  return json.integer(-farthest_ldtk_pixel, farthest_ldtk_pixel);
}

void read_ldtk_contents(const JsonValue& json, LdtkJson& file, LdtkLevel& level) {
  for (const JsonValue& field : json.items_of("fieldInstances")) {
    level.fields.push_back(read_field(field));
  }
  for (const JsonValue& each : json["layerInstances"].items()) {
    LdtkLayer& layer = level.layers.emplace_back(LdtkLayer{.name = each["__identifier"].text()});
    within(fmt::format(R"(layer "{}")", layer.name), [&] { read_layer(each, file, layer); });
  }
  std::ranges::reverse(level.layers);  // LDtk lists the top one first.
}

std::int64_t LdtkLayer::count_cells() const {
  const Rect pixels{0, 0, size.width * grid, size.height * grid};
  std::vector<int> drawn;
  for (const Stamp& stamp : stamps) {
    if (!pixels.contains(stamp.at)) continue;  // A rule's offset can push a tile off the level.
    const int cell = stamp.at.y / grid * size.width + stamp.at.x / grid;
    if (values.empty() || values[cell] == 0) drawn.push_back(cell);
  }
  std::ranges::sort(drawn);
  const std::int64_t distinct = std::ranges::unique(drawn).begin() - drawn.begin();
  return distinct + std::ssize(values) - std::ranges::count(values, 0U);
}

}  // namespace wendgate::tilemap
