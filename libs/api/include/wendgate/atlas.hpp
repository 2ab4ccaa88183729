#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "wendgate/core/grid.hpp"
#include "wendgate/generate.hpp"

// What a world holds, for a program that draws it or plays it by rules of its own. `World::atlas`
// and `Game::atlas` make one. The way to win is in the result of `check`.

namespace wendgate {

/// A world as plain values, which owe nothing to the World that they came from.
///
/// Things refer to each other by their index in a list here, or by `none`. Conditions and amounts
/// are text, as in a logic file: `boat and not flooded`, `gold 50, gem 2`. An empty condition
/// always holds.
struct Atlas {
  static constexpr int none = -1;

  /// A cell of one of the maps.
  struct Place {
    int map = 0;
    Point cell;
  };

  /// What fills a cell: its ground (grass, a wall) or its cover (a tree, a bridge).
  struct Terrain {
    std::string id;
    std::optional<bool> solid;  ///< Cover that has this or `needs` overrules the ground.
    std::string needs;          ///< For each step onto it.
  };

  /// What a cell asks of a step, with its ground, cover and objects taken together.
  enum class Passage : std::uint8_t {
    blocked,
    open,
    guarded,  ///< Its terrain needs something, or it has a gate.
  };

  /// A chamber of a dungeon's floor.
  struct Room {
    Rect area;          ///< Around its open cells, so those of caves may overlap.
    std::string role;   ///< "entrance", "boss"
    std::string piece;  ///< The set piece that it is, if any.
  };

  /// The overworld, or a floor. Its grids are all of one size.
  struct Map {
    std::string id;
    std::string title;
    bool outdoors = false;
    Grid<std::uint16_t> ground;  ///< Like the next, into `terrain`, whose first entry is nothing.
    Grid<std::uint16_t> cover;
    Grid<std::uint8_t> zones;  ///< 0 for none, or one more than an index into `zones`.
    Grid<Passage> passage;
    std::vector<Room> rooms;
  };

  struct Object {
    enum class Type : std::uint8_t {
      start,   ///< Where the player begins.
      goal,    ///< Any of its cells wins, once `needs` holds.
      gate,    ///< `needs` is tested on every step onto it; it spends and gives on the first.
      event,   ///< Used by choice, from its cells or, if `solid`, from beside them.
      portal,  ///< A one-way move, by choice, to `target`.
      label,   ///< Names a town, a building or a landmark.
      lair,    ///< Where creatures live, from when `needs` holds.
      prop,    ///< Something to see, while `needs` holds.
    };

    Type type = Type::label;
    std::string name;    ///< Unique in the world. A walkthrough's moves have it as their id.
    std::string title;   ///< What a player would call it: "the boss key".
    std::string sprite;  ///< Empty if it has none.
    int map = 0;
    Rect area;

    std::string needs;
    std::string spends;
    std::string gives;
    std::string toggles;
    std::string lock;                    ///< Gates of one lock share their first crossing.
    std::optional<Direction> direction;  ///< Of a ledge: steps onto and off it go only this way.
    int target = none;                   ///< The object that a portal leads to.
    bool repeat = false;
    bool solid = false;
    bool mishap = false;    ///< It may happen to the player, and is never needed.
    bool anywhere = false;  ///< It can be used from any cell of any map.
    bool hidden = false;    ///< It is there only while it can be used.

    std::string dweller;  ///< A lair's kind, or the creature whose death an event is.
    int level = 0;        ///< How dangerous that is.
    std::string items;    ///< In a chest, on a body or at a lair.
    std::string price;    ///< The items that using it costs.
    std::string text;     ///< What is read or told there.
    std::string kind;     ///< Of a label: "tavern", "home".
  };

  /// A part of the overworld, with a dungeon whose prize opens others.
  struct Zone {
    std::string title;
    std::string biome;
    std::uint32_t colour = 0;  ///< 0xRRGGBB.
    Point centre;              ///< On the first map.
    std::string dungeon;
    std::string prize;
  };

  /// Something that one person can be asked. `Game::prompts` adds what anyone can be.
  struct Topic {
    std::string keyword;
    std::string ask;  ///< The hero's whole sentence.
    std::string answer;
    std::string friendly;  ///< The answer to a friendly or a hostile tone, unless empty.
    std::string hostile;
    std::string when;
    std::vector<std::string> teaches;  ///< Keywords.
    int deed = none;  ///< The event that asking it is. That event's rule then decides when.
    int regard = 0;   ///< How well they must think of the hero.
  };

  /// Where a person is from some hour of each day.
  struct Stop {
    int hour = 0;
    Place at;
    std::string doing;  ///< "working the forge"
  };

  struct Person {
    std::string name;
    std::string trade;
    std::string pronoun;
    std::string temper;
    int object = none;  ///< The event that is their death. It stands where they begin.
    int town = none;    ///< Like the next two, a label.
    int home = none;
    int workplace = none;
    std::vector<Stop> round;
    std::vector<Topic> topics;
  };

  struct Step {
    std::string task;    ///< For a journal: "Ask Maren, in Dunby, about the ring."
    std::string result;  ///< The same, once it is done.
    std::string open;    ///< The condition on which it is shown.
    std::string done;
    std::vector<int> after;  ///< The steps that lead to it.
    std::vector<int> ways;   ///< Any one of these objects does it.
  };

  struct Ending {
    std::string title;
    std::string text;
    std::string when;  ///< The first that holds is the one told.
    bool failed = false;
  };

  struct Quest {
    std::string id;
    std::string title;
    std::string pattern;
    std::string summary;
    int giver = none;   ///< Into `people`.
    std::string begun;  ///< The condition from which it is shown.
    std::vector<Step> steps;
    std::vector<Ending> endings;
  };

  std::string title;
  std::string seed;
  Place start;
  std::string inventory;  ///< The counts that the player starts with.
  std::string limits;     ///< What is given above one of these is lost.
  std::vector<Terrain> terrain;
  std::vector<Map> maps;
  std::vector<Object> objects;  ///< Map by map.
  std::vector<Zone> zones;
  std::vector<Person> people;
  Quest story;  ///< The main one. Its title is empty if the world has none.
  std::vector<Quest> quests;
};

}  // namespace wendgate
