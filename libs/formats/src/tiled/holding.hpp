#pragma once

#include "tiled/properties.hpp"
#include "wendgate/world/world.hpp"

// What an object holds for the game, as the properties `dweller`, `level` and `items`.
namespace wendgate::formats {

void write_holding(const world::Holding& holding, PropertyWriter& properties);
world::Holding read_holding(const PropertyReader& properties);

}  // namespace wendgate::formats
