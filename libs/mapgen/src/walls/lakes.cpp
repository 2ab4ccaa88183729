#include "wendgate/mapgen/lakes.hpp"

#include <fmt/core.h>

#include "walls/lake_steps.hpp"
#include "walls/plots.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/regions.hpp"
#include "wendgate/mapgen/limits.hpp"
#include "wendgate/mapgen/loops.hpp"

// Each lake is tried on a copy of its surroundings, in which kept cells are wall. If all that was
// joined in the copy still is, then so is the whole map, and no search ever has to cover that.

namespace wendgate::mapgen {
namespace {

constexpr int tries_a_plot = 8;

/// Shallows of fewer cells than this are not worth a bridge.
constexpr int least_islet = 8;

using Mask = Grid<std::uint8_t>;
using Grounds = Regions<std::uint8_t>;

Grounds grounds_of(const Grid<Tile>& tiles) {
  Mask walkable(tiles.size());
  std::ranges::transform(tiles.cells(), walkable.cells().begin(),
                         [](Tile tile) { return is_walkable(tile) ? 1 : 0; });
  return Grounds(walkable);
}

class LakeSite {
 public:
  /// `lake` is the square of the map that the lake's shape covers.
  LakeSite(const Grid<Tile>& map, const LakeOptions& options, Rect lake)
      : options_(options), lake_(lake) {
    const Rect inside = map.bounds().grown(-1);
    const Rect copied = lake.grown(1 + (lake.width + options.detour) / 2).clipped(inside);
    origin_ = copied.corner() - Point{1, 1};
    area_ = lake.clipped(inside);
    area_ = Rect::of(area_.corner() - origin_, {area_.width, area_.height});
    before_ = Grid<Tile>({copied.width + 2, copied.height + 2}, Tile::wall);
    for_each_cell(copied, [&](Point cell) {
      if (!is_kept(cell - origin_)) before_[cell - origin_] = map[cell];
    });
    tiles_ = before_;
  }

  /// False if the lake would have hardly any deep water, or would cut something off.
  bool flood(const Grid<Tile>& shape) {
    const auto planned = [&](Point cell) { return shape[cell + origin_ - lake_.corner()]; };
    for_each_cell(area_, [&](Point cell) {
      if (planned(cell) != Tile::wall && may_flood(cell)) tiles_[cell] = Tile::shallows;
    });
    for_each_cell(area_, [&](Point cell) {
      if (planned(cell) == Tile::deep_water && may_sink(cell) && is_open_water(cell)) {
        tiles_[cell] = Tile::deep_water;
      }
    });
    clear_scraps();
    build_bridges(tiles_, before_, area_, options_.detour);
    int deep = 0;
    for_each_cell(area_, [&](Point cell) { deep += is_new(cell, Tile::deep_water) ? 1 : 0; });
    return deep >= std::min(area_.width, area_.height) / 2 && stays_joined();
  }

  void copy_to(Grid<Tile>& map) const {
    for_each_cell(area_, [&](Point cell) {
      if (tiles_[cell] != before_[cell]) map[cell + origin_] = tiles_[cell];
    });
  }

 private:
  bool is_kept(Point cell) const { return options_.keep.value_or(cell + origin_, 0) != 0; }
  bool is_new(Point cell, Tile tile) const { return tiles_[cell] == tile && before_[cell] != tile; }

  bool is_near_kept(Point cell) const {
    return !options_.keep.cells().empty() &&
           !all_cells(Rect::of(cell).grown(1), [&](Point near) { return !is_kept(near); });
  }

  /// The walls beside a kept cell stay, so that a door keeps its posts.
  bool may_flood(Point cell) const {
    if (before_[cell] == Tile::floor) return true;
    return before_[cell] == Tile::wall && options_.open_walls && !is_near_kept(cell);
  }

  bool may_sink(Point cell) const {
    return is_new(cell, Tile::shallows) && !is_near_kept(cell) &&
           all_cells(Rect::of(cell).grown(1),
                     [&](Point near) { return tiles_[near] != Tile::floor; });
  }

  /// False in corridors, which are left as fords: a bridge would only roof them over.
  bool is_open_water(Point cell) const {
    const auto has_wall = [&](Point corner) {
      return !all_cells(Rect::of(corner, {2, 2}), [&](Point p) { return tiles_[p] != Tile::wall; });
    };
    return !all_cells(Rect{cell.x - 1, cell.y - 1, 2, 2}, has_wall);
  }

  /// Small patches of shallows that are cut off go back to rock, or under.
  void clear_scraps() {
    const Grounds grounds = grounds_of(tiles_);
    std::vector<std::uint8_t> stays(grounds.regions().size());
    const auto can_go = [&](Point cell) { return before_[cell] == Tile::wall || may_sink(cell); };
    for (const Grounds::Run& run : grounds.runs()) {
      if (grounds.regions()[run.region].area >= least_islet || !all_cells(run.area(), can_go)) {
        stays[run.region] = 1;
      }
    }
    for (const Grounds::Run& run : grounds.runs()) {
      if (stays[run.region] != 0) continue;
      for_each_cell(run.area(), [&](Point cell) {
        tiles_[cell] = before_[cell] == Tile::wall ? Tile::wall : Tile::deep_water;
      });
    }
  }

  /// True if what is left of each old ground lies in one new one, and each new one holds some old.
  bool stays_joined() const {
    constexpr int none = -1;
    const Grounds old_grounds = grounds_of(before_);
    const Grounds new_grounds = grounds_of(tiles_);
    const Grid<int> old_at = old_grounds.painted(none, [](int ground) { return ground; });
    std::vector<int> heirs(old_grounds.regions().size(), none);
    std::vector<int> inherited(new_grounds.regions().size(), none);
    for (const Grounds::Run& run : new_grounds.runs()) {
      for (const int old : old_at.row(run.y).subspan(run.begin, run.end - run.begin)) {
        if (old == none) continue;
        if (heirs[old] != none && heirs[old] != run.region) return false;
        heirs[old] = run.region;
        inherited[run.region] = old;
      }
    }
    return !inherited.empty() && std::ranges::count(inherited, none) == 0;
  }

  const LakeOptions& options_;
  Rect lake_;
  Point origin_;  ///< Where the copy's corner lies on the map.
  Rect area_;     ///< The part of the copy that may change.
  Grid<Tile> before_;
  Grid<Tile> tiles_;
};

/// Lakes keep to their plots, but one that is too long for a small map runs off it.
bool add_lake(Grid<Tile>& tiles, const LakeOptions& options, Rect plot, Random& random) {
  for (int attempt = 0; attempt < tries_a_plot; ++attempt) {
    const int length = random.in(options.length);
    const Point spare{plot.width - length, plot.height - length};
    const Rect corners{plot.x + std::min(spare.x, 0), plot.y + std::min(spare.y, 0),
                       std::abs(spare.x) + 1, std::abs(spare.y) + 1};
    LakeSite site(tiles, options, Rect::of(random.in(corners), {length, length}));
    if (site.flood(lake_shape(length, Random(random.bits())))) {
      site.copy_to(tiles);
      return true;
    }
  }
  return false;
}

void require_lake_options(const LakeOptions& options, Size map) {
  require_between("lakes", options.lakes, {0, 100});
  require_between("length", options.length, {5, 128});
  require_between("detour", options.detour, {0, most_detour});
  const Size keep = options.keep.size();
  if (keep == Size{} || keep == map) return;
  throw Error("keep", fmt::format("must be empty or {}x{} like the map, not {}x{}", map.width,
                                  map.height, keep.width, keep.height));
}

}  // namespace

int add_lakes(Grid<Tile>& tiles, const LakeOptions& options, Random random) {
  require_walled_map(tiles);
  require_lake_options(options, tiles.size());
  const Rect inside = tiles.bounds().grown(-1);
  const int side = options.length.most * 3 / 2;
  const auto plots_along = [&](int cells) { return std::max((cells + side / 3) / side, 1); };
  const EvenPlots plots{inside, {plots_along(inside.width), plots_along(inside.height)}};

  // Plots are dealt rather than rolled for, so that a small map never misses out by chance.
  int plots_left = plots.count.area();
  int wanted = static_cast<int>((std::int64_t{plots_left} * options.lakes + 99) / 100);
  int laid = 0;
  for_each_cell(Rect::of({}, plots.count), [&](Point plot) {
    if (random.below(plots_left--) >= wanted) return;
    --wanted;
    if (add_lake(tiles, options, plots[plot], random)) ++laid;
  });
  return laid;
}

}  // namespace wendgate::mapgen
