#include <algorithm>
#include <array>
#include <charconv>
#include <iterator>

#include <fmt/compile.h>
#include <fmt/format.h>

#include "ldtk_writer/catalogue.hpp"
#include "wendgate/core/json.hpp"

// Games read a field's `__value` and a tile's `px`. The editor drops both, and reads
// `realEditorValues` and `d`, so each thing is written twice.

namespace wendgate::tilemap {
namespace {

using Field = LdtkDesign::Field;
using LayerDef = LdtkDesign::Layer;
using Level = LdtkDesign::Level;

/// One item of a field, as JSON.
struct Item {
  std::string for_games;
  std::string for_editor;
};

std::string wrapped(std::string_view type, std::string_view json) {
  return fmt::format(R"({{"id":"V_{}","params":[{}]}})", type, json);
}

/// The editor takes escapes out of a Multilines field as it loads one.
std::string with_backslashes_doubled(std::string_view text) {
  std::string doubled;
  for (const char c : text) doubled.append(c == '\\' ? 2 : 1, c);
  return doubled;
}

/// From `#rrggbb` or `#aarrggbb`.
std::uint32_t colour_in(std::string_view text) {
  constexpr std::size_t digits = 6;
  const std::string_view rgb = text.substr(text.size() - std::min(text.size(), digits));
  std::uint32_t colour = 0;
  std::from_chars(rgb.data(), rgb.data() + rgb.size(), colour, 16);
  return colour;
}

std::vector<std::string> values_of(const Field& field, const Properties& properties) {
  const auto found = std::ranges::find(properties, field.name, &Property::name);
  if (found == properties.end() || found->value.empty()) return {};
  if (!field.is_list) return {found->value};
  std::vector<std::string> lines(1);
  for (const char c : found->value) {
    if (c == '\n') {
      lines.emplace_back();
    } else {
      lines.back() += c;
    }
  }
  return lines;
}

class LevelWriter {
 public:
  LevelWriter(const Catalogue& catalogue, const Level& level, std::ostream& out)
      : catalogue_(&catalogue), level_(&level), grid_(catalogue.design().grid), out_(&out) {}

  void write(std::string_view file) {
    const Rect cells = level_->cells;
    put(R"({{"identifier":{},"iid":"{}","uid":{},"useAutoIdentifier":false,)",
        json_quoted(level_->name), catalogue_->iid("level", level_->name),
        catalogue_->uid_of(*level_));
    put(R"("worldX":{},"worldY":{},"worldDepth":0,"pxWid":{},"pxHei":{},"__neighbours":[],)",
        cells.x * grid_, cells.y * grid_, cells.width * grid_, cells.height * grid_);
    put(R"("__bgColor":"{}","bgColor":null,"__smartColor":"#7E7E82","bgRelPath":null,)"
        R"("bgPos":null,"bgPivotX":0.5,"bgPivotY":0.5,"__bgPos":null,"externalRelPath":{},)",
        level_colour, file.empty() ? "null" : json_quoted(file));
    put_fields(catalogue_->design().level_fields, level_fields_uid, level_->properties);
    put(",\n\"layerInstances\":{}", file.empty() ? "[" : "null");
    for (std::size_t layer = level_->contents.size(); file.empty() && layer-- > 0;) {
      put_layer(catalogue_->design().layers[layer], level_->contents[layer]);
      put("{}", layer == 0 ? "]" : ",");
    }
    put("}}");
    flush();
  }

 private:
  template <class... Values>
  void put(fmt::format_string<Values...> pattern, Values&&... values) {
    fmt::format_to(std::back_inserter(text_), pattern, std::forward<Values>(values)...);
  }

  void flush() {
    out_->write(text_.data(), static_cast<std::streamsize>(text_.size()));
    text_.clear();
  }

  /// Ends a list whose every item has a comma after it.
  void end_list() {
    if (text_[text_.size() - 1] == ',') text_.resize(text_.size() - 1);
    text_.push_back(']');
  }

  /// Keeps the last character back, for `end_list`.
  void flush_if_long() {
    constexpr std::size_t enough = 1 << 16;
    if (text_.size() < enough) return;
    const char last = text_[text_.size() - 1];
    text_.resize(text_.size() - 1);
    flush();
    text_.push_back(last);
  }

  Item item_of(const Field& field, const std::string& value) const {
    switch (field.type) {
      case Field::Type::flag: return {value, wrapped("Bool", value)};
      case Field::Type::integer: return {value, wrapped("Int", value)};
      case Field::Type::colour:
        return {colour_json(colour_in(value)), wrapped("Int", std::to_string(colour_in(value)))};
      case Field::Type::entity:
        return {catalogue_->reference_to(value),
                wrapped("String", json_quoted(catalogue_->iid("entity", value)))};
      case Field::Type::lines:
        return {json_quoted(value),
                wrapped("String", json_quoted(with_backslashes_doubled(value)))};
      default: return {json_quoted(value), wrapped("String", json_quoted(value))};
    }
  }

  void put_field(const Field& field, int uid, const Properties& properties) {
    Item all;
    LdtkDesign::Tile icon = 0;
    for (const std::string& value : values_of(field, properties)) {
      const Item item = item_of(field, value);
      const char* comma = all.for_games.empty() ? "" : ",";
      all.for_games.append(comma).append(item.for_games);
      all.for_editor.append(comma).append(item.for_editor);
      if (field.type == Field::Type::choice && field.is_shown) {
        icon = catalogue_->icon_of(field.choices, value);
      }
    }
    if (field.is_list) all.for_games = "[" + all.for_games + "]";
    if (all.for_games.empty()) all.for_games = field.type == Field::Type::flag ? "false" : "null";
    put(R"({{"__identifier":{},"__type":{},"__value":{},"__tile":{},"defUid":{},)"
        R"("realEditorValues":[{}]}},)",
        json_quoted(field.name), json_quoted(type_name(field)), all.for_games,
        catalogue_->rectangle_of(icon), uid, all.for_editor);
  }

  /// `uid` is their owner's.
  void put_fields(std::span<const Field> fields, int uid, const Properties& properties) {
    put(R"("fieldInstances":[)");
    for (const Field& field : fields) put_field(field, ++uid, properties);
    end_list();
  }

  void put_entity(const LdtkDesign::Entity& entity) {
    const LdtkDesign::Kind& kind = catalogue_->kind_named(entity.kind);
    const Point at = entity.pixels.corner();
    const Point in_world = at + level_->cells.corner() * grid_;
    put("\n"
        R"({{"__identifier":{},"iid":"{}","defUid":{},"__grid":[{},{}],"px":[{},{}],)"
        R"("__worldX":{},"__worldY":{},"width":{},"height":{},"__pivot":[0,0],)",
        json_quoted(kind.name), catalogue_->iid("entity", entity.key), catalogue_->uid_of(kind),
        at.x / grid_, at.y / grid_, at.x, at.y, in_world.x, in_world.y, entity.pixels.width,
        entity.pixels.height);
    put(R"("__tags":[{}],"__tile":{},"__smartColor":{},)", json_quoted(kind.layer),
        catalogue_->rectangle_of(entity.tile), colour_json(kind.colour));
    put_fields(kind.fields, catalogue_->uid_of(kind), entity.properties);
    put("}},");
    flush_if_long();
  }

  void put_values(const Grid<std::uint16_t>& values) {
    for (int y = 0; y < values.height(); ++y) {
      text_.push_back('\n');
      for (const std::uint16_t value : values.row(y)) {
        text_.append(fmt::format_int(value).str());
        text_.push_back(',');
      }
      flush_if_long();
    }
  }

  /// These are nearly all of a project.
  void put_tiles(std::span<const Grid<LdtkDesign::Tile>* const> stack) {
    constexpr std::size_t longest_tile = 128;
    const int columns = catalogue_->columns();
    std::array<char, longest_tile> line{};
    for_each_cell(stack.front()->bounds(), [&](Point cell) {
      for (const Grid<LdtkDesign::Tile>* tiles : stack) {
        const int tile = (*tiles)[cell] - 1;
        if (tile < 0) continue;
        const char* end = fmt::format_to(
            line.data(),
            FMT_COMPILE(
                "\n{{\"px\":[{},{}],\"src\":[{},{}],\"f\":0,\"t\":{},\"d\":[{}],\"a\":1}},"),
            cell.x * grid_, cell.y * grid_, tile % columns * grid_, tile / columns * grid_, tile,
            tiles->index_of(cell));
        text_.append(std::string_view(line.data(), end));
      }
      flush_if_long();
    });
  }

  void put_layer(const LayerDef& layer, const LdtkDesign::Content& content) {
    const bool is_drawn = has_tiles(layer);
    put("\n"
        R"({{"__identifier":{},"__type":"{}","__cWid":{},"__cHei":{},"__gridSize":{},)"
        R"("__opacity":{},"visible":{},"iid":"{}","levelId":{},"layerDefUid":{},)",
        json_quoted(layer.name), type_name(layer.type), level_->cells.width, level_->cells.height,
        grid_, layer.opacity / 100.0, layer.is_visible, catalogue_->layer_iid(*level_, layer),
        catalogue_->uid_of(*level_), catalogue_->uid_of(layer));
    put(R"("__tilesetDefUid":{},"__tilesetRelPath":{},"overrideTilesetUid":null,)"
        R"("__pxTotalOffsetX":0,"__pxTotalOffsetY":0,"pxOffsetX":0,"pxOffsetY":0,)"
        R"("optionalRules":[],"seed":0,"autoLayerTiles":[],"intGridCsv":[)",
        is_drawn ? std::to_string(designed_tileset) : "null",
        is_drawn ? json_quoted(catalogue_->design().image) : "null");
    put_values(content.values);
    end_list();
    put(R"(,"gridTiles":[)");
    if (!content.tiles.empty()) put_tiles(content.tiles);
    end_list();
    put(R"(,"entityInstances":[)");
    for (const LdtkDesign::Entity& entity : content.entities) put_entity(entity);
    end_list();
    put("}}");
  }

  const Catalogue* catalogue_;
  const Level* level_;
  int grid_;
  std::ostream* out_;
  fmt::memory_buffer text_;
};

}  // namespace

void write_level(const Catalogue& catalogue, const Level& level, std::string_view file,
                 std::ostream& out) {
  LevelWriter(catalogue, level, out).write(file);
}

}  // namespace wendgate::tilemap
