#include <algorithm>

#include "rules.hpp"
#include "wendgate/game/folk.hpp"
#include "wendgate/game/judgement.hpp"

namespace wendgate::game {
namespace {

using content::Tactic;

constexpr int unreachable = 1000;

const DistanceMap& scent_of_party(Table& table) {
  std::vector<Point> sources;
  for (const Actor& hero : table.party()) {
    if (hero.benched || !hero.is_alive()) continue;
    sources.push_back(hero.at);
    if (table.senses.is_footing(hero.at)) continue;
    // A hero in a boat can still be reached from the bank.
    for (const Point side : sides) sources.push_back(hero.at + side);
  }
  return table.senses.scent_of(sources);
}

int scent_at(const DistanceMap& scent, Point corner, int size) {
  int least = unreachable;
  for_each_cell({corner.x, corner.y, size, size},
                [&](Point cell) { least = std::min(least, scent.at(cell).value_or(unreachable)); });
  return least;
}

/// Steps to the neighbour with the least `cost`, if that is less than here.
template <class Cost>
Deed step_down(Table& table, Actor& actor, const Cost& cost, int slack = 0) {
  std::optional<Point> best;
  int least = cost(actor.at) + slack;
  for (int turn = 0; turn < 4; ++turn) {
    // Each breaks ties its own way, so a crowd spreads out.
    const Point cell = actor.at + sides[(turn + actor.id) % 4];
    if (const int price = cost(cell); price < least && fits(table, actor, cell)) {
      best = cell;
      least = price;
    }
  }
  if (!best) return Deed::nothing;
  const Time stride = is_follower(actor) ? table.pace.hero_step : table.pace.creature_step;
  walk(table, actor, *best, spend(table, actor, stride));
  return Deed::step;
}

/// Makes for the farthest free side of its prey from its fellows.
Deed encircle(Table& table, Actor& actor, const Actor& prey) {
  for (const Point side : sides) {
    const Actor* fellow = table.actor_at(prey.at + side);
    if (fellow != nullptr && fellow->faction == actor.faction &&
        fits(table, actor, prey.at - side) && steps_between(actor, prey) <= 4 &&
        head_for(table, actor, prey.at - side) == Deed::step) {
      return Deed::step;
    }
  }
  return approach(table, actor, prey);
}

Deed line_up(Table& table, Actor& actor, const Actor& prey) {
  return step_down(table, actor, [&](Point cell) {
    return std::min(std::abs(cell.x - prey.at.x), std::abs(cell.y - prey.at.y));
  });
}

bool is_last_of_pack(const Table& table, const Actor& actor) {
  return actor.origin && std::ranges::none_of(table.state.actors, [&](const Actor& other) {
           return &other != &actor && other.origin == actor.origin && other.is_alive();
         });
}

/// What its tactic has it do before it thinks of attacking, if anything.
Deed manoeuvre(Table& table, Actor& actor, const Actor& prey) {
  const int distance = steps_between(actor, prey);
  // On the clock, one who always backed away would never be caught, and never shoot.
  const bool has_time = actor.has_struck || table.state.battle;
  switch (table.game.kind_of(actor).tactic) {
    case Tactic::archer:
      return distance < 3 && has_time ? retreat(table, actor, prey) : Deed::nothing;
    case Tactic::supporter:
      return distance < 4 && has_time ? retreat(table, actor, prey) : Deed::nothing;
    case Tactic::skirmisher:
    case Tactic::thief:
      return actor.has_struck && !table.state.battle ? retreat(table, actor, prey) : Deed::nothing;
    case Tactic::charger:
      return distance > 2 && distance < 7 ? line_up(table, actor, prey) : Deed::nothing;
    case Tactic::flitter: return table.dice().percent(35) ? stray(table, actor) : Deed::nothing;
    default: return Deed::nothing;
  }
}

}  // namespace

std::optional<int> steps_to_party(Table& table, const Actor& actor) {
  const int steps = scent_at(scent_of_party(table), actor.at, actor.size);
  return steps == unreachable ? std::nullopt : std::optional(steps);
}

Deed head_for(Table& table, Actor& actor, Point goal) {
  if (goal == actor.at) return Deed::nothing;
  return step_down(table, actor, [&](Point cell) { return squared_length(cell - goal); });
}

Deed stray(Table& table, Actor& actor) {
  return head_for(table, actor, actor.at + table.dice().pick(sides));
}

Deed approach(Table& table, Actor& actor, const Actor& prey) {
  if (steps_between(actor, prey) <= 1) return Deed::nothing;
  if (!table.game.is_hero(prey)) return head_for(table, actor, prey.at);
  const DistanceMap& scent = scent_of_party(table);
  if (scent_at(scent, actor.at, actor.size) == unreachable) return Deed::nothing;
  const auto cost = [&](Point cell) { return scent_at(scent, cell, actor.size); };
  if (step_down(table, actor, cost) == Deed::step) return Deed::step;
  if (is_follower(actor) && steps_between(actor, prey) <= 4) return Deed::nothing;
  // Its fellows are in the way, so it sometimes tries a step round them.
  return table.dice().percent(40) ? step_down(table, actor, cost, 2) : Deed::nothing;
}

Deed retreat(Table& table, Actor& actor, const Actor& foe) {
  return step_down(table, actor, [&](Point cell) { return -squared_length(cell - foe.at); });
}

Deed use_a_skill(Table& table, Actor& actor, const Actor* prey, bool is_surprise) {
  const Game& game = table.game;
  std::vector<SkillId> skills = game.skills_of(actor);
  if (const SkillId attack = game.attack_of(actor)) skills.push_back(attack);
  for (const SkillId skill : skills) {
    if (!game.can_afford(actor, skill)) continue;
    const std::optional<Point> target = good_target(game, actor, skill, prey);
    if (!target) continue;
    Cast cast = game.cast_of(actor, skill, *target);
    if (is_surprise) cast.power = share_of(cast.power, 150);
    pay_for(table, actor, skill);
    begin_skill(table, actor, cast);
    spend(table, actor, table.pace.creature_action);
    return Deed::action;
  }
  return Deed::nothing;
}

Deed fight(Table& table, Actor& actor, const Actor& prey, bool may_step) {
  const Tactic tactic = table.game.kind_of(actor).tactic;
  const bool is_whole = actor.health == actor.stats.health;
  if (tactic == Tactic::pack && actor.has_struck && actor.health * 3 < actor.stats.health &&
      is_last_of_pack(table, actor)) {
    actor.has_struck = false;
    take_flight(table, actor);
    return Deed::nothing;
  }
  may_step = may_step && tactic != Tactic::rooted;
  if (may_step && manoeuvre(table, actor, prey) == Deed::step) return Deed::step;
  const bool is_surprise = tactic == Tactic::ambusher && is_whole && !actor.has_struck;
  if (use_a_skill(table, actor, &prey, is_surprise) == Deed::action) return Deed::action;
  if (!may_step) return Deed::nothing;
  return tactic == Tactic::pack ? encircle(table, actor, prey) : approach(table, actor, prey);
}

}  // namespace wendgate::game
