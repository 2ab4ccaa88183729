#include "map/height_maps.hpp"

#include <algorithm>
#include <memory>

#include <fmt/core.h>

#include "wendgate/render/relief.hpp"

namespace wendgate::maps {
namespace {

using mapgen::Water;

constexpr std::string_view land_letters = ".,:;+*%@";
constexpr int land_bands = land_letters.size();

/// The keys' order. The bands of land follow.
enum Key : std::uint8_t { deep_sea, shallow_sea, river, lake, lowest_land };

std::vector<render::ChartKey> band_keys() {
  std::vector<render::ChartKey> keys{{"deep_sea", '~', render::sea_colour(500), true},
                                     {"shallow_sea", '-', render::sea_colour(150), true},
                                     {"river", '=', 0x8fd4ec, false},
                                     {"lake", 'o', 0x4fa4d8, true}};
  for (int band = 0; band < land_bands; ++band) {
    keys.push_back({fmt::format("land_{}", band + 1), land_letters[band],
                    render::land_colour((band * 1000 + 500) / land_bands)});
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

constexpr bool is_fresh(Water water) { return water == Water::river || water == Water::lake; }

void write_picture(const Landscape& land, std::ostream& out) {
  render::Relief relief{&land.heights, land.sea_level};
  if (land.waters.width() > 0) {
    relief.fresh_water = [&](int y, std::span<std::uint8_t> row) {
      std::ranges::transform(land.waters.row(y), row.begin(),
                             [](Water water) { return is_fresh(water); });
    };
  }
  render::write_relief_png(relief, render::screen_scale(land.heights.size()), out);
}

}  // namespace

formats::BareMap height_map(Landscape landscape) {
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
  return {{land->heights.size(), band_keys(), read_row}, &land->heights, [land](std::ostream& out) {
            write_picture(*land, out);
          }};
}

}  // namespace wendgate::maps
