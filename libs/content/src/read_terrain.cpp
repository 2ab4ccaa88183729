#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "pack_parts.hpp"

namespace wendgate::content {
namespace {

/// Terrain with the place that declares it.
using Declared = std::vector<std::pair<Terrain, Field>>;

/// A later pack's terrain takes the place of an earlier one's, whichever list each is in.
void declare(const Field& place, Terrain terrain, Declared& all) {
  terrain.id = folded(terrain.id);
  const auto old =
      std::ranges::find_if(all, [&](const auto& other) { return other.first.id == terrain.id; });
  if (terrain.id.empty()) {
    place.report("terrain needs a name");
  } else if (old == all.end()) {
    all.emplace_back(std::move(terrain), place);
  } else if (old->second.layer() == place.layer()) {
    place.report("\"" + terrain.id + "\" is declared twice");
  } else if (old->second.layer() < place.layer()) {
    *old = {std::move(terrain), place};
  }
}

bool has(const std::vector<std::string>& names, const std::string& name) {
  return std::ranges::find(names, name) != names.end();
}

/// In an audit, reports terrain that is drawn only as cover but used as ground, or the reverse.
void check_use(const Field& name, const Pack& pack) {
  static const std::vector<std::string> covers{
      "cover", "trees", "hill_trees", "rocks",      "plants",           "water_plants",      "lamp",
      "boat",  "goods", "fixtures",   "gate_tower", "bridge_east_west", "bridge_north_south"};
  if (name.audit() == nullptr) return;
  const std::string id = folded(name.text());
  const bool is_sprite = has(pack.sprites, id);
  if (is_sprite == has(name.audit()->grounds, id) || is_sprite == has(covers, folded(name.key()))) {
    return;
  }
  name.report(fmt::format(R"("{0}" is used as {1} here, but the art has no "{2} {0}")", id,
                          is_sprite ? "ground" : "cover", is_sprite ? "ground" : "sprite"));
}

}  // namespace

void read_terrain(const Field& file, Pack& pack) {
  file.allow_keys({"open", "solid", "bridges", "needs", "roles"});
  Declared all;
  const auto add_list = [&](std::string_view key, std::optional<bool> solid) {
    for (const Field& id : file[key].items()) declare(id, {id.text(), solid, {}}, all);
  };
  add_list("open", std::nullopt);
  add_list("solid", true);
  add_list("bridges", false);
  for (const Field& entry : file["needs"].entries()) {
    const std::string text = entry.text();
    const auto parse = [&] { return logic::Condition::parse(text, pack.names); };
    declare(entry, {entry.key(), std::nullopt, within(entry.place(), parse)}, all);
  }
  pack.terrain.emplace_back();
  for (auto& [terrain, place] : all) {
    if (const Audit* audit = place.audit();
        audit != nullptr && !has(pack.sprites, terrain.id) && !has(audit->grounds, terrain.id)) {
      place.report(
          fmt::format(R"("{0}" has no art; draw "sprite {0}" or "ground {0}")", terrain.id));
    }
    pack.terrain.push_back(std::move(terrain));
  }

  const Field roles = file["roles"];
  roles.allow_keys({"deep_sea", "surf", "bridge_east_west", "bridge_north_south", "gate_tower"});
  pack.roles.deep_sea = terrain_named(roles["deep_sea"], pack);
  pack.roles.surf = terrain_named(roles["surf"], pack);
  pack.roles.bridge_east_west = terrain_named(roles["bridge_east_west"], pack);
  pack.roles.bridge_north_south = terrain_named(roles["bridge_north_south"], pack);
  pack.roles.gate_tower = terrain_named(roles["gate_tower"], pack);
}

TerrainId terrain_named(const Field& name, const Pack& pack) {
  const auto id = static_cast<TerrainId>(name.entry_of(pack.terrain, "terrain"));
  if (id != nothing) check_use(name, pack);
  return id;
}

TerrainChoice terrain_choice(const Field& names, const Pack& pack) {
  const std::vector<int> indices = names.entries_of(pack.terrain, "terrain");
  if (names.audit() != nullptr) {
    for (const Field& name : names.items()) check_use(name, pack);
  }
  return {indices.begin(), indices.end()};
}

Surface read_surface(const Field& table, const Pack& pack) {
  Surface surface;
  if (const auto ground = table.find("ground")) surface.ground = terrain_named(*ground, pack);
  if (const auto cover = table.find("cover")) surface.cover = terrain_named(*cover, pack);
  return surface;
}

}  // namespace wendgate::content
