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

std::vector<const world::Quest*> quests_for(const Game& game) {
  std::vector<const world::Quest*> quests;
  for (const world::Quest& quest : game.world().lore.quests) {
    if (game::suits_party(game, quest)) quests.push_back(&quest);
  }
  const auto danger = [&](const world::Quest* quest) {
    return quest->giver ? game.world()[*quest->giver].holding.level : 0;
  };
  std::ranges::stable_sort(quests, {}, danger);
  std::ranges::reverse(quests);
  return quests;
}

}  // namespace

void Agenda::plan(const Game& game) {
  if (std::exchange(does_quests_, false)) quests_ = quests_for(game);
  errands_.clear();
  while (!quests_.empty()) {
    if (game::end_of(game, *quests_.back()) == nullptr) {
      errands_ = game::errands(game, *quests_.back());
    }
    if (!errands_.empty()) break;
    quests_.pop_back();
  }
  quest_ = quests_.empty() ? nullptr : quests_.back();
  if (quest_ == nullptr) errands_ = game::errands(game);
  // It finds its own way, which knows the distances as the prover does not.
  std::erase_if(errands_, [&](ObjectRef errand) { return game::is_mere_travel(game, errand); });
  std::ranges::reverse(errands_);
  journey_.forget();
  is_planned_ = true;
}

void Agenda::update(const Game& game) {
  while (is_planned_ && !errands_.empty() && is_done(game, errands_.back())) strike_off();
  if (!is_planned_ || (quest_ != nullptr && errands_.empty())) plan(game);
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
  // Nothing marks the use of an event that repeats.
  if (game.world()[errand].repeat) strike_off();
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
