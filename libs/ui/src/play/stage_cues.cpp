#include <algorithm>

#include <fmt/core.h>

#include "play/stage.hpp"
#include "wendgate/game/words.hpp"

// How each kind of event looks and sounds.

namespace wendgate::ui {
namespace {

using game::Event;
using game::Game;
using Kind = Event::Kind;

Sound sound_of(const Game& game, const Event& action) {
  const content::Skill& skill = game.rules()[action.skill];
  if (action.item) {
    const content::Item::Kind kind = game.rules()[action.item].kind;
    if (kind == content::Item::Kind::food) return Sound::eat;
    if (kind == content::Item::Kind::potion) return Sound::drink;
  }
  if (!skill.is_attack()) return Sound::spell;
  if (skill.missile.empty()) return Sound::swing;
  return skill.mana > 0 ? Sound::spell : Sound::shoot;
}

}  // namespace

void Stage::show_step(App& app, const Cue& cue, Puppet& puppet) {
  puppet.walk_to(cue.event.to, cue.length);
  if (puppet.actor.id != app.game().commanded().id) return;
  const bool is_wet =
      land_.is_water(app.game(), cue.event.to) &&
      app.game().world().maps[app.game().state().map].cover[cue.event.to] == content::nothing;
  if (app.game().leader().dodging_until > app.game().state().now) {
    app.play(Sound::dodge);
    effects_.scatter(Spot::middle_of(cue.event.from) + Spot{0, 6}, ink::quiet, 3);
  } else if ((cue.event.to.x + cue.event.to.y) % 2 == 0) {
    app.play(is_wet ? Sound::splash : Sound::step);
  }
}

void Stage::show_action(App& app, const Cue& cue, Puppet& puppet) {
  const Event& event = cue.event;
  const content::Skill& skill = app.game().rules()[event.skill];
  const Spot target = event.from == event.to ? puppet.middle() : Spot::middle_of(event.to);
  puppet.strike_toward(target, skill.missile.empty() ? 7 : 2);
  if (!skill.missile.empty() && cue.length > 0) {
    effects_.launch(skill.missile, puppet.middle(), target, cue.length);
  }
  if (event.item) {
    effects_.raise(puppet.head(), "", ink::plain, "item_" + app.game().rules()[event.item].id);
  } else if (event.skill != app.game().attack_of(puppet.actor)) {
    effects_.raise(puppet.head(), skill.title, ink::magic);
  }
  app.play(sound_of(app.game(), event));
}

void Stage::show_landing(App& app, const Cue& cue) {
  const Game& game = app.game();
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
  if (skill.radius > 0 && skill.is_attack()) {
    app.play(Sound::blast);
    if (app.settings().shake) camera_.shake(140);
  }
}

void Stage::show_wound(App& app, const Event& event, Puppet& puppet) {
  const bool is_hero = app.game().is_hero(puppet.actor);
  puppet.flashing = Puppet::flash_time;
  effects_.raise(puppet.head(), std::to_string(is_hero ? -event.amount : event.amount),
                 is_hero ? ink::bad : ink::plain);
  effects_.scatter(puppet.middle(), is_hero ? ink::blood : ink::gold, 4);
  app.play(is_hero ? Sound::hurt : Sound::hit);
  const bool is_grave = event.amount * 8 >= puppet.actor.stats.health ||
                        puppet.actor.health * 3 < puppet.actor.stats.health;
  if (is_hero && is_grave && app.settings().shake) {
    camera_.shake(170);
    smarting_ = 320;
  }
}

void Stage::show_use(App& app, game::ObjectRef ref) {
  const world::Object& object = app.game().world()[ref];
  const game::Setting::Role& role = app.game().setting().role(ref);
  if (role.creature) return;
  effects_.scatter(Spot::middle_of(object.area.corner()), ink::gold, 12);
  if (!role.items.empty()) {
    app.play(Sound::chest);
  } else if (is_pickup(object)) {
    app.play(Sound::treasure);
    if (!object.title.empty()) announce(game::capitalised(object.title), object.sprite);
  } else {
    app.play(Sound::lever);
  }
}

void Stage::perform_by(App& app, const Cue& cue, Puppet& puppet) {
  const Event& event = cue.event;
  const content::Rulebook& rules = app.game().rules();
  switch (event.kind) {
    case Kind::acted: show_action(app, cue, puppet); break;
    case Kind::signalled:
      puppet.face(Spot::of(event.to - event.from));
      if (event.skill == app.game().attack_of(puppet.actor)) break;
      effects_.raise(puppet.head(), rules[event.skill].title + "!", ink::gold);
      app.play(Sound::warning);
      break;
    case Kind::hurt: show_wound(app, event, puppet); break;
    case Kind::missed:
      effects_.raise(puppet.head(), "miss", ink::quiet);
      app.play(Sound::miss);
      break;
    case Kind::healed:
      effects_.raise(puppet.head(), fmt::format("+{}", event.amount), ink::good);
      if (event.amount * 10 >= puppet.actor.stats.health) app.play(Sound::heal);
      break;
    case Kind::afflicted:
      effects_.raise(puppet.head(), rules[event.status].title,
                     rules[event.status].harmful ? ink::magic : ink::mana);
      break;
    case Kind::died:
      effects_.scatter(puppet.middle(), ink::quiet, 10 * puppet.actor.size);
      app.play(Sound::kill);
      break;
    case Kind::appeared: effects_.burst("effect_smoke", puppet.middle()); break;
    case Kind::noticed:
    case Kind::called:
      puppet.startled = 900;
      app.play(Sound::alert);
      break;
    case Kind::stole:
      effects_.raise(puppet.head(), std::to_string(-event.amount), ink::bad, "item_gold");
      app.play(Sound::coins);
      break;
    case Kind::said: app.play(Sound::talk); break;
    case Kind::levelled:
      announce(fmt::format("Level {}", event.amount), sprite_of(app.game(), puppet.actor));
      effects_.scatter(puppet.middle(), ink::gold, 30);
      effects_.burst("effect_holy", puppet.middle());
      app.play(Sound::level_up);
      break;
    default: break;
  }
}

void Stage::perform(App& app, const Cue& cue) {
  constexpr std::size_t most_remains = 40;
  const Game& game = app.game();
  const Event& event = cue.event;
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
    case Kind::opened:
      if (!game.world()[*event.object].rule.spends.empty()) app.play(Sound::unlock);
      if (game.setting().role(*event.object).is_door) app.play(Sound::door);
      break;
    case Kind::took:
    case Kind::found:
      effects_.raise(puppets_.at(game.commanded().id).head(),
                     event.amount > 1 ? fmt::format("+{}", event.amount) : "", ink::gold,
                     "item_" + game.rules()[event.item].id);
      app.play(event.item == game.rules().gold ? Sound::coins : Sound::pick_up);
      break;
    case Kind::refused: app.play(Sound::refuse); break;
    case Kind::battle_began:
      announce("Battle!");
      banner_.left = Banner::life / 3;
      app.play(Sound::battle);
      break;
    case Kind::turn_began:
      on_turn_ = event.who.id;
      if (on_turn_ <= game.state().heroes) app.play(Sound::turn);
      break;
    case Kind::defeated: app.play(Sound::defeat); break;
    case Kind::won: app.play(Sound::victory); break;
    default: break;
  }
}

}  // namespace wendgate::ui
