#pragma once

#include <algorithm>

#include "rules.hpp"
#include "wendgate/content/economy.hpp"
#include "wendgate/game/people.hpp"

// The economy's rules, by the file that holds them. None of them touches progress.

namespace wendgate::game {

// dealings.cpp

/// Obeys a command from `buy` on.
bool handle_dealings(Table& table, const Command& command);
/// Throws an Error if a saved state's dealings cannot be right.
void require_sound_dealings(const Setting& setting, const State& state);

const content::Economy& economy_of(const content::Rulebook& rules);
inline int today(const Game& game) { return time_of_day(game).day; }
/// Whether something that is done once a day with a person or a town has been.
bool was_done_today(const Game& game, ObjectRef with, std::string_view what);
void mark_done_today(Table& table, ObjectRef with, std::string what);
/// Empty outside any zone.
std::string_view biome_at(const world::World& world, Position at);
/// Whether the ground or the cover of a cell of the party's map has one of these ids.
bool has_terrain(const Game& game, Point cell, std::span<const std::string> ids);
/// A friend at this cell and within earshot of the leader, or null.
const Actor* listener_at(const Game& game, Point cell);
/// Themselves, or else the first of their line of heirs who lives. Null if none does.
const world::Person* successor_of(const Game& game, const world::Person& person);
void note(Table& table, std::string sentence);

template <class List, class Value>
bool has(const List& list, const Value& value) {
  return std::ranges::find(list, value) != std::ranges::end(list);
}

/// Null if no entry has this id.
template <class Entry>
const Entry* entry_named(const std::vector<Entry>& entries, std::string_view id) {
  const auto found = std::ranges::find(entries, id, &Entry::id);
  return found == entries.end() ? nullptr : &*found;
}

// shops.cpp

bool trade(Table& table, const Command& command);

// services.cpp

/// Their shop, services and jobs, and the chance of a gift.
void add_dealings(const Game& game, const Actor& person, std::vector<Offer>& offered);
bool order_service(Table& table, const Command& command);
bool give(Table& table, const Command& command);

// crafts.cpp

bool gather(Table& table, Point cell);
bool craft(Table& table, std::string_view id);

// notices.cpp and jobs.cpp

/// Whether any of its creatures lives, or is yet to be met.
bool is_inhabited(const Game& game, ObjectRef lair);
bool enlist(Table& table, const Command& command);
bool resign(Table& table);
bool toil(Table& table, Point cell);
/// Brings the job in hand up to date with who has died.
void review_job(Table& table);

}  // namespace wendgate::game
