#include <algorithm>
#include <array>
#include <numeric>

#include "bench.hpp"
#include "tcod_maps.hpp"
#include "wendgate/core/sight.hpp"
#include "wendgate/mapgen/rooms.hpp"

namespace wendgate::bench {
namespace {

/// Too many for the processor to learn their branches.
constexpr int eye_count = 4000;

/// libtcod clears its whole map on every call, so it is at its best on a window round the eye.
class TcodWindow {
 public:
  TcodWindow(const Tiles& tiles, int radius)
      : radius_(radius),
        bounds_(tiles.bounds()),
        whole_(tcod_map(tiles, bounds_)),
        window_(TCOD_map_new(2 * radius + 1, 2 * radius + 1)) {}

  void crop(Point eye) {
    area_ = Rect::of(eye).grown(radius_).clipped(bounds_);
    *window_ = {area_.width, area_.height, area_.area(), window_->cells};
    for (int y = 0; y < area_.height; ++y) {
      std::copy_n(&whole_->cells[(area_.y + y) * bounds_.width + area_.x], area_.width,
                  &window_->cells[y * area_.width]);
    }
    keep(window_);
  }

  void look(Point eye, TCOD_fov_algorithm_t algorithm) {
    crop(eye);
    TCOD_map_compute_fov(window_.get(), eye.x - area_.x, eye.y - area_.y, radius_, true, algorithm);
  }

  Rect area() const { return area_; }
  bool sees(Point cell) const {
    return TCOD_map_is_in_fov(window_.get(), cell.x - area_.x, cell.y - area_.y);
  }

 private:
  int radius_;
  Rect bounds_;
  Rect area_;
  tcod::MapPtr_ whole_;
  tcod::MapPtr_ window_;
};

/// Whether the ray to `offset` passes exactly between two cells, where it may graze a wall.
bool may_graze(Point offset) {
  const int depth = std::max(std::abs(offset.x), std::abs(offset.y));
  return depth > 0 && depth / std::gcd(offset.x, offset.y) % 2 == 0;
}

/// libtcod's circle is half a cell smaller, and its slopes are floats, so rays that graze a corner
/// fall either way. Floors that no such ray meets must be the same, and 99 in 100 of all cells.
void compare(const SightMap& map, TcodWindow& peer, const std::vector<Point>& eyes, int radius) {
  int seen = 0;
  int unlike = 0;
  for (const Point eye : eyes) {
    const FieldOfView view(map, eye, radius);
    peer.look(eye, FOV_SYMMETRIC_SHADOWCAST);
    for_each_cell(peer.area(), [&](Point cell) {
      if (squared_length(cell - eye) >= radius * radius) return;
      seen += view.sees(cell) ? 1 : 0;
      if (view.sees(cell) == peer.sees(cell)) return;
      require_agreement(!map.is_clear(cell) || may_graze(cell - eye), "a floor in plain sight");
      ++unlike;
    });
  }
  require_agreement(unlike * 100 < seen, "what is in sight");
}

Times sight(int radius, TCOD_fov_algorithm_t algorithm) {
  const Tiles tiles = mapgen::make_rooms({.size = {256, 256}}, Random(1)).tiles;
  const std::vector<Point> eyes = random_floors(tiles, eye_count, Random(2));
  const SightMap map(tiles, mapgen::is_walkable);
  FieldOfView view;
  TcodWindow peer(tiles, radius);
  compare(map, peer, eyes, radius);

  // The peer gets its cropping for free.
  return {seconds_each(eyes, [&](Point eye) { view.look(map, eye, radius); }),
          seconds_each(eyes, [&](Point eye) { peer.look(eye, algorithm); }) -
              seconds_each(eyes, [&](Point eye) { peer.crop(eye); })};
}

bool add_rows(int radius, double target) {
  const std::string work = "Sight, radius " + std::to_string(radius) + ", 256² dungeon";
  // The second is libtcod's older shadowcaster: quicker, but A may see B and not be seen.
  return add_row({work, "libtcod symmetric shadowcasting", target,
                  [=] { return sight(radius, FOV_SYMMETRIC_SHADOWCAST); }}) &&
         add_row({work, "libtcod asymmetric shadowcasting", 1,
                  [=] { return sight(radius, FOV_SHADOW); }});
}

const std::array rows{add_rows(10, 2), add_rows(40, 6)};

}  // namespace
}  // namespace wendgate::bench
