#include "tiling/paint_plan.hpp"

#include <algorithm>

#include "tiling/ground_plan.hpp"

namespace wendgate::render {
namespace {

/// Tiled allows 254 colours in a set, and one stands for edges.
constexpr int most_paints = 253;

/// Gives each cell that has no value that of the nearest which has one, by steps that `may_step`.
template <class Test>
void spread(Grid<std::int16_t>& values, const Test& may_step) {
  std::vector<Point> queue;
  for_each_cell(values.bounds(), [&](Point cell) {
    if (values[cell] != PaintPlan::none) queue.push_back(cell);
  });
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Point from = queue[next];
    for (const Point side : sides) {
      const Point to = from + side;
      if (values.value_or(to, 0) != PaintPlan::none || !may_step(from, to)) continue;
      values[to] = values[from];
      queue.push_back(to);
    }
  }
}

}  // namespace

PaintPlan::PaintPlan(const Art& art, std::span<const world::Terrain> terrain, const world::Map& map)
    : art_(&art), terrain_(terrain), cells_(map.ground.size(), none), underlay_(cells_) {
  find_paints(map);
  for (int ground = 0; ground < std::ssize(art.grounds); ++ground) {
    const Ground& offered = art.grounds[ground];
    if (!offered.is_on_every_brush) continue;
    const auto found = std::ranges::find(terrain, offered.name, &world::Terrain::id);
    if (found == terrain.end()) continue;
    const auto id = static_cast<content::TerrainId>(found - terrain.begin());
    index_of({id, ground});
    if (offered.in_caves) index_of({id, *offered.in_caves});
  }
  find_underlay();
}

int PaintPlan::index_of(Entry entry) {
  const auto index = static_cast<int>(std::ranges::find(paints_, entry) - paints_.begin());
  if (index == most_paints) return none;
  if (index == std::ssize(paints_)) paints_.push_back(entry);
  return index;
}

/// Grounds of one level have no edge between them, but paints do. So the inside of a mass takes the
/// paint of its rim where their rules agree: a cave is rock all through, and the sea is all surf.
void PaintPlan::find_paints(const world::Map& map) {
  const GroundPlan plan(*art_, terrain_, map);
  std::vector<int> plain(terrain_.size(), GroundPlan::no_ground);
  const auto own_paint = [&](Point cell) {
    const content::TerrainId id = map.ground[cell];
    if (plain[id] == GroundPlan::no_ground) plain[id] = art_->ground_index(terrain_[id].id);
    const bool is_rough = art_->grounds[plain[id]].in_caves == plan.ground_at(cell);
    return static_cast<std::int16_t>(index_of({id, is_rough ? plan.ground_at(cell) : plain[id]}));
  };
  const auto is_level = [&](Point a, Point b) {
    const int other = plan.ground_at(b);
    return other == GroundPlan::no_ground ||
           art_->grounds[other].level == art_->grounds[plan.ground_at(a)].level;
  };
  for_each_cell(cells_.bounds(), [&](Point cell) {
    if (map.ground[cell] != content::nothing &&
        !std::ranges::all_of(around, [&](Point way) { return is_level(cell, cell + way); })) {
      cells_[cell] = own_paint(cell);
    }
  });
  spread(cells_, [&](Point from, Point to) {
    const world::Terrain& a = terrain_[map.ground[from]];
    const world::Terrain& b = terrain_[map.ground[to]];
    return &a == &b ||
           (a.decides() && a.solid == b.solid && a.needs == b.needs && is_level(from, to));
  });
  for_each_cell(cells_.bounds(), [&](Point cell) {
    if (map.ground[cell] != content::nothing && cells_[cell] == none) {
      cells_[cell] = own_paint(cell);
    }
  });
}

/// Under open ground lies the lowest that touches it, as its edge is drawn over that one.
void PaintPlan::find_underlay() {
  const auto is_open = [&](int paint) {
    return paint != none && !terrain_[paints_[paint].terrain].decides();
  };
  for_each_cell(cells_.bounds(), [&](Point cell) {
    std::int16_t lowest = cells_[cell];
    if (!is_open(lowest)) return;
    for (const Point way : around) {
      const std::int16_t other = cells_.value_or(cell + way, none);
      if (is_open(other) && level_of(other) < level_of(lowest)) lowest = other;
    }
    underlay_[cell] = lowest;
  });
  spread(underlay_, [](Point, Point) { return true; });
}

/// No edge is drawn against an empty cell, or at the end of the map.
Links PaintPlan::links_at(Point cell) const {
  unsigned links = 0;
  for (std::size_t way = 0; way < around.size(); ++way) {
    const int other = cells_.value_or(cell + around[way], none);
    if (other == none || other == cells_[cell]) links |= 1U << way;
  }
  return tidied(links);
}

}  // namespace wendgate::render
