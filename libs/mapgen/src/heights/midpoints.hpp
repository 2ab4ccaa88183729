#pragma once

#include <cstdint>
#include <vector>

#include "wendgate/mapgen/heights.hpp"

namespace wendgate::mapgen {

/// The size of the lattice from which `doublings` rounds of midpoints make a map of `size`. It
/// overhangs the map, so that no midpoint lacks neighbours and any size can be cut from the result.
Size lattice_for(Size size, int doublings);

/// Puts midpoints between the points of a lattice, once for each of `reaches`: the furthest that
/// they move on east-west (x) and north-south (y) edges.
Heights displace_midpoints(const Grid<std::int16_t>& lattice, Size size,
                           const std::vector<Point>& reaches, bool curved, Random& random);

}  // namespace wendgate::mapgen
