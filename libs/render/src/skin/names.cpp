#include "skin/names.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::render {
namespace {

struct Group {
  std::string_view name;
  std::string_view members;
};

/// Only grounds count in these.
constexpr std::array<Group, 16> ground_groups{{
    {"grounds", "*"},
    {"grasses",
     "grass, clover, autumn_grass, forest_floor, pine_floor, leaf_litter, marsh, scrub, gloam, "
     "gloam_moss"},
    {"soils", "mud, dry_earth, ash, cinders, field"},
    {"sands", "sand, beach, shingle"},
    {"snows", "snow, frost_grass, ice"},
    {"hills", "*_hill, dune"},
    {"roads", "*_road, *cobbles, sun_bricks, boardwalk"},
    {"floors", "planks, flagstones, *_tiles, mossy_stones, cave_floor"},
    {"carpets", "*_carpet"},
    {"waters", "water, deep_sea, surf, rapids, deep_pool, shallows"},
    {"lavas", "lava, magma_pool"},
    {"pits", "pit, chasm"},
    {"crags", "*crag"},
    {"walls", "*_wall, *_rock"},
    {"cave_walls", "*_rock"},
    {"dungeon_walls",
     "stone_wall, crypt_wall, sandstone_wall, mossy_wall, ice_wall, basalt_wall, marble_wall"},
}};

/// Only sprites count in these. Each file of sprites is a group too.
constexpr std::array<Group, 7> sprite_groups{{
    {"bridges", "bridge_*"},
    {"doors", "door, door_side, *_door, *_door_side"},
    {"keys", "*_key"},
    {"stairs", "stairs_*"},
    {"creatures", "creature_*"},
    {"people", "townsfolk, trades"},
    {"items", "item_*"},
}};

std::vector<std::string> words_of(std::string_view list) {
  std::vector<std::string> words;
  while (!list.empty()) {
    const std::string_view word = list.substr(0, list.find(','));
    if (std::string name = plain_name(word); !name.empty()) words.push_back(std::move(name));
    list.remove_prefix(std::min(word.size() + 1, list.size()));
  }
  return words;
}

/// A star stands for any letters.
bool fits_wildcard(std::string_view name, std::string_view pattern) {
  const std::string_view head = pattern.substr(0, pattern.find('*'));
  const std::string_view tail = pattern.substr(pattern.rfind('*') + 1);
  if (name.size() < head.size() + tail.size() || !name.starts_with(head) || !name.ends_with(tail)) {
    return false;
  }
  name = name.substr(head.size(), name.size() - head.size() - tail.size());
  pattern = pattern.substr(head.size() + 1, pattern.size() - head.size() - tail.size() - 1);
  while (!pattern.empty()) {
    const std::string_view part = pattern.substr(0, pattern.find('*'));
    const std::size_t at = name.find(part);
    if (at == std::string_view::npos) return false;
    name.remove_prefix(at + part.size());
    pattern.remove_prefix(part.size() + 1);
  }
  return true;
}

}  // namespace

std::string plain_name(std::string_view typed) {
  std::string name = folded(typed);
  std::ranges::replace_if(name, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
  return name;
}

Names::Names(const Art& art) {
  for (const Ground& ground : art.grounds) {
    all_.insert(ground.name);
    levels_[ground.name] = ground.level;
  }
  for (const auto& [name, sprite] : art.sprites) all_.insert(name);
  for (const auto& [name, sprite] : art.sprites) {
    const std::string file = plain_name(std::filesystem::path(sprite.file).stem().string());
    groups_[all_.contains(file) ? file + "_art" : file].insert(name);
  }
  const auto add = [&](const Group& group, bool of_grounds) {
    for (const std::string& word : words_of(group.members)) {
      for (const std::string& name : find(word)) {
        if (levels_.contains(name) == of_grounds) groups_[std::string(group.name)].insert(name);
      }
    }
  };
  for (const Group& group : ground_groups) add(group, true);
  for (const Group& group : sprite_groups) add(group, false);
}

Names::Set Names::find(const std::string& word) const {
  if (all_.contains(word)) return {word};
  if (const auto group = groups_.find(word); group != groups_.end()) return group->second;
  Set found;
  if (word.find('*') == std::string::npos) return found;
  for (const std::string& name : all_) {
    if (fits_wildcard(name, word)) found.insert(found.end(), name);
  }
  return found;
}

Matches Names::match(std::string_view list) const {
  Matches matches;
  for (const std::string& word : words_of(list)) {
    const Set found = find(word);
    if (found.empty()) {
      std::vector<std::string> known(all_.begin(), all_.end());
      for (const auto& [name, members] : groups_) known.push_back(name);
      throw Error(unknown_name("name", word, known) + " `wendgate skin` lists them all");
    }
    const int breadth = all_.contains(word) ? 0 : static_cast<int>(found.size());
    for (const std::string& name : found) {
      int& least = matches.try_emplace(name, breadth).first->second;
      least = std::min(least, breadth);
    }
  }
  return matches;
}

void Names::add_groups(const std::map<std::string, Matches>& groups) {
  for (const auto& [name, members] : groups) {
    Set& group = groups_[name] = {};
    for (const auto& member : members) group.insert(member.first);
  }
}

std::optional<int> Names::level_of(std::string_view name) const {
  const auto found = levels_.find(name);
  return found == levels_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace wendgate::render
