#include "wendgate/game/judgement.hpp"

#include <algorithm>

#include "table.hpp"

namespace wendgate::game {
namespace {

using Kind = Effect::Kind;

bool covers(const Game& game, const Actor& user, SkillId skill, Point target, const Actor& other) {
  const Skill& used = game.rules()[skill];
  if (!game.can_reach(user, skill, target)) return false;
  if (used.range > 0) return true;
  return steps_between(user, other) <= 2 * used.radius &&
         std::ranges::any_of(game.cells_of(game.cast_of(user, skill, target)),
                             [&](Point cell) { return other.area().contains(cell); });
}

bool would_trouble(const Game& game, const Actor& user, const Skill& skill, const Actor& foe) {
  const int distance = steps_between(user, foe);
  if (std::ranges::count(skill.effects, Kind::leap, &Effect::kind) > 0 && distance < 2) {
    return false;
  }
  return std::ranges::any_of(skill.effects, [&](const Effect& effect) {
    if (effect.whom != Effect::Whom::foes) return false;
    if (effect.kind == Kind::afflict) {
      return !has(foe, effect.status) &&
             std::ranges::count(game.kind_of(foe).immune, effect.status) == 0;
    }
    if (effect.kind == Kind::steal) return game.gold() > 0;
    return effect.kind == Kind::pull ? distance > 1 : effect.kind <= Kind::leap;
  });
}

bool would_help(const Game& game, const Effect& effect, const Actor& patient, const Actor* foe) {
  switch (effect.kind) {
    case Kind::heal: return patient.health * 5 < patient.stats.health * 3;
    case Kind::restore: return patient.mana * 3 < patient.stats.mana;
    case Kind::feed: return game.food() + effect.amount <= game.rules().tuning.stomach;
    case Kind::afflict: return foe != nullptr && patient.is_alive() && !has(patient, effect.status);
    case Kind::cure:
      return effect.status ? has(patient, effect.status) : game.suffers(patient, &Status::harmful);
    default: return false;
  }
}

bool would_serve(const Game& game, const Effect& effect, const Actor& user, const Actor* foe) {
  if (effect.kind < Kind::leap) {
    return effect.whom == Effect::Whom::user && would_help(game, effect, user, foe);
  }
  if (foe == nullptr) return false;
  if (effect.kind == Kind::blink) return steps_between(user, *foe) <= 2;
  if (effect.kind == Kind::summon) {
    return user.summoner == 0 && game.summons_of(user.id) < most_summons;
  }
  return effect.kind == Kind::alarm;
}

}  // namespace

bool has(const Actor& actor, StatusId status) {
  return std::ranges::count(actor.afflictions, status, &Affliction::status) > 0;
}

const Actor* nearest_foe(const Game& game, const Actor& actor, int range) {
  const Actor* nearest = nullptr;
  int least = range + 1;
  for (const Actor& other : game.state().actors) {
    if (!are_foes(actor.faction, other.faction) || !other.is_alive() || other.benched) continue;
    const int distance = steps_between(actor, other);
    if (distance >= least || other.mood == Mood::lurking || !game.is_present(other) ||
        (distance > 1 && game.suffers(other, &Status::hides))) {
      continue;
    }
    const Point on_other = nearest_in(other.area(), actor.at);
    if (!game.senses().has_line(nearest_in(actor.area(), on_other), on_other)) continue;
    nearest = &other;
    least = distance;
  }
  return nearest;
}

std::optional<Point> good_target(const Game& game, const Actor& user, SkillId skill,
                                 const Actor* foe) {
  const Skill& used = game.rules()[skill];
  if (used.is_attack()) {
    if (foe == nullptr || !would_trouble(game, user, used, *foe)) return std::nullopt;
    const Point target = nearest_in(foe->area(), nearest_in(user.area(), foe->at));
    return covers(game, user, skill, target, *foe) ? std::optional(target) : std::nullopt;
  }
  const auto serves = [&](const Effect& effect) { return would_serve(game, effect, user, foe); };
  if (std::ranges::any_of(used.effects, serves)) return user.at;

  const Actor* neediest = nullptr;
  for (const Actor& patient : game.state().actors) {
    if (patient.faction != user.faction || (!patient.is_alive() && !game.is_hero(patient))) {
      continue;
    }
    const auto helps = [&](const Effect& effect) {
      return effect.whom == Effect::Whom::friends && would_help(game, effect, patient, foe);
    };
    if ((neediest == nullptr || patient.health * 100 / patient.stats.health <
                                    neediest->health * 100 / neediest->stats.health) &&
        std::ranges::any_of(used.effects, helps) &&
        covers(game, user, skill, patient.at, patient)) {
      neediest = &patient;
    }
  }
  return neediest == nullptr ? std::nullopt : std::optional(neediest->at);
}

}  // namespace wendgate::game
