#pragma once

#include <memory>
#include <span>

#include "wendgate/game/command.hpp"
#include "wendgate/game/event.hpp"
#include "wendgate/game/pace.hpp"
#include "wendgate/game/senses.hpp"
#include "wendgate/game/setting.hpp"
#include "wendgate/logic/play.hpp"

namespace wendgate::game {

class Scripts;

/// How far a voice carries, for talk and trade.
inline constexpr int earshot = 2;

/// A game in play. Commands go in and events come out. A copy is a separate game, though the two
/// share their scripts and so their thread.
class Game {
 public:
  /// A new game. `scripts` may be null. Throws an Error if `options.hero` is no class.
  Game(std::shared_ptr<const Setting> setting, std::shared_ptr<Scripts> scripts, Options options);
  /// A game that was saved, from a state whose indices and cells are all in range.
  Game(std::shared_ptr<const Setting> setting, std::shared_ptr<Scripts> scripts, State state);

  /// Obeys a command, then lets everyone else act until the player is next asked. In arcade combat
  /// a command that takes time runs one tick, and only `wait` is taken until `is_ready`.
  /// Any command is safe to give: one that cannot be obeyed changes nothing, and returns false.
  bool act(const Command& command);
  /// What the last command led to.
  std::span<const Event> events() const { return events_; }

  const Setting& setting() const { return *setting_; }
  const world::World& world() const { return setting_->world(); }
  const content::Rulebook& rules() const { return setting_->rules(); }
  const State& state() const { return state_; }
  Combat combat() const { return state_.options.combat; }
  Pace pace() const { return pace_of(combat()); }
  bool is_over() const { return state_.outcome != Outcome::playing; }

  // Actors. A reference lasts until the next command.

  std::span<const Actor> party() const { return std::span(state_.actors).first(state_.heroes); }
  const Actor& leader() const { return state_.actors.front(); }
  /// The hero whose turn it is in a battle; otherwise the leader.
  const Actor& commanded() const;
  bool is_ready() const;
  bool is_hero(const Actor& actor) const { return actor.id <= state_.heroes; }
  /// Null for one who is dead or far away.
  const Actor* find(ActorId id) const;
  const Actor* actor_at(Point cell) const;
  const content::Creature& kind_of(const Actor& actor) const { return rules()[actor.kind]; }
  /// Whether a status of its has this flag, as in `suffers(actor, &Status::stuns)`.
  bool suffers(const Actor& actor, bool content::Status::* flag) const;
  /// Whether a foe is hunting the party, or a signalled attack is about to land.
  bool is_in_danger() const;
  /// In percent, that `flee` ends a battle. A boss must be left by its door.
  int flight_chance() const;
  /// How many living actors it has summoned.
  int summons_of(ActorId summoner) const;
  /// False for a boss while the leader is outside its room: it neither acts nor can be harmed.
  bool is_present(const Actor& actor) const;

  // Sight, on the party's map.

  bool sees(Point cell) const { return senses_.sees(cell); }
  /// Whether it is in sight, and not hidden.
  bool sees(const Actor& actor) const;
  bool knows(Position at) const { return state_.known[at.map].value_or(at.cell, 0) != 0; }
  const Senses& senses() const { return senses_; }

  // Places and progress.

  Position position() const { return {state_.map, leader().at}; }
  const Marks& marks(ObjectRef object) const { return state_.marks[object.map][object.object]; }
  /// Whether the conditions of a cell let the leader onto it now, paying for its lock if need be.
  bool admits(const world::Footing& footing) const;
  /// Whether a step onto it would spend or give something.
  bool is_unpaid(const world::Footing& footing) const;
  /// Whether the rule of an event or portal allows it now, wherever the leader may be.
  bool is_usable(ObjectRef object) const;
  /// False for a prop, a lair or a hidden event whose time is past or yet to come.
  bool is_there(ObjectRef object) const;
  /// The events and portals at or beside the leader, usable or not, but for those used up.
  std::vector<ObjectRef> within_reach() const;
  /// Whether a cell of this map is in or close to a town, where nothing hunts.
  bool is_sheltered(Point cell) const;
  /// Empty if nothing lies there.
  const Stacks& pile_at(Position at) const;
  /// The progress made, as the prover takes it, on the survey's graph.
  logic::State logic_state() const;

  // Skills and goods.

  /// Its weapon's, or else its own.
  SkillId attack_of(const Actor& actor) const;
  std::vector<SkillId> skills_of(const Actor& actor) const;
  /// Whether it has the mana, and the skill has cooled down.
  bool can_afford(const Actor& actor, SkillId skill) const;
  /// Whether `target` is within the skill's range, with no wall between.
  bool can_reach(const Actor& actor, SkillId skill, Point target) const;
  Cast cast_of(const Actor& actor, SkillId skill, Point target) const;
  /// The cells that a cast strikes.
  std::vector<Point> cells_of(const Cast& cast) const;
  /// Where a shot is, or will be when it has flown so far.
  static Point cell_on_line(Point from, Point toward, int flown);
  int hit_chance(int aim, const Actor& target) const;
  /// The mean, for an effect that does damage and the power of a Cast.
  static int damage_to(const Actor& target, int power, const content::Effect& effect);

  int gold() const { return content::count_in(state_.bag, rules().gold); }
  /// Steps' worth.
  int food() const { return state_.food / 100; }
  bool is_hungry() const { return food() < rules().tuning.stomach / 5; }
  bool can_equip(const Actor& hero, ItemId item) const;
  /// The nearest keeper of a shop within earshot of the leader, if there is any. See shops.hpp.
  const Actor* merchant() const;
  /// What that keeper sells today.
  std::vector<ItemId> wares() const;
  /// What a shop pays, where the item is not scarce.
  int resale_price(ItemId item) const;

 private:
  friend class Table;

  std::shared_ptr<const Setting> setting_;
  std::shared_ptr<Scripts> scripts_;
  State state_;
  Senses senses_;
  std::vector<Event> events_;
};

/// The cell of `area` that is nearest to `cell`.
inline Point nearest_in(Rect area, Point cell) {
  return {std::clamp(cell.x, area.x, area.right() - 1),
          std::clamp(cell.y, area.y, area.bottom() - 1)};
}

/// In steps, with nothing in the way: 1 when they stand side by side.
inline int steps_between(const Actor& a, const Actor& b) {
  const Point on_b = nearest_in(b.area(), a.at);
  return steps_between(nearest_in(a.area(), on_b), on_b);
}

inline bool are_foes(Faction a, Faction b) {
  return a != b && a != Faction::folk && b != Faction::folk;
}

}  // namespace wendgate::game
