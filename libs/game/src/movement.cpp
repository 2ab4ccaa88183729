#include <algorithm>

#include "rules.hpp"
#include "spread.hpp"

namespace wendgate::game {
namespace {

auto footing_of(const Table& table) {
  return [&table](Point cell) { return table.senses.is_footing(cell); };
}

/// A boss keeps to its room, and a person to plain ground and so to a section. Followers are free.
bool is_its_ground(const Table& table, const Actor& actor, Point cell) {
  if (!actor.origin || actor.faction == Faction::party) return true;
  if (table.setting.role(*actor.origin).person >= 0) return table.is_plain(cell);
  return table.setting.is_on_site(*actor.origin, {table.state.map, cell});
}

void face(Actor& actor, Point to) {
  const Point way = to - actor.at;
  if (std::abs(way.x) > std::abs(way.y)) {
    actor.facing = way.x > 0 ? Direction::east : Direction::west;
  } else if (way.y != 0) {
    actor.facing = way.y > 0 ? Direction::south : Direction::north;
  }
}

}  // namespace

void turn_toward(Actor& actor, Point cell) {
  face(actor, actor.at + cell - nearest_in(actor.area(), cell));
}

bool fits(const Table& table, const Actor& actor, Point cell) {
  return all_cells({cell.x, cell.y, actor.size, actor.size}, [&](Point part) {
    if (!table.senses.is_footing(part)) return false;
    const Actor* other = table.game.actor_at(part);
    return (other == nullptr || other == &actor) && is_its_ground(table, actor, part);
  });
}

std::optional<Point> free_cell_near(const Table& table, const Actor& actor, Point cell) {
  constexpr int farthest = 8;
  if (fits(table, actor, cell)) return cell;
  return spread(cell, farthest, footing_of(table),
                [&](Point near) { return fits(table, actor, near); });
}

void walk(Table& table, Actor& actor, Point to, Time length) {
  table.tell({.kind = Event::Kind::moved,
              .who = Who::of(actor),
              .from = actor.at,
              .to = to,
              .amount = static_cast<int>(length)});
  face(actor, to);
  actor.at = to;
  actor.has_struck = false;
}

bool can_shift(const Table& table, const Actor& actor, Point cell) {
  if (actor.benched || !fits(table, actor, cell)) return false;
  const world::Survey& survey = table.setting.survey();
  const int map = table.state.map;
  return table.is_plain(actor.at) && table.is_plain(cell) &&
         survey.section_at({map, actor.at}) == survey.section_at({map, cell});
}

void shift(Table& table, Actor& actor, Point to) {
  if (to == actor.at) return;
  table.tell({.kind = Event::Kind::shifted, .who = Who::of(actor), .from = actor.at, .to = to});
  actor.at = to;
  cancel_windups(table, actor);
}

void rise(Table& table, Actor& hero, int health) {
  Actor* over = hero.benched ? nullptr : table.actor_at(hero.at);
  hero.health = health;
  if (over == nullptr) return;
  Actor& mover = &hero == &table.leader() ? *over : hero;
  mover.benched = true;
  const std::optional<Point> cell = free_cell_near(table, mover, mover.at);
  mover.benched = false;
  shift(table, mover, cell.value_or(mover.at));
}

void slide(Table& table, Actor& actor, Point toward, int cells) {
  if (table.game.kind_of(actor).tactic == content::Tactic::rooted) return;
  Point reached = actor.at;
  for (int gone = 1; gone <= cells; ++gone) {
    const Point next = Game::cell_on_line(actor.at, toward, gone);
    if (!can_shift(table, actor, next)) break;
    reached = next;
  }
  shift(table, actor, reached);
}

void blink(Table& table, Actor& actor, int cells) {
  constexpr int farthest = 24;
  Point best = actor.at;
  int best_room = -1;
  spread(actor.at, std::min(cells, farthest), footing_of(table), [&](Point cell) {
    int room = std::numeric_limits<int>::max();
    for (const Actor& other : table.state.actors) {
      if (other.is_alive() && are_foes(actor.faction, other.faction)) {
        room = std::min(room, steps_between(cell, other.at));
      }
    }
    if (room >= best_room && can_shift(table, actor, cell)) {
      best = cell;
      best_room = room;
    }
    return false;
  });
  shift(table, actor, best);
}

}  // namespace wendgate::game
