#include <algorithm>
#include <utility>

#include "pack_parts.hpp"

namespace wendgate::content {
namespace {

void add_terrain(const Field& place, Terrain terrain, Pack& pack) {
  terrain.id = folded(terrain.id);
  if (std::ranges::find(pack.terrain, terrain.id, &Terrain::id) != pack.terrain.end()) {
    place.refuse("\"" + terrain.id + "\" is declared twice");
  }
  pack.terrain.push_back(std::move(terrain));
}

}  // namespace

void read_terrain(const Field& file, Pack& pack) {
  file.allow_keys({"open", "solid", "bridges", "needs", "roles"});
  pack.terrain.emplace_back();
  const auto add_list = [&](std::string_view key, std::optional<bool> solid) {
    for (const Field& id : file[key].items()) add_terrain(id, {id.text(), solid, {}}, pack);
  };
  add_list("open", std::nullopt);
  add_list("solid", true);
  add_list("bridges", false);
  for (const Field& entry : file["needs"].entries()) {
    const std::string text = entry.text();
    const auto parse = [&] { return logic::Condition::parse(text, pack.names); };
    add_terrain(entry, {entry.key(), std::nullopt, within(entry.place(), parse)}, pack);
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
  return static_cast<TerrainId>(name.entry_of(pack.terrain, "terrain"));
}

TerrainChoice terrain_choice(const Field& names, const Pack& pack) {
  const std::vector<int> indices = names.entries_of(pack.terrain, "terrain");
  return {indices.begin(), indices.end()};
}

Surface read_surface(const Field& table, const Pack& pack) {
  Surface surface;
  if (const auto ground = table.find("ground")) surface.ground = terrain_named(*ground, pack);
  if (const auto cover = table.find("cover")) surface.cover = terrain_named(*cover, pack);
  return surface;
}

}  // namespace wendgate::content
