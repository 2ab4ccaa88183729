#include "dungeon_site.hpp"

#include <fmt/core.h>

namespace wendgate::worldgen {

DungeonSite::DungeonSite(world::World& world, const content::Pack& pack, const DungeonBrief& brief,
                         const DungeonLayout& layout, const Random& random)
    : world_(&world),
      layout_(&layout),
      number_(brief.number),
      theme_(brief.theme),
      first_map_(brief.maps ? brief.maps->least : static_cast<int>(world.maps.size())) {
  const auto floors = static_cast<int>(layout.floors.size());
  if (!brief.maps) world.maps.resize(first_map_ + floors);
  interiors_.reserve(floors);
  for (int floor = 0; floor < floors; ++floor) {
    world::Map& map = world.maps[first_map_ + floor];
    map.id = fmt::format("dungeon{}-floor{}", brief.number, floor + 1);
    map.title = floors == 1 ? brief.title : fmt::format("{}, floor {}", brief.title, floor + 1);
    map.zones = Grid<world::ZoneMark>(layout.floors[floor].cells.size(), brief.zone);
    interiors_.emplace_back(pack, pack.themes[brief.theme], layout.floors[floor], map,
                            random.stream("interior", floor));
  }
}

DungeonSite::Doorway DungeonSite::doorway(int gate, int from) const {
  const mapgen::Door door = layout_->doors[gate].value_or(mapgen::Door{});
  return {{map_of(from), door.at},
          layout_->sections[from].chamber == door.a ? door.way : opposite(door.way)};
}

std::string DungeonSite::next_name(std::string_view kind) {
  return fmt::format("{}_{}_{}", kind, number_, ++counts_[std::string(kind)]);
}

logic::NameId DungeonSite::own_count(std::string_view kind) const {
  return world_->names.intern(fmt::format("{}_{}", kind, number_));
}

Position DungeonSite::place_for(Cargo cargo, int section, Interior::Spot spot) {
  if (const auto slot = slots_.find(cargo); slot != slots_.end()) return slot->second;
  const auto reserve = [&](Interior::Spot kind) {
    return interior_of(section).reserve(layout_->chamber_of(section), kind);
  };
  std::optional<Point> cell = reserve(spot);
  if (!cell) cell = reserve(Interior::Spot::middle);
  if (!cell) throw Misfit("a room is full");
  return {map_of(section), *cell};
}

std::optional<Position> DungeonSite::furniture_place(int section, std::optional<Point> near) {
  const std::optional<Point> cell =
      interior_of(section).reserve(layout_->chamber_of(section), Interior::Spot::furniture, near);
  if (!cell) return std::nullopt;
  return Position{map_of(section), *cell};
}

}  // namespace wendgate::worldgen
