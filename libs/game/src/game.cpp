#include "wendgate/game/game.hpp"

#include "economy/dealings.hpp"
#include "folk/folk_rules.hpp"
#include "wendgate/core/error.hpp"

namespace wendgate::game {
namespace {

using Kind = Command::Kind;

/// A command may come from a file or another program, so nothing in it is trusted.
bool is_well_formed(const Game& game, const Command& command) {
  const auto is_index = [](int index, const auto& list) {
    return index >= 0 && index < std::ssize(list);
  };
  const std::vector<world::Map>& maps = game.world().maps;
  const bool needs_item =
      command.kind >= Kind::consume && command.kind != Kind::take && command.kind <= Kind::give;
  const std::optional<ObjectRef> object = command.object;
  return command.kind <= Kind::say && command.way <= Direction::west && command.count > 0 &&
         is_index(command.hero, game.party()) &&
         (command.item ? is_index(command.item.index, game.rules().items) : !needs_item) &&
         (object
              ? is_index(object->map, maps) && is_index(object->object, maps[object->map].objects)
              : command.kind != Kind::use);
}

bool wait(Table& table) {
  if (table.game.combat() == Combat::arcade || table.state.battle) return true;
  spend(table, table.leader(), table.pace.hero_step);
  exert(table);
  return true;
}

bool use_skill(Table& table, Actor& hero, const Command& command) {
  if (std::ranges::count(table.game.skills_of(hero), command.skill) == 0) {
    return table.refuse("You have not learned that.");
  }
  return command_skill(table, hero, command.skill, command.target);
}

bool consume(Table& table, Actor& hero, const Command& command) {
  const content::Item& item = table.rules[command.item];
  if (content::count_in(table.state.bag, command.item) == 0) {
    return table.refuse("You have none.");
  }
  if (item.slot || !item.skill) return table.refuse("That has no such use.");
  return command_skill(table, hero, item.skill, command.target, command.item);
}

bool obey(Table& table, const Command& command) {
  Actor& mover = *table.own(&table.game.commanded());
  Actor& user = table.state.battle ? mover : table.party()[command.hero];
  const bool is_leader = &mover == &table.leader();
  switch (command.kind) {
    case Kind::wait: return wait(table);
    case Kind::rest: return rest(table);
    case Kind::step: return step(table, mover, command.way);
    case Kind::dodge: return dodge(table, command.way);
    case Kind::attack:
      return command_skill(table, user, table.game.attack_of(user), command.target);
    case Kind::skill: return use_skill(table, user, command);
    case Kind::consume: return consume(table, user, command);
    case Kind::use:
      return is_leader ? use(table, *command.object) : table.refuse("Only the leader can do that.");
    case Kind::talk: return talk(table, mover, command.target);
    case Kind::recall: return recall(table, command.object);
    case Kind::hire:
    case Kind::part:
    case Kind::buy_find:
    case Kind::pay_fine: return deal(table, command);
    case Kind::gather: return gather(table, command.target);
    case Kind::toil: return toil(table, command.target);
    default: return flee(table);
  }
}

}  // namespace

Game::Game(std::shared_ptr<const Setting> setting, std::shared_ptr<Scripts> scripts,
           Options options)
    : setting_(std::move(setting)), scripts_(std::move(scripts)), state_{.options = options} {
  const std::vector<CreatureId> classes = rules().all_of(Creature::Role::hero);
  if (classes.empty() || (options.hero && std::ranges::count(classes, options.hero) == 0)) {
    throw Error("the hero must be of one of the rulebook's classes");
  }
  if (!options.hero) state_.options.hero = classes.front();
  state_.counts = logic::Play(setting_->survey().graph).start().counts;
  state_.counts.resize(world().names.size());
  for (const world::Map& map : world().maps) state_.marks.emplace_back(map.objects.size());
  state_.known.resize(world().maps.size());
  state_.food = rules().tuning.stomach * 100;
  state_.round_ends = pace().round;

  Table table(*this);
  add_heroes(table);
  arrive(table, setting_->start());
  table.cue({.kind = Cue::Kind::start});
  settle(table);
}

Game::Game(std::shared_ptr<const Setting> setting, std::shared_ptr<Scripts> scripts, State state)
    : setting_(std::move(setting)), scripts_(std::move(scripts)), state_(std::move(state)) {
  Table table(*this);
  for (Actor& actor : state_.actors) refresh(table, actor);
  for (auto& [block, actors] : state_.parked) {
    for (Actor& actor : actors) refresh(table, actor);
  }
  gather_parked_people(table);
  for (auto& [self, actor] : state_.folk.away) refresh(table, actor);
  senses_.turn_to_map(*setting_, state_);
  senses_.look(state_);
}

bool Game::act(const Command& command) {
  events_.clear();
  Table table(*this);
  if (is_over()) return table.refuse("The game is over.");
  if (!is_well_formed(*this, command)) return table.refuse("There is no such thing.");
  if (command.kind >= Kind::take) {
    const bool is_done =
        command.kind == Kind::say ? say(table, command) : handle_goods(table, command);
    if (is_done) settle(table);
    return is_done;
  }
  if (!is_ready() && command.kind != Kind::wait) return table.refuse("You are not ready.");

  const int steps_left = state_.battle ? state_.battle->steps : 0;
  const bool was_in_battle = state_.battle.has_value();
  if (!obey(table, command)) return false;
  ++state_.tally.turns;
  settle(table);
  if (was_in_battle && state_.battle && (state_.battle->steps == steps_left || is_over())) {
    end_turn(table);
  }
  if (!state_.battle) pass_time(table);
  settle(table);
  review_job(table);
  return true;
}

}  // namespace wendgate::game
