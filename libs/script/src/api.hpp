#pragma once

#include "call.hpp"

// All that a script can name, by the file that holds it. packs/reference/scripts.md is its manual.

namespace wendgate::script {

// library.cpp

/// Gives a new state its globals, and the ways to use strings and actors.
void open_library(lua_State* lua);
/// Pushes what the script at `path` returns, running it if that has not been done.
void push_script(const Call& call, const std::string& path);

// tables.cpp

/// `next` and `pairs`.
std::span<const Member> traversal_members();
std::span<const Member> table_members();

// actor_api.cpp and game_api.cpp

std::span<const Member> actor_members();
std::span<const Member> game_members();

// memory.cpp

/// Pushes a view of an actor's memory or, for nobody, the game's.
int push_memory(const Call& call, game::ActorId owner);
int push_counts(const Call& call);

}  // namespace wendgate::script
