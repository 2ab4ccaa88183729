#include "folk/folk_rules.hpp"

// The steps of heroes. Only the leader's count as the player's, and they follow the world's own
// rule.

namespace wendgate::game {
namespace {

using world::Footing;

constexpr Time dodge_length = 7 * tick;
constexpr Time dodge_cover = 9 * tick;
constexpr Time dodge_recovery = 12 * tick;

const Footing& footing_at(const Table& table, Point cell) {
  return table.setting.footings().at({table.state.map, cell});
}

bool may_enter(const Table& table, Point from, Direction way) {
  const Footing& to = footing_at(table, from + offset(way));
  return world::may_step(footing_at(table, from), to, way) && table.game.admits(to);
}

/// A gate or a solid event that covers the cell, and a usable one if there is a choice.
std::optional<ObjectRef> fixture_at(const Table& table, Point cell) {
  std::optional<ObjectRef> found;
  for (const ObjectRef ref : table.setting.objects_near(table.game.position())) {
    const world::Object& object = table.game.world()[ref];
    if (!object.area.contains(cell) || (!object.solid && object.type != ObjectType::gate)) continue;
    if (!found || (!object.mishap && table.game.is_usable(ref))) found = ref;
  }
  return found;
}

bool bump(Table& table, Point cell) {
  const std::optional<ObjectRef> fixture = fixture_at(table, cell);
  if (fixture && table.game.world()[*fixture].solid) return use(table, *fixture);
  const Footing& footing = footing_at(table, cell);
  if (footing.solid) return table.refuse("The way is blocked.", fixture);
  if (table.game.admits(footing)) return table.refuse("It leads only the other way.", fixture);
  std::string cause = fixture ? table.game.world()[*fixture].holding.text : "";
  if (cause.empty()) cause = fixture ? "It will not open yet." : "You cannot cross that yet.";
  table.tell({.kind = Event::Kind::refused,
              .to = cell,
              .amount = 1,
              .object = fixture,
              .text = std::move(cause)});
  return false;
}

/// A follower opens nothing, and never moves the leader off plain ground.
bool may_follow(const Table& table, const Actor& hero, Direction way) {
  const Point to = hero.at + offset(way);
  if (!may_enter(table, hero.at, way)) return false;
  if (table.game.actor_at(to) == &table.game.leader()) {
    return table.is_plain(to) && table.is_plain(hero.at);
  }
  const Footing& footing = footing_at(table, to);
  return !table.game.is_unpaid(footing) && (table.senses.is_footing(to) || !table.is_plain(to));
}

void move_hero(Table& table, Actor& hero, Point to, Time length) {
  const Point from = hero.at;
  if (Actor* other = table.actor_at(to); other != nullptr && other->size == 1) {
    walk(table, *other, from, length);
  }
  walk(table, hero, to, length);
  pocket_gold(table, hero);
  if (&hero != &table.leader()) return;
  Point vacated = from;
  for (Actor& follower : table.party()) {
    if (!follower.benched) continue;
    const Point left = follower.at;
    walk(table, follower, vacated, length);
    vacated = left;
  }
  lead_followers(table, from, length);
  ++table.state.tally.steps;
  enter(table, from);
}

/// A foe who is beaten and cannot be killed gives way, or it could stop a door for good.
bool bars_the_way(const Table& table, const Actor* other) {
  return other != nullptr && other->faction == Faction::hostile && table.game.is_present(*other) &&
         (other->health > 1 || !must_live(table, *other));
}

}  // namespace

bool step(Table& table, Actor& hero, Direction way) {
  const Point to = hero.at + offset(way);
  if (bars_the_way(table, table.actor_at(to))) {
    return command_skill(table, hero, table.game.attack_of(hero), to);
  }
  if (&hero == &table.leader()) {
    if (!may_enter(table, hero.at, way)) return bump(table, to);
  } else if (!may_follow(table, hero, way)) {
    return table.refuse("The way is blocked.");
  }
  if (table.game.suffers(hero, &Status::roots)) return table.refuse("You are held fast.");

  if (std::optional<Battle>& battle = table.state.battle) {
    if (battle->steps == 0) return table.refuse("No steps are left in this turn.");
    --battle->steps;
    move_hero(table, hero, to, beat);
  } else {
    move_hero(table, hero, to, spend(table, hero, table.pace.hero_step));
    exert(table);
  }
  return true;
}

bool dodge(Table& table, Direction way) {
  Actor& hero = table.leader();
  if (table.game.combat() != Combat::arcade) return table.refuse("Dodging is for arcade combat.");
  if (table.game.suffers(hero, &Status::roots)) return table.refuse("You are held fast.");
  if (hero.dodging_until > 0 && table.state.now < hero.dodging_until + dodge_recovery) {
    return table.refuse("You are off balance.");
  }
  hero.dodging_until = table.state.now + dodge_cover;
  const Time length = spend(table, hero, dodge_length);
  // A tumble never spends a key, or goes over a ledge.
  for (int steps = 0; steps < 2 && !table.game.is_over(); ++steps) {
    const Point to = hero.at + offset(way);
    const Footing& footing = footing_at(table, to);
    if (!may_enter(table, hero.at, way) || table.game.is_unpaid(footing) || footing.direction ||
        table.actor_at(to) != nullptr) {
      break;
    }
    move_hero(table, hero, to, length / 2);
  }
  exert(table);
  return true;
}

}  // namespace wendgate::game
