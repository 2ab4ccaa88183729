#include <algorithm>

#include <fmt/core.h>

#include "pack_parts.hpp"
#include "wendgate/content/towns.hpp"

namespace wendgate::content {
namespace {

constexpr Range street_reach{-40, 40};

Street read_street(const Field& table) {
  table.allow_keys({"width", "through"});
  Street street{.width = table.find("width") ? table["width"].number({1, 3}) : 1};
  for (const Field& pair : table["through"].items()) {
    const std::vector<Field> numbers = pair.items();
    if (numbers.size() != 2) pair.refuse("a point is two numbers, [x, y]");
    const Point bend{numbers[0].number(street_reach), numbers[1].number(street_reach)};
    if (!street.bends.empty() &&
        (bend.x == street.bends.back().x) == (bend.y == street.bends.back().y)) {
      pair.refuse("each point lies due north, south, east or west of the one before");
    }
    street.bends.push_back(bend);
  }
  if (street.bends.size() < 2) table["through"].refuse("a street needs two points or more");
  return street;
}

TownPlan read_plan(const Field& table) {
  table.allow_keys({"waterside", "streets"});
  TownPlan plan{.id = folded(table.key()), .waterside = table.flag("waterside")};
  std::ranges::transform(table["streets"].items(), std::back_inserter(plan.streets), read_street);
  return plan;
}

TerrainId open_terrain(const Field& name, const Pack& pack) {
  const TerrainId id = terrain_named(name, pack);
  if (!pack.terrain[id].is_free()) name.refuse("this must be open terrain, since it is walked on");
  return id;
}

Cavern read_cavern(const Field& table, const Pack& pack) {
  table.allow_keys({"rock", "floor", "patch", "road", "lake", "shallows"});
  return {.rock = terrain_named(table["rock"], pack),
          .floor = open_terrain(table["floor"], pack),
          .patch = open_terrain(table["patch"], pack),
          .road = open_terrain(table["road"], pack),
          .lake = terrain_named(table["lake"], pack),
          .shallows = open_terrain(table["shallows"], pack)};
}

/// For terrain that may be either ground or cover.
TerrainChoice any_terrain(const Field& names, const Pack& pack) {
  const std::vector<int> indices = names.entries_of(pack.terrain, "terrain");
  return {indices.begin(), indices.end()};
}

TownStyle::Swap read_swap(const Field& entry, const Pack& pack) {
  const auto drawn = std::ranges::find(pack.terrain, folded(entry.key()), &Terrain::id);
  if (drawn == pack.terrain.end()) {
    entry.refuse(unknown_name("terrain", entry.key(), ids_of(pack.terrain)));
  }
  return {static_cast<TerrainId>(drawn - pack.terrain.begin()), any_terrain(entry, pack)};
}

void read_names(const Field& table, TownStyle& style) {
  table.allow_keys({premises_names.begin() + 1, premises_names.end()});
  for (std::size_t kind = 0; kind < premises_names.size(); ++kind) {
    if (const auto names = table.find(premises_names[kind])) style.names[kind] = names->texts();
  }
}

TownStyle read_style(const Field& table, const Field& file, const Pack& pack) {
  table.allow_keys(
      {"street", "pier", "lamp", "boat", "trees", "plants", "goods", "swap", "names", "cavern"});
  TownStyle style{.id = folded(table.key()),
                  .street = open_terrain(table["street"], pack),
                  .pier = open_terrain(table["pier"], pack),
                  .lamp = terrain_named(table["lamp"], pack),
                  .boat = terrain_named(table["boat"], pack),
                  .trees = terrain_choice(table["trees"], pack),
                  .plants = terrain_choice(table["plants"], pack),
                  .goods = terrain_choice(table["goods"], pack),
                  .fixtures = terrain_choice(file["fixtures"], pack)};
  if (const auto swaps = table.find("swap")) {
    for (const Field& entry : swaps->entries()) style.swaps.push_back(read_swap(entry, pack));
  }
  read_names(file["names"], style);
  if (const auto names = table.find("names")) read_names(*names, style);
  if (const auto cavern = table.find("cavern")) style.cavern = read_cavern(*cavern, pack);
  return style;
}

}  // namespace

TownBook read_towns(const Field& file, const Field& biomes, const Pack& pack) {
  file.allow_keys({"fixtures", "names", "plans", "styles"});
  TownBook book;
  for (const Field& table : file["plans"].entries()) {
    add_entry(table, book.plans, [&] { return read_plan(table); });
  }
  if (std::ranges::all_of(book.plans, &TownPlan::waterside)) {
    file["plans"].refuse("towns need a plan that is not waterside");
  }
  for (const Field& table : file["styles"].entries()) {
    add_entry(table, book.styles, [&] { return read_style(table, file, pack); });
  }
  const auto plain = std::ranges::find(book.styles, "village", &TownStyle::id);
  if (plain == book.styles.end()) {
    file["styles"].refuse(R"(there must be a "village", for the biomes that name no town)");
  }
  for (const Field& biome : biomes.entries()) {
    int& style = book.style_of.emplace_back(static_cast<int>(plain - book.styles.begin()));
    biome.attempt([&] {
      if (const auto name = biome.find("town")) style = name->entry_of(book.styles, "style");
    });
  }
  return book;
}

}  // namespace wendgate::content
