#include "fighter.hpp"

#include <algorithm>
#include <utility>

namespace wendgate::bots {
namespace {

constexpr int longest_approach = 30;

// In real time it is about as slow as a person: to turn to a new foe, and to pick the next skill.
constexpr Time time_to_aim = 14 * game::tick;
constexpr Time time_to_choose = 40 * game::tick;

// In rounds for which no foe has been harmed.
constexpr int impatient_after = 10;
constexpr int hopeless_after = 30;

int urgency_of(const Game& game, const Actor& foe) {
  if (foe.summoner != 0) return 100;
  if (is_boss(game, foe)) return 80;
  if (foe.mood != Mood::hunting) return 60;
  return game.kind_of(foe).tactic == content::Tactic::supporter ? 140 : 100;
}

/// A thief, or anything else that runs but has not got away yet.
bool is_worth_chasing(const Game& game, const Actor& actor, int distance) {
  return actor.mood == Mood::fleeing &&
         (distance == 1 || content::count_in(actor.carried, game.rules().gold) > 0);
}

/// A banner, a bell or a jar may never hunt, and yet is what keeps its boss alive.
bool is_helper(const Game& game, const Actor& actor) {
  const Actor* master = actor.summoner == 0 ? nullptr : game.find(actor.summoner);
  return master != nullptr && is_boss(game, *master);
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
    const int distance = steps_between(actor, hero);
    const bool is_wanted = actor.mood == Mood::hunting || is_worth_chasing(game, actor, distance);
    const bool is_near = is_in_battle || distance <= (shuns ? 1 : longest_approach);
    // The journey leads on to one that cannot be aimed at yet, or that it has failed to harm.
    const bool is_quarry =
        actor.id == quarry && (is_wanted || is_boss(game, actor) || (!shuns && game.sees(actor)));
    const bool is_foe = is_quarry || (is_wanted && is_near) || is_helper(game, actor);
    if (!is_foe || !game.is_present(actor)) continue;
    foes_.push_back({&actor, urgency_of(game, actor)});
    if (is_boss(game, actor) && actor.origin) arena_ = actor.origin;
  }
  std::ranges::sort(foes_, {}, [&](const Foe& foe) {
    return std::pair(steps_between(*foe.actor, hero), foe.actor->id);
  });
}

void Fighter::watch(const Game& game) {
  const Time now = game.state().now;
  if (!foes_.empty()) fruitless_ += now - watched_at_;
  watched_at_ = now;
  const auto is_news = [](const game::Event& event) {
    using enum game::Event::Kind;
    return event.kind == died || event.kind == noticed || event.kind == appeared;
  };
  if (game.combat() == Combat::arcade && std::ranges::any_of(game.events(), is_news)) {
    aims_until_ = now + time_to_aim;
  }
  const auto is_harm = [](const game::Event& event) {
    return event.kind == game::Event::Kind::hurt && event.who.faction == Faction::hostile;
  };
  if (std::ranges::any_of(game.events(), is_harm)) fruitless_ = 0;
  const Time span = hopeless_after * game.pace().round;
  if (fruitless_ <= span || game.state().battle) return;
  fruitless_ = 0;
  shuns_until_ = now + 2 * span;
}

bool Fighter::is_impatient(const Game& game) const {
  return fruitless_ > impatient_after * game.pace().round;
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
    return foe.urgency > 0 && squared_length(target - cell) <= range * range &&
           game.senses().has_line(cell, target);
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
  Wish wish = step_for(game, longest_approach, allows, is_free_place);
  if (wish || game.state().actors.size() == foes_.size() + 1) return wish;
  return step_for(game, longest_approach, allows, is_in_reach);
}

Wish Fighter::attack(const Game& game) {
  if (foes_.empty()) return {};
  const Time now = game.state().now;
  if (now < aims_until_) return wait;
  Wish deed = now < ponders_until_ ? best_blow(game, foes_) : best_deed(game, foes_);
  if (!deed) return close_in(game);
  if (deed->kind != Command::Kind::attack && game.combat() == Combat::arcade) {
    ponders_until_ = now + time_to_choose;
  }
  return deed;
}

Wish Fighter::attack_helpers(const Game& game) {
  const auto is_prop = [&](const Foe& foe) {
    return is_helper(game, *foe.actor) &&
           (is_boss(game, *foe.actor) ||
            game.kind_of(*foe.actor).tactic == content::Tactic::rooted);
  };
  if (!arena_ || std::ranges::none_of(foes_, is_prop)) return {};
  // In a narrow place, a boss can step into the way as fast as the hero steps round it.
  const Time now = game.state().now;
  if (is_impatient(game)) spares_helpers_until_ = now + hopeless_after * game.pace().round;
  if (now < spares_helpers_until_) return {};
  Foe& boss = *std::ranges::find(foes_, arena_, [](const Foe& foe) { return foe.actor->origin; });
  const int urgency = std::exchange(boss.urgency, 0);
  Wish wish = attack(game);
  boss.urgency = urgency;
  return wish;
}

Command Fighter::stand_off(const Game& game) const {
  return is_impatient(game) && game.flight_chance() > 0 ? Command{.kind = Command::Kind::flee}
                                                        : wait;
}

Wish Fighter::next(const Game& game, ActorId quarry) {
  find_foes(game, quarry);
  hazards_ = is_impatient(game) ? Hazards() : Hazards(game, seed_);
  Wish wish = evade(game);
  if (!wish) wish = clear_doorway(game);
  if (!wish) wish = attack_helpers(game);
  if (!wish) wish = attack(game);
  if (wish) return wish;
  if (game.state().battle) return stand_off(game);
  return hazards_.empty() ? Wish() : wait;
}

}  // namespace wendgate::bots
