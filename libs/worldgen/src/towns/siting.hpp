#pragma once

#include "island.hpp"

// Where on the island a town stands.

namespace wendgate::worldgen {

/// Of a zone's `spots`, those where a square would best stand, with the best first: amid dry land,
/// and near the sea, a river or a way into another zone.
std::vector<Point> town_spots(const Island& island, const Grid<Claim>& claims, int zone,
                              std::span<const Point> spots, Random random);

/// Lays out a town at the first of `spots` that has room for all of it, or else where most of it
/// fits, and claims its land. Throws a Misfit if not even a square fits.
TownLayout found_town(const Island& island, Grid<Claim>& claims, int zone,
                      std::span<const Point> spots, TownDeck& deck, Random random);

}  // namespace wendgate::worldgen
