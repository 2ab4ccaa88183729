#include "wendgate/mapgen/walls.hpp"

#include <fmt/core.h>

#include "wendgate/core/error.hpp"
#include "wendgate/mapgen/limits.hpp"

namespace wendgate::mapgen {

void require_walled_map(const Grid<Tile>& tiles) {
  require_map_size(tiles.size());
  const auto [width, height] = tiles.size();
  for (const Rect edge : {Rect{0, 0, width, 1}, Rect{0, 0, 1, height},
                          Rect{width - 1, 0, 1, height}, Rect{0, height - 1, width, 1}}) {
    for_each_cell(edge, [&](Point cell) {
      if (tiles[cell] == Tile::wall) return;
      throw Error(fmt::format("cell {},{}", cell.x, cell.y), "the map's outer edge must be wall");
    });
  }
}

}  // namespace wendgate::mapgen
