#include <algorithm>

#include "rules.hpp"
#include "wendgate/game/judgement.hpp"

// Turn-based battles, fought where they start. A round is one beat, and each takes its turn in it.

namespace wendgate::game {
namespace {

constexpr Time truce_length = 12 * beat;

bool is_engaged(const Table& table, const Actor& actor) {
  return actor.faction == Faction::hostile && actor.mood == Mood::hunting && actor.is_alive() &&
         table.game.is_present(actor);
}

bool has_foes(const Table& table) {
  return std::ranges::any_of(table.state.actors,
                             [&](const Actor& actor) { return is_engaged(table, actor); });
}

/// A follower with no room to stand waits, and tries again at each turn.
void deploy(Table& table, Actor& hero) {
  if (!hero.benched) return;
  const bool is_close = steps_between(hero, table.leader()) < table.state.heroes;
  const Point trail = is_close ? hero.at : table.leader().at;
  std::optional<Point> cell = free_cell_near(table, hero, trail);
  // On water there is no ground that a creature could stand on, but the leader has been there.
  if (!cell && table.actor_at(trail) == nullptr) cell = trail;
  if (!cell) return;
  shift(table, hero, *cell);
  hero.benched = false;
}

/// Newcomers take their place by a roll, and those already in keep their order.
void enlist(Table& table) {
  std::vector<ActorId>& order = table.state.battle->order;
  std::erase_if(order, [&](ActorId id) { return table.find(id) == nullptr; });
  Random dice = table.dice();
  std::vector<std::pair<int, ActorId>> newcomers;
  for (const Actor& actor : table.state.actors) {
    const bool is_ally = actor.faction == Faction::party && table.find(actor.id) != nullptr;
    if ((is_ally || is_engaged(table, actor)) && std::ranges::count(order, actor.id) == 0) {
      newcomers.emplace_back(-actor.stats.speed - dice.below(40), actor.id);
    }
  }
  std::ranges::sort(newcomers);
  for (const auto& [slowness, id] : newcomers) order.push_back(id);
}

void begin_round(Table& table) {
  State& state = table.state;
  Battle& battle = *state.battle;
  state.now += beat;
  state.round_ends = state.now + beat;
  land_threats(table, [&](const Threat& threat) { return threat.due < state.now; });
  table.for_each_actor([&](Actor& actor) {
    if (!actor.is_alive() || std::ranges::count(battle.order, actor.id) > 0) return;
    if (actor.mood != Mood::hunting) think(table, actor, false);
    keep_up(table, actor);
  });
  run_timers(table);
  exert(table);
  enlist(table);
  battle.turn = 0;
  ++battle.round;
}

int steps_of(const Actor& actor) {
  return std::max(1, (battle_steps * (100 + actor.stats.speed) + 50) / 100);
}

void take_turn(Table& table, Actor& actor) {
  int steps = steps_of(actor);
  Deed deed = Deed::step;
  while (deed == Deed::step && actor.is_alive()) {
    deed = think(table, actor, steps > 0);
    if (deed == Deed::step) --steps;
  }
  const content::Tactic tactic = table.game.kind_of(actor).tactic;
  const bool darts = tactic == content::Tactic::skirmisher || tactic == content::Tactic::thief;
  const bool is_winding_up = std::ranges::count(table.state.threats, actor.id,
                                                [](const Threat& t) { return t.cast.user; }) > 0;
  if (!darts || deed != Deed::action || is_winding_up) return;
  for (; steps > 0 && actor.is_alive() && !table.game.suffers(actor, &Status::roots); --steps) {
    const Actor* foe = nearest_foe(table.game, actor, sight_radius);
    if (foe == nullptr || retreat(table, actor, *foe) != Deed::step) return;
  }
}

/// Ends the battle if it is decided, and says so.
bool is_decided(Table& table) {
  if (suffer_defeat(table)) return true;
  if (!table.game.is_over() && has_foes(table)) return false;
  end_battle(table, false);
  return true;
}

void pass_turn(Table& table) {
  Battle& battle = *table.state.battle;
  if (Actor* actor = table.find(battle.order[battle.turn])) keep_up(table, *actor);
  if (++battle.turn == std::ssize(battle.order)) begin_round(table);
}

void run_turns(Table& table) {
  for (; !is_decided(table); pass_turn(table)) {
    Battle& battle = *table.state.battle;
    const ActorId id = battle.order[battle.turn];
    land_threats(table, [&](const Threat& threat) {
      return threat.cast.user == id && threat.due <= table.state.now;
    });
    if (is_decided(table)) return;
    Actor* actor = table.find(id);
    if (actor == nullptr || !actor->is_alive()) continue;
    deploy(table, *actor);
    if (actor->benched) continue;
    table.tell(Event::Kind::turn_began, *actor);
    if (!table.game.is_hero(*actor)) {
      take_turn(table, *actor);
    } else if (!table.game.suffers(*actor, &Status::stuns)) {
      battle.steps = steps_of(*actor);
      return;
    }
  }
}

}  // namespace

bool begin_battle(Table& table) {
  State& state = table.state;
  const auto is_upon_us = [&](const Actor& actor) {
    return is_engaged(table, actor) && nearest_foe(table.game, actor, sight_radius) != nullptr;
  };
  if (std::ranges::none_of(state.actors, is_upon_us)) return false;
  state.battle.emplace();
  state.truce_ends = 0;
  state.round_ends = state.now + beat;
  table.tell({.kind = Event::Kind::battle_began});
  for (Actor& hero : table.party()) deploy(table, hero);
  enlist(table);
  run_turns(table);
  return true;
}

void end_turn(Table& table) {
  if (is_decided(table)) return;
  pass_turn(table);
  run_turns(table);
}

void end_battle(Table& table, bool by_flight) {
  constexpr int second_wind = 10;
  table.state.battle.reset();
  const bool is_beaten = std::ranges::none_of(table.party(), &Actor::is_alive);
  for (Actor& follower : table.party().subspan(1)) follower.benched = true;
  for (Actor& hero : table.party()) {
    hero.ready_at = table.state.now;
    if (!hero.is_alive() && !is_beaten) rise(table, hero, share_of(hero.stats.health, second_wind));
  }
  table.tell({.kind = Event::Kind::battle_ended, .amount = by_flight ? 1 : 0});
}

bool flee(Table& table) {
  State& state = table.state;
  if (!state.battle) return table.refuse("There is no battle to flee from.");
  if (table.game.flight_chance() == 0) return table.refuse("There is no escape but by the door.");
  if (!table.dice().percent(table.game.flight_chance())) {
    table.tell({.kind = Event::Kind::flight_failed});
    return true;
  }
  // The party is not moved, so flight cannot take it anywhere that it could not walk.
  table.for_each_actor([&](Actor& actor) {
    if (actor.faction == Faction::hostile) calm(table, actor);
  });
  state.threats.clear();
  state.truce_ends = state.now + truce_length;
  end_battle(table, true);
  return true;
}

int Game::flight_chance() const {
  int chance = 90;
  for (const Actor& foe : state_.actors) {
    if (foe.faction != Faction::hostile || foe.mood != Mood::hunting || !foe.is_alive()) continue;
    // Followers who are shut out of its room can neither win nor lose, once the leader has fallen.
    const auto faces_it = [&](const Actor& hero) {
      return hero.is_alive() &&
             (!foe.origin || setting_->is_on_site(*foe.origin, {state_.map, hero.at}));
    };
    if (kind_of(foe).role == Creature::Role::boss && std::ranges::any_of(party(), faces_it)) {
      return 0;
    }
    if (nearest_foe(*this, foe, 1) != nullptr) chance -= 20;
  }
  return std::max(chance, 20);
}

}  // namespace wendgate::game
