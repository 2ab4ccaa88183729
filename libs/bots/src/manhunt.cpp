#include "manhunt.hpp"

#include <algorithm>

#include "wendgate/game/folk.hpp"

namespace wendgate::bots {
namespace {

using world::Person;

constexpr int longest_chase = 120;
constexpr int longest_stalk = 60;
constexpr int most_attempts = 8;

}  // namespace

bool Manhunt::is_game(const Game& game, const Person& person) const {
  const auto tried = attempts_.find(person.self);
  return game.is_usable(person.self) && (tried == attempts_.end() || tried->second < most_attempts);
}

void Manhunt::count_the_dead(const Game& game) {
  int dead = 0;
  for (const Person& person : game.setting().people()) {
    if (!game::is_dead(game, person)) continue;
    ++dead;
    // The watch strikes first.
    attempts_.try_emplace(person.self);
  }
  has_killed_ = has_killed_ || dead > mischief_->friends_killed;
  mischief_->friends_killed = dead;
  mischief_->friends_attacked = static_cast<int>(attempts_.size());
}

void Manhunt::update(const Game& game, Agenda& agenda) {
  if (kills_ != game.state().tally.kills) {
    kills_ = game.state().tally.kills;
    count_the_dead(game);
  }
  const Actor* victim = game.find(victim_);
  if (victim == nullptr || victim->faction != Faction::hostile || game.state().now > chase_ends_) {
    victim_ = 0;
  }
  if (has_killed_ && !may_find_more_) {
    // What the dead were to do now falls to their heirs, or their papers.
    has_killed_ = false;
    agenda.forget();
    agenda.update(game);
  }
  if (errand_ == agenda.errand()) return;
  const bool has_slain_boss = errand_ && game.setting().role(*errand_).creature;
  errand_ = agenda.errand();
  const bool is_last = errand_ && game.world()[*errand_].type == world::ObjectType::goal;
  if (has_slain_boss || is_last || shares_dungeon(game)) widen();
}

bool Manhunt::shares_dungeon(const Game& game) const {
  const auto dungeon_of = [&](Position at) {
    const world::Map& map = game.world().maps[at.map];
    return map.outdoors ? -1 : map.zones[at.cell];
  };
  const int here = dungeon_of(game.position());
  return here >= 0 && std::ranges::any_of(game.setting().people(), [&](const Person& person) {
           return dungeon_of(game.world().position_of(person.self)) == here &&
                  is_game(game, person);
         });
}

Wish Manhunt::stalk(const Game& game) {
  std::vector<const Actor*> quarry;
  for (const Actor& actor : game.state().actors) {
    const Person* person = game::person_of(game, actor);
    if (person != nullptr && actor.faction != Faction::party && is_game(game, *person) &&
        game::can_be_harmed(game, *person)) {
      quarry.push_back(&actor);
    }
  }
  if (quarry.empty()) return {};
  const auto beside = [&](Point cell) {
    return std::ranges::find(quarry, 1,
                             [&](const Actor* actor) { return steps_between(cell, actor->at); });
  };
  if (const auto found = beside(game.leader().at); found != quarry.end()) {
    const Actor& actor = **found;
    ++attempts_[*actor.origin];
    mischief_->friends_attacked = static_cast<int>(attempts_.size());
    victim_ = actor.id;
    chase_ends_ = game.state().now + longest_chase * game.pace().round;
    return Command{.kind = Command::Kind::attack, .target = actor.at};
  }
  // People move, so no plan is kept.
  chase_.forget();
  return chase_.stroll(game, longest_stalk,
                       [&](Position at) { return beside(at.cell) != quarry.end(); });
}

Wish Manhunt::travel(const Game& game) {
  std::map<Position, ObjectRef, game::ReadingOrder> haunts;
  std::vector<bool> is_peopled(game.world().maps.size());
  for (const Person& person : game.setting().people()) {
    if (!is_game(game, person)) continue;
    const game::Whereabouts where = game::whereabouts_of(game, person);
    if (where.kind == game::Whereabouts::Kind::absent || where.is_with_party()) continue;
    is_peopled[where.at.map] = true;
    for (const Point side : sides) {
      haunts.emplace(Position{where.at.map, where.at.cell + side}, person.self);
    }
  }
  if (haunts.empty()) return {};
  if (const auto here = haunts.find(game.position()); here != haunts.end()) {
    // They are on their way here, or cannot be got at.
    ++attempts_[here->second];
    return wait;
  }
  return trip_.travel(game, [&](Position at) { return is_peopled[at.map] && haunts.contains(at); });
}

Wish Manhunt::next(const Game& game) {
  if (const Wish wish = stalk(game)) {
    trip_.forget();
    widen();
    return wish;
  }
  if (!may_find_more_) return {};
  Wish wish = travel(game);
  // The way may be by recall, which needs quiet.
  may_find_more_ = wish || game.is_in_danger();
  return wish;
}

}  // namespace wendgate::bots
