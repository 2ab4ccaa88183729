#include <array>

#include "map/kinds.hpp"
#include "wendgate/mapgen/limits.hpp"

namespace wendgate::maps {
namespace {

using Shaper = std::function<mapgen::Heights(const Random&)>;

constexpr std::string_view land_help = "The percentage of cells above the sea";

/// Adds what all heights take. `land` is the share to restore after smoothing, if any.
Maker with_waters(Settings& settings, std::optional<int> land, bool is_share_set,
                  const Shaper& shape) {
  int passes = 1;
  bool has_rivers = false;
  mapgen::RiverOptions options;
  settings.add_step("smooth", passes, {0, 1000}, "Passes that set each cell to the mean of nine");
  settings.add("sea-level", options.sea_level, {0, mapgen::top_height + 1},
               "Every lower cell is sea");
  if (settings.has("sea-level") && settings.has("land")) {
    throw Error("--sea-level", "--land sets the coast too; give one or the other");
  }
  settings.add("rivers", has_rivers, "Whether rain runs to the sea, in rivers and lakes");
  settings.add("catchment", options.catchment, {1, no_limit}, "30 + cells/1000",
               "The cells whose rain starts a river");
  settings.add("widest", options.widest, {1, 16}, "The widest river");
  settings.add("least-lake", options.least_lake, {1, no_limit},
               "A hollow of fewer cells makes no lake");
  settings.end_step("rivers");
  return [=](const Random& random) {
    Landscape landscape{shape(random), options.sea_level};
    if (passes > 0) mapgen::smooth(landscape.heights, passes);
    if (land && (passes > 0 || !is_share_set)) mapgen::set_land_share(landscape.heights, *land);
    if (has_rivers) landscape.waters = mapgen::find_waters(landscape.heights, options).kinds;
    return height_map(std::move(landscape));
  };
}

/// For a generator that has no land share of its own.
Maker with_land(Settings& settings, const Shaper& shape) {
  std::optional<int> land;
  settings.add("land", land, percentage, "as it falls", land_help);
  return with_waters(settings, land, false, shape);
}

}  // namespace

Maker grown_heights(Settings& settings) {
  mapgen::GrowthOptions options;
  settings.size(options.size);
  settings.add("spots", options.seeds, {1, 1000},
               "Spots raised in each round; more make smaller islands");
  settings.add("span", options.span, {8, 512},
               "The cells across that it is grown at; fewer make larger islands");
  settings.add("land", options.land_percent, {1, 99}, land_help);
  return with_waters(settings, options.land_percent, true,
                     [=](const Random& random) { return mapgen::grown_heights(options, random); });
}

Maker circle_heights(Settings& settings) {
  constexpr std::array<std::string_view, 2> shapes{"flat", "domed"};
  mapgen::CircleOptions options;
  settings.size(options.size);
  settings.add_choice("shape", options.shape, shapes, "Flat circles leave terraces");
  settings.add("count", options.count, {1, 1'000'000}, "enough to lie 24 deep", "How many circles");
  settings.add("radius", options.radius, {1, mapgen::most_map_side},
               "up to a quarter of the longer side", "Of a circle");
  settings.add("mostly-small", options.mostly_small,
               "Whether small circles cover as much ground as large ones");
  return with_land(settings,
                   [=](const Random& random) { return mapgen::circle_heights(options, random); });
}

Maker fractal_heights(Settings& settings) {
  mapgen::FractalOptions options;
  settings.size(options.size);
  settings.add("roughness-x", options.roughness_x, percentage,
               "How far the midpoints of east-west edges move");
  settings.add("roughness-y", options.roughness_y, percentage,
               "How far the midpoints of north-south edges move");
  settings.add("persistence", options.persistence, percentage,
               "The percentage of that movement kept as edges halve");
  settings.add("curved", options.curved,
               "Whether midpoints start on a curve, which leaves no creases");
  return with_land(settings,
                   [=](const Random& random) { return mapgen::fractal_heights(options, random); });
}

Maker noise_heights(Settings& settings) {
  mapgen::NoiseHeightOptions options;
  settings.size(options.size);
  settings.add("period", options.period, {2, mapgen::most_map_side}, "a third of the longer side",
               "The width of the largest features");
  settings.add("octaves", options.octaves, {1, 12}, "all that can show",
               "Layers, each half as wide and high as the last");
  return with_land(settings,
                   [=](const Random& random) { return mapgen::noise_heights(options, random); });
}

}  // namespace wendgate::maps
