#include "towns/streets.hpp"

#include <algorithm>
#include <utility>

namespace wendgate::worldgen {
namespace {

using Kind = Paving::Kind;

constexpr int longest_bridge = 7;
constexpr int farthest_harbour = 15;

/// Where a street's first cell lies on one axis, for a pavement from `least` to before `end`.
int stretched(int drawn, int least, int end, int width) {
  if (drawn == 0) return (least + end) / 2 - width / 2;
  return drawn < 0 ? least + drawn + 1 : end - width + drawn - 1;
}

Point heading(Point from, Point to) {
  return {std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
}

}  // namespace

Streets::Streets(Grid<Plot>& land, TownLayout& town, std::span<const content::Street> plan,
                 bool mirrored)
    : land_(&land), town_(&town), first_steps_(land.size(), -1) {
  land.fill(town.square.area, Plot::built);
  add_step({.area = town.square.area.grown(1), .is_kept = true});
  add_harbour();
  for (const content::Street& street : plan) add_street(street, mirrored);
}

bool Streets::is_dry(Rect area) const {
  return all_cells(area, [&](Point cell) {
    return land_->value_or(cell, Plot::barred) >= Plot::free || town_->square.area.contains(cell);
  });
}

bool Streets::can_bridge(Rect from, Point way) const {
  const auto is_mainland = [&](Point p) { return land_->value_or(p, Plot::barred) >= Plot::river; };
  for (int length = 0; length <= longest_bridge; ++length) {
    const Rect area = shifted(from, way * length);
    if (is_dry(area)) return true;
    if (!all_cells(area, is_mainland)) break;
  }
  return false;
}

int Streets::add_step(Step step) {
  const auto index = static_cast<std::int16_t>(steps_.size());
  for_each_cell(step.area, [&](Point cell) {
    Plot& plot = (*land_)[cell];
    if (plot == Plot::built || first_steps_[cell] >= 0) return;
    first_steps_[cell] = index;
    if (plot < Plot::free) return;
    plot = Plot::street;
    cells_.push_back(cell);
  });
  steps_.push_back(step);
  return index;
}

void Streets::add_street(const content::Street& street, bool mirrored) {
  const Rect ring = town_->square.area.grown(1);
  const auto place = [&](Point drawn) {
    return Point{stretched(mirrored ? -drawn.x : drawn.x, ring.x, ring.right(), street.width),
                 stretched(drawn.y, ring.y, ring.bottom(), street.width)};
  };
  Rect brush = Rect::of(place(street.bends.front()), {street.width, street.width});
  if (!is_dry(brush)) return;
  int last = -1;
  for_each_cell(brush, [&](Point cell) { last = std::max<int>(last, first_steps_[cell]); });
  if (last < 0) return;  // The street that it leaves was cut short.
  const Kind kind = street.width == 1 ? Kind::lane : Kind::street;
  last = add_step({brush, last, kind});
  for (const Point bend : street.bends) {
    for (const Point end = place(bend); brush.corner() != end;) {
      const Point way = heading(brush.corner(), end);
      brush = shifted(brush, way);
      if (!can_bridge(brush, way)) return;
      last = add_step({brush, last, kind, way.x != 0});
    }
  }
}

/// Straight from the square to the nearest water that has room for a pier.
void Streets::add_harbour() {
  struct Approach {
    Rect start;
    Point way;
    int length = 1;
  };
  const Rect ring = town_->square.area.grown(1);
  std::vector<Approach> approaches;
  for (const int aside : {0, -1, 1}) {
    for (const Point way : sides) {
      const Point from = way + Point{way.y, way.x} * aside;
      Approach approach{{stretched(from.x, ring.x, ring.right(), 2),
                         stretched(from.y, ring.y, ring.bottom(), 2), 2, 2},
                        way};
      while (is_dry(shifted(approach.start, way * approach.length))) ++approach.length;
      if (approach.length <= farthest_harbour) approaches.push_back(approach);
    }
  }
  std::ranges::stable_sort(approaches, {}, &Approach::length);
  for (const auto [start, way, length] : approaches) {
    const Rect foot = shifted(start, way * length);
    if (!add_pier(foot, way, 4) && !add_pier(foot, way, 6)) continue;
    for (int step = 1; step < length; ++step) {
      add_step({.area = shifted(start, way * step), .is_kept = true});
    }
    return;
  }
}

/// A stem two cells wide, and a head across its end. It touches no other zone and no barrier.
bool Streets::add_pier(Rect foot, Point way, int length) {
  const Point across{std::abs(way.y), std::abs(way.x)};
  const Rect tip = shifted(foot, way * length);
  const Rect stem = enclosing(foot, tip);
  const Rect head = enclosing(shifted(tip, across * -2), shifted(tip, across * 2));
  const auto plot = [&](Point cell) { return land_->value_or(cell, Plot::barred); };
  if (!all_cells(head.grown(1), [&](Point cell) { return plot(cell) == Plot::sea; }) ||
      !all_cells(stem.grown(1),
                 [&](Point cell) { return plot(cell) == Plot::sea || plot(cell) >= Plot::free; })) {
    return false;
  }
  for (const Rect part : {stem, head}) {
    for_each_cell(part, [&](Point cell) {
      if (plot(cell) == Plot::built) return;
      town_->paving.push_back({cell, Kind::pier});
      if (plot(cell) != Plot::street) (*land_)[cell] = Plot::built;
    });
  }
  town_->cargo = {head.corner(), {head.right() - 1, head.bottom() - 1}};
  for (const Point cell : {tip.corner() - across * 2 - way * 2, tip.corner() + across * 3 - way * 2,
                           tip.corner() + way * 3}) {
    if (plot(cell) == Plot::sea) town_->mooring.push_back(cell);
  }
  return true;
}

void Streets::add_lane(std::span<const Point> cells) {
  int last = first_steps_[cells.front()];
  for (std::size_t index = 1; index < cells.size(); ++index) {
    last =
        add_step({Rect::of(cells[index]), last, Kind::lane, cells[index].y == cells[index - 1].y});
  }
}

void Streets::keep_from(int step) {
  while (step >= 0 && !std::exchange(steps_[step].is_kept, true)) step = steps_[step].before;
}

void Streets::keep(const Lot& lot) {
  const Point doorstep = lot.at(lot.design->doorstep);
  keep_from(first_steps_[doorstep]);
  if (steps_[first_steps_[doorstep]].kind == Kind::lane) return;
  const Rect front = offset(lot.design->front).x == 0
                         ? Rect{lot.area.x, doorstep.y, lot.area.width, 1}
                         : Rect{doorstep.x, lot.area.y, 1, lot.area.height};
  for_each_cell(front, [&](Point cell) { keep_from(first_steps_[cell]); });
}

/// A lane that comes round to another street within the town is worth finishing.
void Streets::close_loops() {
  const Rect core = town_->core().grown(1);
  for (const Step& step : steps_) {
    if (step.kind != Kind::lane || !core.contains(step.area)) continue;
    const int met = first_steps_[step.area.corner()];
    const bool is_arriving = first_steps_[steps_[step.before].area.corner()] == step.before;
    if (is_arriving && met >= 0 && met < step.before && steps_[met].is_kept) keep_from(step.before);
  }
}

void Streets::finish() {
  close_loops();
  Grid<std::uint8_t> is_paved(land_->size());
  for (const Paving& pier : town_->paving) is_paved[pier.cell] = 1;
  for (const Step& step : steps_) {
    if (!step.is_kept) continue;
    const Kind bridge = step.is_east_west ? Kind::bridge_east_west : Kind::bridge_north_south;
    for_each_cell(step.area, [&](Point cell) {
      if ((*land_)[cell] == Plot::built || std::exchange(is_paved[cell], 1) != 0) return;
      // A broad street carries its own paving over the water.
      const bool needs_bridge = (*land_)[cell] == Plot::river && step.kind == Kind::lane;
      town_->paving.push_back({cell, needs_bridge ? bridge : step.kind});
    });
  }
}

}  // namespace wendgate::worldgen
