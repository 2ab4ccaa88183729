#include "sound/cues.hpp"

#include <algorithm>

namespace wendgate::ui {
namespace {

using game::Event;
using game::Game;
using Cue = std::optional<Sound>;

Cue when(bool is_heard, Sound sound) { return is_heard ? Cue(sound) : std::nullopt; }

Cue footfall(const Game& game, Point cell) {
  if (game.leader().dodging_until > game.state().now) return Sound::dodge;
  // Steps come too fast for each to be heard.
  if ((cell.x + cell.y) % 2 != 0) return std::nullopt;
  const world::Map& map = game.world().maps[game.state().map];
  const world::TerrainId id = content::deciding(
      game.world().terrain, {map.ground.value_or(cell, 0), map.cover.value_or(cell, 0)});
  const std::string& terrain = game.world().terrain[id].id;
  const bool is_wet = terrain == "water" || terrain == "shallows" || terrain == "bog";
  return is_wet ? Sound::splash : Sound::step;
}

Cue of_gate(const Game& game, game::ObjectRef ref) {
  const world::Object& gate = game.world()[ref];
  if (gate.direction) return Sound::dodge;
  if (!gate.rule.spends.empty()) return Sound::unlock;
  if (gate.rule.has_effects()) return Sound::lever;
  if (!game.setting().role(ref).is_door) return std::nullopt;
  return gate.rule.needs.is_always() ? Sound::door : Sound::unlock;
}

Cue of_use(const Game& game, game::ObjectRef ref) {
  const world::Object& object = game.world()[ref];
  if (game.setting().role(ref).creature) return std::nullopt;
  if (object.sprite == "chest") return Sound::chest;
  if (object.solid) return Sound::lever;
  const bool is_prize =
      std::ranges::count(game.world().zones, object.title, &world::Zone::prize) != 0;
  return is_prize ? Sound::prize : Sound::treasure;
}

Cue of_action(const Game& game, const Event& event) {
  using enum content::Item::Kind;
  if (event.item) {
    const content::Item::Kind kind = game.rules()[event.item].kind;
    if (kind == food) return Sound::eat;
    if (kind == potion) return Sound::drink;
    if (kind == scroll) return Sound::spell;
  }
  if (!event.skill) return std::nullopt;
  const content::Skill& skill = game.rules()[event.skill];
  const bool is_physical = std::ranges::all_of(skill.effects, [](const content::Effect& effect) {
    return effect.element == content::Element::physical;
  });
  if (!is_physical || !skill.is_attack()) return Sound::spell;
  return skill.missile.empty() ? Sound::swing : Sound::shoot;
}

Cue of_wound(const Game& game, const Event& event) {
  // Poison and hunger bite every round, and would nag.
  if (!event.skill) return std::nullopt;
  if (event.who.faction == game::Faction::party) return Sound::hurt;
  for (const content::Effect& effect : game.rules()[event.skill].effects) {
    if (effect.kind > content::Effect::Kind::drain) continue;
    return static_cast<Sound>(static_cast<int>(Sound::hit) + static_cast<int>(effect.element));
  }
  return Sound::hit;
}

Cue of_fighting(const Game& game, const Event& event) {
  using enum Event::Kind;
  switch (event.kind) {
    case acted: return of_action(game, event);
    case signalled: {
      // In arcade combat every common blow is signalled too.
      const game::Actor* actor = game.find(event.who.id);
      return when(actor != nullptr && event.skill != game.attack_of(*actor), Sound::warning);
    }
    case landed: {
      const content::Skill& skill = game.rules()[event.skill];
      return when(skill.radius > 0 && skill.is_attack(), Sound::blast);
    }
    case hurt: return of_wound(game, event);
    case missed: return Sound::miss;
    case healed: {
      // Likewise, a trickle of mending is silent.
      const game::Actor* actor = game.find(event.who.id);
      return when(actor != nullptr && event.amount * 10 >= actor->stats.health, Sound::heal);
    }
    case died: return Sound::kill;
    case appeared:
    case noticed:
    case called: return when(event.who.faction == game::Faction::hostile, Sound::alert);
    case stole: return Sound::coins;
    default: return std::nullopt;
  }
}

}  // namespace

std::optional<Sound> sound_of(const Game& game, const Event& event) {
  using enum Event::Kind;
  const bool is_ours = event.who.faction == game::Faction::party;
  switch (event.kind) {
    case refused: return Sound::refuse;
    case moved:
      return event.who.id == game.commanded().id ? footfall(game, event.to) : std::nullopt;
    case shifted: return when(is_ours, Sound::dodge);
    case arrived:
      if (std::ranges::count(game.events(), defeated, &Event::kind) != 0) return Sound::defeat;
      return game.is_sheltered(event.to) ? Sound::recall : Sound::stairs;
    case opened: return of_gate(game, *event.object);
    case used: return of_use(game, *event.object);
    case said: return when(static_cast<bool>(event.who), Sound::talk);
    case took:
    case dropped: return event.item == game.rules().gold ? Sound::coins : Sound::pick_up;
    case bought:
    case sold: return Sound::coins;
    case equipped:
    case unequipped: return Sound::equip;
    case quest_begun: return Sound::treasure;
    case quest_finished: return Sound::prize;
    case quest_failed: return Sound::warning;
    case levelled: return Sound::level_up;
    case hungered: return Sound::warning;
    case battle_began: return Sound::battle;
    case turn_began: return when(is_ours, Sound::turn);
    case battle_ended: return event.amount == 1 ? Sound::dodge : Sound::treasure;
    case flight_failed: return Sound::refuse;
    case defeated: return Sound::defeat;
    case won: return Sound::victory;
    default:
      if (!is_ours && !game.sees(event.to)) return std::nullopt;
      return of_fighting(game, event);
  }
}

}  // namespace wendgate::ui
