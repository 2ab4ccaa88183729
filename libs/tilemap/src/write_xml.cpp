#include <algorithm>
#include <iterator>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "tile_text.hpp"
#include "tiled_words.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/tilemap/tmx.hpp"

namespace wendgate::tilemap {
namespace {

bool fits_xml(std::string_view text) {
  const auto is_barred = [](char letter) {
    return static_cast<unsigned char>(letter) < ' ' && letter != '\t' && letter != '\n' &&
           letter != '\r';
  };
  return std::ranges::none_of(text, is_barred) &&
         text.find("\xef\xbf\xbe") == std::string_view::npos &&
         text.find("\xef\xbf\xbf") == std::string_view::npos;
}

class Element {
 public:
  explicit Element(pugi::xml_node node) : node_(node) {}

  Element add(std::string_view name) {
    return Element(node_.append_child(std::string(name).c_str()));
  }

  template <class Value>
  Element& set(const char* name, const Value& value) {
    const std::string text = fmt::format("{}", value);
    if (!fits_xml(text)) {
      throw Error(fmt::format("XML cannot hold the control character in the {} of a <{}>", name,
                              node_.name()));
    }
    node_.append_attribute(name).set_value(text.c_str());
    return *this;
  }

  /// Leaves out the value that Tiled takes for a missing one.
  template <class Value>
  Element& set_unless(const char* name, const Value& value, const Value& usual = {}) {
    return value == usual ? *this : set(name, value);
  }

  Element& flag(const char* name, bool value) { return set(name, value ? 1 : 0); }
  void hold(const std::string& text) { node_.text().set(text.c_str()); }

 private:
  pugi::xml_node node_;
};

void add_properties(Element owner, const Properties& properties) {
  if (properties.empty()) return;
  Element list = owner.add("properties");
  for (const auto& [name, type, value] : properties) {
    Element entry = list.add("property").set("name", name);
    if (type != Property::Type::text) entry.set("type", property_types[static_cast<int>(type)]);
    if (type != Property::Type::compound) entry.set("value", value);
  }
}

Element add_image(Element owner, const std::string& source, Size size) {
  Element image = owner.add("image").set("source", source);
  return image.set_unless("width", size.width).set_unless("height", size.height);
}

void add_tile(Element tileset, int id, const Tile& tile) {
  Element entry = tileset.add("tile").set("id", id).set_unless("type", tile.type);
  entry.set_unless("probability", tile.probability, 1.0);
  if (const Rect part = tile.image_part; part != Rect{}) {
    entry.set("x", part.x).set("y", part.y).set("width", part.width).set("height", part.height);
  }
  add_properties(entry, tile.properties);
  if (!tile.image.empty()) add_image(entry, tile.image, tile.image_size);
  if (tile.animation.empty()) return;
  Element animation = entry.add("animation");
  for (const auto [shown, milliseconds] : tile.animation) {
    animation.add("frame").set("tileid", shown).set("duration", milliseconds);
  }
}

void add_wang_set(Element sets, const WangSet& set) {
  Element entry = sets.add("wangset").set("name", set.name);
  entry.set("type", wang_kinds[static_cast<int>(set.kind)]).set("tile", set.tile);
  for (const auto& [name, colour, tile, probability] : set.colours) {
    Element added = entry.add("wangcolor").set("name", name).set("color", colour);
    added.set("tile", tile).set("probability", probability);
  }
  for (const auto& [tile, id] : set.tiles) {
    entry.add("wangtile").set("tileid", tile).set("wangid", fmt::to_string(fmt::join(id, ",")));
  }
}

void describe(Element element, const Tileset& tileset) {
  element.set("name", tileset.name);
  element.set("tilewidth", tileset.tile_size.width).set("tileheight", tileset.tile_size.height);
  element.set_unless("spacing", tileset.spacing).set_unless("margin", tileset.margin);
  element.set("tilecount", tileset.count).set("columns", tileset.columns);
  element.set("objectalignment", alignments[tileset.object_anchor.y * 3 + tileset.object_anchor.x]);
  if (const Point offset = tileset.tile_offset; offset != Point{}) {
    element.add("tileoffset").set("x", offset.x).set("y", offset.y);
  }
  if (const Transformations ways = tileset.transformations; ways != Transformations{}) {
    Element flags = element.add("transformations");
    flags.flag("hflip", ways.flip_horizontally).flag("vflip", ways.flip_vertically);
    flags.flag("rotate", ways.rotate).flag("preferuntransformed", ways.prefer_untransformed);
  }
  if (!tileset.image.empty()) {
    Element image = add_image(element, tileset.image, tileset.image_size);
    if (!tileset.transparent_colour.empty()) {
      image.set("trans", tileset.transparent_colour.substr(1));
    }
  }
  for (const auto& [id, tile] : tileset.tiles) add_tile(element, id, tile);
  if (tileset.wang_sets.empty()) return;
  const Element sets = element.add("wangsets");
  for (const WangSet& set : tileset.wang_sets) add_wang_set(sets, set);
}

void add_object(Element layer, const Object& object) {
  Element entry = layer.add("object").set("id", object.id);
  entry.set_unless("name", object.name).set_unless("type", object.type);
  entry.set_unless("gid", object.gid).set("x", object.at.x).set("y", object.at.y);
  entry.set_unless("width", object.width).set_unless("height", object.height);
  entry.set_unless("rotation", object.rotation);
  if (!object.visible) entry.flag("visible", false);
  add_properties(entry, object.properties);
  if (object.shape == Object::Shape::rectangle) return;
  Element shape = entry.add(shapes[static_cast<int>(object.shape)]);
  if (object.shape != Object::Shape::polygon && object.shape != Object::Shape::polyline) return;
  std::string points;
  for (const auto [x, y] : object.points) {
    fmt::format_to(std::back_inserter(points), "{}{},{}", points.empty() ? "" : " ", x, y);
  }
  shape.set("points", points);
}

std::string csv_of(const Grid<Gid>& tiles) {
  std::string line;
  std::string csv;
  for (int y = 0; y < tiles.height(); ++y) {
    csv.append(y == 0 ? "\n" : ",\n").append(row_text(tiles.row(y), line));
  }
  return csv + "\n";
}

/// The ids that Tiled gives to the next layer and object that are added.
struct NextIds {
  int layer = 1;
  int object = 1;
};

void add_layers(Element owner, const std::vector<Layer>& layers, NextIds& next) {
  for (const Layer& layer : layers) {
    const bool has_tiles = layer.kind == Layer::Kind::tiles;
    Element entry = owner.add(has_tiles ? "layer" : layer_kinds[static_cast<int>(layer.kind)]);
    entry.set("id", next.layer++).set("name", layer.name);
    if (has_tiles) entry.set("width", layer.tiles.width()).set("height", layer.tiles.height());
    if (!layer.visible) entry.flag("visible", false);
    if (layer.locked) entry.flag("locked", true);
    entry.set_unless("offsetx", layer.offset.x).set_unless("offsety", layer.offset.y);
    if (layer.kind == Layer::Kind::objects) entry.set("draworder", "index");
    add_properties(entry, layer.properties);
    if (has_tiles) entry.add("data").set("encoding", "csv").hold(csv_of(layer.tiles));
    for (const Object& object : layer.objects) {
      add_object(entry, object);
      next.object = std::max(next.object, object.id + 1);
    }
    add_layers(entry, layer.layers, next);
  }
}

Element start(pugi::xml_document& document, std::string_view root) {
  Element(document.append_child(pugi::node_declaration))
      .set("version", "1.0")
      .set("encoding", "UTF-8");
  return Element(document).add(root).set("version", "1.8");
}

}  // namespace

void write_tmx(const Map& map, std::ostream& out, std::span<const std::string> sources) {
  pugi::xml_document document;
  Element root = start(document, "map");
  root.set("orientation", map.orientation).set("renderorder", "right-down");
  root.set("width", map.size.width).set("height", map.size.height);
  root.set("tilewidth", map.tile_size.width).set("tileheight", map.tile_size.height);
  add_properties(root, map.properties);
  for (std::size_t index = 0; index < map.tilesets.size(); ++index) {
    Element tileset = root.add("tileset").set("firstgid", map.tilesets[index].first_gid);
    if (index < sources.size()) {
      tileset.set("source", sources[index]);
    } else {
      describe(tileset, map.tilesets[index]);
    }
  }
  NextIds next;
  add_layers(root, map.layers, next);
  root.flag("infinite", false).set("nextlayerid", next.layer).set("nextobjectid", next.object);
  document.save(out, " ");
}

void write_tsx(const Tileset& tileset, std::ostream& out) {
  pugi::xml_document document;
  describe(start(document, "tileset"), tileset);
  document.save(out, " ");
}

}  // namespace wendgate::tilemap
