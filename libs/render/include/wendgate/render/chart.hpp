#pragma once

#include <cstdint>
#include <functional>
#include <ostream>
#include <span>
#include <string>
#include <vector>

#include "wendgate/render/scenery.hpp"

// Pictures of plain grids, of any size. Each is drawn and written a row at a time.

namespace wendgate::render {

/// One entry in a chart's legend: a kind of cell, and how each type of file shows it.
struct ChartKey {
  std::string name;
  char letter = ' ';
  std::uint32_t colour = 0;  ///< 0xRRGGBB.
  bool solid = false;
  std::uint16_t grey = 0;
  /// How its patches change toward their edges: from -1,000, to shadow, to 1,000, to shallow water.
  int glow = 0;
};

/// Sets a row of cells, by its number.
using CellRows = std::function<void(int y, std::span<std::uint8_t> row)>;

struct Chart {
  Size size;
  std::vector<ChartKey> keys;  ///< From 2 to 85 of them.
  CellRows read_row;           ///< Each cell is an index into `keys`.
};

/// A map of more cells than this is drawn at a pixel a cell.
inline constexpr int most_enlarged_cells = 1024 * 1024;

/// The pixels along a cell's side that let a map fill a screen, from 1 to `tile_size`.
int screen_scale(Size cells);

/// The same for a map in tiles, which are halved until the picture is quick to write and to open.
int tile_scale(Size cells);

/// The keys' colours, `scale` pixels to a cell. Only a map that may be enlarged has their glows.
void write_chart_png(const Chart& chart, int scale, std::ostream& out);

/// One row of tiles, a tile for each key.
void write_keys_png(std::span<const ChartKey> keys, std::ostream& out);

/// As `write_map_png`, without objects, at `scale` pixels to a cell. It must divide `tile_size`.
void write_shrunk_map_png(const Scenery& scenery, int map, int scale, std::ostream& out);

}  // namespace wendgate::render
