#pragma once

#include <memory>

#include "adventure.hpp"
#include "wendgate/plot/gazetteer.hpp"
#include "wendgate/plot/namer.hpp"

namespace wendgate::content {
struct Trade;
}

namespace wendgate::worldgen {

class Spots;

/// What carries a deed on if its speaker is dead.
enum class Bend : std::uint8_t {
  heir,   ///< Their heir; or their papers, if that one is dead too or they have none.
  diary,  ///< Their papers, at their home.
  body,   ///< What they carried, at their place of work.
  none,   ///< Nothing, so the caller must give the quest an end for it.
};

/// A topic that changes progress.
struct Deed {
  std::string name;    ///< Of its event.
  world::Topic topic;  ///< Its `deed` and `when` are filled in.
  /// It gives at least one name, the first of which marks it as done. `not` that name and the
  /// speaker's being alive are added to its needs.
  logic::Rule rule;
  std::string items;  ///< A reward, as amounts.
  /// A price, or any `topic.regard`, makes it a mishap with no bend: a way that the proof allows
  /// for, and never counts on.
  std::string price;
  Bend bend = Bend::heir;
  /// What the heir says, and what the papers or the body tell. Each has a plain default, which
  /// reports `topic.answer`.
  std::string heirs_answer;
  std::string legacy;
  std::optional<Position> at;  ///< Where it is done, if a Posting has moved its speaker.
};

/// Casts a world's people, and puts into it what its story and quests ask for. Characters have the
/// numbers that the gazetteer gives them.
class Stagehand {
 public:
  /// `levels` and `bosses` are by the island's zone. The world has its lairs and bosses already.
  Stagehand(world::World& world, const content::Pack& pack, const content::Rulebook& rules,
            const Outline& outline, std::span<const int> levels,
            std::span<const content::CreatureId> bosses, const Random& random);
  Stagehand(const Stagehand&) = delete;
  Stagehand& operator=(const Stagehand&) = delete;
  ~Stagehand();

  world::World& world() { return *world_; }
  const content::Pack& pack() const { return *pack_; }
  const content::Rulebook& rules() const { return *rules_; }
  const plot::Gazetteer& gazetteer() const { return gazetteer_; }
  plot::Namer& namer() { return namer_; }
  const Dungeon& dungeon_of(int region) const { return *dungeons_[region]; }

  /// Open ground with nothing on it, which is never given twice. Throws Misfit if there is none.
  Position take_spot(int locale);
  /// The same, as near to `at` as can be in its locale.
  Position take_spot_near(int locale, Position at);

  /// Somebody new, who stays in `locale` and has no heir. This adds to the gazetteer's cast.
  int add_character(content::CreatureId trade, int locale);
  world::Person& person(int character) { return world_->lore.people[people_[character]]; }
  /// Never true of one whom nothing can harm.
  logic::Condition is_dead(int character);

  /// Adds the deed's event and those of its bend. They all lie in one section, and just one of them
  /// can be used at a time. Returns them, the speaker's first.
  std::vector<ObjectRef> add_deed(int character, const Deed& deed);

  /// A character with a part in one plot should have none in another that could move them.
  bool is_engaged(int character) const { return engaged_[character]; }
  void engage(int character) { engaged_[character] = true; }

 private:
  friend class Caster;

  int enrol(const content::Trade& trade, int locale, Position at);

  world::World* world_;
  const content::Pack* pack_;
  const content::Rulebook* rules_;
  Random random_;
  plot::Namer namer_;
  plot::Gazetteer gazetteer_;
  std::vector<const Dungeon*> dungeons_;
  std::unique_ptr<Spots> spots_;
  std::vector<int> people_;  ///< By character, into the lore.
  std::vector<bool> engaged_;
  std::vector<std::optional<Position>> papers_;  ///< Where each would leave a diary.
};

}  // namespace wendgate::worldgen
