#pragma once

#include "wendgate/content/quests.hpp"
#include "wendgate/plot/gazetteer.hpp"

// Side quests, as far as they can be made with no cells: who wants what, and who and where it
// takes.

namespace wendgate::plot {

/// What a role is in this world.
struct QuestPart {
  std::optional<int> character;  ///< Someone with none is new, and has yet to be brought on.
  content::CreatureId trade;
  int locale = 0;  ///< A place, or where someone new or a foe is.
  const content::Band::Kind* foe = nullptr;
  std::string name;  ///< A foe's, unless the role gives one.
};

/// It points into the rulebook.
struct QuestPlan {
  const content::QuestPattern* pattern = nullptr;
  const content::Telling* telling = nullptr;
  int motive = 0;
  int region = 0;
  int level = 1;
  std::vector<QuestPart> parts;    ///< By role.
  std::vector<QuestPlan> favours;  ///< What its steps unfold into.
  int step = 0;                    ///< For a favour: the step and the way that it comes before.
  int way = 0;
};

/// How much a quest may ask of a character.
enum class Freedom : std::uint8_t {
  none,   ///< Another plot may move them.
  talks,  ///< They must stay where others expect them.
  moves,
};

/// `freedom` is by character.
std::vector<QuestPlan> plan_quests(const content::Rulebook& rules, const Gazetteer& gazetteer,
                                   std::span<const Freedom> freedom, Random random);

/// The locale that a site is. Everyone in `plan` must have been brought on.
int locale_of(const Gazetteer& gazetteer, const QuestPlan& plan, content::QuestSite site);

/// Fills in a pattern's texts. A name or a word of the telling is the same each time.
class QuestWriter {
 public:
  /// Everyone in `plan` must have been brought on.
  QuestWriter(const content::Rulebook& rules, const Gazetteer& gazetteer, const QuestPlan& plan,
              Random random);

  /// `price` is in gold.
  std::string operator()(std::string_view text, int price = 0);
  const std::string& name_of(int role) const { return names_[role]; }

 private:
  std::string value_of(std::string_view slot) const;
  std::string facet_of(int role, std::string_view facet) const;

  const content::Rulebook* rules_;
  const Gazetteer* gazetteer_;
  const QuestPlan* plan_;
  Random random_;
  std::vector<std::string> names_;  ///< By role.
  std::map<std::string, std::string, std::less<>> words_;
};

}  // namespace wendgate::plot
