#pragma once

#include "wendgate/game/game.hpp"
#include "wendgate/game/scripts.hpp"

namespace wendgate::game {

using content::Creature;
using content::Effect;
using content::Skill;
using content::Status;
using world::Footings;
using world::ObjectType;

/// The most actors that are awake to the party at once. Others wait, parked.
inline constexpr int most_actors = 256;

/// A game, laid open to the rules for the length of one command. Actors are added without moving
/// the others, and are removed only by `settle` and by the party's arrival somewhere else.
class Table {
 public:
  explicit Table(Game& of);

  const Game& game;
  const Setting& setting;
  const content::Rulebook& rules;
  const Pace pace;
  State& state;
  Senses& senses;
  /// The block whose neighbours have been woken.
  std::optional<Position> woken;

  Actor& leader() { return state.actors.front(); }
  std::span<Actor> party() { return std::span(state.actors).first(state.heroes); }
  Actor* find(ActorId id) { return own(game.find(id)); }
  Actor* actor_at(Point cell) { return own(game.actor_at(cell)); }
  Actor* own(const Actor* actor) {
    return actor == nullptr ? nullptr : &state.actors[actor - state.actors.data()];
  }
  Marks& marks(ObjectRef object) { return state.marks[object.map][object.object]; }
  bool is_plain(Point cell) const {
    return setting.footings().id_at({state.map, cell}) == Footings::plain;
  }

  /// Visits every actor, but for those who are added meanwhile.
  template <class Visit>
  void for_each_actor(const Visit& visit) {
    for (Actor& actor : std::span(state.actors)) visit(actor);
  }

  Random dice() { return Random(scramble(setting.seed() + ++state.rolls)); }
  void tell(Event event) { events_.push_back(std::move(event)); }
  void tell(Event::Kind kind, const Actor& actor, int amount = 0) {
    tell({.kind = kind, .who = Who::of(actor), .to = actor.at, .amount = amount});
  }
  /// Always false.
  bool refuse(std::string why, std::optional<ObjectRef> object = std::nullopt);
  /// A script's fault becomes an event, and play goes on.
  std::optional<int> cue(const Cue& cue);

 private:
  std::vector<Event>& events_;
  Scripts* scripts_;
  int cue_depth_ = 0;
};

/// How many cells a line of this offset passes through.
inline int longer_side(Point offset) { return std::max(std::abs(offset.x), std::abs(offset.y)); }

/// `percent` of `whole`, and at least 1.
inline int share_of(int whole, int percent) {
  return std::max(1, static_cast<int>(std::int64_t{whole} * percent / 100));
}

}  // namespace wendgate::game
