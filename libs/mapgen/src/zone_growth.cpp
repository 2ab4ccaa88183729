#include <algorithm>
#include <limits>
#include <queue>
#include <utility>

#include "wendgate/core/regions.hpp"
#include "wendgate/mapgen/noise.hpp"
#include "zone_steps.hpp"

namespace wendgate::mapgen {
namespace {

constexpr int island_percent = 80;
/// Rooms that no zone takes. They become holes inside zones, and lakes between them.
constexpr int barren_percent = 9;

bool is_inland(const RoomFrame& frame, Point room) {
  const Point out = frame.from_middle(room);
  return std::abs(out.x) <= frame.reach().x && std::abs(out.y) <= frame.reach().y &&
         Rect::of({}, frame.rooms()).grown(-1).contains(room);
}

/// By room: which zone may take it. A room follows the drawing at its middle. If that would lose an
/// isthmus, every room that any of the land lies on is taken.
Grid<Owner> trace_drawing(const RoomFrame& frame, const Grid<Owner>& drawing) {
  const Point reach = frame.reach();
  const auto drawn_at = [&](Point from_middle) {
    const Point at = from_middle + reach;
    return drawing[{at.x * drawing.width() / (2 * reach.x + 1),
                    at.y * drawing.height() / (2 * reach.y + 1)}];
  };
  Grid<Owner> land(frame.rooms());
  Grid<std::uint8_t> is_land(frame.rooms());
  for_each_cell(land.bounds(), [&](Point room) {
    if (is_inland(frame, room)) land[room] = drawn_at(frame.from_middle(room));
    is_land[room] = land[room] == no_zone ? 0 : 1;
  });
  if (Regions(is_land).regions().size() == 1) return land;

  const Size plan = frame.plan();
  for_each_cell({-reach.x, -reach.y, 2 * reach.x + 1, 2 * reach.y + 1}, [&](Point out) {
    const Point at = frame.column_place(out.x + plan.width / 2, plan.width) +
                     frame.row_place(out.y + plan.height / 2, plan.height);
    const Point room{at.x / RoomFrame::unit / room_side, at.y / RoomFrame::unit / room_side};
    if (land.bounds().grown(-1).contains(room) && land[room] == no_zone) land[room] = drawn_at(out);
  });
  return land;
}

/// The same for an island that floods from the middle over the highest ground, so is in one piece.
Grid<Owner> raise_island(const RoomFrame& frame, const Random& random) {
  const Size rooms = frame.rooms();
  const int period = std::max(rooms.width, rooms.height) / 4 + 2;
  const Grid<std::int16_t> bumps = noise(rooms, {period, 2}, random);
  const Point reach = frame.reach();
  const auto height = [&](Point room) {
    const Point out = frame.from_middle(room);
    return bumps[room] - squared_length({out.x * 36 / reach.x, out.y * 36 / reach.y});
  };

  Grid<Owner> land(rooms);
  Grid<std::uint8_t> queued(rooms);
  std::priority_queue<std::pair<int, int>> coast;
  const auto offer = [&](Point room) {
    if (is_inland(frame, room) && std::exchange(queued[room], 1) == 0) {
      coast.emplace(height(room), queued.index_of(room));
    }
  };
  offer(bumps.bounds().centre());
  for (int left = island_rooms(frame.plan()); left > 0 && !coast.empty(); --left) {
    const Point room = queued.point_at(coast.top().second);
    coast.pop();
    land[room] = any_zone;
    for (const Point side : sides) offer(room + side);
  }
  return land;
}

/// The middles of about equal shares of the island (Lloyd's relaxation).
std::vector<Point> spread_seeds(std::vector<Point> island, int zones, Random& random) {
  constexpr int scale = 16;
  random.shuffle(island);
  for (Point& room : island) room = room * scale;
  std::vector<Point> seeds(island.begin(), island.begin() + zones);
  for (int round = 0; round < 5; ++round) {
    std::vector<Point> sums(seeds);
    std::vector<int> counts(zones, 1);
    for (const Point room : island) {
      const auto distance = [&](Point seed) { return squared_length(seed - room); };
      const auto zone = std::ranges::min_element(seeds, {}, distance) - seeds.begin();
      sums[zone] = sums[zone] + room;
      ++counts[zone];
    }
    for (int zone = 0; zone < zones; ++zone) {
      seeds[zone] = {sums[zone].x / counts[zone], sums[zone].y / counts[zone]};
    }
  }
  for (Point& seed : seeds) seed = {seed.x / scale, seed.y / scale};
  return seeds;
}

class Growth {
 public:
  Growth(Grid<Owner> land, int zones)
      : rooms_(land.size()), land_(std::move(land)), frontiers_(zones) {}

  /// Every zone holds two by two rooms before any grows, so that none can starve.
  bool reserve(int zone, Point seed, const std::vector<Point>& island) {
    std::optional<Rect> best;
    int least = std::numeric_limits<int>::max();
    for (const Point corner : island) {
      const Rect block = Rect::of(corner, {2, 2});
      const int distance = squared_length(corner - seed);
      if (distance < least && all_cells(block, [&](Point room) { return can_take(zone, room); })) {
        least = distance;
        best = block;
      }
    }
    if (best) for_each_cell(*best, [&](Point room) { take(zone, room); });
    return best.has_value();
  }

  void make_barren(Point room) { land_[room] = no_zone; }

  /// False once the zone is hemmed in.
  bool grow(int zone, Random& random) {
    std::vector<Point>& frontier = frontiers_[zone];
    while (!frontier.empty()) {
      std::swap(frontier[random.below(static_cast<int>(frontier.size()))], frontier.back());
      const Point room = frontier.back();
      frontier.pop_back();
      if (!can_take(zone, room)) continue;
      take(zone, room);
      return true;
    }
    return false;
  }

  Grid<Owner> rooms() && { return std::move(rooms_); }

 private:
  bool can_take(int zone, Point room) const {
    return (land_[room] == any_zone || land_[room] == owner_of(zone)) &&
           std::ranges::all_of(around, [&](Point step) {
             return rooms_[room + step] == no_zone || rooms_[room + step] == owner_of(zone);
           });
  }

  void take(int zone, Point room) {
    rooms_[room] = owner_of(zone);
    land_[room] = no_zone;
    for (const Point side : sides) frontiers_[zone].push_back(room + side);
  }

  Grid<Owner> rooms_;
  Grid<Owner> land_;  ///< Which zone may still take each room.
  std::vector<std::vector<Point>> frontiers_;
};

}  // namespace

int island_rooms(Size map) {
  const Point reach = RoomFrame(map, {RoomFrame::unit, 0}).reach();
  return 4 * reach.x * reach.y / (room_side * room_side) * island_percent / 100;
}

std::optional<Grid<Owner>> grow_zones(const RoomFrame& frame, const ZoneOptions& options,
                                      Random random) {
  const int zones = options.zones;
  const bool is_drawn = !options.drawing.cells().empty();
  Grid<Owner> land = is_drawn ? trace_drawing(frame, options.drawing)
                              : raise_island(frame, random.stream("island"));
  std::vector<Point> island;
  std::vector<std::vector<Point>> drawn(zones);
  for_each_cell(land.bounds(), [&](Point room) {
    if (land[room] != no_zone) island.push_back(room);
    if (land[room] != no_zone && land[room] <= zones) drawn[land[room] - 1].push_back(room);
  });
  if (std::ssize(island) < zones) return std::nullopt;
  std::vector<Point> seeds = spread_seeds(island, zones, random);
  for (int zone = 0; zone < zones; ++zone) {
    if (!drawn[zone].empty()) seeds[zone] = spread_seeds(drawn[zone], 1, random).front();
  }
  Growth growth(std::move(land), zones);
  for (int zone = 0; zone < zones; ++zone) {
    if (!growth.reserve(zone, seeds[zone], island)) return std::nullopt;
  }
  for (const Point room : island) {
    if (random.percent(is_drawn ? barren_percent / 3 : barren_percent)) growth.make_barren(room);
  }
  for (bool grew = true; grew;) {
    grew = false;
    for (int zone = 0; zone < zones; ++zone) grew = growth.grow(zone, random) || grew;
  }
  return std::move(growth).rooms();
}

}  // namespace wendgate::mapgen
