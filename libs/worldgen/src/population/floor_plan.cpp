#include "population/floor_plan.hpp"

#include <algorithm>

namespace wendgate::worldgen {

FloorPlan::FloorPlan(const world::World& world, const content::Pack& pack, const Dungeon& dungeon,
                     int floor)
    : map_(dungeon.entrance.map + floor), marks_(world.maps[map_].ground.size(), shut) {
  const world::Map& map = world.maps[map_];
  const mapgen::Floor& dug = dungeon.layout.floors[floor];
  const std::span<const mapgen::FloorCell> kinds = dug.cells.cells();
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    if (kinds[i] != mapgen::FloorCell::room && kinds[i] != mapgen::FloorCell::corridor) continue;
    const content::Surface surface{map.ground.cells()[i], map.cover.cells()[i]};
    if (pack.terrain[deciding(pack.terrain, surface)].is_free()) marks_.cells()[i] = unreached;
  }
  for (const mapgen::Door& door : dug.doors) marks_[door.at] = shut;
  for (const Object& object : map.objects) {
    if (object.solid) marks_.fill(object.area, shut);
  }

  const auto& all = dungeon.layout.sections;
  sections_.least =
      static_cast<int>(std::ranges::find(all, floor, &DungeonLayout::Section::floor) - all.begin());
  sections_.most = sections_.least - 1;
  for (const mapgen::Chamber& chamber : dug.chambers) {
    flood(static_cast<std::int16_t>(++sections_.most), chamber);
  }
  for (int section = sections_.least; section <= sections_.most; ++section) {
    if (dungeon.routes.uses[section] != plot::RoomUse::rigged) continue;
    for (const Point cell : cells_of(section)) marks_[cell] = shut;
  }
  for (const Object& object : map.objects) {
    if (object.type != ObjectType::label) marks_.fill(object.area, shut);
  }
}

void FloorPlan::flood(std::int16_t section, const mapgen::Chamber& chamber) {
  const auto reach = [&](Point cell) {
    if (marks_[cell] != unreached) return;
    marks_[cell] = section;
    cells_.push_back(cell);
  };
  std::ranges::for_each(chamber.cells, reach);
  for (std::size_t next = starts_.back(); next < cells_.size();) {
    const Point cell = cells_[next++];
    for (const Point side : sides) reach(cell + side);
  }
  starts_.push_back(cells_.size());
}

std::span<const Point> FloorPlan::cells_of(int section) const {
  const int index = section - sections_.least;
  return std::span(cells_).subspan(starts_[index], starts_[index + 1] - starts_[index]);
}

int FloorPlan::section_nearest(Point cell) const {
  for (const Point side : sides) {
    if (marks_[cell + side] >= 0) return marks_[cell + side];
  }
  const auto nearest =
      std::ranges::min_element(cells_, {}, [&](Point p) { return squared_length(p - cell); });
  const auto index = static_cast<std::size_t>(nearest - cells_.begin());
  const auto next = std::upper_bound(starts_.begin(), starts_.end() - 1, index);
  return sections_.least + static_cast<int>(next - starts_.begin()) - 1;
}

}  // namespace wendgate::worldgen
