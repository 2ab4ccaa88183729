#include <algorithm>
#include <limits>

#include "wendgate/core/regions.hpp"
#include "wendgate/mapgen/noise.hpp"
#include "zone_steps.hpp"

// Barriers come from the final cells, never from the quads: a Z-shaped wobble makes diagonal quads
// share an edge, and two zones can meet at a corner alone.

namespace wendgate::mapgen {
namespace {

/// Two neighbouring cells with different owners.
struct Edge {
  Point cell;  ///< The one with the lower Owner.
  Direction way = Direction::north;

  Point other() const { return cell + offset(way); }
};

std::vector<Edge> find_edges(const Grid<Owner>& owners) {
  std::vector<Edge> edges;
  const auto add = [&](Point cell, Direction way) {
    const Point next = cell + offset(way);
    edges.push_back(owners[cell] < owners[next] ? Edge{cell, way} : Edge{next, opposite(way)});
  };
  for (int y = 0; y + 1 < owners.height(); ++y) {
    const std::span<const Owner> row = owners.row(y);
    const std::span<const Owner> below = owners.row(y + 1);
    for (int x = 0; x + 1 < owners.width(); ++x) {
      if (row[x] != row[x + 1]) add({x, y}, Direction::east);
      if (row[x] != below[x]) add({x, y}, Direction::south);
    }
  }
  return edges;
}

/// Visits the cells within about `reach` half-cells of an edge. That always includes its own two.
template <class Visit>
void for_each_near(Edge edge, int reach, Rect bounds, const Visit& visit) {
  const Point twice = edge.cell + edge.other();
  const Rect area = Rect::of({twice.x / 2, twice.y / 2}).grown((reach + 1) / 2).clipped(bounds);
  for_each_cell(area, [&](Point cell) {
    if (squared_length(cell * 2 - twice) <= reach * reach) visit(cell);
  });
}

Point middle_of(const std::vector<Edge>& edges) {
  std::int64_t x = 0;
  std::int64_t y = 0;
  for (const Edge& edge : edges) {
    x += edge.cell.x;
    y += edge.cell.y;
  }
  return {static_cast<int>(x / std::ssize(edges)), static_cast<int>(y / std::ssize(edges))};
}

class Borders {
 public:
  Borders(ZoneMap& map, int zones, int scale, const Random& random)
      : map_(&map),
        scale_(scale),
        ids_(map.owners.size()),
        id_of_pair_({zones + 1, zones + 1}),
        swell_(noise(map.owners.size(), {14, 1}, random)) {}

  void draw(Edge edge) {
    if (map_->owners[edge.cell] == no_zone) {
      draw_coast(edge);
    } else {
      draw_barrier(edge);
    }
  }

  /// Otherwise a boat on one river could land in any zone that the rivers pass.
  void seal_leaks() {
    for (const Border& border : map_->borders) {
      for (const Point cell : border.cells) {
        const auto is_foreign = [&](Point side) {
          const Point next = cell + side;
          const Owner owner = map_->owners[next];
          if (ids_[next] != 0) return ids_[next] != ids_[cell] && feature(next) != Feature::seal;
          return owner != no_zone && owner != owner_of(border.a) && owner != owner_of(border.b);
        };
        if (std::ranges::any_of(sides, is_foreign)) feature(cell) = Feature::seal;
      }
    }
  }

  /// The shortest of the crossings near each border's middle.
  void find_crossings() {
    for (std::size_t index = 0; index < edges_.size(); ++index) {
      const Point middle = middle_of(edges_[index]);
      int least = std::numeric_limits<int>::max();
      for (const Edge& edge : edges_[index]) {
        const int remoteness = steps_between(edge.cell, middle);
        if (remoteness >= least) continue;
        const std::optional<Crossing> crossing = crossing_at(edge, static_cast<int>(index) + 1);
        if (!crossing) continue;
        const int cost = remoteness + 4 * steps_between(crossing->from, crossing->to);
        if (cost >= least) continue;
        least = cost;
        map_->borders[index].crossing = crossing;
      }
    }
  }

 private:
  Feature& feature(Point cell) const { return map_->features[cell]; }

  /// Within `range` at full scale, changing slowly along a border.
  int reach(Edge edge, Range range) const {
    const int spread = range.most - range.least;
    const int swell = std::clamp((swell_[edge.cell] + 1200) * (spread + 1) / 2400, 0, spread);
    return std::max((range.least + swell) * scale_ / 100, 1);
  }

  void draw_coast(Edge edge) {
    const Rect bounds = ids_.bounds();
    for_each_near(edge, reach(edge, {5, 8}), bounds, [&](Point cell) {
      if (feature(cell) == Feature::sea) feature(cell) = Feature::surf;
    });
    for_each_near(edge, reach(edge, {1, 6}), bounds, [&](Point cell) {
      if (feature(cell) == Feature::land) feature(cell) = Feature::shore;
    });
  }

  void draw_barrier(Edge edge) {
    const Point pair{map_->owners[edge.cell], map_->owners[edge.other()]};
    std::uint16_t& id = id_of_pair_[pair];
    if (id == 0) {
      map_->borders.push_back({.a = pair.x - 1, .b = pair.y - 1});
      edges_.emplace_back();
      id = static_cast<std::uint16_t>(edges_.size());
    }
    edges_[id - 1].push_back(edge);
    for_each_near(edge, reach(edge, {3, 6}), ids_.bounds(), [&](Point cell) {
      if (map_->owners[cell] == no_zone || ids_[cell] == id) return;
      feature(cell) = ids_[cell] == 0 ? Feature::barrier : Feature::seal;
      if (ids_[cell] != 0) return;
      ids_[cell] = id;
      map_->borders[id - 1].cells.push_back(cell);
    });
  }

  /// Where a straight walk from `cell` leaves the barrier, if that is dry land of the same zone
  /// and there is room to either side all the way.
  std::optional<Point> landing(Point cell, Direction way, int id) const {
    const Owner owner = map_->owners[cell];
    const Point across{offset(way).y, offset(way).x};
    const auto is_roomy = [&](Point p) {
      return feature(p) == Feature::barrier || is_mainland(feature(p));
    };
    for (; map_->owners[cell] == owner; cell = cell + offset(way)) {
      if (feature(cell) == Feature::land || feature(cell) == Feature::shore) return cell;
      if (feature(cell) != Feature::barrier || ids_[cell] != id) break;
      if (!is_roomy(cell + across) || !is_roomy(cell - across)) break;
    }
    return std::nullopt;
  }

  std::optional<Crossing> crossing_at(Edge edge, int id) const {
    const std::optional<Point> from = landing(edge.cell, opposite(edge.way), id);
    const std::optional<Point> to = landing(edge.other(), edge.way, id);
    if (!from || !to || steps_between(*from, *to) > longest_crossing) return std::nullopt;
    return Crossing{*from, *to, edge.cell, edge.way};
  }

  ZoneMap* map_;
  int scale_;
  Grid<std::uint16_t> ids_;  ///< One more than the index of a cell's border.
  Grid<std::uint16_t> id_of_pair_;
  Grid<std::int16_t> swell_;
  std::vector<std::vector<Edge>> edges_;  ///< By border.
};

/// Keeps each zone's largest piece as its mainland, and finds the cell nearest the middle of it.
void find_mainlands(ZoneMap& map, int zones) {
  Grid<Owner> land(map.owners.size());
  std::ranges::transform(map.owners.cells(), map.features.cells(), land.cells().begin(),
                         [](Owner owner, Feature f) { return is_mainland(f) ? owner : no_zone; });
  const Regions<Owner> pieces(land);
  struct Mainland {
    int piece = 0;
    int area = 0;
    std::int64_t sum_x = 0;
    std::int64_t sum_y = 0;
    int least = std::numeric_limits<int>::max();
  };
  std::vector<Mainland> mainlands(zones);
  for (int piece = 0; piece < std::ssize(pieces.regions()); ++piece) {
    const auto& region = pieces.regions()[piece];
    Mainland& mainland = mainlands[region.value - 1];
    if (region.area > mainland.area) mainland = {piece, region.area};
  }
  for (const auto& run : pieces.runs()) {
    Mainland& mainland = mainlands[run.value - 1];
    if (run.region != mainland.piece) {
      map.features.fill(run.area(), Feature::stray);
      continue;
    }
    mainland.sum_x += run.area().width * run.area().centre().x;
    mainland.sum_y += run.area().width * run.y;
  }
  map.centres.resize(zones);
  for (const auto& run : pieces.runs()) {
    Mainland& mainland = mainlands[run.value - 1];
    if (run.region != mainland.piece) continue;
    const Point middle{static_cast<int>(mainland.sum_x / mainland.area),
                       static_cast<int>(mainland.sum_y / mainland.area)};
    const Point cell{std::clamp(middle.x, run.begin, run.end - 1), run.y};
    if (squared_length(cell - middle) >= mainland.least) continue;
    mainland.least = squared_length(cell - middle);
    map.centres[run.value - 1] = cell;
  }
}

}  // namespace

void draw_borders(ZoneMap& map, int zones, int scale, const Random& random) {
  Borders borders(map, zones, scale, random);
  for (const Edge edge : find_edges(map.owners)) borders.draw(edge);
  borders.seal_leaks();
  find_mainlands(map, zones);
  borders.find_crossings();
}

}  // namespace wendgate::mapgen
