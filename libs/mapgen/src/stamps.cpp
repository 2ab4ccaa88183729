#include <algorithm>

#include "room_shapes.hpp"
#include "wendgate/core/path_tree.hpp"

namespace wendgate::mapgen {
namespace {

/// A door of the chamber, seen from inside it.
struct Mouth {
  Point door;
  Point inward;
};

std::vector<Mouth> mouths_of(const Floor& floor, int chamber) {
  std::vector<Mouth> mouths;
  for (const Door& door : floor.doors) {
    if (door.a == chamber) mouths.push_back({door.at, offset(opposite(door.way))});
    if (door.b == chamber) mouths.push_back({door.at, offset(door.way)});
  }
  return mouths;
}

/// One place for a stamp. Its walls may lie on the wall around the plot.
class Placement {
 public:
  Placement(const Grid<StampCell>& stamp, Rect plot, Point corner)
      : stamp_(&stamp), plot_(plot), corner_(corner) {}

  StampCell at(Point cell) const { return stamp_->value_or(cell - corner_, StampCell::outside); }

  /// The cells to dig so that every door leads in, exits included.
  std::optional<std::vector<Point>> route(const std::vector<Mouth>& mouths,
                                          const std::vector<Point>& exits) const {
    std::vector<Point> dug;
    std::vector<Point> starts;
    for (const auto [door, inward] : mouths) {
      const StampCell under = at(door);
      const StampCell within = at(door + inward);
      if (under == StampCell::exit && within == StampCell::open) continue;
      if (under != StampCell::outside) return std::nullopt;
      if (within == StampCell::exit) {
        dug.push_back(door + inward);
      } else if (within == StampCell::outside) {
        starts.push_back(door + inward);
      } else {
        return std::nullopt;
      }
    }
    if (!starts.empty() && !dig_from(starts, exits, dug)) return std::nullopt;
    return dug;
  }

 private:
  bool dig_from(const std::vector<Point>& starts, const std::vector<Point>& exits,
                std::vector<Point>& dug) const {
    const Point origin = plot_.grown(1).corner();
    Grid<std::uint8_t> costs({plot_.width + 2, plot_.height + 2});
    for_each_cell(
        plot_, [&](Point cell) { costs[cell - origin] = at(cell) == StampCell::outside ? 1 : 0; });
    std::vector<Point> roots;
    for (const Point exit : exits) {
      if (plot_.contains(exit + corner_)) roots.push_back(exit + corner_ - origin);
    }
    const PathTree tree(std::move(costs), roots);
    for (const Point start : starts) {
      if (!tree.reaches(start - origin)) return false;
      for (const Point cell : tree.path_from(start - origin)) dug.push_back(cell + origin);
    }
    return true;
  }

  const Grid<StampCell>* stamp_;
  Rect plot_;
  Point corner_;
};

/// Corners to try: some that set an exit in line with a door, then the middle of the plot.
std::vector<Point> corners_for(Rect range, const std::vector<Mouth>& mouths,
                               const std::vector<Point>& exits, Random& random) {
  constexpr int tries = 3;
  std::vector<Point> corners;
  for (int attempt = 0; attempt < tries; ++attempt) {
    Point corner = random.in(range);
    for (const Mouth& mouth : mouths) {
      const Point inward = mouth.inward;
      const auto facing = [&](Point exit) { return exit.x * inward.x + exit.y * inward.y; };
      const Point lined_up = mouth.door - std::ranges::min(exits, {}, facing);
      const Point moved = inward.x != 0 ? Point{corner.x, lined_up.y} : Point{lined_up.x, corner.y};
      if (range.contains(moved) && random.percent(80)) corner = moved;
    }
    corners.push_back(corner);
  }
  corners.push_back(range.centre() - Point{1 - range.width % 2, 1 - range.height % 2});
  return corners;
}

FloorCell floor_cell_for(StampCell cell) {
  if (cell == StampCell::open) return FloorCell::room;
  return cell == StampCell::fixed ? FloorCell::fixed : FloorCell::rock;
}

}  // namespace

std::optional<Rect> stamp_room(Floor& floor, int chamber, const Grid<StampCell>& stamp,
                               Random& random) {
  Chamber& host = floor.chambers[chamber];
  const Rect walls = host.plot.grown(1);
  const Rect range{walls.x, walls.y, walls.width - stamp.width() + 1,
                   walls.height - stamp.height() + 1};
  if (host.plot.empty() || range.empty()) return std::nullopt;
  const std::vector<Mouth> mouths = mouths_of(floor, chamber);
  std::vector<Point> exits;
  for_each_cell(stamp.bounds(), [&](Point cell) {
    if (stamp[cell] == StampCell::exit) exits.push_back(cell);
  });

  for (const Point corner : corners_for(range, mouths, exits, random)) {
    const Placement placement(stamp, host.plot, corner);
    const std::optional<std::vector<Point>> dug = placement.route(mouths, exits);
    if (!dug) continue;
    for_each_cell(host.plot,
                  [&](Point cell) { floor.cells[cell] = floor_cell_for(placement.at(cell)); });
    for (const Point cell : *dug) floor.cells[cell] = FloorCell::corridor;
    const Rect area = Rect::of(corner, stamp.size());
    host.room = area.grown(-1);
    list_room_cells(floor.cells, host);
    return area;
  }
  return std::nullopt;
}

}  // namespace wendgate::mapgen
