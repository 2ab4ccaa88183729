#pragma once

#include "wendgate/mapgen/loops.hpp"

namespace wendgate::mapgen {

void require_loop_options(const LoopOptions& options);

/// As `knock_down_walls`, digging only from the cells of every `pitch`th row and column, so that a
/// maze keeps its corner posts.
int knock_down_walls_at_pitch(Grid<Tile>& tiles, const LoopOptions& options, int pitch,
                              Random random);

}  // namespace wendgate::mapgen
