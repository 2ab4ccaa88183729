#pragma once

#include "wendgate/content/economy.hpp"
#include "wendgate/game/game.hpp"

// Gathering and crafting.

namespace wendgate::game {

/// What a cell of the party's map gives when it is ripe. Null for most.
const content::Resource* resource_at(const Game& game, Point cell);
/// 0 if it can be gathered now.
int days_to_ripen(const Game& game, Point cell);

/// Null unless a cell of the party's map is one.
const content::Station* station_at(const Game& game, Point cell);
/// The level that the party must have reached.
int level_for(const content::Rulebook& rules, const content::Craft& craft);
/// Whether the leader is close enough to its station, if it has one.
bool is_at_station(const Game& game, const content::Craft& craft);
/// All that stands in its way: "level 4", "an anvil", "2 lumps of iron ore".
std::vector<std::string> lacks_for(const Game& game, const content::Craft& craft);

/// For look mode: what can be gathered, made or done at a cell of the party's map.
std::vector<std::string> describe_work(const Game& game, Point cell);

}  // namespace wendgate::game
