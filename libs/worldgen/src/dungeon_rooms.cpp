#include <algorithm>

#include "dungeon_site.hpp"
#include "towns/streets.hpp"

namespace wendgate::worldgen {
namespace {

using plot::GateUse;

Rect area_of(const mapgen::Chamber& chamber) {
  Rect area = chamber.cells.empty() ? chamber.room : Rect::of(chamber.cells.front());
  for (const Point cell : chamber.cells) area = enclosing(area, Rect::of(cell));
  return area;
}

/// By section: what the plan puts there, or nothing. The later a role is given, the more it counts.
std::vector<std::string_view> planned_roles(const Dungeon& dungeon, const SetPieces& pieces) {
  const plot::Level& level = dungeon.layout.level;
  std::vector<std::string_view> roles(level.sections);
  for (const plot::RoutePlan& route : dungeon.routes.routes) {
    // A kept gate's things depend on its design, so some of its spots stay empty.
    if (route.pattern == plot::RoutePattern::kept_gate) {
      roles[route.section] = "puzzle";
    } else {
      for (const int section : route.spots) roles[section] = "puzzle";
    }
  }
  for (const Request& request : pieces.requests) roles[request.section] = "puzzle";
  for (const plot::GatePlan& gate : dungeon.plan.gates) {
    if (gate.use == GateUse::locked || gate.use == GateUse::boss) roles[gate.key] = "key";
  }
  for (const plot::Level::Gate& gate : level.gates) {
    if (gate.fixed) roles[gate.a] = roles[gate.b] = "stairs";
  }
  roles[level.entrance] = "entrance";
  roles[level.exit] = "prize";
  return roles;
}

}  // namespace

void note_rooms(world::World& world, const Dungeon& dungeon, const SetPieces& pieces) {
  const DungeonLayout& layout = dungeon.layout;
  const auto map_of = [&](int floor) -> world::Map& {
    return world.maps[dungeon.entrance.map + floor];
  };
  const std::vector<std::string_view> roles = planned_roles(dungeon, pieces);
  for (int section = 0; section < std::ssize(roles); ++section) {
    world::Map& map = map_of(layout.sections[section].floor);
    world::Room room{area_of(layout.chamber_of(section)), std::string(roles[section])};
    const auto placed = std::ranges::find(pieces.placed, section, &PlacedPiece::section);
    if (placed != pieces.placed.end() && placed->piece->kind != content::piece_kinds::floor) {
      const Size size = placed->orientation.of(placed->piece->picture.size());
      room.area = enclosing(room.area, Rect::of(placed->corner, size).grown(-1));
      room.piece = placed->piece->id;
    }
    const auto is_chest_here = [&](const Object& object) {
      return is_chest(object) && room.area.contains(object.area);
    };
    if (room.role.empty()) {
      room.role = std::ranges::any_of(map.objects, is_chest_here) ? "treasure" : "plain";
    }
    map.rooms.push_back(std::move(room));
  }
  for (int floor = 0; floor < std::ssize(layout.floors); ++floor) {
    for (const mapgen::Chamber& side_room : layout.floors[floor].side_rooms) {
      map_of(floor).rooms.push_back({area_of(side_room), "plain"});
    }
  }
}

}  // namespace wendgate::worldgen
