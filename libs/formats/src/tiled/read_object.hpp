#pragma once

#include <optional>

#include "tiled/placed_object.hpp"
#include "wendgate/world/world.hpp"

namespace wendgate::formats {

/// Nothing for an object that takes no part. A start's inventory and limits go into `world`.
/// The name may be empty or repeated, and a portal's target is yet to be found.
std::optional<world::Object> read_object(const PlacedObject& placed, bool is_export,
                                         world::World& world);

/// The properties that this type takes, or that any does.
std::vector<std::string> logic_property_names(std::optional<world::ObjectType> type = {});

/// The cells of an object. Throws an Error if it lies off the map.
Rect area_on_map(const PlacedObject& placed);

}  // namespace wendgate::formats
