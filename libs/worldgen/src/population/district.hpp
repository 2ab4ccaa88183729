#pragma once

#include "population/lair_deck.hpp"
#include "population/populate.hpp"

// The parts of the population stage, and what they share.

namespace wendgate::worldgen {

/// No lair is nearer than this to a town or the start.
inline constexpr int peace = 18;

/// An object that can hold items, of the level in its Holding.
struct Store {
  enum class Kind : std::uint8_t { lair, chest, vault, cache, boss };

  Kind kind = Kind::chest;
  ObjectRef object;
};

/// A zone's fields, or a dungeon.
struct District {
  bool outdoors = false;
  int area = 0;  ///< Cells that can be walked on.
  std::vector<Store> stores;
};

/// The level of each zone's boss. Its fields start three below that, and its dungeon two.
std::vector<int> boss_levels(const plot::ZoneOrder& order);

/// Whether a lair's members would have room round `cell`.
template <class IsOpen>
bool is_roomy(Point cell, const IsOpen& is_open) {
  constexpr int fewest_neighbours = 6;
  return is_open(cell) && std::ranges::count_if(around, [&](Point out) {
                            return is_open(cell + out);
                          }) >= fewest_neighbours;
}

inline bool is_nearer(Point a, Point b, int than) { return squared_length(a - b) < than * than; }

/// By zone.
std::vector<District> settle_fields(world::World& world, const Overworld& overworld,
                                    std::span<const int> boss_levels, LairDeck& deck,
                                    const Random& random);

District settle_dungeon(world::World& world, const content::Pack& pack, const Dungeon& dungeon,
                        const DungeonDanger& danger, LairDeck& deck, Random random);

/// `districts` are in their order of play.
void fill_stores(world::World& world, const content::Rulebook& rules,
                 std::span<const District> districts, Random random);

}  // namespace wendgate::worldgen
