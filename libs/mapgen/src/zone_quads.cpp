#include <algorithm>
#include <utility>

#include "wendgate/core/regions.hpp"
#include "zone_steps.hpp"

namespace wendgate::mapgen {
namespace {

/// A larger gap could cut the island in two, so it goes to the zones unless it was drawn.
constexpr int most_lake_quads = 8;

/// Gives `empty` quads to their neighbours, a ring at a time.
void extend_zones(Grid<Owner>& quads, std::vector<Point> empty, Random& random) {
  while (!empty.empty()) {
    std::vector<std::pair<Point, Owner>> ring;
    std::erase_if(empty, [&](Point quad) {
      const int first = random.below(4);
      for (int turn = 0; turn < 4; ++turn) {
        const Owner owner = quads[quad + sides[(first + turn) % 4]];
        if (owner == no_zone) continue;
        ring.emplace_back(quad, owner);
        return true;
      }
      return false;
    });
    for (const auto& [quad, owner] : ring) quads[quad] = owner;
  }
}

/// If `tip` is the corner of a shape that stretches `inward`, gives what lies outside an ellipse
/// to its surroundings. The ellipse takes at most half of each side, leaving the rest to the next.
void round_corner(Grid<SketchCell>& sketch, const Grid<SketchCell>& square, Point tip,
                  Point inward) {
  constexpr int longest = 18;
  const SketchCell inside = square[tip];
  const SketchCell outside = square[tip - inward];
  const Point across{inward.x, 0};
  const Point down{0, inward.y};
  if (inside == outside || square[tip - across] != outside || square[tip - down] != outside) return;
  const auto half_side = [&](Point along, Point out) {
    int length = 0;
    for (Point p = tip; length < longest && square.contains(p); p = p + along, ++length) {
      if (square[p] != inside || square[p - out] != outside) break;
    }
    return (length + 1) / 2;
  };
  const Size radii{half_side(across, down), half_side(down, across)};
  for_each_cell(Rect::of({}, radii), [&](Point p) {
    const Point from_centre{(2 * (radii.width - p.x) - 1) * radii.height,
                            (2 * (radii.height - p.y) - 1) * radii.width};
    if (squared_length(from_centre) > 4 * radii.area() * radii.area()) {
      sketch[tip + across * p.x + down * p.y] = outside;
    }
  });
}

}  // namespace

Grid<Owner> split_into_quads(const Grid<Owner>& rooms) {
  Grid<Owner> quads({2 * rooms.width(), 2 * rooms.height()});
  // Zones are a room apart, so no quad is claimed twice.
  for_each_cell(rooms.bounds(), [&](Point room) {
    if (rooms[room] != no_zone) quads.fill(Rect::of(room * 2, {2, 2}).grown(1), rooms[room]);
  });
  return quads;
}

void settle_empty_quads(Grid<Owner>& quads, const ZoneOptions& options, Random random) {
  Grid<std::uint8_t> empty(quads.size());
  std::ranges::transform(quads.cells(), empty.cells().begin(),
                         [](Owner owner) { return owner == no_zone ? 1 : 0; });
  const Regions<std::uint8_t> gaps(empty);
  const bool is_drawn = !options.drawing.cells().empty();
  std::vector<bool> stays_water;
  for (const auto& gap : gaps.regions()) {
    const bool is_sea = stays_water.empty();
    stays_water.push_back(is_sea ||
                          (gap.area <= most_lake_quads ? random.percent(options.lakes) : is_drawn));
  }
  std::vector<Point> claimed;
  for (const auto& run : gaps.runs()) {
    if (!stays_water[run.region]) for_each_cell(run.area(), [&](Point p) { claimed.push_back(p); });
  }
  extend_zones(quads, std::move(claimed), random);
}

std::vector<Point> find_holes(const Grid<Owner>& rooms, const Grid<Owner>& quads) {
  std::vector<Point> holes;
  for_each_cell(rooms.bounds(), [&](Point room) {
    const Owner owner = quads[room * 2];
    if (rooms[room] == no_zone && owner != no_zone &&
        all_cells(Rect::of(room * 2, {2, 2}), [&](Point quad) { return quads[quad] == owner; })) {
      holes.push_back(room);
    }
  });
  return holes;
}

Grid<Split> wobble(Size rooms, Random random) {
  constexpr Range line{3, room_side - 3};
  Grid<Split> splits(rooms);
  for_each_cell(splits.bounds(), [&](Point room) {
    Split& split = splits[room];
    split.top = room.y > 0 ? splits[room - Point{0, 1}].bottom : random.in(line);
    split.left = room.x > 0 ? splits[room - Point{1, 0}].right : random.in(line);
    const int jog = random.below(3);
    split.bottom = jog == 1 ? random.in(line) : split.top;
    split.right = jog == 2 ? random.in(line) : split.left;
  });
  return splits;
}

Grid<SketchCell> sketch_quads(const Grid<Owner>& quads, const Grid<Split>& splits) {
  Grid<SketchCell> sketch({splits.width() * room_side, splits.height() * room_side});
  for_each_cell(splits.bounds(), [&](Point room) {
    const auto [top, bottom, left, right] = splits[room];
    const auto [x, y] = room * room_side;
    const auto quad = [&](int east, int south) { return quads[room * 2 + Point{east, south}]; };
    sketch.fill({x, y, top, left}, quad(0, 0));
    sketch.fill({x + top, y, room_side - top, right}, quad(1, 0));
    sketch.fill({x, y + left, bottom, room_side - left}, quad(0, 1));
    sketch.fill({x + bottom, y + right, room_side - bottom, room_side - right}, quad(1, 1));
  });
  return sketch;
}

void round_corners(Grid<SketchCell>& sketch) {
  const Grid<SketchCell> square = sketch;
  for (int y = 0; y + 1 < square.height(); ++y) {
    const std::span<const SketchCell> row = square.row(y);
    const std::span<const SketchCell> below = square.row(y + 1);
    if (std::ranges::equal(row, below)) continue;
    for (int x = 0; x + 1 < square.width(); ++x) {
      if ((row[x] == below[x]) == (row[x + 1] == below[x + 1])) continue;
      for (const Point inward : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
        round_corner(sketch, square, {x + (inward.x + 1) / 2, y + (inward.y + 1) / 2}, inward);
      }
    }
  }
}

}  // namespace wendgate::mapgen
