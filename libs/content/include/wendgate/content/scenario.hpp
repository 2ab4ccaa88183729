#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "wendgate/content/dialogue.hpp"
#include "wendgate/content/pack.hpp"

// A hand-made game, as its author wrote it in a pack's `game/`. Each `source` says where, as
// "game/people.toml:12: people.maren".

namespace wendgate::content::handmade {

/// A drawn map.
struct Chart {
  std::string id;
  std::string title;
  bool outdoors = false;
  int level = 1;
  TerrainId floor = nothing;
  TerrainId cave_floor = nothing;
  TerrainId wall = nothing;
  Grid<char> picture;
  Legend legend;

  const Glyph& glyph_at(Point cell) const { return legend.at(picture[cell]); }
};

/// A cell of a chart.
struct Mark {
  int map = 0;
  Point cell;
  /// The thing that it was named by, if it was. It then means any free cell close to that.
  std::optional<int> thing;
};

/// What stands on a letter of a chart.
struct Thing {
  enum class Kind : std::uint8_t { goal, gate, event, chest, boss, stairs, place, lair, prop };

  std::string id;
  std::string source;
  Kind kind = Kind::event;
  int map = 0;
  std::vector<Point> cells;  ///< A place covers the box round them. Anything else is on each.
  PieceObject object;
  std::string text;
  std::string items;  ///< Like the next, as amounts.
  std::string price;
  std::string dweller;
  std::string use;  ///< Of a place: "town", "tavern".
  int level = 1;
  bool repeat = false;
  bool mishap = false;
  bool hidden = false;
  bool is_room = false;  ///< A place that spreads over the ground on which its letter lies.
  Mark to;               ///< Where stairs lead.
  std::optional<PieceObject> way_back;
};

/// A character's own topic, with what carries it on if it is a deed and they are dead.
struct Matter {
  std::string id;
  std::string source;
  OwnTopic topic;  ///< A deed's first gift is a flag of its own, which marks it as done.
  std::optional<Mark> at;
  std::string heirs_answer;
  std::string diary;
  std::string body;
};

struct Character {
  struct Stop {
    int hour = 0;
    Mark at;
    std::string doing;
  };
  struct Posting {
    enum class Kind : std::uint8_t { stays, follows, hostile, absent };

    Kind kind = Kind::stays;
    logic::Condition when;
    std::optional<Mark> at;
    std::string doing;
  };
  struct Sway {
    logic::Condition when;
    int regard = 0;
    int prices = 0;
    std::string greeting;
  };

  std::string id;
  std::string source;
  std::string name;
  std::string pronoun;
  std::string temper;
  CreatureId trade;
  int level = 1;
  std::string items;
  logic::NameId dead = 0;
  bool is_protected = false;  ///< By the author's own wish.
  bool is_companion = false;
  Mark home;
  std::optional<Mark> works;
  std::optional<int> heir;
  std::string tie;
  std::vector<Stop> round;
  std::vector<Posting> postings;
  std::vector<Sway> sways;
  std::vector<Matter> topics;
};

struct Task {
  std::string source;
  std::string task;
  std::string result;
  std::optional<logic::Condition> done;  ///< With none, it is to reach the goal.
  logic::Condition open;
  std::vector<int> clues;  ///< Characters.
};

/// A scene, an ending, or the end of a quest.
struct Telling {
  std::string source;
  std::string title;
  std::string text;
  logic::Condition when;
  std::string epilogue;
  bool failed = false;
};

struct Errand {
  std::string id;
  std::string source;
  std::string title;
  std::string summary;
  std::string rumour;
  std::optional<int> giver;
  logic::Condition begun;
  std::vector<Task> steps;
  std::vector<Telling> ends;
};

struct Scenario {
  std::string source;
  std::string title;
  std::string text;
  bool has_recall = true;
  bool has_defeat = true;
  logic::Names names;
  logic::Amounts inventory;
  logic::Amounts limits;
  Mark start;
  std::vector<Chart> maps;  ///< The start's comes first.
  std::vector<Thing> things;
  std::vector<Character> people;
  std::vector<Errand> quests;
  // The story.
  std::string opening;
  std::vector<Task> steps;
  std::vector<Telling> history;
  std::vector<Telling> scenes;
  std::vector<Telling> endings;
};

bool has_scenario(const Pack& pack);

/// Throws an Error that names the file, the line and the cause.
Scenario read_scenario(const Pack& pack, const Rulebook& rules);

}  // namespace wendgate::content::handmade
