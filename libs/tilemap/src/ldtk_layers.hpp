#pragma once

#include "ldtk_file.hpp"

namespace wendgate::tilemap {

/// Reads the fields and layers of a level in `file`, and takes its tiles out of that.
void read_ldtk_contents(const JsonValue& json, LdtkJson& file, LdtkLevel& level);

/// Null if the member is missing or null, as LDtk leaves whatever is not set.
const JsonValue* find_set(const JsonValue& json, std::string_view key);
std::string text_if_set(const JsonValue& json, std::string_view key);

int whole_pixels(const JsonValue& json);

}  // namespace wendgate::tilemap
