#pragma once

#include <string>

#include <fmt/core.h>

#include "wendgate/play.hpp"

// Results in a few words.

namespace wendgate::cli {

inline std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

inline std::string figures(const Summary& world) {
  const std::string outdoors =
      world.zones.empty() ? ""
                          : fmt::format("{}, {}, ", counted(std::ssize(world.zones), "zone"),
                                        counted(world.towns, "town"));
  return fmt::format("{}{}, {}, {}, {} cells ({} walkable)", outdoors,
                     counted(world.floors, "floor"), counted(world.locks, "lock"),
                     counted(std::ssize(world.quests), "quest"), world.tiles, world.walkable);
}

inline std::string figures(const BotGame& game) {
  const bots::Tally& tally = game.report.tally;
  return fmt::format("{} as a level {} {}: {}, {}, {}", game.outcome(), game.report.level,
                     game.hero, counted(tally.turns, "turn"), counted(tally.kills, "kill"),
                     counted(tally.defeats, "defeat"));
}

}  // namespace wendgate::cli
