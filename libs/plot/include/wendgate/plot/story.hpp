#pragma once

#include <map>

#include "wendgate/content/story_grammar.hpp"
#include "wendgate/plot/gazetteer.hpp"
#include "wendgate/plot/namer.hpp"

// The main story: who plays which part in it, where its turning points fall, and its words.

namespace wendgate::plot {

/// Someone that a text can speak of.
struct Figure {
  std::string name;
  std::string pronoun;  ///< "she", "he" or "it".
};

/// What a lesser boss is to the antagonist.
enum class Allegiance : std::uint8_t { servant, victim, rival, beast };

struct StoryPlan {
  const content::StoryPlot* plot = nullptr;
  /// The motive, the turn, any traitor, the plot, and last what all stories share.
  std::vector<const content::StoryTexts*> layers;
  Figure villain;
  Figure other;                         ///< The one whom the story is about, besides.
  std::vector<Figure> bosses;           ///< By region. The last is the antagonist.
  std::vector<Allegiance> allegiances;  ///< By region.
  int turn = 0;                         ///< The region whose boss's fall is the turn.
  int harm = 0;                         ///< The same for the second piece of history; no later.
  int secret = 0;                       ///< The locale where the secret lies.
  std::optional<int> keeper;            ///< The character who has the token for the last door.
  std::optional<int> traitor;           ///< Their heir is the witness.
  std::vector<int> sages;               ///< Those who can be asked about the history.
};

/// Nothing, if the grammar has no plot or the world no boss.
std::optional<StoryPlan> plan_story(const Gazetteer& gazetteer, const content::Pack& pack,
                                    const content::Rulebook& rules, Namer& namer, Random random);

/// The regions whose prizes are the last to be won before this one can be entered.
std::vector<int> just_before(const Gazetteer& gazetteer, int region);

/// Puts a plan into words. All that it is given must outlive it.
class Storyteller {
 public:
  Storyteller(const StoryPlan& plan, const Gazetteer& gazetteer, const content::Rulebook& rules,
              Random random);

  /// A part, in which `{land}`, `{dungeon}` and the like are those of `region`. Its texts are dealt
  /// as from a deck, those of the earliest layer first.
  std::string say(std::string_view part, int region);
  /// The same, where the turn falls.
  std::string say(std::string_view part) { return say(part, plan_->turn); }
  std::string fill(std::string_view text, int region);
  /// One of the author's own.
  const std::string& word(std::string_view name);
  /// How the antagonist became the last dungeon's boss.
  std::string shape();

 private:
  struct Deck {
    std::vector<const std::string*> texts;
    std::size_t dealt = 0;
  };

  void name_cast();
  void add_to(Deck& deck, const std::vector<std::string>& texts);
  std::string deal(Deck& deck, int region);
  std::string value_of(std::string_view slot, int region);
  std::optional<std::string> regional(std::string_view slot, int region);

  const StoryPlan* plan_;
  const Gazetteer* gazetteer_;
  const content::StoryGrammar* grammar_;
  const content::Rulebook* rules_;
  Random random_;
  std::map<std::string, std::string, std::less<>> values_;
  std::map<std::string_view, std::string> pronouns_;
  std::map<std::string, Deck, std::less<>> decks_;
  std::map<std::string, Deck> barrier_decks_;
};

}  // namespace wendgate::plot
