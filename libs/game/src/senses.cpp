#include "wendgate/game/senses.hpp"

#include <algorithm>

namespace wendgate::game {
namespace {

/// By day the lie of the land shows over the trees, though what walks among them does not.
constexpr int horizon = 22;
constexpr int dimmest_seen = 40;
constexpr int scent_reach = 24;

bool is_within(Point offset, int radius) { return squared_length(offset) <= radius * (radius + 1); }

/// Light ignores doors, so that it never changes.
Grid<std::uint8_t> light_of(const Setting& setting, int map, const SightMap& sight) {
  Grid<std::uint8_t> light(setting.world().maps[map].ground.size());
  FieldOfView glow;
  const auto shine = [&](Point source, int radius) {
    if (radius == 0) return;
    // A torch hangs on the south face of its wall.
    glow.look(sight, sight.is_clear(source) ? source : source + offset(Direction::south), radius);
    glow.for_each([&](Point cell) {
      const int gain = 220 - 220 * squared_length(cell - source) / ((radius + 1) * (radius + 1));
      light[cell] = std::min(255, light[cell] + std::max(0, gain));
    });
  };
  for_each_cell(light.bounds(), [&](Point cell) { shine(cell, setting.light_from({map, cell})); });
  for (int index = 0; const world::Object& object : setting.world().maps[map].objects) {
    shine(object.area.corner(), setting.role({map, index++}).light);
  }
  return light;
}

void remember_horizon(Grid<std::uint8_t>& known, Point eye) {
  int half = 0;
  for (int rows = horizon; rows >= 0; --rows) {
    while (is_within({half + 1, rows}, horizon)) ++half;
    known.fill({eye.x - half, eye.y - rows, 2 * half + 1, 1}, 1);
    known.fill({eye.x - half, eye.y + rows, 2 * half + 1, 1}, 1);
  }
}

}  // namespace

void Senses::draw_plan(const Setting& setting, const State& state) {
  const world::Map& map = setting.world().maps[map_];
  SightMap sight(map.ground.size());
  for_each_cell(sight.bounds(), [&](Point cell) {
    if (!setting.is_clear({map_, cell})) sight.set_clear(cell, false);
  });
  Grid<std::uint8_t> light = map.outdoors ? Grid<std::uint8_t>() : light_of(setting, map_, sight);

  Grid<std::uint8_t> ways(map.ground.size());
  std::ranges::transform(setting.footings().ids(map_).cells(), ways.cells().begin(),
                         [](world::Footings::Id id) { return id == world::Footings::plain; });
  for (int index = 0; index < std::ssize(map.objects); ++index) {
    if (!setting.role({map_, index}).is_door) continue;
    ways.fill(map.objects[index].area, 0);
    for_each_cell(map.objects[index].area, [&](Point cell) { sight.set_clear(cell, false); });
  }
  plans_[map_] = Plan{std::move(sight), WalkMap(ways), std::move(light)};
  for (int index = 0; index < std::ssize(map.objects); ++index) {
    if (state.marks[map_][index].entered) open_gate(setting, {map_, index});
  }
}

void Senses::open_gate(const Setting& setting, ObjectRef gate) {
  Plan& plan = *plans_[map_];
  const world::Object& object = setting.world()[gate];
  for_each_cell(object.area, [&](Point cell) {
    plan.sight.set_clear(cell, setting.is_clear({map_, cell}));
    if (!object.direction && !setting.footings().at({map_, cell}).solid) {
      plan.ways.set_cost(cell, 1);
    }
  });
  is_stale_ = true;
  scent_sources_.clear();
}

void Senses::turn_to_map(const Setting& setting, const State& state) {
  map_ = state.map;
  plans_.resize(setting.world().maps.size());
  if (!plans_[map_]) draw_plan(setting, state);
  // A gate that has been passed lets creatures through too, but only while it stands open.
  for (int index = 0; const world::Object& gate : setting.world().maps[map_].objects) {
    if (!state.marks[map_][index++].entered || gate.direction) continue;
    for_each_cell(gate.area, [&](Point cell) {
      if (setting.footings().at({map_, cell}).solid) return;
      plans_[map_]->ways.set_cost(cell, gate.rule.needs.holds(state.counts) ? 1 : 0);
    });
  }
  is_stale_ = true;
  scent_sources_.clear();
}

void Senses::look(State& state) {
  std::size_t count = 0;
  int lamp = 1;
  for (const Actor& hero : std::span(state.actors).first(state.heroes)) {
    lamp = std::max(lamp, hero_light + hero.stats.light);
    if (hero.benched) continue;
    is_stale_ = is_stale_ || count == eyes_.size() || eyes_[count].at != hero.at;
    if (count == eyes_.size()) eyes_.emplace_back();
    eyes_[count++].at = hero.at;
  }
  if (!is_stale_ && count == eyes_.size() && lamp == lamp_) return;
  eyes_.resize(count);
  lamp_ = lamp;
  is_stale_ = false;

  Grid<std::uint8_t>& known = state.known[map_];
  const Rect bounds = plan().sight.bounds();
  if (known.bounds().empty()) known = Grid<std::uint8_t>({bounds.width, bounds.height});
  for (Eye& eye : eyes_) {
    eye.view.look(plan().sight, eye.at, sight_radius);
    if (plan().light.bounds().empty()) {
      remember_horizon(known, eye.at);
    } else {
      eye.view.for_each([&](Point cell) { known[cell] |= is_lit(cell, eye.at) ? 1 : 0; });
    }
  }
}

bool Senses::is_lit(Point cell, Point eye) const {
  return is_within(cell - eye, lamp_) || light_at(cell) >= dimmest_seen;
}

bool Senses::sees(Point cell) const {
  return std::ranges::any_of(
      eyes_, [&](const Eye& eye) { return eye.view.sees(cell) && is_lit(cell, eye.at); });
}

const DistanceMap& Senses::scent_of(std::span<const Point> cells) {
  if (cells.empty() || !std::ranges::equal(cells, scent_sources_)) {
    scent_sources_.assign(cells.begin(), cells.end());
    scent_.measure(plan().ways, cells, scent_reach);
  }
  return scent_;
}

}  // namespace wendgate::game
