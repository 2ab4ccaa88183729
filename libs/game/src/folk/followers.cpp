#include <algorithm>

#include <fmt/core.h>

#include "folk/folk_rules.hpp"
#include "wendgate/game/judgement.hpp"

// Companions and escorts. They are of the party's faction, but are no heroes: they open nothing.

namespace wendgate::game {
namespace {

constexpr int at_heel = 2;
constexpr int longest_lag = 14;
constexpr int fighting_leash = 8;
constexpr int mending = 2;
constexpr int nerve = 30;  ///< The percentage of health below which a companion hangs back.
constexpr Range steps_between_remarks{250, 500};

constexpr int escorts_health = 130;
constexpr int turncoats_health = 55;
constexpr int turncoats_power = 5;

void recover(Table& table, Actor& actor) {
  if (actor.level != table.leader().level) {
    actor.level = table.leader().level;
    restore(table, actor);
  }
  if (table.game.is_in_danger()) return;
  actor.health = std::min(actor.stats.health, actor.health + share_of(actor.stats.health, mending));
  actor.mana = std::min(actor.stats.mana, actor.mana + share_of(actor.stats.mana, mending));
}

void remark(Table& table, const Actor& actor) {
  Time& due = table.state.folk.remarks_at;
  const std::vector<std::string>& lines = table.game.kind_of(actor).lines;
  if (table.state.now < due || lines.empty() || table.game.is_in_danger()) return;
  Random dice = table.dice();
  // With two, either may be the one to speak.
  if (!dice.percent(20)) return;
  due = table.state.now + dice.in(steps_between_remarks)*table.pace.hero_step;
  utter(table, actor, dice.pick(lines));
}

Deed heel(Table& table, Actor& actor) {
  const Actor& leader = table.leader();
  const bool is_ashore = table.senses.is_footing(actor.at);
  const int distance = steps_between(actor, leader);
  if (distance <= at_heel && table.senses.has_line(actor.at, leader.at)) return Deed::nothing;
  if (is_ashore && steps_to_party(table, actor).value_or(longest_lag) < longest_lag) {
    return approach(table, actor, leader);
  }
  const std::optional<Point> cell = room_near(table, leader.at);
  if (cell && (distance > at_heel || steps_between(*cell, leader.at) == 1)) {
    shift(table, actor, *cell);
  }
  return Deed::nothing;
}

Deed hang_back(Table& table, Actor& actor, const Actor& foe, bool may_step) {
  const bool is_pressed = steps_between(actor, foe) <= 2;
  if (may_step && is_pressed && steps_between(actor, table.leader()) <= 2 * at_heel &&
      retreat(table, actor, foe) == Deed::step) {
    return Deed::step;
  }
  if (fight(table, actor, foe, false) == Deed::action) return Deed::action;
  return may_step && !is_pressed ? heel(table, actor) : Deed::nothing;
}

}  // namespace

Deed follow(Table& table, Actor& actor, bool may_step) {
  const Game& game = table.game;
  recover(table, actor);
  const bool is_companion = is_hired(game, *person_of(game, actor));
  const Actor* foe = game.is_in_danger() ? nearest_foe(game, actor, sight_radius) : nullptr;
  if (foe != nullptr && foe->mood == Mood::hunting &&
      steps_between(actor, table.leader()) <= fighting_leash) {
    const bool is_bold = is_companion && actor.health * 100 >= actor.stats.health * nerve;
    return is_bold ? fight(table, actor, *foe, may_step) : hang_back(table, actor, *foe, may_step);
  }
  if (is_companion) {
    if (use_a_skill(table, actor, nullptr) == Deed::action) return Deed::action;
    remark(table, actor);
  }
  return may_step ? heel(table, actor) : Deed::nothing;
}

void lead_followers(Table& table, Point vacated, Time length) {
  table.for_each_actor([&](Actor& actor) {
    if (!is_follower(actor) || table.actor_at(vacated) != nullptr) return;
    if (table.senses.is_footing(vacated) && table.senses.is_footing(actor.at)) return;
    const Point left = actor.at;
    if (steps_between(left, vacated) == 1) {
      walk(table, actor, vacated, length);
      vacated = left;
    } else {
      shift(table, actor, vacated);
    }
  });
}

void harden(const Table& table, const Actor& actor, content::Stats& stats) {
  const Person* person = person_of(table.game, actor);
  if (person == nullptr) return;
  if (is_turned(table.game, actor)) {
    stats.health = std::max(stats.health, turncoats_health);
    stats.power = std::max(stats.power, turncoats_power);
  }
  if (actor.faction != Faction::party) return;
  if (!is_hired(table.game, *person)) stats.health = std::max(stats.health, escorts_health);
  // Foes that are scaled to fell a party of four would make short work of them.
  const int peril = table.rules.tuning.scaling[static_cast<int>(table.game.combat())].power;
  stats.health = share_of(stats.health, (100 + std::max(100, peril)) / 2);
}

bool is_hired(const Game& game, const Person& person) {
  return std::ranges::count(game.state().folk.hired, person.self) > 0;
}

int fee_of(const Game& game) {
  constexpr int fee_a_level = 50;
  return fee_a_level * (game.leader().level + 1);
}

bool hire(Table& table, const Person& person) {
  const Game& game = table.game;
  Folk& folk = table.state.folk;
  const std::string name = capitalised(name_of(game, person));
  if (is_hired(game, person)) return table.refuse(name + " is with you already.");
  if (person.calling != Person::Calling::companion || posting_of(game, person) != nullptr) {
    return table.refuse(name + " is not for hire.");
  }
  if (regard_of(game, person) <= -most_regard / 3) {
    return table.refuse(name + " will not go with the likes of you.");
  }
  if (std::ssize(folk.hired) >= most_companions) {
    return table.refuse("You have as many companions as you can lead.");
  }
  if (game.gold() < fee_of(game)) {
    return table.refuse(fmt::format("{} asks {} gold, which you lack.", name, fee_of(game)));
  }
  content::take_from(table.state.bag, {table.rules.gold, fee_of(game)});
  folk.hired.push_back(person.self);
  folk.remarks_at = table.state.now + steps_between_remarks.least / 5 * table.pace.hero_step;
  muster_again(table);
  return true;
}

bool part_from(Table& table, const Person& person) {
  const std::string name = capitalised(name_of(table.game, person));
  if (std::erase(table.state.folk.hired, person.self) == 0) {
    return table.refuse(name + " is not in your pay.");
  }
  table.tell({.kind = Event::Kind::noted, .text = name + " leaves you, and makes for home."});
  muster_again(table);
  return true;
}

}  // namespace wendgate::game
