#include <algorithm>

#include "menus/goods/dealings.hpp"
#include "menus/menus.hpp"
#include "play/choices.hpp"
#include "play/controls.hpp"
#include "play/work.hpp"
#include "toolkit/dialog.hpp"
#include "wendgate/game/travel.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui {
namespace {

using game::Actor;
using game::Command;
using game::Game;

/// Whether a cell is a wall or the like, of which there is nothing to say.
bool is_mere_obstacle(const Game& game, Point cell) {
  const game::Position at{game.state().map, cell};
  return game.setting().footings().at(at).solid && game.actor_at(cell) == nullptr &&
         std::ranges::none_of(game.setting().objects_near(game.position()),
                              [&](game::ObjectRef ref) {
                                const world::Object& object = game.world()[ref];
                                return object.area.contains(cell) &&
                                       (object.solid || object.type == world::ObjectType::gate);
                              });
}

/// A station is not, since braziers and hearths line many a wall.
bool is_worked_by_bumping(const Game& game, Point cell) {
  const bool is_obstacle = is_mere_obstacle(game, cell);
  if (chore_at_hand(game, cell)) return is_obstacle || game.actor_at(cell) != nullptr;
  const std::optional<Interaction> work = is_obstacle ? work_at_hand(game, cell) : std::nullopt;
  return work && work->command.kind != Command::Kind::craft;
}

/// The ledge that a step would take the leader over, from level ground.
std::optional<game::ObjectRef> ledge_ahead(const Game& game, Direction way) {
  const world::Footings& footings = game.setting().footings();
  const world::Footing& from = footings.at(game.position());
  const Point cell = game.leader().at + offset(way);
  const world::Footing& to = footings.at({game.state().map, cell});
  if (game.commanded().id != game.leader().id || from.direction || to.direction != way ||
      !game.admits(to)) {
    return std::nullopt;
  }
  for (const game::ObjectRef ref : game.setting().objects_near(game.position())) {
    if (game.world()[ref].direction && game.world()[ref].area.contains(cell)) return ref;
  }
  return std::nullopt;
}

}  // namespace

bool Controls::give(App& app, const Command& command) {
  may_pick_up_ = app.act(command);
  if (!may_pick_up_) {
    autopilot_.stop();
    route_.clear();
    on_arrival_ = nullptr;
  }
  return may_pick_up_;
}

void Controls::step(App& app, const Command& command) {
  const std::optional<game::ObjectRef> ledge =
      command.kind == Command::Kind::step ? ledge_ahead(app.game(), command.way) : std::nullopt;
  if (!ledge || ledges_dared_.contains(*ledge)) {
    give(app, command);
    return;
  }
  halt();
  const auto jump = [this, ledge, command](App& later) {
    ledges_dared_.insert(*ledge);
    when_ready(later, [this, command](App& now) { give(now, command); });
  };
  open_dialog(app, {.title = "A ledge",
                    .text = "You can drop down here, but you cannot climb back the same way.",
                    .choices = {{"Drop down", jump}, {"Stay here"}}});
}

void Controls::walk(App& app, Direction way) {
  const Game& game = app.game();
  const game::ActorId hero = game.commanded().id;
  const Point from = game.commanded().at;
  const Point to = from + offset(way);
  const Actor* other = game.actor_at(to);
  last_way_ = way;
  if (is_worked_by_bumping(game, to)) {
    interact(app, to);
  } else if (other != nullptr && other->faction == game::Faction::folk && !game.is_in_danger()) {
    talk(app, to);
  } else if (is_mere_obstacle(game, to)) {
    stage_->bump(game, to);
  } else {
    step(app, {.kind = Command::Kind::step, .way = way});
  }
  bumped_ = game.find(hero)->at == from ? std::optional(to) : std::nullopt;
}

void Controls::talk(App& app, Point cell) {
  const Game& game = app.game();
  const Actor folk = *game.actor_at(cell);
  halt();
  if (!give(app, {.kind = Command::Kind::talk, .target = cell})) return;
  std::vector<Choice> deeds;
  // They may have moved on while they spoke.
  if (const Actor* still = game.find(folk.id)) {
    const Actor& hero = game.commanded();
    if (steps_between(hero, *still) == 1) {
      deeds.push_back(
          {"Squeeze past", [this, past = game::step_toward(hero.at, still->at)](App& later) {
             when_ready(later, [this, past](App& now) { step(now, past); });
           }});
    }
    if (game.can_reach(hero, game.attack_of(hero), still->at)) {
      deeds.push_back({"Attack...", [this, at = still->at](App& later) {
                         ask_to_attack(later, {.kind = Command::Kind::attack, .target = at});
                       }});
    }
  }
  open_talk(app, folk, std::move(deeds));
}

void Controls::interact(App& app, std::optional<Point> cell) {
  const auto carry_out = [this](App& now, const Command& command) {
    if (command.kind == Command::Kind::talk) {
      talk(now, command.target);
    } else if (command.kind == Command::Kind::craft || command.kind == Command::Kind::enlist) {
      halt();
      (command.kind == Command::Kind::craft ? open_crafting : open_jobs)(now);
    } else {
      give(now, command);
    }
  };
  Dialog question{.title = "What will you do?", .choices = {}};
  for (const Interaction& rival :
       cell ? std::vector<Interaction>{} : rival_interactions(app.game())) {
    question.choices.push_back({rival.words, [=](App& now) { carry_out(now, rival.command); }});
  }
  if (!question.choices.empty()) {
    open_dialog(app, std::move(question));
  } else if (const std::optional<Interaction> chosen = interaction(app.game(), cell)) {
    carry_out(app, chosen->command);
  } else if (!cell) {
    app.tell("There is nothing to use here.", ink::quiet);
  }
}

void Controls::follow(const std::vector<Point>& cells, Deed then) {
  route_.assign(cells.rbegin(), cells.rend());
  on_arrival_ = std::move(then);
  pause_ = 0;
}

void Controls::click(App& app, Point cell) {
  const Game& game = app.game();
  const Actor* other = game.actor_at(cell);
  if (other != nullptr && !game.sees(*other)) other = nullptr;
  if (other != nullptr && other->faction == game::Faction::hostile) {
    target_ = other->id;
    engage(app, *other);
    return;
  }
  if (interaction(game, cell)) {
    interact(app, cell);
    return;
  }
  const Deed use = [this, cell](App& now) { interact(now, cell); };
  if (game.state().battle) {
    if (const auto way = footwork_.way_to(game, cell); way && !way->empty()) {
      follow(*way, use);
      return;
    }
  } else if (other != nullptr && other->faction == game::Faction::folk) {
    if (auto way = game::route_to(game, cell);
        way && way->size() > 1 && autopilot_.travel_to(game, way->end()[-2])) {
      follow({}, [this, id = other->id](App& now) {
        if (const Actor* folk = now.game().find(id)) interact(now, folk->at);
      });
      return;
    }
  } else if (autopilot_.travel_to(game, cell)) {
    follow({}, use);
    return;
  }
  if (steps_between(cell, game.commanded().at) == 1) {
    walk(app, game::step_toward(game.commanded().at, cell).way);
  } else if (cell != game.commanded().at) {
    const bool is_spent = game.state().battle && game.state().battle->steps == 0;
    app.tell(is_spent ? "No steps are left in this turn." : "You know no way there.", ink::quiet);
    app.play(Sound::refuse);
  }
}

void Controls::eat(App& app) {
  const Game& game = app.game();
  const game::ItemId meal = best_meal(game);
  if (meal && game.food() * 10 < game.rules().tuning.stomach * 9) {
    give(app, {.kind = Command::Kind::consume, .target = game.commanded().at, .item = meal});
    return;
  }
  app.tell(meal ? "You are not hungry." : "You have nothing to eat.", ink::quiet);
  app.play(Sound::refuse);
}

void Controls::recall(App& app) {
  const Game& game = app.game();
  if (game.is_in_danger() || !game.setting().recall()) {
    give(app, {.kind = Command::Kind::recall});  // The game says why not.
    return;
  }
  Dialog dialog{.title = "Recall",
                .text = "The spell takes you to safety. The way back here is on foot.",
                .sprite = "skill_recall",
                .choices = {}};
  const auto offer = [&](std::string label, const Command& command) {
    dialog.choices.insert(dialog.choices.begin(),
                          {std::move(label), [this, command](App& later) {
                             when_ready(later, [this, command](App& now) { give(now, command); });
                           }});
  };
  // The proof counts on the spell's own target, which no town may lead back to.
  offer("To the start", {.kind = Command::Kind::use, .object = game.setting().recall()});
  for (const game::ObjectRef town : game.state().havens) {
    offer("To " + game.world()[town].title, {.kind = Command::Kind::recall, .object = town});
  }
  dialog.choices.push_back({"Stay here"});
  halt();
  open_dialog(app, std::move(dialog));
}

}  // namespace wendgate::ui
