#pragma once

#include <map>

#include "wendgate/plot/quests.hpp"

namespace wendgate::plot {

/// Where a quest is given.
struct QuestBase {
  content::QuestSetting setting = content::QuestSetting::town;
  int locale = 0;  ///< The town, or where the giver is if there is none.
};

/// Fills the roles of tellings, and spreads them over the world's people and places.
class QuestCaster {
 public:
  QuestCaster(const content::Rulebook& rules, const Gazetteer& gazetteer,
              std::span<const Freedom> freedom, Random random);

  /// Those of `base` who may be given a part, the least busy first.
  std::vector<int> givers_in(QuestBase base);

  /// Nobody is cast twice from one call of this to the next.
  void begin_quest() { in_quest_.clear(); }

  /// Fills `plan.parts`, if it can be done, and then counts all of them as used.
  bool cast(QuestPlan& plan, const QuestPart& giver, QuestBase base);

 private:
  bool may_play(const content::QuestRole& role, int character) const;
  bool lives_in(int character, QuestBase base) const;
  bool cast_place(QuestPlan& plan, int role, QuestBase base);
  bool cast_person(QuestPlan& plan, int role, QuestBase base);
  bool cast_stranger(QuestPlan& plan, int role, QuestBase base);
  bool cast_foe(QuestPlan& plan, int role);
  void book(QuestPlan& plan);

  const content::Rulebook* rules_;
  const Gazetteer* gazetteer_;
  std::vector<Freedom> freedom_;
  Random random_;
  std::vector<int> burden_;  ///< By character.
  std::vector<int> visits_;  ///< By locale.
  std::vector<int> foes_;    ///< Likewise.
  std::map<std::string, int> namesakes_;
  std::vector<int> in_quest_;
};

}  // namespace wendgate::plot
