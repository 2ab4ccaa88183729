#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

// The grammar of the main story, from a pack's `story/` folder. Every text may hold slots and
// wordings.

namespace wendgate::content {

/// Lists of texts, any of which will do, by their key.
using Alternatives = std::map<std::string, std::vector<std::string>, std::less<>>;

/// What one layer of a story has to say: a motive, a turn, a traitor, a plot, or what all share.
struct StoryTexts {
  Alternatives parts;  ///< Those that the generator asks for, such as "opening".
  Alternatives words;  ///< Slots of the author's own, each settled once for a world.
};

/// Something that the player did.
enum class StoryFlag : std::uint8_t {
  mercy,    ///< Like `justice`, the last choice.
  justice,  ///< Neither holds if the player walks past it.
  learned,  ///< Found the secret.
  kind,     ///< Spared the traitor, or refused the antagonist's gold.
  hard,     ///< Killed or denounced the traitor, or took the gold.
};

struct StoryEnding {
  std::string title;
  std::string text;
  std::vector<StoryFlag> when;  ///< All must hold. The last ending has none.
};

struct StoryPlot {
  /// Of the things that the words of these names stand for.
  struct Sprites {
    std::string token;
    std::string secret;
    std::string mercy;
    std::string justice;
  };

  std::string id;
  StoryTexts texts;
  Sprites sprites;
  std::vector<StoryTexts> motives;
  std::vector<StoryTexts> turns;
  std::vector<StoryEnding> endings;
};

/// Whichever motive, turn and traitor are chosen, a plot has every part and word that it needs.
struct StoryGrammar {
  StoryTexts common;
  std::vector<std::string> sages;  ///< The ids of the trades that know the history.
  std::vector<StoryPlot> plots;
  std::vector<StoryTexts> traitors;
  Alternatives shapes;    ///< By a boss's id: how the antagonist became that creature.
  Alternatives barriers;  ///< By a barrier's title: how it was made.
};

}  // namespace wendgate::content
