#pragma once

#include "wendgate/formats/bare_map.hpp"
#include "wendgate/mapgen/rivers.hpp"

namespace wendgate::maps {

struct Landscape {
  mapgen::Heights heights;
  int sea_level = 0;
  Grid<mapgen::Water> waters;  ///< Empty without rivers.
};

formats::BareMap height_map(Landscape landscape);

}  // namespace wendgate::maps
