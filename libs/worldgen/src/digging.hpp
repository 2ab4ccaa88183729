#pragma once

#include "wendgate/content/pack.hpp"
#include "wendgate/mapgen/chambers.hpp"

namespace wendgate::worldgen {

/// A floor with at least `mapgen::fewest_chambers` chambers. Only `chambers` has plots.
mapgen::Floor dig_floor(content::Layout layout, Size size, const content::Theme& theme,
                        const Random& random);

/// The floor that a piece of the kind `floor` draws.
mapgen::Floor trace_floor(const content::Piece& piece);

}  // namespace wendgate::worldgen
