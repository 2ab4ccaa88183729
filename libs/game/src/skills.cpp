#include <algorithm>
#include <utility>

#include "folk/folk_rules.hpp"

// A skill's way from its user to its cells: at once, after a signal, or as a shot.

namespace wendgate::game {
namespace {

Time windup_of(const Table& table, const Actor& user, const Skill& skill) {
  // Everyone has a whole turn to get clear in a battle, so one round is warning enough.
  const int rounds = table.state.battle ? std::min(skill.windup, 1) : skill.windup;
  const bool must_signal = user.faction == Faction::hostile && skill.is_attack();
  return std::max(rounds * table.pace.round, must_signal ? table.pace.least_windup : 0);
}

/// Returns whether it has come down.
bool fly(Table& table, Shot& shot) {
  Cast cast = shot.cast;
  const Skill& skill = table.rules[cast.skill];
  const auto cell_after = [&](int flown) {
    return Game::cell_on_line(shot.cast.from, shot.cast.target, flown);
  };
  const auto is_struck = [&](Point cell) {
    const Actor* actor = table.actor_at(cell);
    return actor != nullptr && actor->is_alive() && are_foes(cast.faction, actor->faction) &&
           actor->dodging_until <= table.state.now;
  };
  const Point aim = cast.target - cast.from;
  const int aimed = longer_side(aim);
  // A foe may have stepped onto it since it last moved.
  bool is_down = is_struck(cell_after(shot.flown)) ||
                 (shot.flown >= aimed && !table.senses.is_clear(cell_after(shot.flown + 1)));
  if (!is_down) {
    ++shot.flown;
    is_down = is_struck(cell_after(shot.flown)) ||
              shot.flown >= (skill.radius > 0 ? aimed : std::max(aimed, skill.range));
  }
  shot.moves_at = table.state.now + shot_time(cast.faction);
  cast.target = cell_after(shot.flown);
  if (is_down) land(table, cast);
  return is_down;
}

}  // namespace

bool command_skill(Table& table, Actor& hero, SkillId skill, Point target, ItemId item) {
  const Game& game = table.game;
  if (!skill || !hero.is_alive()) return table.refuse("You cannot do that now.");
  if (!item && !game.can_afford(hero, skill)) {
    return table.refuse(hero.mana < table.rules[skill].mana ? "You lack the mana."
                                                            : "That is not ready yet.");
  }
  if (!game.can_reach(hero, skill, target)) return table.refuse("That is out of reach.");
  if (!may_aim(table, hero, skill, target)) return false;

  if (item) {
    content::take_from(table.state.bag, {item, 1});
  } else {
    pay_for(table, hero, skill);
  }
  offend(table, hero, skill, target);
  spend(table, table.leader(), table.pace.hero_action);
  begin_skill(table, hero, game.cast_of(hero, skill, target), item);
  if (!table.state.battle) exert(table);
  return true;
}

void pay_for(const Table& table, Actor& user, SkillId skill) {
  user.mana -= table.rules[skill].mana;
  const int rounds = table.rules[skill].cooldown;
  // The round in which it is used does not count.
  if (rounds > 0) user.cooldowns.push_back({skill, rounds + 1});
}

void begin_skill(Table& table, Actor& user, const Cast& cast, ItemId item) {
  const Skill& skill = table.rules[cast.skill];
  turn_toward(user, cast.target);
  user.has_struck = skill.is_attack();
  if (user.has_struck) lose_fragile_statuses(table, user);
  const Time windup = windup_of(table, user, skill);
  if (windup > 0) {
    const bool is_hero = table.game.is_hero(user);
    // A hero's spell is thrown, and falls by itself.
    signal(table, {cast, table.state.now + windup, !is_hero});
    if (!is_hero) user.ready_at = std::max(user.ready_at, table.state.now + windup);
    return;
  }
  table.tell({.kind = Event::Kind::acted,
              .who = Who::of(user),
              .from = cast.from,
              .to = cast.target,
              .skill = cast.skill,
              .item = item});
  release(table, cast);
}

void signal(Table& table, const Threat& threat) {
  const Actor* user = table.find(threat.cast.user);
  table.state.threats.push_back(threat);
  table.tell({.kind = Event::Kind::signalled,
              .who = user == nullptr ? Who{} : Who::of(*user),
              .from = threat.cast.from,
              .to = threat.cast.target,
              .amount = static_cast<int>(threat.due - table.state.now),
              .skill = threat.cast.skill});
}

void release(Table& table, const Cast& cast) {
  const Skill& skill = table.rules[cast.skill];
  if (table.game.combat() == Combat::arcade && !skill.missile.empty() &&
      skill.shape == Skill::Shape::spot && skill.is_attack() && cast.from != cast.target) {
    table.state.shots.push_back({.cast = cast, .moves_at = table.state.now});
  } else {
    land(table, cast);
  }
}

void cancel_windups(Table& table, const Actor& user) {
  std::erase_if(table.state.threats, [&](const Threat& threat) {
    return threat.is_windup && threat.cast.user == user.id;
  });
}

void move_shots(Table& table) {
  // A hit can loose more shots, so they fly from a list of their own.
  for (Shot& shot : std::exchange(table.state.shots, {})) {
    if (shot.moves_at > table.state.now || !fly(table, shot)) table.state.shots.push_back(shot);
  }
}

}  // namespace wendgate::game
