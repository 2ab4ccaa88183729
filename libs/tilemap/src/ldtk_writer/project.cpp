#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/core.h>

#include "ldtk_writer/catalogue.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/hash.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/tilemap/ldtk.hpp"
#include "wendgate/tilemap/tiled.hpp"

namespace wendgate::tilemap {
namespace {

using Level = LdtkDesign::Level;

/// Past this, a game should be able to load one level without parsing them all.
constexpr std::uintmax_t largest_single_file = std::uintmax_t{32} << 20;

/// A little more than its bytes, so that it still fits once it is edited.
std::uintmax_t weight_of(const Catalogue& catalogue, const Level& level) {
  constexpr std::uintmax_t per_value = 4;
  constexpr std::uintmax_t per_tile = 72;
  constexpr std::uintmax_t per_field = 200;
  std::uintmax_t bytes = 0;
  for (const LdtkDesign::Content& content : level.contents) {
    bytes += per_value * content.values.cells().size();
    for (const Grid<LdtkDesign::Tile>* tiles : content.tiles) {
      bytes += per_tile * (tiles->cells().size() - std::ranges::count(tiles->cells(), 0));
    }
    for (const LdtkDesign::Entity& entity : content.entities) {
      bytes += per_field * (1 + catalogue.kind_named(entity.kind).fields.size());
    }
  }
  return bytes;
}

bool needs_level_files(const Catalogue& catalogue) {
  std::uintmax_t sum = 0;
  for (const Level& level : catalogue.design().levels) {
    const std::uintmax_t weight = weight_of(catalogue, level);
    sum += weight;
    if (weight > largest_tiled_file || sum > largest_ldtk_project) {
      throw Error(fmt::format(R"(level "{}")", level.name),
                  fmt::format("it is too large for LDtk, which lists each tile in full; the limits "
                              "are {} MiB for a level and {} MiB for a project",
                              largest_tiled_file >> 20, largest_ldtk_project >> 20));
    }
  }
  return sum > largest_single_file;
}

std::string file_of(const Level& level) { return level.name + ".ldtkl"; }

/// Every member but the levels. The identifiers are `Free`, or LDtk would change their case.
JsonFields project_fields(const Catalogue& catalogue, bool has_level_files) {
  constexpr int build_of_version = 473703;
  constexpr int new_level_side = 32;
  const LdtkDesign& design = catalogue.design();
  JsonFields header;
  header.text("fileType", "LDtk Project JSON").text("app", "LDtk");
  header.text("doc", "https://ldtk.io/json");
  header.text("schema", "https://ldtk.io/files/JSON_SCHEMA.json").text("appVersion", ldtk_version);

  JsonFields json;
  json.raw("__header__", header.line()).text("iid", catalogue.iid("project"));
  json.text("jsonVersion", ldtk_version).number("appBuildId", build_of_version);
  json.number("nextUid", catalogue.next_uid()).text("identifierStyle", "Free");
  json.text("worldLayout", "Free").text("dummyWorldIid", catalogue.iid("world"));
  for (const auto* key :
       {"worldGridWidth", "worldGridHeight", "defaultLevelWidth", "defaultLevelHeight"}) {
    json.number(key, std::int64_t{new_level_side} * design.grid);
  }
  for (const auto* key : {"defaultGridSize", "defaultEntityWidth", "defaultEntityHeight"}) {
    json.number(key, design.grid);
  }
  json.number("defaultPivotX", 0).number("defaultPivotY", 0);
  json.text("bgColor", "#2A2C3A").text("defaultLevelBgColor", level_colour);
  json.flag("minifyJson", has_level_files).flag("externalLevels", has_level_files);
  for (const auto* key : {"exportTiled", "simplifiedExport", "exportLevelBg", "backupOnSave"}) {
    json.flag(key, false);
  }
  json.text("imageExportMode", "None").raw("pngFilePattern", "null");
  json.number("backupLimit", 10).raw("backupRelPath", "null");
  json.text("levelNamePattern", "Level_%idx").text("tutorialDesc", design.help);
  json.raw("flags", R"(["UseMultilinesType"])");
  for (const auto* key : {"toc", "customCommands", "worlds"}) json.raw(key, "[]");
  return json.raw("defs", definitions_json(catalogue));
}

void write_project(const Catalogue& catalogue, bool has_level_files, std::ostream& out) {
  const std::string head = project_fields(catalogue, has_level_files).lines(0);
  out << std::string_view(head).substr(0, head.rfind('\n')) << ",\n  \"levels\": [";
  const char* separator = "\n";
  for (const Level& level : catalogue.design().levels) {
    out << std::exchange(separator, ",\n");
    write_level(catalogue, level, has_level_files ? file_of(level) : "", out);
  }
  out << "\n  ]\n}\n";
}

}  // namespace

Catalogue::Catalogue(LdtkDesign design) : design_(std::move(design)) {
  const auto take = [&](std::size_t parts) {
    return std::exchange(next_uid_, next_uid_ + 1 + static_cast<int>(parts));
  };
  next_uid_ = designed_tileset;
  take(design_.level_fields.size());
  for (const LdtkDesign::Enum& each : design_.enums) {
    enum_uids_[each.name] = take(0);
    for (const auto& choice : each.choices) icons_[{each.name, choice.name}] = choice.icon;
  }
  for (const LdtkDesign::Kind& kind : design_.kinds) {
    uids_[&kind] = take(kind.fields.size());
    kinds_[kind.name] = &kind;
  }
  for (const LdtkDesign::Layer& layer : design_.layers) {
    uids_[&layer] = take(0);
    for (const LdtkDesign::Value& value : layer.values) take(value.rules.size());
  }
  for (const Level& level : design_.levels) {
    uids_[&level] = take(0);
    for (std::size_t layer = 0; layer < level.contents.size(); ++layer) {
      for (const LdtkDesign::Entity& entity : level.contents[layer].entities) {
        if (!homes_.try_emplace(entity.key, &level, &design_.layers[layer]).second) {
          throw Error(fmt::format(R"(two entities have the key "{}")", entity.key));
        }
      }
    }
  }
}

LdtkDesign::Tile Catalogue::icon_of(const std::string& choices, const std::string& choice) const {
  return icons_.at({choices, choice});
}

/// A UUID of version 8, which is the one for those that are not random and tell no time.
std::string Catalogue::iid(std::string_view sort, std::string_view name) const {
  const std::uint64_t salt = hash_bytes(sort, hash_bytes(design_.seed));
  const std::uint64_t high = hash_bytes(name, salt);
  const std::uint64_t low = hash_bytes(name, ~salt);
  return fmt::format("{:08x}-{:04x}-8{:03x}-8{:03x}-{:012x}", high >> 32, high >> 16 & 0xffff,
                     high & 0xfff, low >> 52, low & 0xffff'ffff'ffff);
}

std::string Catalogue::layer_iid(const Level& level, const LdtkDesign::Layer& layer) const {
  return iid("layer", level.name + "/" + layer.name);
}

std::string Catalogue::reference_to(const std::string& key) const {
  const auto [level, layer] = homes_.at(key);
  return fmt::format(R"({{"entityIid":"{}","layerIid":"{}","levelIid":"{}","worldIid":"{}"}})",
                     iid("entity", key), layer_iid(*level, *layer), iid("level", level->name),
                     iid("world"));
}

std::string Catalogue::rectangle_of(LdtkDesign::Tile tile) const {
  if (tile == 0) return "null";
  return fmt::format(R"({{"tilesetUid":{0},"x":{1},"y":{2},"w":{3},"h":{3}}})", designed_tileset,
                     (tile - 1) % columns() * design_.grid, (tile - 1) / columns() * design_.grid,
                     design_.grid);
}

std::string ldtk_identifier(std::string_view name) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  std::string id = name.empty() || is_digit(name.front()) ? "_" : "";
  for (const char c : name) {
    if (is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z')) {
      id += c;
    } else if (!id.ends_with('_')) {
      id += '_';
    }
  }
  return id;
}

std::vector<LdtkFile> ldtk_files(LdtkDesign design) {
  const auto catalogue = std::make_shared<const Catalogue>(std::move(design));
  const bool has_level_files = needs_level_files(*catalogue);
  std::vector<LdtkFile> files{{catalogue->design().name + ".ldtk", [=](std::ostream& out) {
                                 write_project(*catalogue, has_level_files, out);
                               }}};
  if (!has_level_files) return files;
  for (const Level& level : catalogue->design().levels) {
    files.push_back({file_of(level), [catalogue, &level](std::ostream& out) {
                       write_level(*catalogue, level, "", out);
                       out << "\n";
                     }});
  }
  return files;
}

}  // namespace wendgate::tilemap
