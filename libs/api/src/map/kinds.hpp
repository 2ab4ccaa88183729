#pragma once

#include <functional>
#include <memory>

#include "map/cells.hpp"
#include "map/settings.hpp"

namespace wendgate::maps {

/// Makes a map whose options are settled.
using Maker = std::function<Cells(const Random&)>;

// Each declares a kind's options, and does no other work.

Maker carved_maze(Settings& settings);
Maker wall_maze(Settings& settings);
Maker scattered_rooms(Settings& settings);
Maker bsp_rooms(Settings& settings);
Maker cave(Settings& settings);

Maker grown_heights(Settings& settings);
Maker circle_heights(Settings& settings);
Maker fractal_heights(Settings& settings);
Maker noise_heights(Settings& settings);

Maker zones(Settings& settings);

}  // namespace wendgate::maps
