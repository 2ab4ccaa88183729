#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "ldtk_writer/catalogue.hpp"
#include "wendgate/core/json.hpp"

namespace wendgate::tilemap {
namespace {

using Field = LdtkDesign::Field;
using LayerDef = LdtkDesign::Layer;

/// By Field::Type: the name that games see, and the editor's own.
constexpr std::array<std::pair<std::string_view, std::string_view>, 7> field_types{{
    {"String", "F_String"},
    {"Multilines", "F_Text"},
    {"Bool", "F_Bool"},
    {"Int", "F_Int"},
    {"Color", "F_Color"},
    {"LocalEnum.", "F_Enum"},
    {"EntityRef", "F_EntityRef"},
}};

/// For the many settings that a design has no say in. `value` is JSON already.
void set_all(JsonFields& json, std::initializer_list<std::string_view> keys,
             std::string_view value) {
  for (const std::string_view key : keys) json.raw(key, value);
}

std::string list_of(std::string_view items) { return fmt::format("[{}]", items); }

std::string text_or_null(const std::string& text) {
  return text.empty() ? "null" : json_quoted(text);
}

std::string_view display_mode(const Field& field) {
  if (!field.is_shown) return "Hidden";
  if (field.type == Field::Type::entity) return "RefLinkBetweenCenters";
  return field.type == Field::Type::choice ? "EntityTile" : "ValueOnly";
}

std::string field_json(const Catalogue& catalogue, const Field& field, int uid) {
  std::string type(field_types[static_cast<int>(field.type)].second);
  if (field.type == Field::Type::choice) {
    type += fmt::format("({})", catalogue.enum_uid(field.choices));
  }
  JsonFields json;
  json.text("identifier", field.name).number("uid", uid).raw("doc", text_or_null(field.doc));
  json.text("__type", type_name(field)).text("type", type).flag("isArray", field.is_list);
  json.flag("canBeNull", field.type != Field::Type::flag);
  json.text("editorDisplayMode", display_mode(field)).text("editorDisplayPos", "Above");
  json.number("editorDisplayScale", 1).text("editorLinkStyle", "CurvedArrow");
  json.flag("useForSmartColor", field.type == Field::Type::colour);
  json.flag("searchable", field.type == Field::Type::text || field.type == Field::Type::lines);
  json.text("allowedRefs", "Any").raw("allowedRefTags", "[]");
  set_all(json, {"editorCutLongValues", "editorShowInWorld", "allowOutOfLevelRef"}, "true");
  set_all(json, {"editorAlwaysShow", "exportToToc", "symmetricalRef", "autoChainRef"}, "false");
  set_all(json,
          {"arrayMinLength", "arrayMaxLength", "editorDisplayColor", "editorTextSuffix",
           "editorTextPrefix", "min", "max", "regex", "acceptFileTypes", "defaultOverride",
           "textLanguageMode", "allowedRefsEntityUid", "tilesetUid"},
          "null");
  return json.line();
}

/// `uid` is their owner's.
std::string fields_json(const Catalogue& catalogue, std::span<const Field> fields, int uid) {
  std::vector<std::string> lines;
  lines.reserve(fields.size());
  for (const Field& field : fields) lines.push_back(field_json(catalogue, field, ++uid));
  return json_lines(lines, 6);
}

std::string kind_json(const Catalogue& catalogue, const LdtkDesign::Kind& kind) {
  const int uid = catalogue.uid_of(kind);
  JsonFields json;
  json.text("identifier", kind.name).number("uid", uid).raw("doc", text_or_null(kind.doc));
  json.raw("tags", list_of(json_quoted(kind.layer))).raw("color", colour_json(kind.colour));
  json.number("width", kind.side).number("height", kind.side);
  json.flag("resizableX", kind.is_resizable).flag("resizableY", kind.is_resizable);
  json.flag("hollow", kind.is_hollow).text("renderMode", "Rectangle");
  json.raw("fillOpacity", kind.is_hollow ? "0" : "0.15").raw("lineOpacity", "0.8");
  json.number("tileOpacity", 1).text("tileRenderMode", "FitInside").raw("nineSliceBorders", "[]");
  json.number("maxCount", kind.is_unique ? 1 : 0).text("limitScope", "PerWorld");
  json.text("limitBehavior", "MoveLastOne");
  set_all(json, {"pivotX", "pivotY"}, "0");
  set_all(json, {"exportToToc", "allowOutOfBounds", "keepAspectRatio", "showName"}, "false");
  set_all(json,
          {"minWidth", "maxWidth", "minHeight", "maxHeight", "tilesetId", "tileRect", "uiTileRect"},
          "null");
  return json.raw("fieldDefs", fields_json(catalogue, kind.fields, uid)).line();
}

std::string ids_json(std::span<const LdtkDesign::Tile> tiles, std::string_view between) {
  std::string ids;
  for (const LdtkDesign::Tile tile : tiles) {
    ids.append(ids.empty() ? "" : between).append(std::to_string(tile - 1));
  }
  return list_of(ids);
}

std::string rule_json(const LdtkDesign::Value& value, const LdtkDesign::Rule& rule, int group,
                      int uid, int grid) {
  std::array<int, 9> cells{};
  cells[4] = value.number;
  for (unsigned way = 0; way < around.size(); ++way) {
    if ((rule.links >> way & 1U) == 0) continue;
    cells[4 + around[way].x + 3 * around[way].y] = (group + 1) * (largest_ruled_value + 1);
  }
  const std::span pattern =
      rule.links == 0 ? std::span(cells).subspan(4, 1) : std::span<int>(cells);
  JsonFields json;
  json.number("uid", uid).number("size", rule.links == 0 ? 1 : 3);
  json.raw("pattern", fmt::format("[{}]", fmt::join(pattern, ",")));
  json.raw("tileRectsIds", list_of(ids_json(rule.tiles, "],[")));
  json.text("checker", "None").text("tileMode", "Single").number("outOfBoundsValue", value.number);
  json.raw("perlinScale", "0.2").number("perlinOctaves", 2);
  json.flag("active", true).flag("breakOnMatch", rule.offset == Point{});
  json.number("tileXOffset", std::int64_t{rule.offset.x} * grid)
      .number("tileYOffset", std::int64_t{rule.offset.y} * grid);
  set_all(json, {"flipX", "flipY", "invalidated", "perlinActive"}, "false");
  set_all(json, {"alpha", "chance", "xModulo", "yModulo"}, "1");
  set_all(json,
          {"xOffset", "yOffset", "tileRandomXMin", "tileRandomXMax", "tileRandomYMin",
           "tileRandomYMax", "pivotX", "pivotY", "perlinSeed"},
          "0");
  return json.line();
}

std::string rule_group_json(const LdtkDesign::Value& value, int group, int uid, int grid) {
  JsonFields json;
  json.number("uid", uid).text("name", value.name).flag("active", true);
  json.raw("requiredBiomeValues", "[]").number("biomeRequirementMode", 0);
  set_all(json, {"color", "icon"}, "null");
  set_all(json, {"isOptional", "usesWizard"}, "false");
  std::vector<std::string> rules;
  rules.reserve(value.rules.size());
  for (const LdtkDesign::Rule& rule : value.rules) {
    rules.push_back(rule_json(value, rule, group, ++uid, grid));
  }
  return json.raw("rules", json_lines(rules, 8)).line();
}

/// A layer numbers its groups itself, in the order in which its values first name them.
void add_values(const Catalogue& catalogue, const LayerDef& layer, JsonFields& owner) {
  std::map<std::string, int> uids{{"", 0}};
  std::vector<std::string> groups;
  std::vector<std::string> values;
  std::vector<std::string> rule_groups;
  int next_uid = catalogue.uid_of(layer) + 1;
  for (const LdtkDesign::Value& value : layer.values) {
    const auto [group, is_new] = uids.try_emplace(value.group, static_cast<int>(uids.size()));
    if (is_new) {
      groups.push_back(fmt::format(R"({{"uid": {}, "identifier": {}, "color": null}})",
                                   group->second, json_quoted(value.group)));
    }
    JsonFields json;
    json.number("value", value.number).raw("identifier", text_or_null(value.name));
    json.raw("color", colour_json(value.colour)).raw("tile", catalogue.rectangle_of(value.icon));
    values.push_back(json.number("groupUid", group->second).line());
    if (!value.rules.empty()) {
      rule_groups.push_back(
          rule_group_json(value, group->second, next_uid, catalogue.design().grid));
    }
    next_uid += 1 + static_cast<int>(value.rules.size());
  }
  owner.raw("intGridValuesGroups", json_list(groups)).raw("intGridValues", json_lines(values, 6));
  owner.raw("autoRuleGroups", json_lines(rule_groups, 6));
}

std::string layer_json(const Catalogue& catalogue, const LayerDef& layer) {
  const int uid = catalogue.uid_of(layer);
  const bool holds_entities = layer.type == LayerDef::Type::entities;
  JsonFields json;
  json.text("identifier", layer.name).number("uid", uid).raw("doc", text_or_null(layer.doc));
  json.text("__type", type_name(layer.type)).text("type", type_name(layer.type));
  json.number("gridSize", catalogue.design().grid).number("inactiveOpacity", 1);
  json.raw("displayOpacity", fmt::format("{}", layer.opacity / 100.0));
  json.raw("tilesetDefUid", has_tiles(layer) ? std::to_string(designed_tileset) : "null");
  json.raw("requiredTags", holds_entities ? list_of(json_quoted(layer.name)) : "[]");
  json.flag("renderInWorldView", has_tiles(layer));
  set_all(json, {"hideFieldsWhenInactive", "canSelectWhenInactive", "parallaxScaling"}, "true");
  set_all(json, {"hideInList", "useAsyncRender"}, "false");
  set_all(json, {"excludedTags", "uiFilterTags"}, "[]");
  set_all(json,
          {"guideGridWid", "guideGridHei", "pxOffsetX", "pxOffsetY", "parallaxFactorX",
           "parallaxFactorY", "tilePivotX", "tilePivotY"},
          "0");
  set_all(json,
          {"uiColor", "autoTilesKilledByOtherLayerUid", "autoSourceLayerDefUid", "biomeFieldUid"},
          "null");
  add_values(catalogue, layer, json);
  return json.line();
}

std::string enum_json(const Catalogue& catalogue, const LdtkDesign::Enum& all) {
  std::vector<std::string> choices;
  bool has_icons = false;
  for (const auto& choice : all.choices) {
    constexpr int grey = 0x9aa0b4;
    JsonFields json;
    json.text("id", choice.name).raw("tileRect", catalogue.rectangle_of(choice.icon));
    choices.push_back(json.number("color", grey).line());
    has_icons = has_icons || choice.icon != 0;
  }
  JsonFields json;
  json.text("identifier", all.name).number("uid", catalogue.enum_uid(all.name)).raw("tags", "[]");
  json.raw("iconTilesetUid", has_icons ? std::to_string(designed_tileset) : "null");
  set_all(json, {"externalRelPath", "externalFileChecksum"}, "null");
  return json.raw("values", json_lines(choices, 6)).line();
}

std::string tags_json(const LdtkDesign& design) {
  std::vector<std::string> tags;
  for (const LdtkDesign::Enum& all : design.enums) {
    if (all.name != design.tagging_enum) continue;
    for (const auto& choice : all.choices) {
      JsonFields json;
      json.text("enumValueId", choice.name).raw("tileIds", ids_json(choice.tagged, ","));
      tags.push_back(json.line());
    }
  }
  return json_lines(tags, 6);
}

/// The editor works out `cachedPixelData` when it is missing.
std::string tileset_json(const Catalogue& catalogue) {
  const LdtkDesign& design = catalogue.design();
  JsonFields json;
  json.text("identifier", "Tiles").number("uid", designed_tileset);
  json.text("relPath", design.image).number("tileGridSize", design.grid);
  json.number("pxWid", design.image_size.width).number("pxHei", design.image_size.height);
  json.number("__cWid", catalogue.columns());
  json.number("__cHei", design.image_size.height / design.grid);
  set_all(json, {"spacing", "padding"}, "0");
  set_all(json, {"tags", "customData", "savedSelections"}, "[]");
  set_all(json, {"embedAtlas", "cachedPixelData"}, "null");
  json.raw("tagsSourceEnumUid", design.tagging_enum.empty()
                                    ? "null"
                                    : std::to_string(catalogue.enum_uid(design.tagging_enum)));
  return json.raw("enumTags", tags_json(design)).line();
}

}  // namespace

std::string type_name(const Field& field) {
  const std::string name =
      std::string(field_types[static_cast<int>(field.type)].first) + field.choices;
  return field.is_list ? "Array<" + name + ">" : name;
}

std::string_view type_name(LayerDef::Type type) {
  constexpr std::array<std::string_view, 3> names{"Entities", "IntGrid", "Tiles"};
  return names[static_cast<int>(type)];
}

bool has_tiles(const LayerDef& layer) {
  return layer.type == LayerDef::Type::tiles ||
         std::ranges::any_of(layer.values, [](const auto& value) { return !value.rules.empty(); });
}

std::string colour_json(std::uint32_t colour) { return fmt::format(R"("#{:06X}")", colour); }

std::string definitions_json(const Catalogue& catalogue) {
  const LdtkDesign& design = catalogue.design();
  const auto lines_of = [&](const auto& items, const auto& to_json) {
    std::vector<std::string> lines;
    lines.reserve(items.size());
    for (const auto& item : items) lines.push_back(to_json(catalogue, item));
    return lines;
  };
  std::vector<std::string> layers = lines_of(design.layers, layer_json);
  std::ranges::reverse(layers);
  JsonFields json;
  json.raw("layers", json_lines(layers, 4));
  json.raw("entities", json_lines(lines_of(design.kinds, kind_json), 4));
  json.raw("tilesets", list_of(tileset_json(catalogue)));
  json.raw("enums", json_lines(lines_of(design.enums, enum_json), 4)).raw("externalEnums", "[]");
  json.raw("levelFields", fields_json(catalogue, design.level_fields, level_fields_uid));
  return json.lines(2);
}

}  // namespace wendgate::tilemap
