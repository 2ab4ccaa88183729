#pragma once

#include "tiled/properties.hpp"
#include "wendgate/world/world.hpp"

// What an object holds for the game, as the properties `dweller`, `level` and `items`.
namespace wendgate::formats {

world::Holding read_holding(const PropertyReader& properties);

}  // namespace wendgate::formats
