#pragma once

#include "piece_parts.hpp"
#include "wendgate/tilemap/map.hpp"

namespace wendgate::content {

/// Gives a piece its picture and legend from a Tiled map. `place` names the map in an Error.
Canvas draw_from_map(Piece& piece, const tilemap::Map& map, std::string place, const Pack& pack);

}  // namespace wendgate::content
