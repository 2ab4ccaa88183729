#include <array>
#include <utility>

#include <fmt/format.h>

#include "edit/editors.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/tilemap/json_editor.hpp"
#include "wendgate/tilemap/tiled.hpp"

namespace wendgate::tilemap {
namespace {

using Node = JsonEditor::Node;

/// The members that name a file, each after the key of what holds it.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> references{{
    {"tilesets", "source"},
    {"tilesets", "image"},
    {"tiles", "image"},
    {"layers", "image"},
    {"objects", "template"},
    {"export", "target"},
}};

void restate(JsonEditor& editor, const Node& owner, std::string_view key,
             const std::function<std::string(const std::string&)>& change) {
  const std::string old = editor.text_of(owner, key);
  if (old.empty()) return;
  if (const std::string text = change(old); text != old) editor.set(owner, key, json_quoted(text));
}

void move_references(JsonEditor& editor, const Node& node, std::string_view holder,
                     const Move& move) {
  for (const auto& [kind, key] : references) {
    if (kind == holder) restate(editor, node, key, std::cref(move));
  }
  if (editor.text_of(node, "type") == "file") restate(editor, node, "value", std::cref(move));
  for (const Node& child : node.children) {
    move_references(editor, child, child.key.empty() ? holder : child.key, move);
  }
}

std::string json_of(const Property& property) {
  JsonFields json;
  return json.text("name", property.name)
      .text("type", "string")
      .text("value", property.value)
      .line();
}

std::string json_of(const Object& object, std::int64_t id) {
  JsonFields json;
  json.number("id", id).text("name", object.name).text("type", object.type);
  if (object.gid != 0) json.number("gid", object.gid);
  json.raw("x", fmt::to_string(object.at.x)).raw("y", fmt::to_string(object.at.y));
  json.raw("width", fmt::to_string(object.width)).raw("height", fmt::to_string(object.height));
  json.number("rotation", 0).flag("visible", true);
  std::vector<std::string> properties;
  properties.reserve(object.properties.size());
  for (const Property& property : object.properties) properties.push_back(json_of(property));
  if (!properties.empty()) json.raw("properties", json_list(properties));
  return json.line();
}

class MapEditor {
 public:
  MapEditor(JsonEditor& editor, const MapEdits& edits) : editor_(&editor), edits_(&edits) {}

  void run() {
    const Node& map = editor_->root();
    layer_id_.note_next(editor_->source_of(map, "nextlayerid"));
    object_id_.note_next(editor_->source_of(map, "nextobjectid"));
    visit_layers(map);
    if (!edits_->objects.empty()) add_layer(map);
  }

 private:
  void visit_layers(const Node& owner) {
    for (const Node& layer : owner.items_of("layers")) {
      layer_id_.note_used(editor_->source_of(layer, "id"));
      for (const Node& object : layer.items_of("objects")) {
        object_id_.note_used(editor_->source_of(object, "id"));
        const auto setting = edits_->settings.find(objects_seen_++);
        if (setting != edits_->settings.end()) set(object, setting->second);
      }
      visit_layers(layer);
    }
  }

  void set(const Node& object, const Property& setting) {
    bool is_set = false;
    for (const Node& property : object.items_of("properties")) {
      if (folded(editor_->text_of(property, "name")) != setting.name) continue;
      if (editor_->text_of(property, "type") != "file") {
        editor_->set(property, "type", R"("string")");
      }
      editor_->set(property, "value", json_quoted(setting.value));
      is_set = true;
    }
    if (!is_set) editor_->append(object, "properties", std::array{json_of(setting)});
  }

  void add_layer(const Node& map) {
    std::vector<std::string> objects;
    objects.reserve(edits_->objects.size());
    for (const Object& object : edits_->objects) {
      objects.push_back(json_of(object, object_id_.take()));
    }
    JsonFields layer;
    layer.number("id", layer_id_.take()).text("name", edits_->layer_name);
    layer.text("type", "objectgroup").text("color", new_layer_colour).text("draworder", "topdown");
    layer.number("x", 0).number("y", 0).number("opacity", 1).flag("visible", true);
    editor_->append(map, "layers", std::array{layer.raw("objects", json_list(objects)).line()});
    editor_->set(map, "nextlayerid", std::to_string(layer_id_.take()));
    editor_->set(map, "nextobjectid", std::to_string(object_id_.take()));
  }

  JsonEditor* editor_;
  const MapEdits* edits_;
  int objects_seen_ = 0;
  NextId layer_id_;
  NextId object_id_;
};

}  // namespace

std::string edited_json(std::string text, const MapEdits& edits, const Move& move) {
  JsonEditor editor(std::move(text));
  move_references(editor, editor.root(), {}, move);
  MapEditor(editor, edits).run();
  return editor.text();
}

std::string edited_world(const std::filesystem::path& path,
                         const std::function<std::string(const std::string&)>& rename,
                         const std::filesystem::path& folder) {
  JsonEditor editor(read_file(path, largest_tiled_file));
  move_references(editor, editor.root(), {}, Move(path, folder));
  for (const Node& map : editor.root().items_of("maps")) restate(editor, map, "fileName", rename);
  return editor.text();
}

}  // namespace wendgate::tilemap
