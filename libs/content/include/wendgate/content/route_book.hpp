#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/content/terrain.hpp"

// What `routes.toml` holds: the looks and words of the shapes that a dungeon's ways can take. All
// of its text is wording, with slots.

namespace wendgate::content {

enum class RoutePattern : std::uint8_t {
  two_ways,
  risky_way,
  hidden_shortcut,
  seen_early,
  blocked_retreat,
  changed_return,
  false_goal,
  swapped_gates,
  seals,
  own_prize,
  found_tool,
  kept_gate,  ///< Has several answers. A recipe counts these apart from the rest.
};

inline constexpr std::array<std::string_view, 12> route_pattern_ids{
    "two_ways",        "risky_way",      "hidden_shortcut", "seen_early",
    "blocked_retreat", "changed_return", "false_goal",      "swapped_gates",
    "seals",           "own_prize",      "found_tool",      "kept_gate"};

constexpr std::string_view name_of(RoutePattern pattern) {
  return route_pattern_ids[static_cast<int>(pattern)];
}

/// A gate, or something that is put in a room.
struct Fitting {
  std::string title;
  std::string sprite;
  std::string text;
  std::string hint;  ///< Says where it is, with the slot `{where}`.
  bool solid = false;
  bool has_side_view = false;
};

/// A person who sits by a gate.
struct GateKeeper {
  /// What asking a topic takes, if that opens the gate.
  enum class Plea : std::uint8_t { price, regard, token };
  struct Topic {
    std::string keyword;
    std::string ask;
    std::string answer;
    std::optional<Plea> plea;
  };

  std::string trade;        ///< A creature's id, which only a rulebook can check.
  std::string trade_place;  ///< Where that is written.
  std::vector<std::string> tempers;
  std::string greeting;
  std::string farewell;  ///< The greeting once the gate is open.
  int regard = 0;
  bool death_opens = false;
  std::vector<Topic> topics;
};

/// One way to dress a pattern, which has only the parts that its pattern uses.
struct RouteDesign {
  std::string id;
  RoutePattern pattern = RoutePattern::two_ways;
  std::string hint;
  Fitting gate;  ///< Across a way that the tree has.
  Fitting door;  ///< Across the way that closes a cycle; or the other set of swapped gates.
  Fitting mark;  ///< Lies before a door.
  std::optional<Fitting> sign;
  std::vector<Fitting> things;
  std::string text;           ///< Told when a false prize is taken.
  TerrainId cover = nothing;  ///< Lets the player through a false wall.

  // A kept gate has a key or a warden, so that one answer is free.
  std::optional<Fitting> key;
  std::optional<Fitting> warden;
  std::optional<Fitting> bowl;
  std::optional<Fitting> token;
  std::optional<GateKeeper> keeper;
  std::string round;  ///< Says that there is a longer way.
  int price = 0;      ///< In gold, for each step of the dungeon's rank.
};

struct RouteBook {
  std::vector<RouteDesign> designs;
};

}  // namespace wendgate::content
