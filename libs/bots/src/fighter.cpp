#include "fighter.hpp"

#include <algorithm>

namespace wendgate::bots {
namespace {

constexpr int longest_approach = 30;

// In rounds for which no foe has been harmed.
constexpr int reckless_after = 6;
constexpr int hopeless_after = 30;

int urgency_of(const Game& game, const Actor& foe) {
  if (is_boss(game, foe)) return 80;
  if (foe.mood != Mood::hunting) return 60;
  return game.kind_of(foe).tactic == content::Tactic::supporter ? 140 : 100;
}

bool is_thief_at_large(const Game& game, const Actor& actor) {
  return actor.mood == Mood::fleeing && content::count_in(actor.carried, game.rules().gold) > 0;
}

}  // namespace

void Fighter::find_foes(const Game& game, ActorId quarry) {
  const Actor& hero = game.commanded();
  const bool is_in_battle = game.state().battle.has_value();
  const bool shuns = !is_in_battle && game.state().now < shuns_until_;
  foes_.clear();
  arena_.reset();
  for (const Actor& actor : game.state().actors) {
    if (actor.faction != Faction::hostile || !actor.is_alive()) continue;
    if (actor.mood != Mood::hunting && actor.mood != Mood::fleeing && actor.id != quarry) continue;
    const int distance = steps_between(actor, hero);
    const bool is_wanted =
        actor.mood == Mood::hunting || is_thief_at_large(game, actor) || distance == 1;
    const bool is_near = is_in_battle || distance <= (shuns ? 1 : game::sight_radius);
    if ((actor.id != quarry && !(is_wanted && is_near)) || !game.is_present(actor)) continue;
    foes_.push_back({&actor, urgency_of(game, actor)});
    if (is_boss(game, actor)) arena_ = actor.origin;
  }
  std::ranges::sort(foes_, {}, [&](const Foe& foe) {
    return std::pair(steps_between(*foe.actor, hero), foe.actor->id);
  });
}

void Fighter::note_progress(const Game& game) {
  int health = 0;
  for (const Foe& foe : foes_) health += foe.actor->health;
  const Time now = game.state().now;
  if (health < foes_health_ || foes_health_ == 0) harmed_at_ = now;
  foes_health_ = health;
  const Time span = hopeless_after * game.pace().round;
  if (now - harmed_at_ > span) shuns_until_ = now + 2 * span;
}

bool Fighter::may_stand(const Game& game, Point cell) const {
  const Position at{game.state().map, cell};
  const world::Footing& footing = game.setting().footings().at(at);
  if (footing.direction || game.is_unpaid(footing)) return false;
  const Actor* other = game.actor_at(cell);
  if (other != nullptr && other->faction == Faction::hostile) return false;
  if (&game.commanded() == &game.leader()) {
    return !arena_ || game.setting().is_on_site(*arena_, at);
  }
  const auto is_plain = [&](Point on) {
    return game.setting().footings().id_at({at.map, on}) == world::Footings::plain;
  };
  if (other != &game.leader()) return !is_plain(cell) || game.senses().is_footing(cell);
  return is_plain(cell) && is_plain(game.commanded().at);
}

bool Fighter::is_safe_step(const Game& game, Point cell) const {
  return !hazards_.due_at(cell) && may_stand(game, cell);
}

bool Fighter::can_strike_from(const Game& game, Point cell) const {
  const SkillId attack = game.attack_of(game.commanded());
  const int range = attack ? std::max(game.rules()[attack].range, 1) : 1;
  return std::ranges::any_of(foes_, [&](const Foe& foe) {
    const Point target = game::nearest_in(foe.actor->area(), cell);
    return squared_length(target - cell) <= range * range && game.senses().has_line(cell, target);
  });
}

Wish Fighter::step_for(const Game& game, int steps, const Test& allows, const Test& is_end) {
  const Actor& hero = game.commanded();
  const std::optional<game::Battle>& battle = game.state().battle;
  if (game.suffers(hero, &Status::roots) || (battle && battle->steps == 0)) return {};
  const std::optional<game::Way> way =
      wayfinder_->find(game, hero.at, {.steps = steps, .allows = allows}, is_end);
  if (!way || way->empty()) return {};
  return game::step_toward(hero.at, way->front().to.cell);
}

Wish Fighter::evade(const Game& game) {
  const Actor& hero = game.commanded();
  const std::optional<Time> due = hazards_.due_at(hero.at);
  if (!due) return {};
  const Time now = game.state().now;
  const Time pace = game.pace().hero_step * 100 / (100 + hero.stats.speed);
  const std::optional<game::Battle>& battle = game.state().battle;
  const int steps =
      battle ? battle->steps : 1 + static_cast<int>(std::max<Time>(*due - now, 0) / pace);
  // A swap would only put a friend in its place.
  const Test allows = [&](Position at) {
    return may_stand(game, at.cell) && game.actor_at(at.cell) == nullptr;
  };
  const Test is_safe = [&](Position at) { return !hazards_.due_at(at.cell); };
  Wish wish = step_for(game, battle ? steps : 1, allows,
                       [&](Position at) { return is_safe(at) && can_strike_from(game, at.cell); });
  if (!wish) wish = step_for(game, std::min(steps, 6), allows, is_safe);
  if (wish || game.combat() != Combat::arcade) return wish;

  const bool is_steady = now >= hero.dodging_until + game.pace().round;
  if (!is_steady || *due - now >= game.pace().hero_action || game.suffers(hero, &Status::roots)) {
    return {};
  }
  const Direction way = std::ranges::max(directions, {}, [&](Direction to) {
    const Point end = hero.at + offset(to) * 2;
    return game.senses().is_footing(end) && may_stand(game, end);
  });
  return Command{.kind = Command::Kind::dodge, .way = way};
}

/// Nobody can swap with the leader in a doorway, so it would keep the others out of the battle.
Wish Fighter::clear_doorway(const Game& game) {
  const std::optional<game::Battle>& battle = game.state().battle;
  if (!battle || &game.commanded() != &game.leader()) return {};
  const auto is_clear = [&](Position at) {
    return all_cells(Rect::of(at.cell).grown(1), [&](Point cell) {
      return game.setting().footings().id_at({at.map, cell}) <= world::Footings::plain;
    });
  };
  return step_for(
      game, battle->steps, [&](Position at) { return is_safe_step(game, at.cell); },
      [&](Position at) { return is_clear(at) && can_strike_from(game, at.cell); });
}

Wish Fighter::close_in(const Game& game) {
  const Actor& hero = game.commanded();
  const Test allows = [&](Position at) { return is_safe_step(game, at.cell); };
  const Test is_in_reach = [&](Position at) { return can_strike_from(game, at.cell); };
  const Test is_free_place = [&](Position at) {
    const Actor* other = game.actor_at(at.cell);
    return (other == nullptr || other == &hero) && is_in_reach(at);
  };
  // It passes through its friends, and takes the place of one only if there is no other.
  const Wish wish = step_for(game, longest_approach, allows, is_free_place);
  if (wish || game.state().actors.size() == foes_.size() + 1) return wish;
  return step_for(game, longest_approach, allows, is_in_reach);
}

Command Fighter::stand_off(const Game& game) const {
  const bool is_stale = game.state().now - harmed_at_ > reckless_after * game.pace().round;
  return is_stale && game.flight_chance() > 0 ? Command{.kind = Command::Kind::flee} : wait;
}

Wish Fighter::next(const Game& game, ActorId quarry) {
  find_foes(game, quarry);
  note_progress(game);
  const bool is_reckless = game.state().now - harmed_at_ > reckless_after * game.pace().round;
  hazards_ = is_reckless ? Hazards() : Hazards(game, seed_);
  Wish wish = evade(game);
  if (!wish) wish = clear_doorway(game);
  if (!wish && !foes_.empty()) wish = best_deed(game, foes_);
  if (!wish && !foes_.empty()) wish = close_in(game);
  if (wish) return wish;
  if (game.state().battle) return stand_off(game);
  return hazards_.empty() ? Wish() : wait;
}

}  // namespace wendgate::bots
