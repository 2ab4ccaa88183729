#include "tiling/ground_plan.hpp"

#include <algorithm>
#include <limits>

namespace wendgate::render {
namespace {

constexpr int middle = 4;
constexpr int touching = 9;  // The cells of a block before its last row.

/// The cell that a bit stands for, if the last row only repeats the one before.
constexpr Point near_offset(int bit) { return block_offset(bit < touching ? bit : bit - 3); }

constexpr bool holds(Range range, int value) { return value >= range.least && value <= range.most; }

template <class Test>
Block block_where(const Test& test) {
  Block block = 0;
  for (int bit = 0; bit < block_cells; ++bit) {
    if (test(bit)) block |= 1U << bit;
  }
  return block;
}

constexpr int average_step = 16;

/// The cost of walking from each cell to one of another ground. Steps cost more in some districts
/// than in others, so that lines of equal cost wander.
Grid<int> remoteness(const Grid<std::int16_t>& grounds) {
  Grid<int> costs(grounds.size(), std::numeric_limits<int>::max() / 2);
  const auto relax = [&](Point cell, int sign) {
    const int step = average_step / 2 + luck({cell.x / 4, cell.y / 4}, 0) % (average_step * 3 / 2);
    for (const Point way : {Point{-1, 0}, Point{-1, -1}, Point{0, -1}, Point{1, -1}}) {
      const Point from = cell + way * sign;
      if (!grounds.contains(from)) continue;
      const int before = grounds[from] == grounds[cell] ? costs[from] : 0;
      costs[cell] =
          std::min(costs[cell], before + (squared_length(way) == 1 ? step : step * 7 / 5));
    }
  };
  const Point last{grounds.width() - 1, grounds.height() - 1};
  for_each_cell(grounds.bounds(), [&](Point cell) { relax(cell, 1); });
  for_each_cell(grounds.bounds(), [&](Point cell) { relax(last - cell, -1); });
  return costs;
}

}  // namespace

GroundPlan::GroundPlan(const Art& art, std::span<const world::Terrain> terrain,
                       const world::Map& map)
    : art_(&art), grounds_(map.ground.size()) {
  std::vector<int> by_terrain(terrain.size(), no_ground);
  std::ranges::transform(map.ground.cells(), grounds_.cells().begin(), [&](world::TerrainId id) {
    if (id != content::nothing && by_terrain[id] == no_ground) {
      by_terrain[id] = art.ground_index(terrain[id].id);
    }
    return static_cast<std::int16_t>(by_terrain[id]);
  });
  if (!map.outdoors) roughen_caves();
  mark_hearts();
}

int GroundPlan::ground_at(Point cell) const {
  return grounds_[{std::clamp(cell.x, 0, grounds_.width() - 1),
                   std::clamp(cell.y, 0, grounds_.height() - 1)}];
}

/// A neighbour with no ground counts as the cell's own, so that no edge is drawn against it.
GroundPlan::Neighbours GroundPlan::neighbours_of(Point cell) const {
  const int own = ground_at(cell);
  const bool tall = art_->grounds[own].is_tall();
  Neighbours near{};
  for (int bit = 0; bit < block_cells; ++bit) {
    const int ground = ground_at(cell + (tall ? block_offset(bit) : near_offset(bit)));
    near[bit] = ground == no_ground ? own : ground;
  }
  return near;
}

void GroundPlan::roughen_caves() {
  Grid<std::int16_t> result = grounds_;
  for_each_cell(bounds(), [&](Point cell) {
    const int own = grounds_[cell];
    if (own == no_ground || !art_->grounds[own].in_caves) return;
    int rounded_lead = 0;
    for (const int ground : neighbours_of(cell)) {
      // Pools are rounded too, and are outvoted by any laid floor.
      if (level_of(ground) < level_of(own)) rounded_lead += art_->grounds[ground].edge ? 1 : -8;
    }
    if (rounded_lead > 0) result[cell] = static_cast<std::int16_t>(*art_->grounds[own].in_caves);
  });
  grounds_ = std::move(result);
}

void GroundPlan::mark_hearts() {
  const auto has_heart = [&](int ground) {
    return ground != no_ground && !art_->grounds[ground].hearts.empty();
  };
  if (std::ranges::none_of(grounds_.cells(), has_heart)) return;
  const Grid<int> costs = remoteness(grounds_);
  for_each_cell(bounds(), [&](Point cell) {
    if (!has_heart(grounds_[cell])) return;
    for (const Heart& heart : art_->grounds[grounds_[cell]].hearts) {
      if (costs[cell] > heart.distance * average_step) {
        grounds_[cell] = static_cast<std::int16_t>(heart.ground);
      }
    }
  });
}

Range GroundPlan::grounds_on_level_of(int ground) const {
  const int count = static_cast<int>(art_->grounds.size());
  Range range{ground, ground};
  while (range.least > 0 && level_of(range.least - 1) == level_of(ground)) --range.least;
  while (range.most + 1 < count && level_of(range.most + 1) == level_of(ground)) ++range.most;
  return range;
}

/// Whether `grounds` lie round a cell at least as much as `rivals` do. It decides what runs on
/// under a cell of something else, and asks about that cell alone so that all its neighbours agree.
bool GroundPlan::leans_to(Point cell, Range grounds, Range rivals) const {
  int lead = 0;
  for (std::size_t way = 0; way < around.size(); ++way) {
    const int ground = ground_at(cell + around[way]);
    const int weight = way % 2 == 0 ? 3 : 1;
    if (holds(grounds, ground)) lead += weight;
    if (holds(rivals, ground)) lead -= weight;
  }
  return lead >= 0;
}

Block GroundPlan::shape_of(int ground, Point cell, const Neighbours& near) const {
  const Range level = grounds_on_level_of(ground);
  const bool rounded = art_->grounds[ground].edge.has_value();
  // The lowest level is the backdrop to the rest, and has an edge only to show its own border or
  // top.
  const bool lowest = std::ranges::min(std::span(near).first(touching)) >= level.least;
  const bool edged = holds(level, near[middle]) && (!rounded || art_->grounds[ground].is_tall());
  if (lowest && !edged) return whole_block;
  return block_where([&](int bit) {
    if (near[bit] <= level.most) return near[bit] >= level.least;
    return rounded && leans_to(cell + near_offset(bit), level, {0, level.least - 1});
  });
}

Block GroundPlan::share_of(int ground, Point cell, const Neighbours& near) const {
  const Range level = grounds_on_level_of(ground);
  const Range lower{level.least, ground - 1};
  if (std::ranges::none_of(std::span(near).first(touching),
                           [&](int other) { return holds(lower, other); })) {
    return whole_block;
  }
  if (!art_->grounds[ground].edge) return near[middle] == ground ? whole_block : 0;
  return block_where([&](int bit) {
    if (holds(level, near[bit])) return near[bit] >= ground;
    return leans_to(cell + near_offset(bit), {ground, level.most}, lower);
  });
}

Coat GroundPlan::coat(int ground, Point cell, Block shape, Block own) const {
  const Ground& art = art_->grounds[ground];
  const bool odd = (cell.x + cell.y) % 2 != 0;
  // Rounded edges come in so many shapes that two variants of each must do.
  const bool few = art.edge && (shape & own) != whole_block;
  const int variant = few ? static_cast<int>(odd) : luck(cell, 0);
  return {ground, {shape, own, odd, variant % art.variant_count()}};
}

Coat GroundPlan::plain_coat(Point cell) const {
  return coat(grounds_[cell], cell, whole_block, whole_block);
}

void GroundPlan::find_coats(Point cell, std::vector<Coat>& coats) const {
  coats.clear();
  const Neighbours near = neighbours_of(cell);
  if (std::ranges::count(near, near[middle]) == std::ssize(near)) {
    coats.push_back(plain_coat(cell));
    return;
  }
  std::array<int, touching> present{};
  std::copy_n(near.begin(), touching, present.begin());
  std::ranges::sort(present);
  for (const int ground : std::span(present.begin(), std::ranges::unique(present).begin())) {
    const Block own = share_of(ground, cell, near);
    if (own != 0) coats.push_back(coat(ground, cell, shape_of(ground, cell, near), own));
  }
}

}  // namespace wendgate::render
