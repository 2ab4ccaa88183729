#pragma once

#include "wendgate/mapgen/lakes.hpp"

namespace wendgate::mapgen {

/// A lake alone, in a square of `length` cells: deep water, shallows, and wall where it is dry.
Grid<Tile> lake_shape(int length, Random random);

/// Builds straight bridges over the cells of `area` that are deep in `tiles` and were not `before`,
/// shortest first, wherever the way round is over twice as long and `detour` steps more.
void build_bridges(Grid<Tile>& tiles, const Grid<Tile>& before, Rect area, int detour);

}  // namespace wendgate::mapgen
