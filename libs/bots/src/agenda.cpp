#include "agenda.hpp"

#include <algorithm>
#include <utility>

#include "wendgate/game/errands.hpp"
#include "wendgate/game/folk.hpp"
#include "wendgate/game/journal.hpp"
#include "wendgate/game/talk.hpp"

namespace wendgate::bots {
namespace {

bool is_done(const Game& game, ObjectRef errand) {
  return game.marks(errand).used || game.marks(game.setting().role(errand).lock).paid;
}

/// The level of an object's creature, or of the worst lair in its zone of its map.
int danger_at(const world::World& world, ObjectRef ref) {
  const world::Map& map = world.maps[ref.map];
  const world::ZoneMark zone = map.zones[world[ref].area.corner()];
  int level = world[ref].holding.dweller.empty() ? 0 : world[ref].holding.level;
  for (const world::Object& lair : map.objects) {
    if (lair.type == world::ObjectType::lair && map.zones[lair.area.corner()] == zone) {
      level = std::max(level, lair.holding.level);
    }
  }
  return level;
}

}  // namespace

void Agenda::list_quests(const Game& game) {
  for (const world::Quest& quest : game.world().lore.quests) {
    if (!game::suits_party(game, quest)) continue;
    Prospect& prospect = quests_.emplace_back(Prospect{&quest});
    for (const world::Step& step : quest.steps) {
      for (const ObjectRef way : step.ways) {
        prospect.level = std::max(prospect.level, danger_at(game.world(), way));
      }
    }
  }
  std::ranges::stable_sort(quests_, std::greater{}, &Prospect::level);
}

/// It does not leave a dungeon half done.
bool Agenda::is_quest_due(const Game& game) const {
  if (quests_.empty()) return false;
  const bool is_free = quest_ != nullptr || game.world().maps[game.state().map].outdoors;
  return has_come_to_goal_ || (is_free && quests_.back().level < game.leader().level);
}

void Agenda::plan(const Game& game) {
  errands_.clear();
  while (errands_.empty() && is_quest_due(game)) {
    quest_ = quests_.back().quest;
    if (game::end_of(game, *quest_) == nullptr) errands_ = game::errands(game, *quest_);
    if (errands_.empty()) quests_.pop_back();
  }
  if (errands_.empty()) {
    quest_ = nullptr;
    errands_ = game::errands(game);
  }
  // It finds its own way, which knows the distances as the prover does not.
  std::erase_if(errands_, [&](ObjectRef errand) { return game::is_mere_travel(game, errand); });
  std::ranges::reverse(errands_);
  journey_.forget();
  is_planned_ = true;
}

void Agenda::update(const Game& game) {
  if (std::exchange(does_quests_, false)) list_quests(game);
  while (is_planned_ && !errands_.empty() && is_done(game, errands_.back())) strike_off();
  if (quest_ == nullptr && is_planned_ && errands_.size() == 1) has_come_to_goal_ = true;
  if (!is_planned_ || (quest_ != nullptr ? errands_.empty() : is_quest_due(game))) plan(game);
}

void Agenda::forget() { is_planned_ = false; }

void Agenda::strike_off() {
  errands_.pop_back();
  journey_.forget();
  ++done_;
}

std::optional<ObjectRef> Agenda::errand() const {
  return errands_.empty() ? std::nullopt : std::optional(errands_.back());
}

bool Agenda::needs_lock(const Game& game, ObjectRef gate) const {
  const auto lock_of = [&](ObjectRef ref) { return game.setting().role(ref).lock; };
  return std::ranges::count(errands_, lock_of(gate), lock_of) > 0;
}

Wish Agenda::call_on(const Game& game, const world::Person& speaker, ObjectRef deed) {
  if (!game.is_usable(deed)) return {};
  const Actor* actor = game::actor_of(game, speaker);
  const world::Topic& topic = *std::ranges::find(speaker.topics, deed, &world::Topic::deed);
  if (actor != nullptr && game::is_open(game, topic) &&
      steps_between(*actor, game.leader()) <= game::earshot) {
    return game::asking(game, *actor, topic);
  }
  Position at = actor != nullptr ? Position{game.state().map, actor->at}
                                 : game::whereabouts_of(game, speaker).at;
  const bool follows = actor != nullptr && game::is_follower(*actor);
  if (follows || !game.setting().is_on_site(deed, at)) at = game.world().position_of(deed);
  if (at.map != speaker_at_.map || steps_between(at.cell, speaker_at_.cell) > 1) {
    speaker_at_ = at;
    journey_.forget();
  }
  const auto is_end = [&](Position here) {
    return here.map == speaker_at_.map && steps_between(here.cell, speaker_at_.cell) <= 1 &&
           game.setting().is_on_site(deed, here);
  };
  return is_end(game.position()) ? wait : journey_.travel(game, is_end);
}

Wish Agenda::run_errand(const Game& game) {
  if (errands_.empty()) return {};
  const ObjectRef errand = errands_.back();
  if (const world::Person* speaker = game.setting().speaker(errand)) {
    return call_on(game, *speaker, errand);
  }
  const auto is_end = [&](Position at) { return game::is_place_for(game, errand, at); };
  if (!is_end(game.position())) return journey_.travel(game, is_end);
  if (game.setting().role(errand).creature) return wait;
  if (!game.is_usable(errand)) return {};
  // Nothing marks the use of an event that repeats. Nor is it a feat, or a loop would look like
  // progress.
  if (game.world()[errand].repeat) {
    strike_off();
    --done_;
  }
  return Command{.kind = Command::Kind::use, .object = errand};
}

Wish Agenda::next(const Game& game) {
  if (const Wish wish = run_errand(game)) return wish;
  // The only way on may be a spell, which needs quiet.
  if (game.is_in_danger()) return wait;
  plan(game);
  for (; quest_ != nullptr; plan(game)) {
    if (const Wish wish = run_errand(game)) return wish;
    quests_.pop_back();
  }
  return run_errand(game);
}

}  // namespace wendgate::bots
