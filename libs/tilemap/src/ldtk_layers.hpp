#pragma once

#include "wendgate/core/json.hpp"
#include "wendgate/tilemap/ldtk.hpp"

namespace wendgate::tilemap {

/// The layers of a level, from the bottom up.
std::vector<LdtkLayer> read_ldtk_layers(const JsonValue& level);

/// Null if the member is missing or null, as LDtk leaves whatever is not set.
const JsonValue* find_set(const JsonValue& json, std::string_view key);
std::string text_if_set(const JsonValue& json, std::string_view key);

int whole_pixels(const JsonValue& json);

}  // namespace wendgate::tilemap
