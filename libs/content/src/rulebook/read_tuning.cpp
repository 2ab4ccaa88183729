#include <algorithm>

#include "rulebook/parts.hpp"

namespace wendgate::content {
namespace {

Scaling read_scaling(const Field& field) {
  Table table(field);
  const auto percent = [&](std::string_view key) { return table.number(key, {10, 500}, 100); };
  const Scaling scaling{.count = percent("count"),
                        .health = percent("health"),
                        .power = percent("power"),
                        .boss_health = percent("boss_health"),
                        .boss_power = percent("boss_power")};
  table.finish();
  return scaling;
}

}  // namespace

Tuning read_tuning(const Field& field) {
  Table table(field);
  Tuning tuning{.hero_growth = table.needed_number("hero_growth", percentage),
                .creature_growth = table.needed_number("creature_growth", percentage),
                .level_experience = table.needed_number("level_experience", {1, 100'000}),
                .hit_chance = table.needed_number("hit_chance", {1, 100}),
                .stomach = table.needed_number("stomach", {100, 100'000}),
                .resale = table.needed_number("resale", percentage),
                .defeat_toll = table.needed_number("defeat_toll", percentage),
                .defeat_vigour = table.needed_number("defeat_vigour", percentage)};
  for (std::size_t combat = 0; combat < combat_names.size(); ++combat) {
    if (const Field* scaling = table.find(combat_names[combat])) {
      tuning.scaling[combat] = read_scaling(*scaling);
    }
  }
  table.finish();
  return tuning;
}

Optics read_optics(const Field& field, const Draft& draft) {
  const Pack& pack = *draft.pack;
  Table table(field);
  const auto terrain = [&](std::string_view key) {
    std::vector<std::string> ids;
    for (const Field& name : table.items(key)) {
      ids.push_back(pack.terrain[name.entry_of(pack.terrain, "terrain")].id);
    }
    return ids;
  };
  Optics optics{.low = terrain("low"), .tall = terrain("tall")};
  for (const Field& name : table.items("doors")) {
    optics.doors.push_back(draft.drawn(name, folded(name.text())));
  }
  if (const Field* lights = table.find("lights")) {
    for (const Field& light : lights->entries()) {
      const std::string id = folded(light.key());
      if (std::ranges::count(pack.terrain, id, &Terrain::id) == 0) draft.drawn(light, id);
      optics.lights.push_back({id, light.number({1, 8})});
    }
  }
  table.finish();
  return optics;
}

}  // namespace wendgate::content
