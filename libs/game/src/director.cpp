#include <algorithm>

#include <fmt/core.h>

#include "rules.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/game/people.hpp"

namespace wendgate::game {
namespace {

// What a script can pile up, so that none can swell a save without end.
constexpr int most_scripted_summons = 12;
constexpr std::size_t most_threats = 512;
constexpr std::size_t most_timers = 256;
constexpr int most_rounds = 100'000;
constexpr int most_given = 10'000;
constexpr int most_held = 1'000'000;

Actor* living(Table& table, ActorId id) {
  Actor* actor = table.find(id);
  return actor != nullptr && actor->is_alive() ? actor : nullptr;
}

bool is_on_map(const Table& table, Point cell) {
  return table.game.world().maps[table.state.map].ground.contains(cell);
}

}  // namespace

const Game& Director::game() const { return table_->game; }

Random Director::dice() { return table_->dice(); }

void Director::say(ActorId speaker, std::string_view text) {
  const Actor* actor = table_->find(speaker);
  if (actor == nullptr && speaker != 0) return;
  table_->tell({.kind = Event::Kind::said,
                .who = actor == nullptr ? Who{} : Who::of(*actor),
                .to = actor == nullptr ? Point{} : actor->at,
                .text = std::string(text)});
}

bool Director::perform(ActorId user, SkillId skill, Point target) {
  Actor* actor = living(*table_, user);
  if (actor == nullptr || !game().can_reach(*actor, skill, target) ||
      table_->state.threats.size() >= most_threats || table_->state.shots.size() >= most_threats) {
    return false;
  }
  begin_skill(*table_, *actor, game().cast_of(*actor, skill, target));
  return true;
}

bool Director::threaten(ActorId user, SkillId skill, Point target, int rounds) {
  const Actor* actor = table_->find(user);
  if (actor == nullptr || !is_on_map(*table_, target) ||
      table_->state.threats.size() >= most_threats) {
    return false;
  }
  Cast cast = game().cast_of(*actor, skill, target);
  cast.target = target;
  if (rounds <= 0) {
    land(*table_, cast);
    return true;
  }
  const Threat threat{cast, table_->state.now + std::min(rounds, most_rounds) * table_->pace.round};
  std::vector<Threat>& threats = table_->state.threats;
  // A pattern of many cells is told once.
  if (!threats.empty() && threats.back().cast.user == user && threats.back().cast.skill == skill &&
      threats.back().due == threat.due) {
    threats.push_back(threat);
  } else {
    signal(*table_, threat);
  }
  return true;
}

ActorId Director::summon(ActorId summoner, CreatureId kind, Point near) {
  const Actor* actor = table_->find(summoner);
  if (actor == nullptr || !is_on_map(*table_, near) ||
      game().summons_of(summoner) >= most_scripted_summons) {
    return 0;
  }
  const Actor* newcomer = game::summon(*table_, *actor, kind, near);
  return newcomer == nullptr ? 0 : newcomer->id;
}

ActorId Director::spawn(CreatureId kind, Point near) {
  const auto is_stray = [](const Actor& actor) {
    return actor.faction == Faction::hostile && !actor.origin && actor.summoner == 0;
  };
  if (table_->rules[kind].role != Creature::Role::monster) {
    throw Error("only a monster can be spawned");
  }
  if (!is_on_map(*table_, near) || game().is_sheltered(near) ||
      std::ranges::count_if(table_->state.actors, is_stray) >= most_scripted_summons) {
    return 0;
  }
  const Actor nobody{.level = game().leader().level};
  const Actor* newcomer = game::summon(*table_, nobody, kind, near);
  return newcomer == nullptr ? 0 : newcomer->id;
}

bool Director::place(ActorId actor, Point cell) {
  Actor* moved = table_->find(actor);
  if (moved == nullptr || !is_on_map(*table_, cell) || !can_shift(*table_, *moved, cell)) {
    return false;
  }
  shift(*table_, *moved, cell);
  return true;
}

void Director::heal(ActorId actor, int percent) {
  if (Actor* healed = table_->find(actor); healed != nullptr && percent > 0) {
    game::heal(*table_, *healed, share_of(healed->stats.health, std::min(percent, 100)));
  }
}

void Director::hurt(ActorId actor, int percent) {
  Actor* victim = living(*table_, actor);
  if (victim == nullptr || percent <= 0) return;
  // Where a death is progress, the last blow is the player's to give.
  const bool is_an_event = victim->origin && table_->setting.role(*victim->origin).creature;
  const int damage = std::min(share_of(victim->stats.health, std::min(percent, 100)),
                              victim->health - (is_an_event ? 1 : 0));
  // A wound from nobody would be told as hunger.
  if (damage > 0) wound(*table_, *victim, {.damage = damage, .from = actor});
}

void Director::afflict(ActorId actor, StatusId status, int rounds) {
  if (Actor* victim = living(*table_, actor); victim != nullptr && rounds > 0) {
    game::afflict(*table_, *victim,
                  {status, std::min(rounds, most_rounds), victim->stats.power * 100});
  }
}

void Director::cure(ActorId actor, StatusId status) {
  if (Actor* patient = living(*table_, actor)) {
    relieve(*table_, *patient, [&](const Affliction& held) { return held.status == status; });
  }
}

bool Director::change_regard(ActorId person, int change) {
  const Actor* actor = table_->find(person);
  const world::Person* found = actor == nullptr ? nullptr : person_of(game(), *actor);
  if (found == nullptr) return false;
  game::change_regard(*table_, *found, std::clamp(change, -2 * most_regard, 2 * most_regard));
  return true;
}

void Director::give(Stack stack) {
  if (stack.count < 1 || stack.count > most_given) {
    throw Error(fmt::format("a gift is of 1 to {} things", most_given));
  }
  if (content::count_in(table_->state.bag, stack.item) >= most_held) return;
  content::add_to(table_->state.bag, stack);
  table_->tell({.kind = Event::Kind::found, .amount = stack.count, .item = stack.item});
}

Memory* Director::memory(ActorId owner) {
  if (owner == 0) return &table_->state.memory;
  Actor* actor = table_->find(owner);
  return actor == nullptr ? nullptr : &actor->memory;
}

void Director::set_timer(ActorId owner, std::string_view name, int rounds) {
  std::vector<Timer>& timers = table_->state.timers;
  if (owner != 0 && table_->find(owner) == nullptr) return;
  std::erase_if(timers,
                [&](const Timer& timer) { return timer.owner == owner && timer.name == name; });
  if (timers.size() >= most_timers) throw Error(fmt::format("over {} timers are set", most_timers));
  timers.push_back({owner, std::string(name), std::clamp(rounds, 1, most_rounds)});
}

bool Director::trigger(std::string_view event) {
  const Setting& setting = table_->setting;
  const std::vector<ObjectRef>& events = setting.survey().events;
  const auto found = std::ranges::find(
      events, event, [&](ObjectRef ref) -> std::string_view { return setting.world()[ref].name; });
  if (found == events.end() || !setting.world()[*found].mishap || setting.role(*found).creature) {
    throw Error(
        fmt::format(R"(the world declares no mishap "{}", and a script can change progress )"
                    "in no other way",
                    event));
  }
  if (game().is_over() || !setting.is_on_site(*found, game().position()) ||
      !game().is_usable(*found)) {
    return false;
  }
  happen(*table_, *found);
  return true;
}

}  // namespace wendgate::game
