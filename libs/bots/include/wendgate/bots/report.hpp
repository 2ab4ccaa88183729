#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// The bots, and how their games went. This is installed, so it includes nothing of the game's.

namespace wendgate::bots {

enum class Style : std::uint8_t {
  careful,   ///< Finishes each side quest and then wins; fights, loots, eats, shops and equips.
  careless,  ///< First spoils all that it can, in each new place.
};
inline constexpr std::array<std::string_view, 2> style_names{"careful", "careless"};

struct Mischief {
  int keys_wasted = 0;  ///< On doors that the way to win does not pass.
  int ledges_jumped = 0;
  int items_dropped = 0;
  int items_sold = 0;
  int friends_attacked = 0;
  int friends_killed = 0;
  int defeats_sought = 0;  ///< Those that it got.

  friend bool operator==(const Mischief&, const Mischief&) = default;
};

/// What a bot may use up before it has failed.
struct Limits {
  std::int64_t turns = 0;
  int defeats = 0;
};

struct Tally {
  std::int64_t turns = 0;  ///< Commands that took time. In arcade combat, ticks.
  std::int64_t steps = 0;
  int kills = 0;
  int defeats = 0;
  int starved = 0;  ///< Steps and blows on an empty stomach.
};

enum class Result : std::uint8_t {
  won,
  stuck,         ///< It found nothing to do that helps, or it died for good.
  out_of_turns,  ///< Or of defeats.
};

struct Report {
  Result result = Result::stuck;
  Tally tally;
  int level = 1;
  Mischief mischief;
  int quests = 0;  ///< The side quests that suit its party.
  int quests_finished = 0;
};

}  // namespace wendgate::bots
