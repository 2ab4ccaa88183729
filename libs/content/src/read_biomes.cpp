#include "pack_parts.hpp"

namespace wendgate::content {
namespace {

Biome read_biome(const Field& table, const Pack& pack) {
  table.allow_keys({"gentle",     "warmth", "colour",     "ground",       "patch", "wood_floor",
                    "hill",       "crag",   "shore",      "water",        "road",  "trees",
                    "hill_trees", "rocks",  "plants",     "water_plants", "woods", "hills",
                    "ponds",      "themes", "adjectives", "nouns",        "town"});
  const auto terrain = [&](std::string_view key) { return terrain_named(table[key], pack); };
  const auto choice = [&](std::string_view key) { return terrain_choice(table[key], pack); };
  return {.id = folded(table.key()),
          .gentle = table.flag("gentle"),
          .warmth = table.find("warmth") ? table["warmth"].number({-3, 3}) : 0,
          .colour = static_cast<std::uint32_t>(table["colour"].number({0, 0xffffff})),
          .ground = terrain("ground"),
          .patch = terrain("patch"),
          .wood_floor = terrain("wood_floor"),
          .hill = terrain("hill"),
          .crag = terrain("crag"),
          .shore = terrain("shore"),
          .water = terrain("water"),
          .road = terrain("road"),
          .trees = choice("trees"),
          .hill_trees = choice("hill_trees"),
          .rocks = choice("rocks"),
          .plants = choice("plants"),
          .water_plants = table.find("water_plants") ? choice("water_plants") : TerrainChoice{},
          .woods = table["woods"].number(percentage),
          .hills = table["hills"].number(percentage),
          .ponds = table["ponds"].number(percentage),
          .themes = table["themes"].entries_of(pack.themes, "theme"),
          .adjectives = table["adjectives"].texts(),
          .nouns = table["nouns"].texts()};
}

}  // namespace

void read_biomes(const Field& file, Pack& pack) {
  for (const Field& table : file.entries()) {
    add_entry(table, pack.biomes, [&] { return read_biome(table, pack); });
  }
}

std::vector<int> read_biome_list(const Field& table, const Pack& pack) {
  const std::optional<Field> names = table.find("biomes");
  return names ? names->entries_of(pack.biomes, "biome") : std::vector<int>{};
}

}  // namespace wendgate::content
