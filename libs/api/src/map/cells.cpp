#include "map/cells.hpp"

#include <algorithm>
#include <cstring>

#include <fmt/core.h>

namespace wendgate::maps {
namespace {

using mapgen::Tile;
using mapgen::Water;

constexpr std::string_view land_letters = ".,:;+*%@";
constexpr int land_bands = land_letters.size();

/// In the order of Tile. Greys of 32,768 and over block the way.
std::vector<render::ChartKey> tile_keys(bool has_lakes) {
  const auto key = [](const char* name, Tile tile, std::uint32_t colour, std::uint16_t grey) {
    return render::ChartKey{name, letter_of(tile), colour, !is_walkable(tile), grey};
  };
  std::vector keys{key("wall", Tile::wall, 0x2e2438, 65535),
                   key("floor", Tile::floor, 0xd0c6b2, 0)};
  if (has_lakes) {
    keys.push_back(key("shallows", Tile::shallows, 0x4fa4d8, 16384));
    keys.push_back(key("bridge", Tile::bridge, 0xb9834a, 8192));
    keys.push_back(key("deep_water", Tile::deep_water, 0x22488c, 49152));
  }
  return keys;
}

/// Sea and land get their colours when they are drawn.
std::vector<render::ChartKey> band_keys() {
  std::vector<render::ChartKey> keys{{"deep_sea", '~', 0, true},
                                     {"shallow_sea", '-', 0, true},
                                     {"river", '=', 0x8fd4ec, false},
                                     {"lake", 'o', 0x4fa4d8, true}};
  for (int band = 0; band < land_bands; ++band) {
    keys.push_back({fmt::format("land_{}", band + 1), land_letters[band]});
  }
  return keys;
}

/// By height.
std::vector<std::uint8_t> bands_of(int sea_level) {
  std::vector<std::uint8_t> bands(mapgen::top_height + 1, deep_sea);
  const auto fill_from = [&](int height, int key) {
    std::fill(bands.begin() + height, bands.end(), key);
  };
  fill_from(sea_level * 3 / 4, shallow_sea);
  for (int band = 0; band < land_bands; ++band) {
    fill_from(sea_level + (mapgen::top_height + 1 - sea_level) * band / land_bands,
              lowest_land + band);
  }
  return bands;
}

}  // namespace

Cells wall_map(mapgen::RoomMap cells, const WallLook& look, bool has_lakes) {
  const auto map = std::make_shared<const mapgen::RoomMap>(std::move(cells));
  const auto read_row = [map](int y, std::span<std::uint8_t> row) {
    std::memcpy(row.data(), map->tiles.row(y).data(), row.size());
  };
  return {.chart = {map->tiles.size(), tile_keys(has_lakes), read_row}, .walls = map, .look = look};
}

Cells height_map(Landscape landscape) {
  const auto land = std::make_shared<const Landscape>(std::move(landscape));
  const auto read_row = [land, bands = bands_of(land->sea_level)](int y,
                                                                  std::span<std::uint8_t> row) {
    std::ranges::transform(land->heights.row(y), row.begin(),
                           [table = bands.data()](int height) { return table[height]; });
    if (land->waters.width() == 0) return;
    std::ranges::transform(land->waters.row(y), row, row.begin(),
                           [](Water water, std::uint8_t band) -> std::uint8_t {
                             if (water == Water::river) return river;
                             return water == Water::lake ? std::uint8_t{lake} : band;
                           });
  };
  return {.chart = {land->heights.size(), band_keys(), read_row}, .land = land};
}

}  // namespace wendgate::maps
