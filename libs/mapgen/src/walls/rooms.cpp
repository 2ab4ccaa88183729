#include "wendgate/mapgen/rooms.hpp"

#include <limits>

#include "walls/axis.hpp"
#include "walls/plots.hpp"
#include "walls/room_sizes.hpp"
#include "wendgate/core/large.hpp"

// On a large map a room thrown anywhere is seldom in line with any floor, so the tries would run
// out at once, and the few paths would cross the whole map. Districts keep both to a small map's
// scale.

namespace wendgate::mapgen {
namespace {

/// Twelve rooms of middling size.
int district_side(Range room) { return std::max(6 * (room.least + room.most), 16); }

class RoomDigger {
 public:
  RoomDigger(const RoomOptions& options, RoomSizes sizes, Random random)
      : options_(options),
        sizes_(sizes),
        district_{district_side(sizes.width), district_side(sizes.height)},
        random_(random),
        map_{large_grid(options.size, Tile::wall), {}},
        inside_(map_.tiles.bounds().grown(-1)) {}

  /// Spreads from one district to its neighbours, so that each starts within sight of floor.
  RoomMap dig() && {
    const EvenPlots districts = EvenPlots::no_larger_than(district_, inside_);
    Grid<std::uint8_t> dug(districts.count);
    std::vector<Point> waiting{random_.in(dug.bounds())};
    for (std::size_t next = 0; next < waiting.size() && !has_enough(); ++next) {
      const Point district = waiting[next];
      if (dug.value_or(district, 1) != 0 || !dig_district(districts[district])) continue;
      dug[district] = 1;
      for (const Point side : sides) waiting.push_back(district + side);
    }
    return std::move(map_);
  }

 private:
  bool has_enough() const {
    return options_.rooms != 0 && std::ssize(map_.rooms) >= options_.rooms;
  }

  int tries() const { return floor_owed_ > 0 ? 10 * options_.tries : options_.tries; }

  void dig_out(Rect area) {
    map_.tiles.fill(area, Tile::floor);
    floor_owed_ -= area.area();
  }

  /// False if it found no room at all.
  bool dig_district(Rect district) {
    const std::size_t before = map_.rooms.size();
    floor_owed_ = district.area() * options_.floor / 100;
    for (int failures = 0; failures < tries() && !has_enough();) {
      const Rect room = random_room(district);
      if (is_rock(map_.tiles, room.grown(1)) && (map_.rooms.empty() || dig_paths(room))) {
        dig_out(room);
        map_.rooms.push_back(room);
        failures = 0;
      } else {
        ++failures;
      }
    }
    return map_.rooms.size() > before;
  }

  /// Rooms straddle the districts' borders, so that no seam shows.
  Rect random_room(Rect district) {
    const int width = random_.in(sizes_.width);
    const int height = random_.in(sizes_.height);
    const Rect corners{inside_.x, inside_.y, inside_.width - width + 1,
                       inside_.height - height + 1};
    const Rect centred{district.x - width / 2, district.y - height / 2, district.width,
                       district.height};
    return Rect::of(random_.in(centred.clipped(corners)), {width, height});
  }

  /// Digs the shortest paths first. False, with nothing dug, if no floor can be reached.
  bool dig_paths(Rect room) {
    std::array<Rect, 4> paths;
    for (int way = 0; way < 4; ++way) paths[way] = path_from_side(room, sides[way]);
    const auto length = [](Rect path) { return path.empty() ? most_map_side : path.area(); };
    const int wanted = random_.in(options_.paths);
    int dug = 0;
    for (; dug < wanted; ++dug) {
      Rect& path = *std::ranges::min_element(paths, {}, length);
      if (path.empty() || (dug > 0 && path.area() > options_.reach)) break;
      dig_out(path);
      path = {};
    }
    return dug > 0;
  }

  /// The shortest path from any cell of one side, or an empty one.
  Rect path_from_side(Rect room, Point way) {
    const Axis axis{way.y != 0};
    const Rect turned = axis.turned(room);
    const Rect inside = axis.turned(inside_);
    const bool forward = way == axis.along();
    const int outside = forward ? turned.right() : turned.x - 1;
    int longest = std::min(forward ? inside.right() - 1 - outside : outside - inside.x,
                           axis.southward ? district_.height : district_.width);

    Rect path;
    const int first_lane = random_.below(turned.height);
    for (int lane = 0; lane < turned.height && longest > 0; ++lane) {
      const Point from =
          axis.turned(Point{outside, turned.y + (first_lane + lane) % turned.height});
      const int length = path_length(from, way, longest);
      if (length == 0) continue;
      path = spanning(from, from + way * (length - 1));
      longest = length - 1;
    }
    return path;
  }

  /// The rock to dig before floor is met. 0 if there is more than `longest`, or if the path would
  /// brush past other floor and so take away a wall.
  int path_length(Point from, Point way, int longest) const {
    const int stride = way.y * map_.tiles.width() + way.x;
    const int flank = way.x * map_.tiles.width() + way.y;
    const Tile* cell = &map_.tiles[from];
    for (int length = 1; length <= longest; ++length) {
      if (cell[-flank] == Tile::floor || cell[flank] == Tile::floor) break;
      cell += stride;
      if (*cell == Tile::floor) return length;
    }
    return 0;
  }

  const RoomOptions& options_;
  RoomSizes sizes_;
  Size district_;
  Random random_;
  RoomMap map_;
  Rect inside_;
  int floor_owed_ = 0;  ///< By the district being dug.
};

}  // namespace

RoomMap make_rooms(const RoomOptions& options, Random random) {
  const RoomSizes sizes(options.size, options.room_width, options.room_height);
  require_between("rooms", options.rooms, {0, std::numeric_limits<int>::max()});
  require_between("paths", options.paths, {1, 4});
  require_between("tries", options.tries, {1, 1000});
  require_between("reach", options.reach, {0, most_map_side});
  require_between("floor", options.floor, {0, 100});
  return RoomDigger(options, sizes, random).dig();
}

}  // namespace wendgate::mapgen
