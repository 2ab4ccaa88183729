#include <algorithm>

#include "folk/folk_rules.hpp"

namespace wendgate::game {
namespace {

using ItemKind = content::Item::Kind;

constexpr std::array carried_kinds{ItemKind::weapon, ItemKind::armour, ItemKind::food,
                                   ItemKind::potion, ItemKind::scroll, ItemKind::tool};

bool is_an_event(const Table& table, const Actor& actor) {
  return actor.origin && table.setting.role(*actor.origin).creature;
}

/// A crowd is together worth what the few of another combat system are.
int thinned(const Table& table, const Creature& kind, int amount) {
  const int crowding = table.rules.tuning.scaling[static_cast<int>(table.game.combat())].count;
  return kind.role == Creature::Role::monster ? amount * 100 / std::max(crowding, 1) : amount;
}

void leave_loot(Table& table, const Actor& victim) {
  const Creature& kind = table.game.kind_of(victim);
  Random dice = table.dice();
  Stacks loot = victim.carried;
  const int purse = thinned(table, kind, kind.purse * victim.level * 100);
  content::add_to(loot, {table.rules.gold, dice.between(purse / 2, purse * 3 / 2) / 100});
  for (const Creature::Drop& drop : kind.drops) {
    if (dice.percent(thinned(table, kind, drop.chance))) content::add_to(loot, {drop.item, 1});
  }
  if (dice.percent(thinned(table, kind, kind.loot))) {
    if (const ItemId item = table.rules.roll_item(victim.level, carried_kinds, dice)) {
      content::add_to(loot, {item, 1});
    }
  }
  put_down(table, {table.state.map, victim.at}, loot);
}

/// Stronger foes teach more and weaker ones little, so a hero's level follows the land's.
void reward(Table& table, const Actor& victim) {
  const Creature& kind = table.game.kind_of(victim);
  const int interest = std::clamp(100 + 30 * (victim.level - table.leader().level), 5, 300);
  ++table.state.tally.kills;
  if (kind.role == Creature::Role::boss) {
    table.state.vigour = 0;
    for (Actor& hero : table.party()) refresh(table, hero);
  }
  gain_experience(table, thinned(table, kind, kind.worth * interest / 100));
}

void strike_back(Table& table, Actor& victim, ActorId from) {
  const SkillId skill = table.game.kind_of(victim).when_hurt;
  const Actor* attacker = table.find(from);
  if (!skill || attacker == nullptr || attacker == &victim ||
      !table.game.can_afford(victim, skill) || table.game.suffers(victim, &Status::stuns)) {
    return;
  }
  const Point target = nearest_in(attacker->area(), victim.at);
  if (!table.game.can_reach(victim, skill, target)) return;
  pay_for(table, victim, skill);
  // Once a round at most, or two thorny creatures would never stop.
  if (table.rules[skill].cooldown == 0) victim.cooldowns.push_back({skill, 1});
  land(table, table.game.cast_of(victim, skill, target));
}

void die_with_a_blow(Table& table, const Actor& victim) {
  const SkillId skill = table.game.kind_of(victim).when_killed;
  if (!skill) return;
  const Cast cast = table.game.cast_of(victim, skill, victim.at);
  const int windup = table.rules[skill].windup;
  if (windup > 0) {
    signal(table, {cast, table.state.now + windup * table.pace.round});
  } else {
    land(table, cast);
  }
}

void kill(Table& table, Actor& victim, bool is_by_party) {
  table.cue({.kind = Cue::Kind::die, .self = victim.id});
  if (victim.is_alive()) return;
  table.tell(Event::Kind::died, victim, victim.size);
  victim.afflictions.clear();
  refresh(table, victim);
  if (table.game.is_hero(victim)) return;
  const bool is_person = person_of(table.game, victim) != nullptr;
  if (is_person) note_death(table, victim);
  if (is_an_event(table, victim) && table.game.is_usable(*victim.origin)) {
    happen(table, *victim.origin);
  }
  die_with_a_blow(table, victim);
  dismiss(table, victim);
  if (victim.summoner != 0 || (victim.faction == Faction::party && !is_person)) return;
  leave_loot(table, victim);
  if (is_by_party && victim.faction != Faction::party) reward(table, victim);
}

}  // namespace

bool must_live(const Table& table, const Actor& victim) {
  if (const Person* person = person_of(table.game, victim)) {
    return !can_be_harmed(table.game, *person);
  }
  return is_an_event(table, victim) && !table.game.is_usable(*victim.origin);
}

int wound(Table& table, Actor& victim, const Blow& blow) {
  const Game& game = table.game;
  if (!victim.is_alive() || !game.is_present(victim) || game.is_over()) return 0;
  const bool is_spared = person_of(game, victim) != nullptr && must_live(table, victim);
  if (is_spared && (victim.faction != Faction::hostile || victim.health == 1)) {
    if (victim.faction == Faction::hostile) {
      tell_of(table, victim, "{} yields, and cannot be killed.");
    }
    return 0;
  }
  int damage = blow.damage;
  if (!game.kind_of(victim).script.empty()) {
    damage =
        table.cue({Cue::Kind::hurt, victim.id, blow.from, damage, blow.element}).value_or(damage);
    if (!victim.is_alive()) return 0;
  }
  damage = std::clamp(damage, 0, victim.health - (must_live(table, victim) ? 1 : 0));
  const Actor* attacker = table.find(blow.from);
  table.tell({.kind = Event::Kind::hurt,
              .who = Who::of(victim),
              .other = attacker == nullptr ? Who{} : Who::of(*attacker),
              .to = victim.at,
              .amount = damage,
              .skill = blow.skill,
              .status = blow.status});
  const bool is_by_rival = attacker != nullptr && attacker->faction == Faction::folk;
  if (!is_by_rival) provoke(table, victim);
  victim.health -= damage;
  if (!victim.is_alive()) {
    kill(table, victim, !is_by_rival);
    return damage;
  }
  lose_fragile_statuses(table, victim);
  const int brink = victim.stats.health * game.kind_of(victim).flees_at / 100;
  if (victim.health <= brink && victim.health + damage > brink) take_flight(table, victim);
  strike_back(table, victim, blow.from);
  return damage;
}

void heal(Table& table, Actor& actor, int amount) {
  amount = std::min(amount, actor.stats.health - actor.health);
  if (amount <= 0) return;
  if (!actor.is_alive() && table.game.is_hero(actor)) {
    rise(table, actor, amount);
  } else {
    actor.health += amount;
  }
  table.tell(Event::Kind::healed, actor, amount);
}

void afflict(Table& table, Actor& actor, Affliction affliction) {
  const Status& status = table.rules[affliction.status];
  if (std::ranges::count(table.game.kind_of(actor).immune, affliction.status) > 0) return;
  // A stun cannot be renewed, so nobody is held helpless for good.
  if (status.stuns && table.game.suffers(actor, &Status::stuns)) return;
  // The round may end before the actor's next turn, which should not count against it.
  if (!table.state.battle && status.damage == 0 && actor.ready_at >= table.state.round_ends) {
    ++affliction.rounds;
  }
  const auto held = std::ranges::find(actor.afflictions, affliction.status, &Affliction::status);
  if (held != actor.afflictions.end()) {
    held->rounds = std::max(held->rounds, affliction.rounds);
    held->power = std::max(held->power, affliction.power);
    return;
  }
  actor.afflictions.push_back(affliction);
  refresh(table, actor);
  if (status.stuns) cancel_windups(table, actor);
  table.tell({.kind = Event::Kind::afflicted,
              .who = Who::of(actor),
              .to = actor.at,
              .status = affliction.status});
}

void relieve(Table& table, Actor& actor, const std::function<bool(const Affliction&)>& test) {
  const auto ends = [&](const Affliction& affliction) {
    if (!test(affliction)) return false;
    table.tell({.kind = Event::Kind::relieved,
                .who = Who::of(actor),
                .to = actor.at,
                .status = affliction.status});
    return true;
  };
  if (std::erase_if(actor.afflictions, ends) > 0) refresh(table, actor);
}

void lose_fragile_statuses(Table& table, Actor& actor) {
  relieve(table, actor,
          [&](const Affliction& affliction) { return table.rules[affliction.status].fragile; });
}

}  // namespace wendgate::game
