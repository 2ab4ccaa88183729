#include <algorithm>

#include "population/district.hpp"
#include "routes/routes.hpp"
#include "wendgate/mapgen/breaches.hpp"

namespace wendgate::worldgen {
namespace {

Point middle_of(const DungeonLayout& layout, int section) {
  return layout.chamber_of(section).room.centre();
}

/// Creatures keep clear of stairs, and well clear of the start of the game.
void mark_quiet(plot::RouteGround& ground, const DungeonLayout& layout, bool holds_start) {
  const auto hush = [&](int source, int reach) {
    for (int section = 0; section < layout.level.sections; ++section) {
      plot::RouteGround::Room& room = ground.rooms[section];
      room.is_quiet |= room.floor == ground.rooms[source].floor &&
                       is_nearer(middle_of(layout, section), middle_of(layout, source), reach);
    }
  };
  constexpr int by_stairs = 8;
  hush(layout.level.entrance, holds_start ? peace + by_stairs / 2 : by_stairs);
  for (const plot::Level::Gate& gate : layout.level.gates) {
    if (!gate.fixed) continue;
    hush(gate.a, by_stairs);
    hush(gate.b, by_stairs);
  }
}

std::vector<plot::RouteGround::Room> rooms_of(const DungeonLayout& layout) {
  std::vector<plot::RouteGround::Room> rooms(layout.sections.size());
  for (int section = 0; section < std::ssize(rooms); ++section) {
    const int floor = layout.sections[section].floor;
    const auto covers_it = [&](const DungeonLayout::Fixed& fixed) {
      return fixed.piece->kind == content::piece_kinds::floor
                 ? layout.sections[fixed.section].floor == floor
                 : fixed.section == section;
    };
    rooms[section] = {floor, static_cast<int>(layout.chamber_of(section).cells.size()),
                      std::ranges::any_of(layout.fixed, covers_it)};
  }
  return rooms;
}

plot::RouteOptions options_for(const content::DungeonRecipe& recipe, Random random) {
  const auto has_design = [&](content::RoutePattern pattern) {
    return std::ranges::count(recipe.route_book->designs, pattern, &content::RouteDesign::pattern) >
           0;
  };
  plot::RouteOptions options{.routes = random.in(recipe.routes)};
  std::ranges::copy_if(recipe.patterns, std::back_inserter(options.patterns), has_design);
  if (has_design(content::RoutePattern::kept_gate)) {
    options.kept_gates = random.in(recipe.kept_gates);
  }
  return options;
}

}  // namespace

const content::Barrier* barrier_crossed_by(const Object& prize, const content::Pack& pack) {
  const auto found = std::ranges::find_if(pack.barriers, [&](const content::Barrier& barrier) {
    return barrier.ability && pack.abilities[*barrier.ability].id == prize.name;
  });
  return found == pack.barriers.end() ? nullptr : &*found;
}

plot::RoutePlans lay_out_routes(DungeonLayout& layout, plot::LockPlan& plan,
                                const content::Pack& pack, const content::DungeonRecipe& recipe,
                                const DungeonBrief& brief, Random random) {
  const plot::RouteOptions options = options_for(recipe, random.stream("counts"));
  if (brief.dealer == nullptr || options.routes + options.kept_gates == 0) {
    return {.uses = std::vector<plot::RoomUse>(layout.sections.size())};
  }
  plot::RouteGround ground{.rooms = rooms_of(layout),
                           .prize_is_ability = barrier_crossed_by(brief.prize, pack) != nullptr};
  mark_quiet(ground, layout, brief.zone == 0);
  const auto add_stride = [&](const plot::Level::Gate& gate, Point door) {
    ground.strides.push_back(steps_between(middle_of(layout, gate.a), door) +
                             steps_between(door, middle_of(layout, gate.b)));
  };
  for (std::size_t gate = 0; gate < layout.doors.size(); ++gate) {
    add_stride(layout.level.gates[gate], layout.doors[gate].value_or(mapgen::Door{}).at);
  }
  std::vector<mapgen::Breach> breaches;
  for (int first = 0; const mapgen::Floor& floor : layout.floors) {
    for (const mapgen::Breach& breach : mapgen::find_breaches(floor)) {
      breaches.push_back(breach);
      ground.breaches.push_back({first + breach.door.a, first + breach.door.b});
      add_stride(ground.breaches.back(), breach.door.at);
    }
    first += static_cast<int>(floor.chambers.size());
  }

  plot::RoutePlans routes =
      plot::plan_routes(layout.level, plan, ground, options, brief.dealer->deck, random);
  for (const int index : routes.dug) {
    mapgen::dig_breach(layout.floors[ground.rooms[ground.breaches[index].a].floor],
                       breaches[index]);
    layout.doors.emplace_back(breaches[index].door);
  }
  return routes;
}

void keep_route_slots(DungeonSite& site, const plot::LockPlan& plan,
                      const plot::RoutePlans& routes) {
  for (const plot::RoutePlan& route : routes.routes) {
    if (route.pattern != content::RoutePattern::seen_early || !route.door || !route.lock) continue;
    const auto [bars, inward] = site.doorway(*route.door, route.section);
    Interior& interior = site.interior_of(plan.gates[*route.door].far);
    // Out of arm's reach, unless the passage turns at once.
    const Point close = bars.cell + offset(inward);
    const Point further = close + offset(inward);
    if (!interior.take(close)) throw Misfit("there is no room behind some bars");
    site.keep_slot({Cargo::Kind::key, *route.lock},
                   {bars.map, interior.take(further) ? further : close});
  }
}

}  // namespace wendgate::worldgen
