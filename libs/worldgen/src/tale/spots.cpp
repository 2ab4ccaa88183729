#include "tale/spots.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "population/district.hpp"
#include "population/floor_plan.hpp"
#include "wendgate/core/bearing.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::worldgen {
namespace {

using Kind = plot::Locale::Kind;
using Role = content::Landmark::Role;

constexpr int wilds_reach = 3;

int field_level(const plot::Region& region) { return std::max(region.level - 2, 1); }

}  // namespace

Spots::Spots(const world::World& world, const content::Pack& pack, const Outline& outline,
             std::span<const int> zones, plot::Gazetteer& gazetteer, Random random)
    : world_(&world),
      pack_(&pack),
      overworld_(outline.overworld ? &*outline.overworld : nullptr),
      gazetteer_(&gazetteer),
      random_(random) {
  for (const Town& town : outline.towns) {
    add_town(town, static_cast<int>(std::ranges::find(zones, town.zone) - zones.begin()));
  }
  for (int region = 0; region < std::ssize(zones); ++region) {
    if (overworld_ != nullptr) {
      add_sites(zones[region], region);
      add_wilds(zones[region], region);
    }
    add_floors(outline.dungeons[zones[region]], region);
  }
}

void Spots::add(plot::Locale locale, Pool pool) {
  pool.is_filled = !pool.cells.empty();
  random_.shuffle(pool.cells);
  gazetteer_->locales.push_back(std::move(locale));
  pools_.push_back(std::move(pool));
}

void Spots::add_town(const Town& town, int region) {
  const plot::Region& land = gazetteer_->regions[region];
  const std::string& name = (*world_)[town.label].title;
  plot::Locale locale{.kind = Kind::town,
                      .id = town.is_lost ? "lost_town" : "town",
                      .title = name,
                      .where = "in " + name,
                      .region = region,
                      .town = static_cast<int>(pools_.size()),
                      .underground = town.is_lost,
                      .level = field_level(land)};
  towns_.push_back(*locale.town);
  Pool outdoors{.map = town.label.map, .cells = town.square};
  std::ranges::copy(town.outskirts, std::back_inserter(outdoors.cells));
  add(locale, outdoors);
  locale.kind = Kind::building;
  for (const Building& building : town.buildings) {
    locale.id = building.kind;
    locale.title = (*world_)[building.label].title;
    locale.where = fmt::format("at {} in {}", locale.title, name);
    add(locale, {.map = town.label.map, .cells = building.floor});
  }
}

std::string Spots::part_of_region(Point cell, int zone, int region) const {
  constexpr int heart = 7;
  const Point out = cell - overworld_->island.zones.centres[zone];
  const std::string& title = gazetteer_->regions[region].title;
  if (squared_length(out) < heart * heart) return "in the heart of " + title;
  return fmt::format("in the {} of {}", bearing_of(out), title);
}

void Spots::add_sites(int zone, int region) {
  const plot::Region& land = gazetteer_->regions[region];
  for (const Site& site : overworld_->sites.sites) {
    const bool is_entrance = site.is(Role::entrance);
    if (site.zone != zone || (!is_entrance && !site.is(Role::sight))) continue;
    const std::string title =
        is_entrance ? "the entrance to " + land.dungeon : with_the(site.landmark->title);
    add({.kind = is_entrance ? Kind::entrance : Kind::landmark,
         .id = site.landmark->id,
         .title = title,
         .where = fmt::format("at {} {}", title, part_of_region(site.area.centre(), zone, region)),
         .region = region,
         .level = field_level(land)},
        {.map = Overworld::map, .area = site.area});
  }
}

bool Spots::is_open(Point cell, mapgen::Owner owner) const {
  return overworld_->joined.value_or(cell, 0) != 0 &&
         overworld_->island.zones.owners[cell] == owner &&
         is_free(*pack_, world_->maps[Overworld::map], cell);
}

/// Clearings away from every site, each in another part of the zone.
void Spots::add_wilds(int zone, int region) {
  constexpr int wanted = 3;
  constexpr int most_tries = 60;
  constexpr int farthest = 28;
  const plot::Region& land = gazetteer_->regions[region];
  const Rect range = Rect::of(overworld_->island.zones.centres[zone]).grown(farthest);
  const auto is_clear = [&](Point cell) {
    return is_open(cell, mapgen::owner_of(zone)) && overworld_->sites.claims[cell] == Claim::none;
  };
  std::vector<std::string> parts;
  for (int tries = 0; tries < most_tries && parts.size() < wanted; ++tries) {
    const Point cell = random_.in(range);
    const auto is_sheltered = [&](int town) {
      return pools_[town].map == Overworld::map && !pools_[town].cells.empty() &&
             is_nearer(cell, pools_[town].cells.front(), 2 * peace);
    };
    if (!all_cells(Rect::of(cell).grown(1), is_clear) ||
        std::ranges::any_of(towns_, is_sheltered)) {
      continue;
    }
    const std::string where = part_of_region(cell, zone, region);
    if (std::ranges::count(parts, where) > 0) continue;
    parts.push_back(where);
    add({.kind = Kind::wilds,
         .id = overworld_->island.biome_of(zone).id,
         .title = where.substr(where.find(' ') + 1),
         .where = where,
         .region = region,
         .level = field_level(land)},
        {.map = Overworld::map, .area = Rect::of(cell).grown(1)});
  }
}

void Spots::add_floors(const Dungeon& dungeon, int region) {
  const plot::Region& land = gazetteer_->regions[region];
  const auto floors = static_cast<int>(dungeon.layout.floors.size());
  for (int floor = 0; floor < floors; ++floor) {
    const std::string title =
        floors == 1 ? land.dungeon : fmt::format("floor {} of {}", floor + 1, land.dungeon);
    add({.kind = Kind::floor,
         .id = pack_->themes[dungeon.theme].id,
         .title = title,
         .where = (floors == 1 ? "in " : "on ") + title,
         .region = region,
         .underground = true,
         .level = std::max(land.level - (floor + 1 < floors ? 2 : 1), 1)},
        {.map = dungeon.entrance.map + floor, .dungeon = &dungeon});
  }
}

/// The site's own cells are taken first, and then those round it.
void Spots::fill_outdoors(Pool& pool) {
  const mapgen::Owner owner = overworld_->island.zones.owners[pool.area.centre()];
  for_each_cell(pool.area.grown(wilds_reach), [&](Point cell) {
    if (is_open(cell, owner)) pool.cells.push_back(cell);
  });
  random_.shuffle(pool.cells);
  std::ranges::stable_partition(pool.cells, [&](Point cell) { return !pool.area.contains(cell); });
}

/// Each room in turn gives a cell, so that things are spread over the floor.
void Spots::fill_floor(Pool& pool) {
  constexpr int most_in_a_room = 12;
  const Dungeon& dungeon = *pool.dungeon;
  const FloorPlan plan(*world_, *pack_, dungeon, pool.map - dungeon.entrance.map);
  std::vector<int> sections(plan.sections().most + 1 - plan.sections().least);
  std::iota(sections.begin(), sections.end(), plan.sections().least);
  std::erase(sections, dungeon.layout.level.exit);
  random_.shuffle(sections);
  std::vector<std::pair<int, Point>> ranked;
  for (const int section : sections) {
    const auto is_spare = [&](Point cell) { return plan.is_spare(cell, section); };
    std::vector<Point> cells(plan.cells_of(section).begin(), plan.cells_of(section).end());
    random_.shuffle(cells);
    int turn = section == dungeon.layout.level.entrance ? 1 : 0;
    for (int kept = 0; const Point cell : cells) {
      if (!is_spare(cell)) continue;
      ranked.emplace_back(is_roomy(cell, is_spare) ? turn++ : most_in_a_room + kept, cell);
      if (++kept == most_in_a_room) break;
    }
  }
  std::ranges::stable_sort(ranked, std::greater{}, &std::pair<int, Point>::first);
  pool.cells.reserve(ranked.size());
  for (const auto& [rank, cell] : ranked) pool.cells.push_back(cell);
}

Spots::Pool& Spots::pool_of(int locale) {
  Pool& pool = pools_[locale];
  if (!std::exchange(pool.is_filled, true)) {
    if (pool.dungeon != nullptr) {
      fill_floor(pool);
    } else if (!pool.area.empty()) {
      fill_outdoors(pool);
    }
  }
  return pool;
}

Position Spots::take(int locale) {
  Pool& pool = pool_of(locale);
  const std::vector<Object>& objects = world_->maps[pool.map].objects;
  while (!pool.cells.empty()) {
    const Point cell = pool.cells.back();
    pool.cells.pop_back();
    const auto covers = [&](const Object& object) {
      return object.area.contains(cell) && object.type != ObjectType::label;
    };
    if (std::ranges::none_of(objects, covers)) return {pool.map, cell};
  }
  const std::optional<int> town = gazetteer_->locales[locale].town;
  if (town && *town != locale) return take(*town);
  throw Misfit(fmt::format("{} has no room for a quest", gazetteer_->locales[locale].title));
}

Position Spots::beside_start(const Outline& outline) const {
  const Position start = outline.start;
  const world::Map& map = world_->maps[start.map];
  std::vector<Point> cells;
  if (overworld_ == nullptr) {
    const Dungeon& dungeon = outline.dungeons.front();
    const FloorPlan plan(*world_, *pack_, dungeon, 0);
    std::ranges::copy(plan.cells_of(dungeon.layout.level.entrance), std::back_inserter(cells));
  } else {
    for_each_cell(Rect::of(start.cell).grown(3), [&](Point cell) {
      if (is_open(cell, overworld_->island.zones.owners[start.cell])) cells.push_back(cell);
    });
  }
  for (const Object& object : map.objects) {
    if (object.type != ObjectType::label) std::erase(cells, object.area.corner());
  }
  if (cells.empty()) throw Misfit("the guide has no room");
  return {start.map, std::ranges::min(cells, {}, [&](Point cell) {
            return std::tuple(std::abs(steps_between(cell, start.cell) - 2),
                              map.cover[cell] != content::nothing, std::abs(cell.y - start.cell.y));
          })};
}

Position Spots::take_near(int locale, Position at) {
  std::vector<Point>& cells = pool_of(locale).cells;
  const std::vector<Point> order = cells;
  std::ranges::stable_sort(cells, std::greater{},
                           [&](Point cell) { return squared_length(cell - at.cell); });
  const Position taken = take(locale);
  cells = order;
  std::erase(cells, taken.cell);
  return taken;
}

}  // namespace wendgate::worldgen
