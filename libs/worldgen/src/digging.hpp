#pragma once

#include "wendgate/content/pack.hpp"
#include "wendgate/mapgen/chambers.hpp"

namespace wendgate::worldgen {

/// A floor with at least `chambers` chambers, or `mapgen::fewest_chambers` if that is fewer.
/// Only `chambers` has plots.
mapgen::Floor dig_floor(content::Layout layout, Size size, int chambers,
                        const content::Theme& theme, const Random& random);

/// The floor that a piece of the kind `floor` draws.
mapgen::Floor trace_floor(const content::Piece& piece);

}  // namespace wendgate::worldgen
