#pragma once

#include <optional>
#include <string>

#include "wendgate/content/pack.hpp"
#include "wendgate/tilemap/map.hpp"

namespace wendgate::content {

/// What an object or a painted tile stands for, apart from terrain. Nothing, if it has no class.
std::optional<Glyph> read_mark(const tilemap::Object& object, const tilemap::Tile& tile,
                               const Pack& pack, logic::Names& names);

/// The cells that an object covers, as in a level. `offset` is that of its layers.
Rect cells_of(const tilemap::Object& object, tilemap::Spot offset, const tilemap::Map& map);

}  // namespace wendgate::content
