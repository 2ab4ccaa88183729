#include "wendgate/mapgen/bsp.hpp"

#include <optional>

#include "walls/axis.hpp"
#include "walls/room_sizes.hpp"
#include "wendgate/core/large.hpp"

// A cut is three cells thick: a lane between two walls. A corridor bends only in the lane, and
// otherwise keeps to the plots of its own two rooms, so it meets no other room.
//
//     ....###....
//     ......#....
//     #####......
//     ###########

namespace wendgate::mapgen {
namespace {

constexpr int cut_thickness = 3;

struct Plot {
  Rect area;
  int room = 0;         ///< If it is not cut.
  int second_half = 0;  ///< If it is.
};

/// A room beside a cut and the plot that it lies in, turned so that the cut runs north to south.
struct Frontage {
  Rect plot;
  Rect room;
};

struct Facing {
  Rect west;
  Rect east;
};

/// The pairs of rooms whose plots face each other. Both lists run north to south.
std::vector<Facing> facing_rooms(const std::vector<Frontage>& west,
                                 const std::vector<Frontage>& east) {
  std::vector<Facing> pairs;
  for (auto a = west.begin(), b = east.begin(); a != west.end() && b != east.end();) {
    if (a->plot.y < b->plot.bottom() && b->plot.y < a->plot.bottom()) {
      pairs.push_back({a->room, b->room});
    }
    ++(a->plot.bottom() < b->plot.bottom() ? a : b);
  }
  return pairs;
}

class Partition {
 public:
  Partition(const BspOptions& options, RoomSizes sizes, Random random)
      : sizes_(sizes),
        loops_(options.loops),
        random_(random),
        map_{large_grid(options.size, Tile::wall), {}} {}

  RoomMap dig() && {
    divide(map_.tiles.bounds().grown(-1));
    return std::move(map_);
  }

 private:
  Range room_side(Axis axis) const { return axis.southward ? sizes_.height : sizes_.width; }

  /// Returns the plot's index.
  int divide(Rect plot) {
    const auto index = static_cast<int>(plots_.size());
    plots_.push_back({.area = plot, .room = static_cast<int>(map_.rooms.size())});
    const std::optional<Axis> axis = axis_to_cut(plot);
    if (!axis) {
      add_room(plot);
      return index;
    }
    const Rect whole = axis->turned(plot);
    const int shared = whole.width - cut_thickness;
    const int least = std::max(room_side(*axis).least, shared / 4);  // Bounds the depth.
    const int near = random_.between(least, shared - least);
    const int lane = whole.x + near + 1;

    const int west = divide(axis->turned(Rect{whole.x, whole.y, near, whole.height}));
    const int east = divide(axis->turned(Rect{lane + 2, whole.y, shared - near, whole.height}));
    plots_[index].second_half = east;
    join_across(*axis, lane, west, east);
    return index;
  }

  /// Cuts the side that holds more rooms. The size at which it stops varies, for contrast.
  std::optional<Axis> axis_to_cut(Rect plot) {
    std::optional<Axis> best;
    int most_filled = random_.between(90, 150);
    for (const Axis axis : axes) {
      const Range room = room_side(axis);
      const int side = axis.turned(plot).width;
      const int filled = side * 100 / room.most;
      if (side < 2 * room.least + cut_thickness || filled <= most_filled) continue;
      best = axis;
      most_filled = filled;
    }
    return best;
  }

  void add_room(Rect plot) {
    const auto side_within = [&](Range side, int space) {
      const int most = std::min(side.most, space);
      return random_.between(std::max(side.least, most * 2 / 3), most);
    };
    const int width = side_within(sizes_.width, plot.width);
    const int height = side_within(sizes_.height, plot.height);
    const Rect corners{plot.x, plot.y, plot.width - width + 1, plot.height - height + 1};
    map_.tiles.fill(map_.rooms.emplace_back(Rect::of(random_.in(corners), {width, height})),
                    Tile::floor);
  }

  /// Adds the rooms within a plot whose own plots lie beside the cut.
  void find_frontages(Axis axis, int lane, int index, std::vector<Frontage>& found) const {
    const Plot& plot = plots_[index];
    const Rect area = axis.turned(plot.area);
    if (area.right() != lane - 1 && area.x != lane + 2) return;
    if (plot.second_half == 0) {
      found.push_back({area, axis.turned(map_.rooms[plot.room])});
      return;
    }
    find_frontages(axis, lane, index + 1, found);
    find_frontages(axis, lane, plot.second_half, found);
  }

  void join_across(Axis axis, int lane, int west_half, int east_half) {
    std::vector<Frontage> west;
    std::vector<Frontage> east;
    find_frontages(axis, lane, west_half, west);
    find_frontages(axis, lane, east_half, east);
    // Both lists start at the cut's north end, so there is always a pair.
    const std::vector<Facing> pairs = facing_rooms(west, east);
    const Facing needed = random_.pick(pairs);
    dig_corridor(axis, lane, needed);

    // A side of a room gets one door at most, so that no two corridors run side by side.
    Facing last = needed;
    for (const Facing& pair : pairs) {
      const auto shares_room = [&](const Facing& other) {
        return pair.west == other.west || pair.east == other.east;
      };
      if (shares_room(needed) || shares_room(last) || !random_.percent(loops_)) continue;
      dig_corridor(axis, lane, pair);
      last = pair;
    }
  }

  void dig_corridor(Axis axis, int lane, const Facing& rooms) {
    const int top = std::max(rooms.west.y, rooms.east.y);
    const int bottom = std::min(rooms.west.bottom(), rooms.east.bottom());
    const bool straight = top < bottom;
    const int west_y = straight ? random_.between(top, bottom - 1) : random_.in(rooms.west).y;
    const int east_y = straight ? west_y : random_.in(rooms.east).y;
    for (const Rect leg : {spanning({rooms.west.right(), west_y}, {lane, west_y}),
                           spanning({lane, west_y}, {lane, east_y}),
                           spanning({lane, east_y}, {rooms.east.x, east_y})}) {
      map_.tiles.fill(axis.turned(leg), Tile::floor);
    }
  }

  RoomSizes sizes_;
  int loops_;
  Random random_;
  RoomMap map_;
  std::vector<Plot> plots_;  ///< Each is followed by its first half.
};

}  // namespace

RoomMap make_bsp(const BspOptions& options, Random random) {
  const RoomSizes sizes(options.size, options.room_width, options.room_height);
  require_between("loops", options.loops, {0, 100});
  return Partition(options, sizes, random).dig();
}

}  // namespace wendgate::mapgen
