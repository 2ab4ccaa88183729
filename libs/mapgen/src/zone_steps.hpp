#pragma once

#include "room_frame.hpp"
#include "wendgate/mapgen/zones.hpp"

// The steps of make_zones, in order.

namespace wendgate::mapgen {

/// About how many rooms the island takes on a map of this size.
int island_rooms(Size map);

/// Each room's zone. Rooms of different zones never touch, even at a corner, and no zone touches
/// the edge. Nothing if some zone has no room to start.
std::optional<Grid<Owner>> grow_zones(const RoomFrame& frame, const ZoneOptions& options,
                                      Random random);

/// Two by two quads a room, each with the zone that it touches, if any.
Grid<Owner> split_into_quads(const Grid<Owner>& rooms);

/// Leaves each patch of empty quads inside the island as a lake, or gives it to the zones around.
void settle_empty_quads(Grid<Owner>& quads, const ZoneOptions& options, Random random);

/// The border rooms whose four quads are all of one zone.
std::vector<Point> find_holes(const Grid<Owner>& rooms, const Grid<Owner>& quads);

/// Where the lines between a room's quads meet its four sides. At least one line is straight, so
/// that the room keeps four pieces; the other may jog.
///
///   +--t----+    +--t----+
///   l--+----r    l--+-+--r
///   |  |  L |    |    |Z |
///   +--b----+    +----b--+
struct Split {
  int top = 0;
  int bottom = 0;
  int left = 0;
  int right = 0;
};

/// Neighbouring rooms agree on the side that they share.
Grid<Split> wobble(Size rooms, Random random);

/// An Owner, and perhaps `wet`.
using SketchCell = std::uint8_t;
inline constexpr SketchCell wet = 0x80;

/// The quads as cells, still square.
Grid<SketchCell> sketch_quads(const Grid<Owner>& quads, const Grid<Split>& splits);

/// Rounds off the quads' corners, which a meander alone leaves as spikes.
void round_corners(Grid<SketchCell>& sketch);

/// Makes some holes into lakes with a river to them, and runs rivers through some zones.
void sketch_waters(Grid<SketchCell>& sketch, const Grid<Owner>& rooms, const Grid<Owner>& quads,
                   const ZoneOptions& options, Random random);

/// The sketch, turned and stretched over a map: sea, land and fresh water.
ZoneMap lay_over(const Grid<SketchCell>& sketch, const RoomFrame& frame, Size size);
/// The same with every line bent, so that no one sees the grid.
ZoneMap meander(const Grid<SketchCell>& sketch, const RoomFrame& frame, Size size,
                const Random& random);

/// Draws coasts and barriers from the final cells, at `scale` percent of their full width, and
/// finds the crossings and centres.
void draw_borders(ZoneMap& map, int zones, int scale, const Random& random);

/// What each step made.
struct ZoneDraft {
  RoomFrame frame;
  Random random;
  Grid<Owner> rooms;
  Grid<Owner> quads;
  Grid<Split> splits;
  Grid<SketchCell> sketch;
  ZoneMap map;
};

ZoneDraft draft_zones(const ZoneOptions& options, const Random& random);

}  // namespace wendgate::mapgen
