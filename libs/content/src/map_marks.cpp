#include "map_marks.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "piece_parts.hpp"
#include "wendgate/content/catalogue.hpp"
#include "wendgate/core/random.hpp"

namespace wendgate::content {
namespace {

using Role = Glyph::Role;

/// An object's own properties, then its tile's. Tiled has no way to unset one, so blank is unset.
class Properties {
 public:
  Properties(const tilemap::Object& object, const tilemap::Tile& tile)
      : own_(&object.properties), inherited_(&tile.properties) {}

  std::optional<Setting> operator()(std::string_view key) const {
    const tilemap::Property* found = find_property(*own_, key);
    if (found == nullptr) found = find_property(*inherited_, key);
    if (found == nullptr) return std::nullopt;
    const std::string place = fmt::format(R"(property "{}")", key);
    if (found->type == tilemap::Property::Type::compound) throw Error(place, "expected plain text");
    if (folded(found->value).empty()) return std::nullopt;
    return Setting{found->value, place};
  }

  bool flag(std::string_view key) const {
    const Setting setting = (*this)(key).value_or(Setting{"false"});
    const std::string word = folded(setting.text);
    if (word != "true" && word != "false") throw Error(setting.place, "expected true or false");
    return word == "true";
  }

  /// A misspelt `needs` would leave a gate open.
  void allow_only(const std::vector<std::string>& keys) const {
    for (const tilemap::Property& property : *own_) {
      if (std::ranges::count(keys, folded(property.name)) == 0) {
        throw Error(unknown_name("property", property.name, keys));
      }
    }
  }

 private:
  const tilemap::Properties* own_;
  const tilemap::Properties* inherited_;
};

PieceObject read_object(const std::string& name, const Properties& properties, bool is_gate,
                        const Pack& pack, logic::Names& names) {
  properties.allow_only(object_keys(is_gate));
  const std::string title = properties("title").value_or(Setting{name}).text;
  if (title.empty()) throw Error(R"(give it a name or a property "title", such as "an iron door")");
  const Settings settings = [&](std::string_view key) {
    return is_gate || key != "direction" ? properties(key) : std::nullopt;
  };
  return completed({.is_gate = is_gate,
                    .title = title,
                    .solid = !is_gate && properties.flag("solid"),
                    .has_side_view = is_gate && properties.flag("side_view")},
                   settings, pack, names);
}

/// The cells whose centres lie in a stretch of pixels, or else the cell that it starts in.
Range stretch(double start, double length, int cell) {
  const auto whole = [](double cells) { return static_cast<int>(std::clamp(cells, -1e8, 1e8)); };
  const Range centres{whole(std::ceil(start / cell - 0.5)),
                      whole(std::ceil((start + length) / cell - 0.5)) - 1};
  const int first = whole(std::floor(start / cell));
  return centres.least <= centres.most ? centres : Range{first, first};
}

}  // namespace

std::optional<Glyph> read_mark(const tilemap::Object& object, const tilemap::Tile& tile,
                               const Pack& pack, logic::Names& names) {
  const std::string type = folded(folded(object.type).empty() ? tile.type : object.type);
  if (type.empty()) return std::nullopt;
  const Properties properties(object, tile);
  if (type == "gate" || type == "event") {
    return Glyph{.object = read_object(object.name, properties, type == "gate", pack, names)};
  }
  std::vector<std::string> known{"gate", "event"};
  for (const Role role :
       {Role::exit, Role::slot, Role::chest, Role::nest, Role::way_in, Role::way_on}) {
    if (known.emplace_back(class_of(role)) != type) continue;
    if (role != Role::nest) return Glyph{role};
    const std::optional<Setting> kind = properties("kind");
    if (!kind) throw Error(R"(a nest needs a property "kind", such as "alcove")");
    return Glyph{.role = role, .nest = folded(kind->text)};
  }
  throw Error(unknown_name("class", type, known));
}

Rect cells_of(const tilemap::Object& object, tilemap::Spot offset, const tilemap::Map& map) {
  using Shape = tilemap::Object::Shape;
  if ((object.shape != Shape::rectangle && object.shape != Shape::point) || object.rotation != 0) {
    throw Error("draw it as a point, or as a rectangle or a tile that is not turned");
  }
  tilemap::Spot corner = object.at + offset;
  tilemap::Spot size{object.width, object.height};
  if (object.gid != 0) {
    const tilemap::Tileset& tileset = map.tileset_of(object.gid);
    if (size == tilemap::Spot{}) {
      size = {1.0 * tileset.tile_size.width, 1.0 * tileset.tile_size.height};
    }
    corner.x -= size.x * tileset.object_anchor.x / 2;
    corner.y -= size.y * tileset.object_anchor.y / 2;
  }
  const Range across = stretch(corner.x, size.x, map.tile_size.width);
  const Range down = stretch(corner.y, size.y, map.tile_size.height);
  return {across.least - map.origin.x, down.least - map.origin.y, across.most - across.least + 1,
          down.most - down.least + 1};
}

}  // namespace wendgate::content
