#pragma once

#include "tale/stagehand.hpp"
#include "wendgate/plot/story.hpp"

namespace wendgate::worldgen {

/// Puts a planned story into a world. Of all that it adds, the goal depends on the keeper's token
/// alone.
class StoryBinder {
 public:
  StoryBinder(Stagehand& stage, const plot::StoryPlan& plan, const Random& random);

  void bind();

 private:
  using Condition = logic::Condition;

  /// What the story needs to know of a region.
  struct Chapter {
    ObjectRef boss;
    Condition open;
    Condition slain;
    Condition won;
    std::vector<ObjectRef> clues;  ///< They can be reached before its boss.
    int step = 0;                  ///< The last of its steps.
  };

  /// Something that tells `text` when it is used.
  struct Thing {
    std::string name;
    std::string title;
    std::string sprite;
    Position at;
    std::string text;
    std::string items;
  };

  static Condition all(std::vector<Condition> parts);
  static Condition any(std::vector<Condition> parts);
  static Condition no(Condition part) { return Condition::negation(std::move(part)); }
  static std::string joined(const std::string& first, const std::string& second);

  world::World& world() { return stage_->world(); }
  world::Story& story() { return stage_->world().lore.story; }
  const plot::Gazetteer& gazetteer() const { return stage_->gazetteer(); }
  ObjectRef self_of(int character) { return stage_->person(character).self; }
  logic::NameId flag(std::string_view name);
  Condition has(std::string_view name) { return Condition::has(flag(name)); }
  int add_step(world::Step step);

  // In story.cpp: the way from dungeon to dungeon, and the ends.
  std::optional<ObjectRef> find_on(int map, std::string_view name);
  void survey_chapter(int region);
  void find_turn();
  void open_story();
  void add_signs(int region);
  void add_history(int region);
  std::optional<int> add_gate_step(int region, const std::vector<int>& after);
  void add_steps(int region);
  void add_endings();

  // In story_parts.cpp: its people and its choices.
  std::optional<Position> spot_in(plot::Locale::Kind kind, int region);
  ObjectRef add_writing(Thing thing);
  ObjectRef add_find(Thing thing, const Condition& needs = {});
  std::vector<ObjectRef> add_choice(const Condition& when, std::array<Thing, 2> options);
  world::Topic lore_topic(std::string keyword, const std::string& stem, int region);
  void add_sages();
  void add_keeper();
  void add_secret();
  void add_last_choice();
  void add_offer();
  void add_warnings();
  void add_traitor();

  Stagehand* stage_;
  const plot::StoryPlan* plan_;
  plot::Storyteller teller_;
  int last_;
  std::vector<Chapter> chapters_;  ///< By region.
  std::optional<int> keeper_step_;
  Condition turned_;
  Condition kind_ = Condition::never();
  Condition hard_ = Condition::never();
  std::string turn_stem_;  ///< "traitor" or "offer", if the turn has either.
};

}  // namespace wendgate::worldgen
