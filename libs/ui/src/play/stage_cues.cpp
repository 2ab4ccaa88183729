#include <algorithm>

#include <fmt/core.h>

#include "play/stage.hpp"
#include "wendgate/game/words.hpp"

// How each kind of event looks.

namespace wendgate::ui {
namespace {

using game::Event;
using game::Game;
using Kind = Event::Kind;

}  // namespace

void Stage::show_step(App& app, const Cue& cue, Puppet& puppet) {
  puppet.walk_to(cue.event.to, cue.length);
  if (puppet.actor.id != game(app).commanded().id) return;
  if (game(app).leader().dodging_until > game(app).state().now) {
    effects_.scatter(Spot::middle_of(cue.event.from) + Spot{0, 6}, ink::quiet, 3);
  }
}

void Stage::show_action(App& app, const Cue& cue, Puppet& puppet) {
  const Event& event = cue.event;
  const content::Skill& skill = game(app).rules()[event.skill];
  const Spot target = event.from == event.to ? puppet.middle() : Spot::middle_of(event.to);
  puppet.strike_toward(target, skill.missile.empty() ? 7 : 2);
  if (!skill.missile.empty() && cue.length > 0) {
    effects_.launch(skill.missile, puppet.middle(), target, cue.length);
  }
  if (event.item) {
    effects_.raise(puppet.head(), "", ink::plain, "item_" + game(app).rules()[event.item].id);
  } else if (!game(app).is_hero(puppet.actor) && event.skill != game(app).attack_of(puppet.actor)) {
    effects_.raise(puppet.head(), capitalised(skill.title), ink::magic);
  }
}

void Stage::show_landing(App& app, const Cue& cue) {
  const Game& game = this->game(app);
  const Event& event = cue.event;
  const content::Skill& skill = game.rules()[event.skill];
  if (!game.sees(event.to) && !game.sees(event.from)) return;
  const auto user = puppets_.find(event.who.id);
  if (user != puppets_.end() && user->second.lunging == 0 && skill.range > 0 &&
      skill.missile.empty()) {
    user->second.strike_toward(Spot::middle_of(event.to), 7);
  }
  const bool spares_user = skill.is_attack() && skill.range == 0 && skill.radius > 0;
  for (const Point cell : cue.cells) {
    if (skill.impact.empty() || (spares_user && cell == event.to)) continue;
    effects_.burst(skill.impact, Spot::middle_of(cell), event.to.x < event.from.x);
  }
  if (skill.radius > 0 && skill.is_attack() && app.settings().shake) camera_.shake(140);
}

void Stage::show_wound(App& app, const Event& event, Puppet& puppet) {
  const bool is_hero = game(app).is_hero(puppet.actor);
  puppet.flashing = Puppet::flash_time;
  effects_.raise(puppet.head(), std::to_string(is_hero ? -event.amount : event.amount),
                 is_hero ? ink::bad : ink::plain);
  effects_.scatter(puppet.middle(), is_hero ? ink::blood : ink::gold, 4);
  const bool is_grave = event.amount * 8 >= puppet.actor.stats.health ||
                        puppet.actor.health * 3 < puppet.actor.stats.health;
  if (is_hero && is_grave && app.settings().shake) {
    camera_.shake(170);
    smarting_ = 320;
  }
}

void Stage::show_use(App& app, game::ObjectRef ref) {
  const world::Object& object = game(app).world()[ref];
  const game::Setting::Role& role = game(app).setting().role(ref);
  if (role.creature) return;
  effects_.scatter(Spot::middle_of(object.area.corner()), ink::gold, 12);
  if (!object.holding.kind.empty()) {
    announce(capitalised(object.title), object.holding.kind);
  } else if (role.items.empty() && role.speaker < 0 && object.holding.text.empty() &&
             is_pickup(object) && !object.title.empty()) {
    announce(capitalised(object.title), object.sprite);
  }
}

void Stage::perform_by(App& app, const Cue& cue, Puppet& puppet) {
  const Event& event = cue.event;
  const content::Rulebook& rules = game(app).rules();
  switch (event.kind) {
    case Kind::acted: show_action(app, cue, puppet); break;
    case Kind::signalled:
      puppet.face(Spot::of(event.to - event.from));
      if (event.skill == game(app).attack_of(puppet.actor)) break;
      effects_.raise(puppet.head(), capitalised(rules[event.skill].title) + "!", ink::gold);
      break;
    case Kind::hurt: show_wound(app, event, puppet); break;
    case Kind::missed: effects_.raise(puppet.head(), "miss", ink::quiet); break;
    case Kind::healed:
      effects_.raise(puppet.head(), fmt::format("+{}", event.amount), ink::good);
      break;
    case Kind::afflicted:
      effects_.raise(puppet.head(), rules[event.status].title,
                     rules[event.status].harmful ? ink::magic : ink::mana);
      break;
    case Kind::died: effects_.scatter(puppet.middle(), ink::quiet, 10 * puppet.actor.size); break;
    case Kind::appeared: effects_.burst("effect_smoke", puppet.middle()); break;
    case Kind::noticed:
    case Kind::called: puppet.startled = 900; break;
    case Kind::stole:
      effects_.raise(puppet.head(), std::to_string(-event.amount), ink::bad, "item_gold");
      break;
    case Kind::said:
      if (event.who.faction != game::Faction::folk) effects_.say(puppet.head(), event.text);
      break;
    case Kind::levelled:
      announce(fmt::format("Level {}", event.amount), sprite_of(game(app), puppet.actor));
      effects_.scatter(puppet.middle(), ink::gold, 30);
      effects_.burst("effect_holy", puppet.middle());
      break;
    default: break;
  }
}

void Stage::perform(App& app, const Cue& cue) {
  constexpr std::size_t most_remains = 40;
  const Game& game = this->game(app);
  const Event& event = cue.event;
  if (cue.sound) app.play(*cue.sound);
  if (const auto found = puppets_.find(event.who.id); found != puppets_.end()) {
    Puppet& puppet = found->second;
    if (event.kind == Kind::moved || event.kind == Kind::shifted) show_step(app, cue, puppet);
    if (event.kind == Kind::hurt) puppet.actor.health -= event.amount;
    if (event.kind == Kind::healed) puppet.actor.health += event.amount;
    if (event.kind == Kind::appeared) puppet.is_seen = game.sees(event.to);
    if (event.kind == Kind::died && !game.is_hero(puppet.actor)) {
      puppet.is_gone = true;
      puppet.dying = Puppet::death_time;
      if (remains_.size() == most_remains) remains_.erase(remains_.begin());
      if (puppet.actor.summoner == 0) remains_.push_back(event.to);
    }
    if (puppet.is_seen) perform_by(app, cue, puppet);
  }
  switch (event.kind) {
    case Kind::landed: show_landing(app, cue); break;
    case Kind::used: show_use(app, *event.object); break;
    case Kind::took:
    case Kind::found:
      effects_.raise(puppets_.at(game.commanded().id).head(),
                     event.amount > 1 ? fmt::format("+{}", event.amount) : "", ink::gold,
                     "item_" + game.rules()[event.item].id);
      break;
    case Kind::quest_begun: announce("New quest: " + event.text, "prop_letter"); break;
    case Kind::quest_finished:
      announce("Finished: " + game.world().lore.quests[event.amount].title, "prop_flower_wreath");
      break;
    case Kind::quest_failed:
      announce("Failed: " + game.world().lore.quests[event.amount].title, "prop_torn_cloth");
      break;
    case Kind::battle_began: announce("Battle!"); break;
    case Kind::turn_began: on_turn_ = event.who.id; break;
    default: break;
  }
}

}  // namespace wendgate::ui
