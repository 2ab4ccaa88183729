#include "objects.hpp"

#include <cmath>
#include <set>

#include <fmt/core.h>

#include "tiled_words.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::tilemap {
namespace fs = std::filesystem;
namespace {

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

Object read_own(const JsonValue& json, const fs::path& folder) {
  Object object{.id = integer_or_zero(json, "id"),
                .name = json.text_or("name"),
                .type = read_class(json),
                .shape = read_shape(json),
                .at = read_spot(json, "x", "y"),
                .width = read_pixels(json, "width"),
                .height = read_pixels(json, "height"),
                .rotation = json.number_or("rotation", 0),
                .gid = read_gid(json),
                .visible = json.flag_or("visible", true),
                .properties = read_properties(json, folder)};
  for (const std::string_view line : {"polygon", "polyline"}) {
    for (const JsonValue& point : json.items_of(line)) {
      object.points.push_back(read_spot(point, "x", "y"));
    }
  }
  return object;
}

/// As in Tiled, an empty name, class or size counts as not set.
void inherit(Object& object, const JsonValue& json, const Object& base) {
  if (object.name.empty()) object.name = base.name;
  if (object.type.empty()) object.type = base.type;
  if (object.gid == 0) object.gid = base.gid;
  if (object.width <= 0 || object.height <= 0) {
    object.width = base.width;
    object.height = base.height;
  }
  if (object.shape == Object::Shape::rectangle) {
    object.shape = base.shape;
    object.points = base.points;
  }
  object.rotation = json.number_or("rotation", base.rotation);
  object.visible = json.flag_or("visible", base.visible);
  std::set<std::string> own;
  for (const Property& property : object.properties) own.insert(folded(property.name));
  for (const Property& property : base.properties) {
    if (!own.contains(folded(property.name))) object.properties.push_back(property);
  }
}

std::size_t bytes_in(const Object& object) {
  std::size_t bytes = object.name.size() + object.type.size() + object.points.size() * sizeof(Spot);
  for (const Property& property : object.properties) {
    bytes += sizeof(Property) + property.name.size() + property.value.size();
  }
  return bytes;
}

}  // namespace

Object ObjectReader::read(const JsonValue& json) {
  return within(fmt::format("object {}", integer_or_zero(json, "id")), [&] {
    Object object = read_own(json, {});
    if (const fs::path source = json.text_or("template"); !source.empty()) {
      const Object& base = template_at(source);
      allowance_->spend(bytes_in(base));
      inherit(object, json, base);
    }
    return object;
  });
}

const Object& ObjectReader::template_at(const fs::path& source) {
  const auto [entry, is_new] = templates_.try_emplace(source);
  if (is_new) {
    const fs::path path = folder_ / source;
    const JsonValue json = read_document(path, *allowance_);
    entry->second =
        within(path.string(), [&] { return read_template(json, source.parent_path()); });
  }
  return entry->second;
}

Object ObjectReader::read_template(const JsonValue& json, const fs::path& folder) {
  if (!json.find("object")) throw Error("it is not a Tiled template");
  if (json["object"].find("template")) throw Error("a template cannot lead on to another");
  Object object = read_own(json["object"], folder);
  if (const Gid tile = without_flips(object.gid); tile != 0) {
    // A template numbers its tile by a tileset entry of its own.
    const JsonValue& tileset = json["tileset"];
    const Gid first = tileset["firstgid"].integer(1, static_cast<int>(tile));
    object.gid =
        object.gid - tile + tilesets_->gid_of(folder / tileset["source"].text(), tile - first);
  }
  return object;
}

}  // namespace wendgate::tilemap
