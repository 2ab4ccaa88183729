#include <algorithm>

#include "table.hpp"

// What a Game tells of its actors and their goods.

namespace wendgate::game {

const Actor& Game::commanded() const {
  const Actor* hero = state_.battle ? find(state_.battle->order[state_.battle->turn]) : nullptr;
  return hero == nullptr ? leader() : *hero;
}

bool Game::is_ready() const {
  return state_.battle ||
         (leader().ready_at < state_.now + tick && !suffers(leader(), &Status::stuns));
}

const Actor* Game::find(ActorId id) const {
  const auto found = std::ranges::find(state_.actors, id, &Actor::id);
  if (found == state_.actors.end() || (found->benched && !is_hero(*found))) return nullptr;
  return &*found;
}

const Actor* Game::actor_at(Point cell) const {
  for (const Actor& actor : state_.actors) {
    // A fallen hero is stepped over, or one in a corridor would keep both sides apart for good.
    if (actor.area().contains(cell) && !actor.benched && (actor.is_alive() || !is_hero(actor))) {
      return &actor;
    }
  }
  return nullptr;
}

bool Game::suffers(const Actor& actor, bool Status::* flag) const {
  return std::ranges::any_of(actor.afflictions, [&](const Affliction& affliction) {
    return rules()[affliction.status].*flag;
  });
}

bool Game::is_in_danger() const {
  const auto is_hunter = [](const Actor& actor) {
    return actor.mood == Mood::hunting && actor.faction == Faction::hostile && actor.is_alive();
  };
  const auto is_hostile = [](const auto& coming) {
    return coming.cast.faction == Faction::hostile;
  };
  return state_.battle || std::ranges::any_of(state_.actors, is_hunter) ||
         std::ranges::any_of(state_.threats, is_hostile) ||
         std::ranges::any_of(state_.shots, is_hostile);
}

int Game::summons_of(ActorId summoner) const {
  return static_cast<int>(std::ranges::count_if(state_.actors, [&](const Actor& actor) {
    return actor.summoner == summoner && actor.is_alive();
  }));
}

bool Game::is_present(const Actor& actor) const {
  return !actor.origin || setting_->role(*actor.origin).person >= 0 ||
         setting_->is_on_site(*actor.origin, position());
}

bool Game::sees(const Actor& actor) const {
  if (actor.faction == Faction::party) return true;
  if (actor.mood == Mood::lurking) return false;
  const int distance = steps_between(actor, leader());
  if (distance > 1 && suffers(actor, &Status::hides)) return false;
  // What hunts in the dark gives itself away, or the player could not answer its arrows.
  if (actor.mood == Mood::hunting && distance <= sight_radius &&
      senses_.has_line(leader().at, nearest_in(actor.area(), leader().at))) {
    return true;
  }
  return !all_cells(actor.area(), [&](Point cell) { return !sees(cell); });
}

SkillId Game::attack_of(const Actor& actor) const {
  const ItemId weapon = actor.equipment[static_cast<int>(content::Slot::weapon)];
  return weapon && rules()[weapon].skill ? rules()[weapon].skill : kind_of(actor).attack;
}

std::vector<SkillId> Game::skills_of(const Actor& actor) const {
  std::vector<SkillId> skills;
  for (const Creature::Lesson& lesson : kind_of(actor).skills) {
    if (lesson.level <= actor.level) skills.push_back(lesson.skill);
  }
  return skills;
}

bool Game::can_afford(const Actor& actor, SkillId skill) const {
  return actor.mana >= rules()[skill].mana &&
         std::ranges::count(actor.cooldowns, skill, &Cooldown::skill) == 0;
}

bool Game::can_equip(const Actor& hero, ItemId item) const {
  const std::vector<CreatureId>& users = rules()[item].users;
  return rules()[item].slot && (users.empty() || std::ranges::count(users, hero.kind) > 0);
}

}  // namespace wendgate::game
