#include <algorithm>

#include "towns/building.hpp"

namespace wendgate::worldgen {
namespace {

using Kind = Paving::Kind;

/// The style's materials, as one building has them.
class Materials {
 public:
  Materials(const content::Pack& pack, const content::TownStyle& style, Random& random) {
    for (const content::TownStyle::Swap& swap : style.swaps) {
      const TerrainId chosen = random.pick(swap.into);
      // A picture was checked for its ways as it was drawn.
      if (pack.terrain[chosen].is_free() != pack.terrain[swap.drawn].is_free()) continue;
      swaps_.emplace_back(swap.drawn, chosen);
    }
  }

  TerrainId operator()(TerrainId drawn) const {
    const auto swap = std::ranges::find(swaps_, drawn, &std::pair<TerrainId, TerrainId>::first);
    return swap == swaps_.end() ? drawn : swap->second;
  }

 private:
  std::vector<std::pair<TerrainId, TerrainId>> swaps_;
};

void paint_lot(const Lot& lot, const Materials& material, TerrainId road, world::Map& map) {
  for_each_cell(lot.landmark->cells.bounds(), [&](Point drawn) {
    const content::Landmark::Cell& cell = lot.landmark->cells[drawn];
    const Point at = lot.at(drawn);
    if (cell.road) map.ground[at] = road;
    if (cell.surface.ground != content::nothing) map.ground[at] = material(cell.surface.ground);
    map.cover[at] = material(cell.surface.cover);
  });
}

/// Fills the ground between a town's lots and streets.
class Dresser {
 public:
  Dresser(const content::Pack& pack, const TownLayout& town, TerrainId road, world::Map& map,
          Random random)
      : pack_(&pack),
        town_(&town),
        style_(&pack.towns->styles[town.style]),
        road_(road),
        map_(&map),
        random_(random),
        area_(town.bounds().grown(1).clipped(map.ground.bounds().grown(-1))),
        uses_({area_.width, area_.height}) {
    for (const Lot& lot : town.lots) mark(lot.area, lot.is_building() ? Use::building : Use::yard);
    mark(town.square.area, Use::yard);
    for (const Paving& paved : town.paving) {
      mark(Rect::of(paved.cell), paved.kind == Kind::street ? Use::street : Use::lane);
    }
    for_each_cell(area_, [&](Point cell) {
      const auto is_used = [&](Point out) { return use(cell + out) != Use::none; };
      if (is_spare(cell) && std::ranges::any_of(around, is_used)) verges_.push_back(cell);
    });
    std::ranges::stable_sort(verges_, {},
                             [&](Point p) { return squared_length(p - town.heart()); });
  }

  void run() {
    add_fixtures();
    add_lamps();
    for (const Point cell : verges_) {
      if (!is_spare(cell)) continue;
      const int roll = random_.below(100);
      // A crown would hide what stands north of its trunk.
      const bool has_sky = use(cell + sides[0]) == Use::none && is_spare(cell + sides[0]);
      if (roll < 22 && has_sky && !is_beside(cell, Use::fixture)) {
        stand(cell, random_.pick(style_->trees), Use::none);
      } else if (roll >= 95 && is_beside(cell, Use::building) && !is_beside(cell, Use::fixture)) {
        stand(cell, random_.pick(style_->goods), Use::none);
      } else if (roll < 50) {
        stand(cell, random_.pick(style_->plants), Use::none);
      }
    }
  }

 private:
  enum class Use : std::uint8_t { none, street, lane, yard, building, fixture };

  Use use(Point cell) const { return uses_.value_or(cell - area_.corner(), Use::none); }
  void mark(Rect area, Use use) {
    uses_.fill(Rect::of(area.corner() - area_.corner(), {area.width, area.height}), use);
  }
  bool is_open(Point cell) const { return is_free(*pack_, *map_, cell); }
  bool is_beside(Point cell, Use wanted) const {
    return std::ranges::any_of(sides, [&](Point side) { return use(cell + side) == wanted; });
  }
  bool is_spare(Point cell) const {
    return use(cell) == Use::none && map_->ground[cell] != road_ &&
           map_->cover[cell] == content::nothing && is_open(cell);
  }

  bool stand(Point cell, TerrainId cover, Use use) {
    const auto is_station = [&](Point side) { return is_fixture(map_->cover[cell + side]); };
    if (!pack_->terrain[cover].is_free() &&
        (!is_needless(*pack_, *map_, cell) || std::ranges::any_of(sides, is_station))) {
      return false;
    }
    map_->cover[cell] = cover;
    mark(Rect::of(cell), use);
    return true;
  }

  bool is_fixture(TerrainId cover) const { return std::ranges::count(style_->fixtures, cover) > 0; }

  void add_fixtures() {
    const Walks walks(*pack_, *map_, area_, town_->heart());
    content::TerrainChoice missing = style_->fixtures;
    for_each_cell(area_, [&](Point cell) {
      if (use(cell) == Use::none || map_->cover[cell] == content::nothing) return;
      if (is_fixture(map_->cover[cell]) && walks.pass_by(cell)) {
        std::erase(missing, map_->cover[cell]);
      }
    });
    for (const TerrainId fixture : missing) {
      for (const Point cell : verges_) {
        const bool is_handy = is_beside(cell, Use::street) || is_beside(cell, Use::lane);
        if (is_spare(cell) && is_handy && stand(cell, fixture, Use::fixture)) break;
      }
    }
  }

  void add_lamps() {
    constexpr int spacing = 7;
    std::vector<Point> lamps;
    for_each_cell(area_, [&](Point cell) {
      if (map_->cover[cell] == style_->lamp) lamps.push_back(cell);
    });
    for (const Point cell : verges_) {
      if (!is_spare(cell) || !(is_beside(cell, Use::street) || is_beside(cell, Use::lane))) {
        continue;
      }
      const auto is_near = [&](Point p) { return squared_length(p - cell) < spacing * spacing; };
      if (std::ranges::none_of(lamps, is_near) && stand(cell, style_->lamp, Use::fixture)) {
        lamps.push_back(cell);
      }
    }
  }

  const content::Pack* pack_;
  const TownLayout* town_;
  const content::TownStyle* style_;
  TerrainId road_;
  world::Map* map_;
  Random random_;
  Rect area_;
  Grid<Use> uses_;
  std::vector<Point> verges_;  ///< Bare cells beside the town's parts, from its heart outward.
};

}  // namespace

bool is_needless(const content::Pack& pack, const world::Map& map, Point cell) {
  int ways = 0;
  for (std::size_t side = 0; side < around.size(); side += 2) {
    const auto is_way = [&](std::size_t turn) {
      return is_free(pack, map, cell + around[(side + turn) % around.size()]);
    };
    ways += is_way(0) && !(is_way(1) && is_way(2)) ? 1 : 0;
  }
  return ways <= 1;
}

void paint_town(const content::Pack& pack, const TownLayout& town, TerrainId road, world::Map& map,
                Random random) {
  const content::TownStyle& style = pack.towns->styles[town.style];
  for (const auto [cell, kind] : town.paving) {
    map.cover[cell] = content::nothing;
    if (kind == Kind::street) map.ground[cell] = style.street;
    if (kind == Kind::lane) map.ground[cell] = road;
    if (kind == Kind::pier) map.ground[cell] = style.pier;
    if (kind == Kind::bridge_east_west) map.cover[cell] = pack.roles.bridge_east_west;
    if (kind == Kind::bridge_north_south) map.cover[cell] = pack.roles.bridge_north_south;
  }
  for (const Point cell : town.cargo) {
    map.cover[cell] = cell == town.cargo.front() ? style.lamp : random.pick(style.goods);
  }
  for (const Point cell : town.mooring) map.cover[cell] = style.boat;
  paint_lot(town.square, Materials(pack, style, random), road, map);
  for (const Lot& lot : town.lots) {
    const bool is_on_street = map.ground[lot.at(lot.design->doorstep)] == style.street;
    paint_lot(lot, Materials(pack, style, random),
              is_on_street && lot.is_building() ? style.street : road, map);
  }
}

void dress_town(const content::Pack& pack, const TownLayout& town, TerrainId road, world::Map& map,
                Random random) {
  Dresser(pack, town, road, map, random).run();
}

}  // namespace wendgate::worldgen
