#include <array>
#include <sstream>
#include <utility>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "edit/editors.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::tilemap {
namespace {

using Node = pugi::xml_node;

/// Keeps comments, line ends and all white space, even that around the root.
constexpr unsigned keep_all =
    (pugi::parse_full | pugi::parse_ws_pcdata | pugi::parse_fragment) & ~pugi::parse_eol;

/// The attributes that name a file, each after its element.
constexpr std::array<std::pair<std::string_view, const char*>, 4> references{{
    {"tileset", "source"},
    {"image", "source"},
    {"object", "template"},
    {"export", "target"},
}};

bool is(Node node, std::string_view name) { return node.name() == name; }
bool holds_file(Node node) { return std::string_view(node.attribute("type").value()) == "file"; }

template <class Value>
void set(Node node, const char* name, const Value& value) {
  pugi::xml_attribute attribute = node.attribute(name);
  if (attribute.empty()) attribute = node.append_attribute(name);
  attribute = fmt::to_string(value).c_str();
}

/// pugixml walks without recursion, and the reader does not bound the depth of what it skips.
class ReferenceMover : public pugi::xml_tree_walker {
 public:
  explicit ReferenceMover(const Move& move) : move_(&move) {}

  bool for_each(Node& node) override {
    for (const auto& [element, name] : references) {
      if (is(node, element)) restate(node.attribute(name));
    }
    if (holds_file(node)) restate(node.attribute("value"));
    return true;
  }

 private:
  void restate(pugi::xml_attribute attribute) const {
    attribute = (*move_)(attribute.value()).c_str();
  }

  const Move* move_;
};

/// The line end and the indentation before an element. Empty if it does not start a line.
std::string margin_of(Node node) {
  const Node before = node.previous_sibling();
  const std::string text = before.type() == pugi::node_pcdata ? before.value() : "";
  const std::size_t line = text.rfind('\n');
  if (line == std::string::npos) return "";
  return text.substr(line > 0 && text[line - 1] == '\r' ? line - 1 : line);
}

/// Adds a last child, laid out as Tiled would.
Node add_child(Node parent, const char* name) {
  const auto add_space = [&](const std::string& space, Node before) {
    Node text = before.empty() ? parent.append_child(pugi::node_pcdata)
                               : parent.insert_child_before(pugi::node_pcdata, before);
    text.set_value(space.c_str());
    return text;
  };
  Node closing = parent.last_child();
  if (closing.type() != pugi::node_pcdata) closing = add_space(margin_of(parent), {});
  const Node sibling = closing.previous_sibling();
  const std::string outer = margin_of(parent);
  add_space(!sibling.empty() ? margin_of(sibling) : outer + (outer.empty() ? "" : " "), closing);
  return parent.insert_child_before(name, closing);
}

void set_property(Node object, const Property& setting) {
  Node properties = object.child("properties");
  if (properties.empty()) properties = add_child(object, "properties");
  bool is_set = false;
  for (Node property : properties.children("property")) {
    if (folded(property.attribute("name").value()) != setting.name) continue;
    if (!holds_file(property)) property.remove_attribute("type");
    property.remove_children();
    set(property, "value", setting.value);
    is_set = true;
  }
  if (is_set) return;
  const Node property = add_child(properties, "property");
  set(property, "name", setting.name);
  set(property, "value", setting.value);
}

class MapEditor {
 public:
  explicit MapEditor(const MapEdits& edits) : edits_(&edits) {}

  void run(Node map) {
    layer_id_.note_next(map.attribute("nextlayerid").value());
    object_id_.note_next(map.attribute("nextobjectid").value());
    visit_layers(map);
    if (!edits_->objects.empty()) add_layer(map);
  }

 private:
  void visit_layers(Node owner) {
    for (const Node layer : owner) {
      layer_id_.note_used(layer.attribute("id").value());
      if (is(layer, "group")) visit_layers(layer);
      if (!is(layer, "objectgroup")) continue;
      for (const Node object : layer.children("object")) {
        object_id_.note_used(object.attribute("id").value());
        const auto setting = edits_->settings.find(objects_seen_++);
        if (setting != edits_->settings.end()) set_property(object, setting->second);
      }
    }
  }

  void add_layer(Node map) {
    const Node layer = add_child(map, "objectgroup");
    set(layer, "color", new_layer_colour);
    set(layer, "id", layer_id_.take());
    set(layer, "name", edits_->layer_name);
    for (const Object& object : edits_->objects) {
      const Node node = add_child(layer, "object");
      set(node, "id", object_id_.take());
      if (!object.name.empty()) set(node, "name", object.name);
      if (!object.type.empty()) set(node, "type", object.type);
      if (object.gid != 0) set(node, "gid", object.gid);
      set(node, "x", object.at.x);
      set(node, "y", object.at.y);
      set(node, "width", object.width);
      set(node, "height", object.height);
      for (const Property& property : object.properties) set_property(node, property);
    }
    set(map, "nextlayerid", layer_id_.take());
    set(map, "nextobjectid", object_id_.take());
  }

  const MapEdits* edits_;
  int objects_seen_ = 0;
  NextId layer_id_;
  NextId object_id_;
};

}  // namespace

std::string edited_xml(std::string_view text, const MapEdits& edits, const Move& move) {
  pugi::xml_document document;
  const pugi::xml_encoding encoding =
      document.load_buffer(text.data(), text.size(), keep_all).encoding;
  ReferenceMover mover(move);
  document.traverse(mover);
  MapEditor(edits).run(document.document_element());

  const bool has_mark = text.starts_with("\xEF\xBB\xBF") || text.starts_with("\xFF\xFE") ||
                        text.starts_with("\xFE\xFF");
  std::ostringstream out;
  document.save(
      out, "",
      pugi::format_raw | pugi::format_no_declaration | (has_mark ? pugi::format_write_bom : 0),
      encoding);
  return out.str();
}

}  // namespace wendgate::tilemap
