#include "wendgate/game/soundness.hpp"

#include <algorithm>
#include <set>

#include "economy/dealings.hpp"
#include "table.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/game/folk.hpp"

namespace wendgate::game {
namespace {

/// Far beyond any game, and small enough that no sum or product of the rules overflows.
constexpr int largest_amount = 10'000'000;

void require(bool holds, std::string_view what) {
  if (!holds) throw Error(std::string(what) + " cannot be right");
}

bool is_modest(std::int64_t amount) { return amount >= 0 && amount <= largest_amount; }

class Inspector {
 public:
  Inspector(const Setting& setting, const State& state) : setting_(&setting), state_(&state) {}

  static void check(const Stacks& stacks) {
    for (const Stack stack : stacks) {
      require(stack.item && stack.count > 0 && stack.count <= 100 * largest_amount, "a stack");
    }
  }

  void check(const Actor& actor, int map) {
    require(actor.id > 0 && actor.id <= state_->last_id && ids_.insert(actor.id).second,
            "an actor's id");
    require(actor.kind && actor.level >= 1 && actor.level <= content::most_levels &&
                is_modest(actor.health) && is_modest(actor.mana) && is_modest(actor.patience) &&
                is_soon(actor.ready_at),
            "an actor");
    require((actor.size == 1 || actor.size == 2) && bounds(map).contains(actor.at) &&
                bounds(map).contains(actor.area()) && is_near(actor.home, map) &&
                is_near(actor.waypoint, map) &&
                (!actor.origin || actor.origin->map == map || is_person(*actor.origin)),
            "an actor's place");
    require(!actor.origin || !is_person(*actor.origin) || people_.insert(*actor.origin).second,
            "a person in two places");
    require(!is_follower(actor) || is_person(*actor.origin), "a follower");
    check(actor.carried);
    for (const Affliction& held : actor.afflictions) {
      require(held.status && is_modest(held.rounds) && is_modest(held.power), "a status");
    }
    for (const Cooldown& cooldown : actor.cooldowns) {
      require(is_modest(cooldown.rounds), "a cooldown");
    }
  }

  void check(const Cast& cast) const {
    require(cast.skill && is_near(cast.from, state_->map) && is_near(cast.target, state_->map) &&
                is_modest(cast.power) && is_modest(std::abs(std::int64_t{cast.aim})),
            "an attack");
  }

  void check_party() const {
    const State& state = *state_;
    require(state.options.hero && state.heroes >= 1 && state.heroes <= std::ssize(state.actors) &&
                state.heroes <= pace_of(state.options.combat).heroes &&
                std::ssize(state.actors) <= most_actors && !state.actors[0].benched,
            "the party");
    for (int hero = 0; hero < state.heroes; ++hero) {
      const Actor& actor = state.actors[hero];
      require(actor.id == hero + 1 && actor.faction == Faction::party && actor.size == 1 &&
                  !actor.origin && actor.summoner == 0,
              "a hero");
    }
    require(setting_->survey().section_at({state.map, state.actors[0].at}) != world::no_section,
            "the leader's place");
    if (const std::optional<Battle>& battle = state.battle) {
      require(state.options.combat == Combat::turn_based && battle->turn >= 0 &&
                  battle->turn < std::ssize(battle->order) && battle->order[battle->turn] >= 1 &&
                  battle->order[battle->turn] <= state.heroes && is_modest(battle->steps) &&
                  is_modest(battle->round),
              "the battle");
    }
  }

  void check_folk() {
    const Folk& folk = state_->folk;
    for (const auto& [self, actor] : folk.away) {
      require(is_person(self) && actor.origin == self && actor.is_alive() && !actor.benched,
              "a person who is away");
      check(actor, self.map);
    }
    for (const auto& [self, life] : folk.lives) {
      const auto is_walked = [&](Point cell) { return bounds(state_->map).contains(cell); };
      require(is_person(self) && is_modest(life.searched_on) &&
                  std::ranges::all_of(life.way, is_walked),
              "a person's life");
      check(life.finds);
    }
    require(std::ssize(folk.hired) <= most_companions, "the number of companions");
    for (const ObjectRef self : folk.hired) require(is_person(self), "a companion");
    for (const auto& [chest, rival] : folk.plundered) require(is_person(rival), "a rival");
    for (const Crime& crime : folk.crimes) {
      require(is_person(crime.victim) && is_on_a_map(crime.at) && crime.minute >= 0, "a crime");
    }
  }

  bool is_on_a_map(Position at) const {
    return at.map >= 0 && at.map < std::ssize(setting_->world().maps) &&
           bounds(at.map).contains(at.cell);
  }

  bool is_soon(Time time) const { return time >= 0 && time - state_->now <= 100 * largest_amount; }

 private:
  bool is_person(ObjectRef self) const { return setting_->person(self) != nullptr; }
  Rect bounds(int map) const { return setting_->world().maps[map].ground.bounds(); }
  bool is_near(Point cell, int map) const { return bounds(map).grown(64).contains(cell); }

  const Setting* setting_;
  const State* state_;
  std::set<ActorId> ids_;
  std::set<ObjectRef> people_;
};

}  // namespace

void require_sound(const Setting& setting, const State& state) {
  const std::vector<world::Map>& maps = setting.world().maps;
  Inspector inspector(setting, state);
  require(inspector.is_on_a_map({state.map, {}}), "the map");
  require(state.marks.size() == maps.size() && state.known.size() == maps.size(),
          "the list of maps");
  for (std::size_t map = 0; map < maps.size(); ++map) {
    const Size known = state.known[map].size();
    require(state.marks[map].size() == maps[map].objects.size() &&
                (known == Size{} || known == maps[map].ground.size()),
            "what is known of a map");
  }
  require(state.now >= 0 && inspector.is_soon(state.round_ends) && is_modest(state.minutes_skipped),
          "the time");
  require(is_modest(state.experience) && is_modest(state.food) && is_modest(state.effort) &&
              state.vigour >= 0 && state.vigour <= 100 && state.last_id <= 100 * largest_amount,
          "a figure of the party's");
  require(std::ranges::all_of(state.counts, [](logic::Count count) { return count >= 0; }),
          "a count");

  for (const Actor& actor : state.actors) inspector.check(actor, state.map);
  for (const auto& [block, actors] : state.parked) {
    require(inspector.is_on_a_map(block), "a block");
    for (const Actor& actor : actors) inspector.check(actor, block.map);
  }
  inspector.check_party();
  inspector.check_folk();
  Inspector::check(state.bag);
  for (const auto& [at, pile] : state.piles) {
    require(inspector.is_on_a_map(at) && !pile.empty(), "a pile");
    Inspector::check(pile);
  }
  for (const ObjectRef town : state.havens) require(setting.role(town).is_haven, "a town");
  for (const auto& [self, regard] : state.regard) {
    require(setting.person(self) != nullptr && std::abs(std::int64_t{regard}) <= most_regard,
            "a person's regard");
  }
  for (const auto& [self, memory] : state.spoken) {
    for (const auto& [key, figure] : memory) require(is_modest(figure), "a conversation");
  }
  require_sound_dealings(setting, state);
  for (const Threat& threat : state.threats) inspector.check(threat.cast);
  for (const Shot& shot : state.shots) {
    require(shot.flown >= 0 && shot.flown <= 1000, "a shot");
    inspector.check(shot.cast);
  }
  for (const Timer& timer : state.timers) require(is_modest(timer.rounds), "a timer");
}

}  // namespace wendgate::game
