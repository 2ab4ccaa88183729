#include <algorithm>

#include "folk/census.hpp"
#include "folk/folk_rules.hpp"
#include "spread.hpp"
#include "wendgate/core/path_finder.hpp"

// How a person at peace gets to `Actor::home`, where the muster has sent them, and passes the time.
// They tread only plain ground, so they never leave a section.

namespace wendgate::game {
namespace {

constexpr int widest_detour = 12;
constexpr int farthest_cover = 20;
constexpr int strolling_room = 2;
constexpr int attention_span = 12;
constexpr int fidgeting = 12;
constexpr int mending_an_hour = 15;

constexpr std::uint8_t street_cost = 2;
constexpr std::uint8_t field_cost = 3;
constexpr std::uint8_t crowd_cost = 20;

/// Searches only the ground round the two ends, so its cost does not grow with the map.
std::vector<Point> way_home(const Table& table, const Actor& actor) {
  const world::Map& map = table.game.world().maps[table.state.map];
  const Point least{std::min(actor.at.x, actor.home.x), std::min(actor.at.y, actor.home.y)};
  const Point span = actor.at + actor.home - least * 2;
  const Rect window = Rect{least.x, least.y, span.x + 1, span.y + 1}
                          .grown(widest_detour)
                          .clipped(map.ground.bounds());
  if (!window.contains(actor.home)) return {};
  const Point corner = window.corner();
  const std::vector<bool>& is_street = table.setting.census().is_street;
  Grid<std::uint8_t> costs({window.width, window.height});
  for_each_cell(window, [&](Point cell) {
    if (!table.is_plain(cell)) return;
    costs[cell - corner] = is_street[map.ground[cell]] ? street_cost : field_cost;
  });
  for (const Actor& other : table.state.actors) {
    if (!other.benched && costs.value_or(other.at - corner, 0) != 0) {
      costs[other.at - corner] = crowd_cost;
    }
  }
  costs[actor.at - corner] = field_cost;
  if (!table.setting.footings().at({table.state.map, actor.home}).solid) {
    costs[actor.home - corner] = field_cost;
  }
  std::optional<Path> path =
      PathFinder().find(WalkMap(costs), actor.at - corner, actor.home - corner);
  if (!path) return {};
  for (Point& step : path->steps) step = step + corner;
  std::ranges::reverse(path->steps);
  return std::move(path->steps);
}

/// A door on plain ground has no rule, so opening it is no progress.
void open_door(Table& table, Point cell) {
  if (table.senses.is_footing(cell) || !table.is_plain(cell)) return;
  for (const ObjectRef ref : table.setting.objects_near({table.state.map, cell})) {
    if (!table.setting.role(ref).is_door || !table.game.world()[ref].area.contains(cell)) continue;
    table.marks(ref).entered = true;
    table.senses.open_gate(table.setting, ref);
  }
}

bool is_at_work(const Game& game, const Person& person, Point cell) {
  return person.workplace && person.workplace->map == game.state().map &&
         game.world()[*person.workplace].area.contains(cell);
}

void settle_in(Table& table, Actor& actor) {
  if (life_of(table, actor).is_leaving) {
    take_leave(table, actor);
    return;
  }
  const Person& person = *person_of(table.game, actor);
  const Whereabouts where = whereabouts_of(table.game, person);
  const bool strolls = where.kind == Whereabouts::Kind::round && !person.round.empty() &&
                       !is_at_work(table.game, person, actor.at);
  actor.mood = strolls ? Mood::roaming : Mood::guarding;
  if (where.sleeps) actor.mood = Mood::asleep;
}

/// Whether to squeeze past someone who is in the way, by changing places.
bool squeezes_past(Table& table, const Actor& actor, const Actor& other) {
  if (other.faction != Faction::folk || person_of(table.game, other) == nullptr) return false;
  if (!table.is_plain(actor.at) || !table.is_plain(other.at)) return false;
  if (other.mood != Mood::returning) return true;
  // Two who are going the same way would change places for ever.
  const std::vector<Point>& theirs = life_of(table, other).way;
  return (!theirs.empty() && theirs.back() == actor.at) || table.dice().percent(20);
}

Deed idle(Table& table, Actor& actor) {
  if (actor.mood == Mood::asleep || steps_between(actor, table.leader()) > 2 * sight_radius) {
    return Deed::nothing;
  }
  Random dice = table.dice();
  if (!dice.percent(fidgeting)) return Deed::nothing;
  const Point aside = actor.at + dice.pick(sides);
  const bool is_roomy = all_cells(Rect::of(aside).grown(1), [&](Point cell) {
    return table.is_plain(cell) || cell.x == aside.x || cell.y == aside.y;
  });
  // Nobody loiters in a doorway.
  if (actor.mood == Mood::roaming && steps_between(aside, actor.home) <= strolling_room &&
      (is_roomy || aside == actor.home)) {
    return head_for(table, actor, aside);
  }
  const bool has_company = steps_between(actor, table.leader()) <= earshot + 1;
  turn_toward(actor, has_company ? table.leader().at : aside);
  return Deed::nothing;
}

Deed panic(Table& table, Actor& actor, bool may_step) {
  if (--actor.patience <= 0) actor.mood = Mood::returning;
  return may_step && table.dice().percent(70) ? retreat(table, actor, table.leader())
                                              : Deed::nothing;
}

}  // namespace

Deed walk_home(Table& table, Actor& actor) {
  if (actor.at == actor.home) return Deed::nothing;
  std::vector<Point>& way = life_of(table, actor).way;
  const auto is_blocked = [&] {
    const Actor* other = table.actor_at(way.back());
    return way.size() > 1 && other != nullptr && other->mood != Mood::returning;
  };
  if (way.empty() || way.front() != actor.home || steps_between(way.back(), actor.at) != 1 ||
      is_blocked()) {
    way = way_home(table, actor);
  }
  if (way.empty()) {
    take_leave(table, actor);
    return Deed::nothing;
  }
  const Point next = way.back();
  Actor* other = table.actor_at(next);
  if (other != nullptr && way.size() == 1 && other->home == next) {
    actor.home = actor.at;
    return Deed::nothing;
  }
  if (other != nullptr && !squeezes_past(table, actor, *other)) {
    actor.patience = other->faction == Faction::folk ? 0 : 3;
    return Deed::nothing;
  }
  const Time length = spend(table, actor, table.pace.creature_step);
  if (other != nullptr) walk(table, *other, actor.at, length);
  open_door(table, next);
  walk(table, actor, next, length);
  way.pop_back();
  return Deed::step;
}

Deed live(Table& table, Actor& actor, bool may_step) {
  if (actor.mood == Mood::fleeing) return panic(table, actor, may_step);
  if (const std::optional<Deed> deed = heed_crimes(table, actor, may_step)) return *deed;
  if (actor.health < actor.stats.health && actor.mood == Mood::asleep) ++actor.health;
  if (actor.patience > 0) {
    --actor.patience;
    return Deed::nothing;
  }
  const Person& person = *person_of(table.game, actor);
  if (life_of(table, actor).is_leaving) {
    if (!table.game.sees(actor)) {
      send_away(table, actor);
      muster_again(table);
      return Deed::nothing;
    }
  } else if (person.calling == Person::Calling::rival &&
             whereabouts_of(table.game, person).kind == Whereabouts::Kind::searching) {
    return search(table, actor, *chest_sought(table.game, person), may_step);
  }
  if (!may_step) return Deed::nothing;
  const int leeway = actor.mood == Mood::roaming ? strolling_room : 0;
  if (steps_between(actor.at, actor.home) > leeway) actor.mood = Mood::returning;
  if (actor.mood != Mood::returning) return idle(table, actor);
  if (actor.at != actor.home) return walk_home(table, actor);
  settle_in(table, actor);
  return Deed::nothing;
}

std::optional<Point> hiding_place(const Table& table, Point cell) {
  return spread(
      cell, farthest_cover, [&](Point near) { return table.is_plain(near); },
      [&](Point near) { return !table.game.sees(near); });
}

void take_leave(Table& table, Actor& actor) {
  const std::optional<Point> cover = hiding_place(table, actor.at);
  const bool lingers = cover ? *cover != actor.at : actor.patience > 0;
  if (!lingers || actor.faction != Faction::folk) {
    send_away(table, actor);
    muster_again(table);
    return;
  }
  life_of(table, actor).is_leaving = true;
  actor.home = cover.value_or(actor.at);
  actor.mood = Mood::returning;
}

void hail(Table& table, Actor& actor) {
  if (actor.faction != Faction::folk || person_of(table.game, actor) == nullptr) return;
  if (actor.mood == Mood::asleep) tell_of(table, actor, "You wake {}.");
  if (actor.patience == 0) boast(table, actor);
  actor.mood = Mood::returning;
  actor.patience = attention_span;
  turn_toward(actor, table.leader().at);
}

void mend_people(Table& table, int minutes) {
  const int percent = std::min(minutes, minutes_a_day) * mending_an_hour / 60;
  for (auto& [self, actor] : table.state.folk.away) {
    actor.health = std::min(actor.stats.health, actor.health + actor.stats.health * percent / 100);
  }
}

}  // namespace wendgate::game
