#pragma once

#include <ostream>
#include <span>
#include <string>

#include "wendgate/tilemap/map.hpp"

// Writing Tiled's XML. Each throws an Error if some text has a character that XML cannot hold.
namespace wendgate::tilemap {

/// The map is written as finite, so its `origin` must be 0, 0. `sources` are the files that hold
/// its first tilesets; any others are embedded.
void write_tmx(const Map& map, std::ostream& out, std::span<const std::string> sources = {});

void write_tsx(const Tileset& tileset, std::ostream& out);

}  // namespace wendgate::tilemap
