#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "handmade/handmade.hpp"
#include "start.hpp"

namespace wendgate::worldgen {
namespace {

using content::nothing;
using content::handmade::Chart;
using content::handmade::Thing;
using Kind = Thing::Kind;
using Role = content::Glyph::Role;

/// Nothing for a letter that leaves it to its neighbours, as furniture does.
TerrainId ground_of(const Chart& chart, Point cell) {
  const content::Glyph& glyph = chart.glyph_at(cell);
  if (glyph.ground != nothing) return glyph.ground;
  if (glyph.role == Role::wall) return chart.wall;
  if (glyph.role == Role::cave_floor) return chart.cave_floor;
  return chart.picture[cell] == '.' ? chart.floor : nothing;
}

/// Each cell without a ground takes the open one that is commonest beside it, from the edges in.
void spread_ground(const Chart& chart, const content::Pack& pack, Grid<TerrainId>& ground) {
  const auto is_bare = [&](Point cell) {
    return ground.contains(cell) && ground[cell] == nothing &&
           chart.glyph_at(cell).role != Role::outside;
  };
  const auto commonest = [&](Point cell) {
    std::array<TerrainId, 4> beside{};
    std::ranges::transform(sides, beside.begin(), [&](Point side) {
      const TerrainId other = ground.value_or(cell + side, nothing);
      return pack.terrain[other].is_free() ? other : nothing;
    });
    return std::ranges::max(beside, {}, [&](TerrainId id) {
      return std::tuple(id != nothing, std::ranges::count(beside, id), id == chart.floor);
    });
  };
  std::vector<Point> edge;
  for_each_cell(ground.bounds(), [&](Point cell) { edge.push_back(cell); });
  while (!edge.empty()) {
    std::vector<std::pair<Point, TerrainId>> found;
    for (const Point cell : std::exchange(edge, {})) {
      if (is_bare(cell) && commonest(cell) != nothing) found.emplace_back(cell, commonest(cell));
    }
    for (const auto& [cell, id] : found) {
      if (std::exchange(ground[cell], id) != nothing) continue;
      for (const Point side : sides) edge.push_back(cell + side);
    }
  }
  for_each_cell(ground.bounds(), [&](Point cell) {
    if (is_bare(cell)) ground[cell] = chart.floor;
  });
}

world::Map map_of(const Chart& chart, const content::Pack& pack, Random random) {
  const Size size = chart.picture.size();
  world::Map map{.id = chart.id,
                 .title = chart.title,
                 .outdoors = chart.outdoors,
                 .ground = Grid<TerrainId>(size),
                 .cover = Grid<TerrainId>(size),
                 .zones = Grid<world::ZoneMark>(size)};
  for_each_cell(chart.picture.bounds(), [&](Point cell) {
    const content::Glyph& glyph = chart.glyph_at(cell);
    map.ground[cell] = ground_of(chart, cell);
    if (!glyph.cover.empty() && random.percent(glyph.percent)) {
      map.cover[cell] = random.pick(glyph.cover);
    }
  });
  spread_ground(chart, pack, map.ground);
  return map;
}

Rect box_round(std::span<const Point> cells) {
  const auto [left, right] = std::ranges::minmax(cells, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(cells, {}, &Point::y);
  return {left.x, top.y, right.x - left.x + 1, bottom.y - top.y + 1};
}

class ThingPlacer {
 public:
  ThingPlacer(const content::Pack& pack, world::World& world) : pack_(&pack), world_(&world) {}

  std::vector<ObjectRef> place(const Thing& thing) const {
    if (thing.kind == Kind::place) return {add_label(thing)};
    if (thing.kind == Kind::stairs) return {add_stairs(thing)};
    std::vector<ObjectRef> objects;
    for (const Point cell : thing.cells) {
      Object object = object_of(thing);
      if (!objects.empty()) object.name += fmt::format(".{}", objects.size() + 1);
      if (thing.kind == Kind::gate) shape_gate(thing, cell, object);
      objects.push_back(add_object(*world_, {thing.map, cell}, std::move(object)));
    }
    return objects;
  }

 private:
  static Object object_of(const Thing& thing) {
    using enum ObjectType;
    constexpr std::array by_kind{goal, gate, event, event, event, portal, label, lair, prop};
    const bool has_level = !thing.dweller.empty() || !thing.items.empty();
    return {.type = by_kind[static_cast<int>(thing.kind)],
            .name = thing.id,
            .title = thing.object.title,
            .sprite = thing.object.sprite,
            .rule = thing.object.rule,
            .direction = thing.object.direction,
            .repeat = thing.repeat,
            .solid = thing.object.solid,
            .mishap = thing.mishap,
            .holding = {.dweller = thing.dweller,
                        .level = has_level ? thing.level : 0,
                        .items = thing.items,
                        .price = thing.price,
                        .text = thing.text,
                        .kind = thing.use,
                        .hidden = thing.hidden}};
  }

  void shape_gate(const Thing& thing, Point cell, Object& gate) const {
    const world::Map& map = world_->maps[thing.map];
    const auto is_way = [&](Point beside) {
      return map.ground.contains(beside) && is_free(*pack_, map, beside) &&
             std::ranges::count(thing.cells, beside) == 0;
    };
    if (thing.cells.size() > 1 && gate.rule.has_effects()) gate.lock = thing.id;
    if (gate.direction) {
      gate.sprite = ledge_sprite(gate.sprite, *gate.direction);
    } else if (thing.object.has_side_view && is_way(cell + Point{1, 0}) &&
               is_way(cell - Point{1, 0})) {
      gate.sprite = gate_sprite(gate.sprite, Direction::east);
    }
  }

  /// The cells of one ground that are joined to `from`.
  static std::vector<Point> room_at(const world::Map& map, Point from) {
    Grid<std::uint8_t> is_in(map.ground.size());
    is_in[from] = 1;
    std::vector<Point> cells{from};
    for (std::size_t next = 0; next < cells.size(); ++next) {
      for (const Point side : sides) {
        const Point cell = cells[next] + side;
        if (is_in.value_or(cell, 1) != 0 || map.ground[cell] != map.ground[from]) continue;
        is_in[cell] = 1;
        cells.push_back(cell);
      }
    }
    return cells;
  }

  ObjectRef add_label(const Thing& thing) const {
    Object label = object_of(thing);
    label.area =
        box_round(thing.is_room ? room_at(world_->maps[thing.map], thing.cells[0]) : thing.cells);
    if (thing.use == "town") world_->towns.push_back(label.title);
    return add_object(*world_, {thing.map, {}}, std::move(label));
  }

  /// With no way back, they lead to a prop that has no sprite.
  ObjectRef add_stairs(const Thing& thing) const {
    const ObjectRef there = add_object(*world_, {thing.map, thing.cells[0]}, object_of(thing));
    Object end{.type = ObjectType::prop, .name = thing.id + ".back"};
    if (thing.way_back) {
      end.type = ObjectType::portal;
      end.title = thing.way_back->title;
      end.sprite = thing.way_back->sprite;
      end.target = there;
    }
    const ObjectRef back = add_object(*world_, {thing.to.map, thing.to.cell}, std::move(end));
    (*world_)[there].target = back;
    return there;
  }

  const content::Pack* pack_;
  world::World* world_;
};

}  // namespace

Staging stage(const Scenario& scenario, const content::Pack& pack, const content::Rulebook& rules,
              const Random& random) {
  Staging staging{.world = {.title = scenario.title,
                            .generator = std::string(version()),
                            .names = scenario.names,
                            .terrain = pack.terrain,
                            .inventory = scenario.inventory,
                            .limits = scenario.limits}};
  world::World& world = staging.world;
  for (const Chart& chart : scenario.maps) {
    world.maps.push_back(map_of(chart, pack, random.stream(chart.id)));
  }
  add_start(world, {scenario.start.map, scenario.start.cell},
            {.defeat = scenario.has_defeat, .recall = scenario.has_recall});
  const ThingPlacer placer(pack, world);
  for (const Thing& thing : scenario.things) staging.things.push_back(placer.place(thing));
  add_people(scenario, pack, rules, staging);
  add_plots(scenario, world);
  within(scenario.source, [&] { world::validate(world); });
  return staging;
}

}  // namespace wendgate::worldgen
