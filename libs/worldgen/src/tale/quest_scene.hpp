#pragma once

#include <map>

#include "tale/stagehand.hpp"
#include "wendgate/plot/quests.hpp"

namespace wendgate::worldgen {

/// A quest or a favour as it stands in one world: its names, its words and its cells.
class QuestScene {
 public:
  /// Brings on everyone in `plan` who is new. Every name that it makes starts with `id`.
  QuestScene(Stagehand& stage, plot::QuestPlan& plan, std::string id, const Random& random);

  const plot::QuestPlan& plan() const { return *plan_; }
  const content::QuestPattern& pattern() const { return *plan_->pattern; }
  const std::string& id() const { return id_; }

  std::string text(std::string_view written, int price = 0) { return writer_(written, price); }
  int character(int role) const { return *plan_->parts[role].character; }
  world::Person& person(int role) { return stage_->person(character(role)); }

  logic::NameId flag(std::string_view name);
  logic::NameId flag(int number) { return flag(pattern().flags[number].id); }
  /// A condition of the pattern, in the world's names.
  logic::Condition bound(const logic::Condition& written);

  /// A new cell, close to all else that the scene has at this site.
  Position take_spot(content::QuestSite site);
  /// The same cell each time that it is asked for.
  Position post_of(int role, content::QuestSite site);

  /// An object with a name of its own, and this title and sprite.
  Object shown(ObjectType type, const content::QuestLook& look, int price = 0);
  /// The event that is a foe's death.
  ObjectRef add_foe(int role, logic::Rule rule, world::Holding holding);
  /// A foe's company, unless no such lair belongs there.
  void add_lair(int role, logic::Condition when);

  /// Adds an effect, which is there while `when` holds as well as its own condition.
  void add_effect(const content::QuestEffect& effect, const logic::Condition& when);

 private:
  std::string new_name(std::string_view kind);
  void add_sway(const content::QuestEffect& effect, const logic::Condition& when);

  Stagehand* stage_;
  plot::QuestPlan* plan_;
  std::string id_;
  plot::QuestWriter writer_;
  std::map<content::QuestSite, Position> anchors_;
  std::map<std::pair<int, content::QuestSite>, Position> posts_;
  int objects_ = 0;
};

}  // namespace wendgate::worldgen
