#include "ldtk/palette.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "tiled/doubts.hpp"
#include "tiled/properties.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::formats {
namespace {

using Meaning = Glossary::Meaning;
using tilemap::Gid;
using tilemap::LdtkProject;

constexpr std::array<std::string_view, 3> deciding_names{"solid", "collides", "needs"};

/// Only whole names that mean the same in any game.
std::optional<Meaning> meaning_by_name(const std::string& name) {
  constexpr std::array<std::string_view, 6> open{"floor",    "floors",   "open",
                                                 "walkable", "passable", "path"};
  constexpr std::string_view prefix = "needs_";
  const std::string word = folded(name);
  if (sounds_solid(word)) return Meaning{"solid"};
  if (std::ranges::count(open, word) > 0) return Meaning{"open"};
  if (word == "bridge" || word == "bridges") return Meaning{"bridge"};
  if (word.starts_with(prefix) && word != prefix) {
    return Meaning{"needs", trimmed(name).substr(prefix.size())};
  }
  return std::nullopt;
}

tilemap::Properties properties_for(const Meaning& meaning) {
  if (meaning.word == "joined") throw Error(R"(only a linear layout can be "joined")");
  PropertyWriter properties;
  if (meaning.word == "solid" || meaning.word == "bridge") {
    properties.flag("solid", meaning.word == "solid");
  }
  return properties.text("needs", meaning.rest).take();
}

/// From the most exact to the least.
std::vector<std::string> spellings_of(const std::string& layer, std::uint32_t number,
                                      const LdtkProject::Value& value) {
  return {value.name.empty() ? "" : fmt::format("{}.{}", layer, value.name),
          fmt::format("{}.{}", layer, number), value.name, std::to_string(number), value.group};
}

/// A JSON object, or one setting a line.
tilemap::Properties parse_custom_data(const std::string& text) {
  tilemap::Properties properties;
  if (!trimmed(text).starts_with('{')) {
    for (const std::string& line : split(text, '\n')) {
      for (const std::string& part : split(line, ';')) {
        if (!part.empty()) properties.push_back(parse_setting(part));
      }
    }
    return properties;
  }
  const JsonValue json = JsonValue::parse(text);
  for (const JsonValue& member : json.members()) {
    tilemap::Property& property = properties.emplace_back(tilemap::plain_property(member));
    property.name = member.key();
  }
  return properties;
}

}  // namespace

Palette::Palette(const LdtkProject& project, Glossary& glossary, const TerrainNames* terrain)
    : project_(&project), glossary_(&glossary), terrain_(terrain) {
  intern({});
  intern(properties_for({"solid"}));
  for (const auto& [layer, values] : project.values) {
    for (const auto& [number, value] : values) glossary.value(spellings_of(layer, number, value));
  }
  for (const auto& tileset : project.tile_notes) {
    for (const auto& tile : tileset.second) glossary.value(tile.second.tags);
  }
}

Gid Palette::intern(const tilemap::Properties& properties) {
  tilemap::Properties deciding;
  std::string key;
  for (const std::string_view name : deciding_names) {
    const tilemap::Property* property = PropertyReader(properties).find(name);
    if (!property || property->value.empty()) continue;
    if (name == "needs" && property->type == tilemap::Property::Type::flag) {
      throw Error(R"(say what is needed, as in "needs: boat")");
    }
    deciding.push_back(*property);
    key += fmt::format("{}={};", name, property->value);
  }
  const auto [entry, is_new] = gids_.try_emplace(key, tileset_.count + 1);
  if (is_new) tileset_.tiles[tileset_.count++].properties = std::move(deciding);
  return entry->second;
}

Gid Palette::of_terrain(world::TerrainId id) {
  const auto [entry, is_new] = gids_.try_emplace(std::to_string(id), tileset_.count + 1);
  if (is_new) tileset_.tiles[tileset_.count++].properties = terrain_->properties_of(id);
  return entry->second;
}

Gid Palette::of_value(const std::string& layer, std::uint32_t number, bool is_collision) {
  LdtkProject::Value value;
  if (const auto values = project_->values.find(layer);
      values != project_->values.end() && values->second.contains(number)) {
    value = values->second.at(number);
  }
  const Meaning* given = glossary_->value(spellings_of(layer, number, value));
  if (const world::TerrainId id = terrain_ ? terrain_->of_value(value) : 0; id != 0 && !given) {
    return of_terrain(id);
  }
  std::optional<Meaning> meaning = given ? *given : meaning_by_name(value.name);
  if (!meaning) meaning = meaning_by_name(value.group);
  if (!meaning && is_collision) return solid;
  if (!meaning) {
    unknown_values_.insert(
        fmt::format("{}.{}", layer, value.name.empty() ? std::to_string(number) : value.name));
  }
  return !meaning || meaning->word == "ignore" ? 0 : intern(properties_for(*meaning));
}

tilemap::Properties Palette::read_tile(const LdtkProject::TileNotes& notes) {
  tilemap::Properties properties =
      within("its custom data", [&] { return parse_custom_data(notes.custom_data); });
  glossary_->translate(properties);
  for (const tilemap::Property& property : properties) {
    if (std::ranges::count(deciding_names, folded(property.name)) == 0) unread_.push_back(property);
  }
  for (const std::string& tag : notes.tags) {
    const Meaning* given = glossary_->value({&tag, 1});
    const std::optional<Meaning> meaning = given ? *given : meaning_by_name(tag);
    if (!meaning) unknown_tags_.insert(tag);
    for (tilemap::Property& property : properties_for(meaning.value_or(Meaning{}))) {
      add_property(properties, std::move(property));
    }
  }
  return properties;
}

Gid Palette::of_tile(int tileset, int tile) {
  const auto all = project_->tile_notes.find(tileset);
  if (all == project_->tile_notes.end() || !all->second.contains(tile)) return plain;
  const auto [entry, is_new] = tiles_.try_emplace({tileset, tile});
  if (is_new) {
    entry->second = within(fmt::format("tile {}", tile),
                           [&] { return intern(read_tile(all->second.at(tile))); });
  }
  return entry->second;
}

void Palette::check_all_known() const {
  if (unknown_values_.empty()) return;
  throw Error(fmt::format(
      R"(the names of these IntGrid values do not say whether they block: {0}. Say so for each, as in )"
      R"(--value {1}=solid, or =open, "=needs boat" or =ignore; or pass --layer NAME=collision or NAME=ignore)",
      quoted_list(unknown_values_), *unknown_values_.begin()));
}

}  // namespace wendgate::formats
