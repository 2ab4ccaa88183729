#pragma once

#include "wendgate/game/travel.hpp"
#include "wendgate/game/wayfinder.hpp"

// The game's words, as every part of a bot uses them.

namespace wendgate::bots {

using content::Creature;
using content::Effect;
using content::Item;
using content::ItemId;
using content::Skill;
using content::SkillId;
using content::Stack;
using content::Status;
using game::Actor;
using game::ActorId;
using game::Combat;
using game::Command;
using game::Faction;
using game::Game;
using game::Mood;
using game::Time;
using world::ObjectRef;
using world::Position;

/// A command, or nothing to leave the choice to some lesser concern.
using Wish = std::optional<Command>;

using Test = std::function<bool(Position)>;

inline const Command wait{};

inline int health_percent(const Actor& actor) { return actor.health * 100 / actor.stats.health; }

inline int mana_percent(const Actor& actor) {
  return actor.stats.mana == 0 ? 100 : actor.mana * 100 / actor.stats.mana;
}

/// The sum of the amounts of a skill's effects of one kind. The skill may be none.
inline int amount_of(const Game& game, SkillId skill, Effect::Kind kind) {
  int amount = 0;
  if (!skill) return amount;
  for (const Effect& effect : game.rules()[skill].effects) {
    if (effect.kind == kind) amount += effect.amount;
  }
  return amount;
}

inline bool is_boss(const Game& game, const Actor& actor) {
  return game.kind_of(actor).role == Creature::Role::boss;
}

/// The living creature or character whose death an event is, if they are near the party.
inline const Actor* dweller_of(const Game& game, ObjectRef event) {
  const std::vector<Actor>& actors = game.state().actors;
  const auto found = std::ranges::find(actors, std::optional(event), &Actor::origin);
  return found == actors.end() ? nullptr : &*found;
}

}  // namespace wendgate::bots
