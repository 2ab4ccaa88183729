#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "wendgate/core/grid.hpp"
#include "wendgate/core/random.hpp"

// An island of zones with barriers between them, by Sean Howard's border quads:
//
//   A A . B B      A A A|B B B     Zones grow on a grid of rooms and never touch. Each border
//   A . . B B  ->  A A|B B B B     room (.) splits into four quads, which take the zone beside
//   A . B B B      A A|B B B B     them, and a barrier runs between unlike quads.

namespace wendgate::mapgen {

/// One more than a zone's number, or `no_zone`.
using Owner = std::uint8_t;
inline constexpr Owner no_zone = 0;
constexpr Owner owner_of(int zone) { return static_cast<Owner>(zone + 1); }

enum class Feature : std::uint8_t {
  sea,  ///< Also a lake that lies between zones.
  surf,
  land,
  shore,
  fresh_water,  ///< A river or a lake inside one zone.
  stray,        ///< Part of a zone that barriers cut off from the rest.
  barrier,      ///< Touches only its own two zones, its own barrier, seals and the sea.
  seal,         ///< Where a barrier comes near a third zone. Nothing may cross it.
};

/// Whether a cell is in the body of its zone, all of which is joined.
constexpr bool is_mainland(Feature feature) {
  return feature == Feature::land || feature == Feature::shore || feature == Feature::fresh_water;
}

/// A short, straight way over a barrier, between dry mainland cells.
struct Crossing {
  Point from;    ///< In zone `a` of its border.
  Point to;      ///< In zone `b`.
  Point middle;  ///< Nothing can walk round this cell if only the line is opened.
  Direction way = Direction::north;
};

inline constexpr int longest_crossing = 9;

struct Border {
  int a = 0;  ///< The lower zone.
  int b = 0;
  std::vector<Point> cells;  ///< Its barrier and seals.
  std::optional<Crossing> crossing;
};

struct ZoneMap {
  Grid<Owner> owners;
  Grid<Feature> features;
  std::vector<Border> borders;
  std::vector<Point> centres;  ///< By zone: a mainland cell near its middle.
  int retries = 0;
};

inline constexpr int zone_limit = 60;

/// In a drawing: land that any zone may take.
inline constexpr Owner any_zone = 255;

struct ZoneOptions {
  Size size{264, 204};
  int zones = 9;    ///< From 1 to `most_zones(size)`.
  int lakes = 60;   ///< The percentage of holes and of gaps between zones that hold water.
  int rivers = 50;  ///< The percentage of zones that a river runs through.
  /// If it has cells, it is stretched over the island: `no_zone` for sea, `any_zone`, or an owner.
  Grid<Owner> drawing{};
};

/// How many zones a map of this size holds with rooms of full size. For more, everything shrinks.
int roomy_zones(Size size);
int most_zones(Size size);

/// Crossings join all the zones. Throws an Error for an option that is out of range, or a drawing
/// that leaves a zone no room.
ZoneMap make_zones(const ZoneOptions& options, const Random& random);

}  // namespace wendgate::mapgen
