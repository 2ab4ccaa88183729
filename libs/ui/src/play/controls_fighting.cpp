#include <algorithm>

#include "play/choices.hpp"
#include "play/controls.hpp"
#include "toolkit/dialog.hpp"
#include "wendgate/game/judgement.hpp"
#include "wendgate/game/travel.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui {
namespace {

using game::Actor;
using game::Command;
using game::Game;

void refuse(App& app, std::string why) {
  app.tell(std::move(why), ink::quiet);
  app.play(Sound::refuse);
}

}  // namespace

const Actor* Controls::target(const Game& game) const {
  const std::vector<const Actor*> foes = foes_in_sight(game);
  const Actor& hero = game.commanded();
  const auto chosen = std::ranges::find(foes, target_, &Actor::id);
  const auto in_reach = [&](const Actor* foe) {
    return would_strike(game, hero, game.attack_of(hero), *foe);
  };
  // In real time a foe that is out of reach must not keep blows from one that is not.
  if (chosen != foes.end() && (game.combat() != game::Combat::arcade || in_reach(*chosen))) {
    return *chosen;
  }
  if (const auto near = std::ranges::find_if(foes, in_reach); near != foes.end()) return *near;
  if (chosen != foes.end()) return *chosen;
  return foes.empty() ? nullptr : foes.front();
}

void Controls::next_target(App& app) {
  const std::vector<const Actor*> foes = foes_in_sight(app.game());
  if (foes.empty()) return;
  auto current = std::ranges::find(foes, target_, &Actor::id);
  if (current == foes.end()) current = std::ranges::find(foes, target(app.game()));
  target_ = foes[(current - foes.begin() + 1) % foes.size()]->id;
  app.play(Sound::move);
}

Point Controls::heading(const Game& game) const {
  Point way;
  for (const Direction held : held_) way = way + offset(held);
  return way == Point{} ? offset(game.leader().facing) : way;
}

Point Controls::live_aim(const App& app, const Command& command) const {
  const Game& game = app.game();
  const Actor& hero = game.leader();
  const game::SkillId skill = skill_of(game, command);
  const content::Skill& used = game.rules()[skill];
  if (!used.is_attack()) {
    return game::good_target(game, hero, skill, target(game)).value_or(hero.at);
  }
  if (mouse_ && (is_firing_ || app.now() < mouse_aims_until_)) {
    return aim_toward(game, hero, skill, *hovered());
  }
  std::vector<const Actor*> foes = foes_in_sight(game);
  if (!foes.empty()) foes.insert(foes.begin(), target(game));
  for (const Actor* foe : foes) {
    if (would_strike(game, hero, skill, *foe)) {
      return aim_toward(game, hero, skill, near_cell_of(game, *foe));
    }
  }
  return aim_toward(game, hero, skill, hero.at + heading(game) * used.range);
}

void Controls::ask_to_attack(App& app, const Command& command) {
  const Game& game = app.game();
  const Actor& folk = *game.actor_at(command.target);
  halt();
  const auto strike = [this, command](App& later) {
    when_ready(later, [this, command](App& now) { give(now, command); });
  };
  open_dialog(app, {.title = "Attack a friend?",
                    .text = capitalised(game::name_of(game, game::Who::of(folk))) +
                            " means you no harm, and will not forgive a blow.",
                    .sprite = sprite_of(game, folk),
                    .choices = {{"Leave them be"}, {"Attack", strike}}});
}

void Controls::cast(App& app, const Command& command) {
  const Game& game = app.game();
  const game::SkillId skill = skill_of(game, command);
  const Actor* other = game.actor_at(command.target);
  const bool offends = other != nullptr && other->faction == game::Faction::folk &&
                       game.rules()[skill].is_attack() && game.rules()[skill].range > 0 &&
                       game.can_reach(user_of(game, command), skill, command.target);
  if (!offends) {
    give(app, command);
  } else if (game.combat() != game::Combat::arcade) {
    ask_to_attack(app, command);
  }
}

/// Strikes a foe, or closes with it: as far as a turn of battle allows, or else by a step.
bool Controls::try_to_engage(App& app, const Actor& foe) {
  const Game& game = app.game();
  const Actor& hero = game.commanded();
  const auto strike = [this, id = foe.id](App& now) {
    const Game& later = now.game();
    const Actor* victim = later.find(id);
    const bool reaches =
        victim != nullptr && later.can_reach(later.commanded(), later.attack_of(later.commanded()),
                                             near_cell_of(later, *victim));
    if (reaches) give(now, {.kind = Command::Kind::attack, .target = near_cell_of(later, *victim)});
    return reaches;
  };
  if (strike(app)) return true;
  if (game.state().battle) {
    if (const auto way = footwork_.way_to_strike(game, foe); way && !way->empty()) {
      follow(*way, strike);
      return true;
    }
  } else if (const auto way = game::route_to(game, near_cell_of(game, foe)); way && !way->empty()) {
    step(app, game::step_toward(hero.at, way->front()));
    return true;
  }
  return false;
}

void Controls::engage(App& app, const Actor& foe, bool others_will_do) {
  const Game& game = app.game();
  std::vector<const Actor*> foes =
      others_will_do ? foes_in_sight(game) : std::vector<const Actor*>();
  foes.insert(foes.begin(), &foe);
  if (std::ranges::any_of(foes, [&](const Actor* each) { return try_to_engage(app, *each); })) {
    return;
  }
  refuse(app, capitalised(game::name_of(game, game::Who::of(foe))) + " is out of reach.");
}

void Controls::attack(App& app) {
  if (app.game().combat() == game::Combat::arcade) {
    aim(app, {.kind = Command::Kind::attack});
  } else if (const Actor* foe = target(app.game())) {
    engage(app, *foe, foe->id != target_);
  } else {
    refuse(app, "No foe is in sight.");
  }
}

/// In real time a skill goes at once. Otherwise the player first sees where it would land.
void Controls::aim(App& app, Command command) {
  const Game& game = app.game();
  const Actor& user = user_of(game, command);
  const game::SkillId skill = skill_of(game, command);
  const content::Skill& used = game.rules()[skill];
  const bool is_unready = command.kind == Command::Kind::skill && !game.can_afford(user, skill);
  command.target = user.at;
  if (is_unready || (!used.is_attack() && (used.range == 0 || !game.state().battle))) {
    if (!is_unready && used.range > 0) {
      command.target = game::good_target(game, user, skill, target(game)).value_or(user.at);
    }
    give(app, command);
  } else if (game.combat() == game::Combat::arcade) {
    command.target = live_aim(app, command);
    cast(app, command);
  } else {
    std::vector<const Actor*> foes = foes_in_sight(game);
    foes.insert(foes.begin(), target(game));
    std::optional<Point> cell;
    for (auto foe = foes.begin(); foe != foes.end() && !cell; ++foe) {
      cell = game::good_target(game, user, skill, *foe);
    }
    const Point toward = foes.front() == nullptr ? user.at : near_cell_of(game, *foes.front());
    halt();
    cursor_ =
        Cursor{cell.value_or(used.is_attack() ? aim_toward(game, user, skill, toward) : user.at),
               command, used.range == 0};
    app.play(Sound::choose);
  }
}

void Controls::use_skill(App& app, int index) {
  const std::vector<game::SkillId> skills = app.game().skills_of(app.game().commanded());
  if (index >= std::ssize(skills)) return;
  selected_skill_ = index;
  aim(app, {.kind = Command::Kind::skill, .skill = skills[index]});
}

void Controls::use_skill_of(App& app, game::SkillId skill, int hero) {
  const Command command{.kind = Command::Kind::skill, .skill = skill, .hero = hero};
  when_ready(app, [this, command](App& now) { aim(now, command); });
}

void Controls::use_item(App& app, game::ItemId item, int hero) {
  const Command command{.kind = Command::Kind::consume, .item = item, .hero = hero};
  when_ready(app, [this, command](App& now) {
    if (skill_of(now.game(), command)) {
      aim(now, command);
    } else {
      give(now, command);  // The game says why not.
    }
  });
}

void Controls::wait(App& app) {
  const Game& game = app.game();
  if (game.combat() != game::Combat::arcade) {
    give(app, {.kind = Command::Kind::wait});
    return;
  }
  // With no way held, it is away from the nearest foe.
  const Point here = game.leader().at;
  const Actor* foe = target(game);
  Direction way =
      foe == nullptr ? game.leader().facing : game::step_toward(near_cell_of(game, *foe), here).way;
  if (!held_.empty()) way = held_.back();
  give(app, {.kind = Command::Kind::dodge, .way = way});
}

void Controls::heal(App& app) {
  if (const std::optional<Command> command = remedy(app.game())) {
    give(app, *command);
  } else {
    refuse(app, best_medicine(app.game()) ? "You are not hurt." : "You have nothing that heals.");
  }
}

}  // namespace wendgate::ui
