#include "wendgate/game/wayfinder.hpp"

#include <algorithm>

namespace wendgate::game {
namespace {

using world::Footings;

constexpr std::uint8_t visited = 1;
constexpr std::uint8_t has_portal = 2;

bool is_staircase(const world::Object& object) {
  return object.type == world::ObjectType::portal && !object.mishap && !object.anywhere;
}

bool is_free(const Game& game, ObjectRef portal) {
  return game.is_usable(portal) && (!game.world()[portal].rule.has_effects() ||
                                    game.marks(game.setting().role(portal).lock).paid);
}

}  // namespace

Wayfinder::Access Wayfinder::access_to(const Game& game, Footings::Id id, const Licence& licence) {
  Access& access = access_[id];
  if (access != Access::untested) return access;
  const world::Footing& footing = game.setting().footings()[id];
  bool ends_way = (footing.direction && !licence.jumps) || footing.wins.holds(game.state().counts);
  if (game.is_unpaid(footing)) {
    const logic::Rule& rule = game.world()[*footing.gate].rule;
    // A door that gives is no plate, but a wall to be broken.
    ends_way = ends_way || !licence.treads_plates || !rule.spends.empty() ||
               !rule.toggles.empty() || game.setting().role(*footing.gate).is_door;
  }
  access = ends_way ? Access::last_step : Access::open;
  if (!game.admits(footing)) access = Access::shut;
  return access;
}

Grid<std::uint8_t>& Wayfinder::marks_of(const Game& game, int map) {
  Grid<std::uint8_t>& marks = marks_[map];
  if (!marks.bounds().empty()) return marks;
  marks = Grid<std::uint8_t>(game.world().maps[map].ground.size());
  for (const world::Object& object : game.world().maps[map].objects) {
    if (is_staircase(object)) marks.fill(object.area, has_portal);
  }
  return marks;
}

void Wayfinder::jump(const Game& game, int from, const Stride& stride) {
  std::uint8_t& mark = marks_of(game, stride.to.map)[stride.to.cell];
  if ((mark & visited) != 0) return;
  mark |= visited;
  visits_.push_back({stride.to, from, static_cast<int>(jumps_.size())});
  jumps_.push_back(*stride.by);
}

void Wayfinder::spread(const Game& game, int from, const Licence& licence) {
  const Footings& footings = game.setting().footings();
  const Position at = visits_[from].at;
  const Grid<Footings::Id>& ids = footings.ids(at.map);
  const Footings::Id here = ids[at.cell];
  const bool was_walked_onto = from > 0 && visits_[from].jump < 0;
  if (was_walked_onto && access_[here] == Access::last_step) return;
  Grid<std::uint8_t>& marks = marks_[at.map];
  for (const Direction way : directions) {
    const Point cell = at.cell + offset(way);
    const Footings::Id id = ids.value_or(cell, Footings::blocked);
    if (id == Footings::blocked || (marks[cell] & visited) != 0) continue;
    const bool is_plain = id == Footings::plain && here == Footings::plain;
    if (!is_plain && (access_to(game, id, licence) == Access::shut ||
                      !world::may_step(footings[here], footings[id], way))) {
      continue;
    }
    if (licence.allows && !licence.allows({at.map, cell})) continue;
    marks[cell] |= visited;
    visits_.push_back({{at.map, cell}, from});
  }
  if (!licence.leaves_map || (marks[at.cell] & has_portal) == 0) return;
  for (const ObjectRef ref : game.setting().objects_near(at)) {
    const world::Object& object = game.world()[ref];
    if (is_staircase(object) && world::is_within_reach(object, at.cell) && is_free(game, ref)) {
      jump(game, from, {game.world().position_of(object.target), ref});
    }
  }
}

Way Wayfinder::way_to(int last) const {
  Way way;
  for (; last != 0; last = visits_[last].previous) {
    const Visit& visit = visits_[last];
    way.push_back({visit.at, visit.jump < 0 ? std::nullopt : std::optional(jumps_[visit.jump])});
  }
  std::ranges::reverse(way);
  return way;
}

std::optional<Way> Wayfinder::find(const Game& game, Point from, const Licence& licence,
                                   const std::function<bool(Position)>& is_end) {
  for (const Visit& visit : visits_) marks_[visit.at.map][visit.at.cell] &= ~visited;
  marks_.resize(game.world().maps.size());
  access_.assign(game.setting().footings().count(), Access::untested);
  jumps_.clear();
  visits_.assign(1, {{game.state().map, from}});
  marks_of(game, game.state().map)[from] |= visited;

  int steps = 0;
  int ring_end = 1;
  for (int next = 0; next < std::ssize(visits_); ++next) {
    if (next == ring_end) {
      ++steps;
      ring_end = static_cast<int>(visits_.size());
    }
    if (is_end(visits_[next].at)) return way_to(next);
    if (steps == licence.steps) continue;
    spread(game, next, licence);
    if (next > 0) continue;
    for (const Stride& spell : licence.spells) jump(game, next, spell);
  }
  return std::nullopt;
}

}  // namespace wendgate::game
