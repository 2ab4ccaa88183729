#include "towns/lost_town.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "population/floor_plan.hpp"
#include "towns/building.hpp"
#include "towns/streets.hpp"
#include "wendgate/mapgen/noise.hpp"

namespace wendgate::worldgen {
namespace {

using Role = content::Landmark::Role;

/// Rock round the town, in cells.
constexpr int crust = 6;

std::vector<int> sections_past_swapped_gates(const Dungeon& dungeon) {
  std::vector<int> sections;
  for (const plot::RoutePlan& route : dungeon.routes.routes) {
    if (route.pattern != plot::RoutePattern::swapped_gates) continue;
    for (const int gate : route.gates) sections.push_back(dungeon.plan.gates[gate].far);
  }
  return sections;
}

/// By section: whether it is one of `pending`, or the tree leads there through one.
std::vector<bool> sections_behind(const Dungeon& dungeon, std::vector<int> pending) {
  using enum plot::GateUse;
  std::vector<bool> behind(dungeon.layout.sections.size());
  while (!pending.empty()) {
    const int section = pending.back();
    pending.pop_back();
    if (behind[section]) continue;
    behind[section] = true;
    for (const plot::GatePlan& gate : dungeon.plan.gates) {
      const bool is_of_tree = gate.use != blocked && gate.use != shortcut && gate.use != ledge;
      if (is_of_tree && gate.near == section) pending.push_back(gate.far);
    }
  }
  return behind;
}

/// The cavern round one town, and the lake in it.
class Cavern {
 public:
  Cavern(const content::Pack& pack, int style, Random random)
      : pack_(&pack),
        style_(style),
        stuff_(&*pack.towns->styles[style].cavern),
        random_(random),
        roughness_(mapgen::noise(town_land, {5, 1}, random.stream("walls"))),
        land_(town_land, Plot::free) {}

  /// In the cells of the map that `dig` makes.
  std::optional<TownLayout> plan(int zone, TownDeck& deck, const Bill* bill) {
    const std::vector<Lot> squares = deck.deal(Role::square, style_, std::nullopt, random_);
    if (squares.empty()) return std::nullopt;
    Lot square = squares.front();
    square.area = shifted(square.area, land_.bounds().centre() - square.area.centre());
    if (!land_.bounds().grown(-crust).contains(square.area)) return std::nullopt;
    add_lake(square.area);
    const int plan = deck.deal_plan(true, random_);
    const std::vector<Lot> houses = deck.deal(Role::house, style_, std::nullopt, random_);
    const auto lay_out = [&](Elbowroom room) {
      return lay_out_town({zone, style_, plan, square}, pack_->towns->plans[plan], room, houses,
                          land_, random_.stream("layout"), bill);
    };
    TownLayout town = lay_out(Elbowroom::ample);
    if (!town.is_whole) town = lay_out(Elbowroom::cramped);
    if (bill != nullptr && !town.is_whole) return std::nullopt;
    deck.note(town);
    window_ = enclosing(town.bounds(), lake_.grown(-1)).grown(crust);
    town.shift(window_.corner() * -1);
    return town;
  }

  /// The streets and yards are hollowed out widely. The buildings barely are, and so the outer ones
  /// stand in the rock.
  void dig(const TownLayout& town, world::Map& map) {
    const Size size{window_.width, window_.height};
    map.ground = Grid<TerrainId>(size, stuff_->rock);
    map.cover = Grid<TerrainId>(size);
    hollow(town.square.area, 5, map);
    for (const Paving& paved : town.paving) hollow(Rect::of(paved.cell), 2, map);
    for (const Lot& lot : town.lots) hollow(lot.area, lot.is_building() ? -1 : 3, map);
    const auto is_lake = [&](Point p) { return land_.value_or(p, Plot::free) == Plot::sea; };
    for_each_cell(lake_, [&](Point cell) {
      if (!is_lake(cell)) return;
      const bool is_deep = all_cells(Rect::of(cell).grown(1), is_lake);
      if (!is_deep) hollow(Rect::of(cell - window_.corner()), 1, map);
      map.ground[cell - window_.corner()] = is_deep ? stuff_->lake : stuff_->shallows;
    });
  }

  /// Plants the open floor, and most thickly along the rock.
  void plant(world::Map& map) {
    const content::TownStyle& style = pack_->towns->styles[style_];
    for_each_cell(map.ground.bounds().grown(-1), [&](Point cell) {
      const auto is_floor = [&](Point p) {
        return map.ground[p] == stuff_->floor || map.ground[p] == stuff_->patch;
      };
      if (!is_floor(cell) || map.cover[cell] != content::nothing) return;
      const auto is_wild = [&](Point p) {
        return map.ground[p] == stuff_->rock || map.ground[p] == stuff_->shallows ||
               (is_floor(p) && std::ranges::count(style.fixtures, map.cover[p]) == 0);
      };
      const auto is_rock = [&](Point side) { return map.ground[cell + side] == stuff_->rock; };
      const bool is_tall = all_cells(Rect::of(cell).grown(1), is_wild) &&
                           random_.percent(std::ranges::any_of(sides, is_rock) ? 30 : 8);
      if (!is_tall && !random_.percent(map.ground[cell] == stuff_->patch ? 30 : 8)) return;
      const TerrainId cover = random_.pick(is_tall ? style.trees : style.plants);
      if (pack_->terrain[cover].is_free() || is_needless(*pack_, map, cell)) {
        map.cover[cell] = cover;
      }
    });
  }

 private:
  /// About -100 to 100.
  int roughness(Point cell) const {
    return roughness_.value_or(cell, 0) * 220 / mapgen::noise_bound;
  }

  /// On one side of the square, a short way off.
  void add_lake(Rect square) {
    const Point way = random_.pick(sides);
    const Point radii = way.x == 0 ? Point{12, 6} : Point{7, 9};
    const Point reach{square.width / 2 + radii.x + 4, square.height / 2 + radii.y + 3};
    const Point middle = square.centre() + Point{way.x * reach.x, way.y * reach.y};
    lake_ = Rect::of(middle - radii, {2 * radii.x + 1, 2 * radii.y + 1})
                .grown(2)
                .clipped(land_.bounds());
    for_each_cell(lake_, [&](Point cell) {
      const Point out = cell - middle;
      const int remoteness = squared_length({out.x * 32 / radii.x, out.y * 32 / radii.y});
      if (remoteness + roughness(cell) * 5 < 32 * 32) {
        land_[cell] = Plot::sea;
      }
    });
  }

  void hollow(Rect area, int reach, world::Map& map) const {
    for_each_cell(area.grown(reach + 3).clipped(map.ground.bounds().grown(-2)), [&](Point cell) {
      if (map.ground[cell] != stuff_->rock) return;
      const Point out{std::max({area.x - cell.x, cell.x - area.right() + 1, 0}),
                      std::max({area.y - cell.y, cell.y - area.bottom() + 1, 0})};
      const int rough = roughness(cell + window_.corner());
      const int room = std::max(reach * 4 + 2 + rough / 10, 0);
      if (squared_length(out * 4) > room * room) return;
      map.ground[cell] = rough > 0 ? stuff_->patch : stuff_->floor;
    });
  }

  const content::Pack* pack_;
  int style_;
  const content::Cavern* stuff_;
  Random random_;
  Grid<std::int16_t> roughness_;
  Grid<Plot> land_;
  Rect lake_;
  Rect window_;  ///< The part of `land_` that becomes the map.
};

/// The far end of a street, so that the player walks up it into the town.
Point find_stairfoot(const TownLayout& town) {
  const auto merit = [&](const Paving& paved) {
    const auto is_step = [&](const Lot& lot) { return lot.at(lot.design->doorstep) == paved.cell; };
    return std::pair(paved.kind != Paving::Kind::pier && std::ranges::none_of(town.lots, is_step),
                     squared_length(paved.cell - town.heart()));
  };
  return std::ranges::max(town.paving, {}, merit).cell;
}

void add_stairs(world::World& world, Position head, Position foot, int number) {
  const ObjectRef down = add_object(world, head,
                                    {.type = ObjectType::portal,
                                     .name = fmt::format("lost_stair_{}", number),
                                     .title = "a lamplit stair",
                                     .sprite = "stairs_down"});
  const ObjectRef up = add_object(world, foot,
                                  {.type = ObjectType::portal,
                                   .name = fmt::format("lost_exit_{}", number),
                                   .title = "the stairs up",
                                   .sprite = "stairs_up",
                                   .target = down});
  world[down].target = up;
  note_stairhead(world, head);
}

/// Some of the late zones, in their order of play.
std::vector<int> hiding_places(const std::vector<int>& sequence, int count, Random random) {
  std::vector<int> late(sequence.begin() + std::ssize(sequence) / 2, sequence.end() - 1);
  random.shuffle(late);
  late.resize(std::min<std::size_t>(count, late.size()));
  std::vector<int> zones = sequence;
  std::erase_if(zones, [&](int zone) { return std::ranges::count(late, zone) == 0; });
  return zones;
}

}  // namespace

/// A bare cell of the deepest floor, before the boss's door: in a dead end if it can be, and far
/// from the other stairs. Recall does not work through gates that swap, so it avoids those.
std::optional<Position> find_stairhead(const world::World& world, const content::Pack& pack,
                                       const Dungeon& dungeon) {
  const FloorPlan plan(world, pack, dungeon, static_cast<int>(dungeon.layout.floors.size()) - 1);
  const world::Map& map = world.maps[plan.map()];
  std::optional<Position> best;
  std::tuple<bool, bool, bool, int> most;
  const std::vector<bool> is_past_boss = sections_behind(dungeon, {dungeon.layout.level.exit});
  const std::vector<bool> is_swapped =
      sections_behind(dungeon, sections_past_swapped_gates(dungeon));
  for (int section = plan.sections().least; section <= plan.sections().most; ++section) {
    if (is_past_boss[section]) continue;
    const bool is_aside = std::ranges::count(dungeon.plan.critical_path, section) == 0;
    const Point middle = dungeon.layout.chamber_of(section).room.centre();
    const auto is_spare = [&](Point cell) { return plan.is_spare(cell, section); };
    for (const Point cell : plan.cells_of(section)) {
      if (!is_spare(cell) || map.cover[cell] != content::nothing) continue;
      const std::tuple merit(all_cells(Rect::of(cell).grown(1), is_spare), !is_swapped[section],
                             is_aside, -squared_length(cell - middle));
      if (best && merit <= most) continue;
      best = {plan.map(), cell};
      most = merit;
    }
  }
  return best;
}

void note_stairhead(world::World& world, Position head) {
  for (world::Room& room : world.maps[head.map].rooms) {
    if (room.role == "plain" && room.area.contains(head.cell)) room.role = "stairs";
  }
}

std::optional<DugTown> dig_lost_town(int style, int zone, TownDeck& deck, const Random& random,
                                     const Bill* bill) {
  const content::Pack& pack = deck.pack();
  Cavern cavern(pack, style, random);
  std::optional<TownLayout> town = cavern.plan(zone, deck, bill);
  if (!town) return std::nullopt;
  world::Map map;
  cavern.dig(*town, map);
  const TerrainId road = pack.towns->styles[style].cavern->road;
  paint_town(pack, *town, road, map, random.stream("materials"));
  dress_town(pack, *town, road, map, random.stream("dressing"));
  cavern.plant(map);
  const Point stairfoot = find_stairfoot(*town);
  return DugTown{*std::move(town), std::move(map), stairfoot};
}

void add_lost_towns(world::World& world, Outline& outline, int count, plot::Namer& namer,
                    const Random& random) {
  const Island& island = outline.overworld->island;
  const content::Pack& pack = *island.pack;
  std::vector<int> styles;
  for (int style = 0; style < std::ssize(pack.towns->styles); ++style) {
    if (pack.towns->styles[style].cavern) styles.push_back(style);
  }
  if (styles.empty()) return;
  random.stream("styles").shuffle(styles);
  TownDeck deck(pack);
  std::size_t made = 0;
  for (const int zone : hiding_places(island.plan.order.sequence, count, random.stream("zones"))) {
    const Dungeon& dungeon = outline.dungeons[zone];
    const Random dice = random.stream("town", dungeon.number);
    const int style = styles[made++ % styles.size()];
    const std::optional<Position> head = find_stairhead(world, pack, dungeon);
    std::optional<DugTown> town = dig_lost_town(style, zone, deck, dice);
    if (!head || !town) continue;

    const auto index = static_cast<int>(world.maps.size());
    const std::string title = namer.town(nullptr);
    world::Map& map = world.maps.emplace_back(std::move(town->map));
    map.id = fmt::format("dungeon{}-town", dungeon.number);
    map.title = title;
    map.zones = Grid<world::ZoneMark>(map.ground.size(), world.maps[head->map].zones[head->cell]);
    add_stairs(world, *head, {index, town->stairfoot}, dungeon.number);
    outline.towns.push_back(
        add_town(world, index, pack, town->layout, title, dice.stream("names")));
  }
}

}  // namespace wendgate::worldgen
