#pragma once

#include <optional>
#include <string>
#include <vector>

#include "wendgate/content/rulebook.hpp"
#include "wendgate/plot/progression.hpp"

// The people and places of a world, as a tale sees them: with no cells. Regions are numbered in one
// possible order of play, and a ZoneSet here has a bit for each of those numbers.

namespace wendgate::plot {

/// A zone with its dungeon, or a lone dungeon.
struct Region {
  std::string title;         ///< "the Amber Groves"
  std::optional<int> biome;  ///< Into the pack. A lone dungeon has none.
  std::string dungeon;       ///< "the Crypt of Whispers"
  int theme = 0;
  content::CreatureId boss;
  Prize prize = Prize::relic;
  std::string prize_title;
  std::string barrier;       ///< What shuts it off: "a river". Empty for the first.
  std::vector<int> openers;  ///< The regions whose prizes cross that.
  ZoneSet before = 0;        ///< The regions whose prizes must all be won before entering.
  int level = 1;             ///< Its boss's.
};

/// Somewhere that can always be come back to once its region is open, and that has room for more.
struct Locale {
  enum class Kind : std::uint8_t { town, building, landmark, wilds, entrance, floor };

  Kind kind = Kind::wilds;
  std::string id;     ///< The kind of building; or the landmark's, the biome's or the theme's id.
  std::string title;  ///< "Dunby", "the Drowned Rat", "floor 2 of the Crypt of Whispers"
  /// Enough to find it by: "at the Drowned Rat in Dunby", "in the north of the Amber Groves".
  std::string where;
  int region = 0;
  std::optional<int> town;  ///< The locale of the town that it is, or is in.
  bool underground = false;
  int level = 1;  ///< Of its creatures.
};

struct Character {
  std::string name;
  std::string pronoun;  ///< "she" or "he".
  content::CreatureId trade;
  std::string temper;
  int home = 0;             ///< Like `workplace`, a locale.
  int workplace = 0;        ///< Where they are by day.
  std::optional<int> heir;  ///< A character of the same town.
  std::string tie;          ///< What that heir is to them: "sister".
  bool wanders = false;     ///< A companion or a rival, who is often away.
  bool is_child = false;    ///< Nothing can harm them.
};

struct Gazetteer {
  std::string title;  ///< "the Isle of Osterbridge"
  std::vector<Region> regions;
  std::vector<Locale> locales;
  std::vector<Character> cast;

  /// Whether whoever has entered region `b` can enter region `a`.
  bool is_no_later(int a, int b) const { return (regions[a].before & ~regions[b].before) == 0; }
};

}  // namespace wendgate::plot
