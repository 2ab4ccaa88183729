#pragma once

#include <array>

#include "wendgate/content/pack.hpp"

// What a pack says of towns: `towns.toml`, and the squares and houses of `landmarks.toml`.

namespace wendgate::content {

/// What a plot in a town is for.
enum class Premises : std::uint8_t { yard, home, shop, smithy, temple, tavern };

inline constexpr std::array<std::string_view, 6> premises_names{"yard",   "home",   "shop",
                                                                "smithy", "temple", "tavern"};

constexpr std::string_view name_of(Premises kind) { return premises_names[static_cast<int>(kind)]; }

/// How a landmark serves in a town. Its cells are those of the landmark's picture.
struct Design {
  Premises kind = Premises::yard;
  bool is_declared = false;  ///< It names its kind, and so may be mirrored or go underground.
  std::vector<int> styles;   ///< Empty means all.
  Direction front = Direction::south;
  Point doorstep;  ///< Just outside the picture, where the street must be.
  Rect walls;
  std::vector<Point> floor;  ///< Indoors, and neither in a doorway nor beside one.
  std::vector<Point> beds;   ///< One cell beside each.
  std::vector<Point> posts;
  std::vector<Point> seats;
};

/// A line of straight stretches. On either axis 0 is the middle of the square, 1 or -1 is the
/// pavement round it, and each number beyond is one cell farther out.
struct Street {
  std::vector<Point> bends;
  int width = 1;  ///< A lane, which is made like the biome's roads, is 1 wide.
};

struct TownPlan {
  std::string id;
  bool waterside = false;  ///< Only for a square by the sea or a lake.
  std::vector<Street> streets;
};

/// What a lost town's cavern is made of.
struct Cavern {
  TerrainId rock = nothing;
  TerrainId floor = nothing;
  TerrainId patch = nothing;
  TerrainId road = nothing;
  TerrainId lake = nothing;
  TerrainId shallows = nothing;
};

/// A town's look.
struct TownStyle {
  /// Each building takes one of `into` wherever its picture has `drawn`.
  struct Swap {
    TerrainId drawn = nothing;
    TerrainChoice into;
  };

  std::string id;
  TerrainId street = nothing;
  TerrainId pier = nothing;
  TerrainId lamp = nothing;
  TerrainId boat = nothing;
  TerrainChoice trees;
  TerrainChoice plants;
  TerrainChoice goods;     ///< Stacked on piers and against walls.
  TerrainChoice fixtures;  ///< Set beside a street if the town has none.
  std::vector<Swap> swaps;
  std::array<std::vector<std::string>, premises_names.size()> names;  ///< By Premises.
  std::optional<Cavern> cavern;                                       ///< For lost towns alone.
};

struct TownBook {
  std::vector<TownPlan> plans;
  std::vector<TownStyle> styles;
  std::vector<int> style_of;    ///< By biome.
  std::vector<Design> designs;  ///< By landmark.
};

}  // namespace wendgate::content
