#pragma once

#include <cstddef>

// packs/reference/scripts.md states these.

namespace wendgate::script {

/// For one cue and all those that it leads to. A Lua instruction is one step.
inline constexpr int most_steps = 200'000;
/// The steps that a cue counts as, and each use of a global, a member or one of our functions.
inline constexpr int steps_of_a_call = 5;

/// All that one hook allocates, with its script. Nothing is collected.
inline constexpr std::size_t most_bytes = 1 << 20;
/// Lua compares and joins strings in one instruction, so a long one would be a way to run long.
inline constexpr std::size_t longest_string = 1000;
inline constexpr std::size_t longest_source = 256 << 10;

inline constexpr std::size_t longest_name = 40;
inline constexpr std::size_t most_actor_memories = 64;
inline constexpr std::size_t most_game_memories = 1024;

/// Far beyond any map, and small enough for the game's sums.
inline constexpr int largest_argument = 1'000'000;

}  // namespace wendgate::script
