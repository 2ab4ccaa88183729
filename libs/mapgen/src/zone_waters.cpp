#include <algorithm>
#include <utility>

#include "wendgate/core/path_tree.hpp"
#include "zone_steps.hpp"

namespace wendgate::mapgen {
namespace {

/// Courses are kept in sixteenths of a cell, so that rounding their bends loses nothing.
constexpr int fine = 16;

/// Chaikin's corner cutting.
std::vector<Point> rounded(const std::vector<Point>& course) {
  const auto quarter = [](Point near, Point far) {
    return Point{(3 * near.x + far.x) / 4, (3 * near.y + far.y) / 4};
  };
  std::vector<Point> result{course.front()};
  for (std::size_t i = 1; i < course.size(); ++i) {
    result.push_back(quarter(course[i - 1], course[i]));
    result.push_back(quarter(course[i], course[i - 1]));
  }
  result.push_back(course.back());
  return result;
}

class Waters {
 public:
  Waters(Grid<SketchCell>& sketch, const Grid<Owner>& rooms, const Grid<Owner>& quads, int zones,
         Random random)
      : sketch_(&sketch), size_(rooms.size()), random_(random), lands_(zones + 1) {
    for_each_cell(rooms.bounds(), [&](Point room) {
      std::array<Owner, 4> owners{};
      for (int quad = 0; quad < 4; ++quad) {
        owners[quad] = quads[room * 2 + Point{quad % 2, quad / 2}];
      }
      for (int quad = 0; quad < 4; ++quad) {
        // Each zone is counted at its first quad.
        if (std::ranges::find(owners, owners[quad]) != owners.begin() + quad) continue;
        const auto share = std::ranges::count(owners, owners[quad]);
        if (share == 4) lands_[owners[quad]].inland.push_back(room);
        if (share == 2 || share == 3) lands_[owners[quad]].banks.push_back(room);
      }
    });
  }

  void add_lake(Point hole, Owner owner) {
    for (int lobe = 0; lobe < 3; ++lobe) {
      const Point centre = middle_of(hole) + random_.in(Rect{-3, -3, 7, 7});
      const int radius = random_.between(3, 5);
      for_each_cell(Rect::of(centre).grown(radius), [&](Point cell) {
        if (squared_length(cell - centre) <= radius * (radius + 1)) soak(cell, owner);
      });
    }
    const auto distance = [&](Point bank) { return squared_length(bank - hole); };
    const std::vector<Point>& banks = lands_[owner].banks;
    if (!banks.empty()) add_river(hole, std::ranges::min(banks, {}, distance), owner);
  }

  /// From one bank of the zone to the farthest.
  void add_through_river(Owner owner) {
    const std::vector<Point>& banks = lands_[owner].banks;
    if (banks.empty()) return;
    const Point source = random_.pick(banks);
    const auto distance = [&](Point bank) { return squared_length(bank - source); };
    add_river(source, std::ranges::max(banks, {}, distance), owner);
  }

 private:
  /// A zone's rooms: those wholly its own, and those that its edge runs through.
  struct Land {
    std::vector<Point> inland;
    std::vector<Point> banks;
  };

  static Point middle_of(Point room) {
    return room * room_side + Point{room_side / 2, room_side / 2};
  }

  void soak(Point cell, Owner owner) {
    if (sketch_->value_or(cell, no_zone) == owner) (*sketch_)[cell] |= wet;
  }

  /// It runs between the quads of the rooms on its way, as a barrier between two zones does.
  void add_river(Point source, Point mouth, Owner owner) {
    constexpr Point pad{1, 1};
    Grid<std::uint8_t> costs({size_.width + 2, size_.height + 2});
    for (const Point room : lands_[owner].inland) costs[room + pad] = random_.between(1, 9);
    for (const Point room : lands_[owner].banks) costs[room + pad] = PathTree::most_cost;
    const PathTree tree(std::move(costs), std::array{source + pad});
    if (!tree.reaches(mouth + pad)) return;

    std::vector<Point> course = tree.path_from(mouth + pad);
    for (Point& bend : course) {
      bend = (middle_of(bend - pad) + random_.in(Rect{-2, -2, 5, 5})) * fine;
    }
    // The quads wobble, so run on past the middle of each end room to be sure of the bank.
    const auto beyond = [](Point end, Point before) {
      return end + Point{(end.x - before.x) / 2, (end.y - before.y) / 2};
    };
    if (course.size() < 2) return;
    course.front() = beyond(course.front(), course[1]);
    if (std::ranges::count(lands_[owner].banks, source) > 0) {
      course.back() = beyond(course.back(), course[course.size() - 2]);
    }
    for (int pass = 0; pass < 4; ++pass) course = rounded(course);
    for (const Point spot : course) {
      for_each_cell(Rect::of({spot.x / fine, spot.y / fine}).grown(2), [&](Point cell) {
        if (squared_length(cell * fine - spot) <= 2 * fine * fine) soak(cell, owner);
      });
    }
  }

  Grid<SketchCell>* sketch_;
  Size size_;
  Random random_;
  std::vector<Land> lands_;  ///< By Owner.
};

}  // namespace

void sketch_waters(Grid<SketchCell>& sketch, const Grid<Owner>& rooms, const Grid<Owner>& quads,
                   const ZoneOptions& options, Random random) {
  Waters waters(sketch, rooms, quads, options.zones, random.stream("courses"));
  for (const Point hole : find_holes(rooms, quads)) {
    if (random.percent(options.lakes)) waters.add_lake(hole, quads[hole * 2]);
  }
  for (int zone = 0; zone < options.zones; ++zone) {
    if (random.percent(options.rivers)) waters.add_through_river(owner_of(zone));
  }
}

}  // namespace wendgate::mapgen
