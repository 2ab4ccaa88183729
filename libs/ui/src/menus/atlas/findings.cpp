#include "menus/atlas/findings.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "wendgate/game/words.hpp"

namespace wendgate::ui {
namespace {

using game::Game;
using game::ObjectRef;
using game::Position;
using world::Object;
using world::ObjectType;
using Kind = Finding::Kind;

Finding lock_at(const Game& game, Position at, const std::string& title, const logic::Rule& rule) {
  const std::string lack = game::describe_lack(game, rule);
  if (!lack.empty()) return {Kind::locked, at, capitalised(title), lack};
  return {Kind::openable, at, capitalised(title), "You can pass it now."};
}

bool is_lock(const Game& game, ObjectRef ref) {
  const logic::Rule& rule = game.world()[ref].rule;
  if (rule.needs.is_never()) return false;
  if (!rule.needs.holds(game.state().counts)) return true;
  if (game.marks(ref).entered || game.marks(game.setting().role(ref).lock).paid) return false;
  const bool is_gate = game.world()[ref].type == ObjectType::gate;
  return !rule.spends.empty() || (is_gate && !rule.needs.is_always());
}

Finding way_at(const Game& game, Position at, const Object& portal) {
  const world::World& world = game.world();
  const Position far = world.position_of(portal.target);
  const world::ZoneMark mark = world.maps[far.map].zones.value_or(far.cell, 0);
  if (!world.maps[at.map].outdoors || world.maps[far.map].outdoors || mark == 0) {
    return {
        Kind::stairs, at, capitalised(portal.title),
        game.knows(far) ? fmt::format("To {}.", title_of_map(world, far.map)) : "Not yet taken."};
  }
  const world::Zone& zone = world.zones[mark - 1];
  if (!has_won(game, zone)) return {Kind::dungeon, at, zone.dungeon, "Its prize is still to win."};
  return {Kind::conquered, at, zone.dungeon, fmt::format("You won {} here.", zone.prize)};
}

std::optional<Finding> finding_of(const Game& game, ObjectRef ref) {
  const Object& object = game.world()[ref];
  const Position at{ref.map, object.area.centre()};
  const auto is_unseen = [&](Point cell) { return !game.knows({ref.map, cell}); };
  if (object.anywhere || object.mishap || all_cells(object.area, is_unseen)) return std::nullopt;
  if (game.setting().role(ref).is_haven) {
    return Finding{Kind::town, at, object.title, "A safe town."};
  }
  const bool is_way = object.type == ObjectType::gate || object.type == ObjectType::portal;
  if (is_way && is_lock(game, ref)) {
    return lock_at(game, at, object.title.empty() ? object.name : object.title, object.rule);
  }
  if (object.type == ObjectType::portal) return way_at(game, at, object);
  if (object.type == ObjectType::event && object.sprite == "chest" && !game.marks(ref).used) {
    return Finding{Kind::chest, at, "A chest", "Not yet opened."};
  }
  return std::nullopt;
}

bool is_behind_us(const Game& game, const world::Obstacle& obstacle) {
  const world::World& world = game.world();
  if (obstacle.kind == world::Obstacle::Kind::cache) {
    return std::ranges::any_of(game.setting().objects_near(obstacle.guards), [&](ObjectRef ref) {
      return game.marks(ref).used && world[ref].area.grown(1).contains(obstacle.guards.cell);
    });
  }
  const world::ZoneMark beyond =
      world.maps[obstacle.guards.map].zones.value_or(obstacle.guards.cell, 0);
  return beyond == 0 || game.knows({0, world.zones[beyond - 1].centre});
}

/// A barrier is terrain, and long, so it is marked at the seen cell nearest to its crossing.
std::optional<Finding> finding_of(const Game& game, const world::Obstacle& obstacle) {
  const world::Footings& footings = game.setting().footings();
  const world::Footing& footing = footings.at(obstacle.at);
  if (footing.needs.is_always() || obstacle.kind > world::Obstacle::Kind::cache) {
    return std::nullopt;
  }
  const auto is_gate_here = [&](ObjectRef ref) {
    const Object& object = game.world()[ref];
    return object.type == ObjectType::gate && object.area.contains(obstacle.at.cell);
  };
  if (std::ranges::any_of(game.setting().objects_near(obstacle.at), is_gate_here)) {
    return std::nullopt;
  }
  if (game.admits(footing) && is_behind_us(game, obstacle)) return std::nullopt;

  const int reach = obstacle.kind == world::Obstacle::Kind::cache ? 4 : 24;
  const auto distance = [&](Position at) { return squared_length(at.cell - obstacle.at.cell); };
  std::optional<Position> nearest;
  for_each_cell(Rect::of(obstacle.at.cell).grown(reach), [&](Point cell) {
    const Position at{obstacle.at.map, cell};
    if (game.knows(at) && footings.at(at).needs == footing.needs &&
        (!nearest || distance(at) < distance(*nearest))) {
      nearest = at;
    }
  });
  if (!nearest) return std::nullopt;
  return lock_at(game, *nearest, obstacle.title, {.needs = footing.needs});
}

template <class Test>
std::optional<ObjectRef> first_object(const world::World& world, const Test& test) {
  std::optional<ObjectRef> found;
  for_each_object(world, [&](ObjectRef ref, const Object& object) {
    if (!found && test(object)) found = ref;
  });
  return found;
}

}  // namespace

FindingLook look_of(Kind kind) {
  constexpr std::array<FindingLook, 9> looks{{{"icon_chest", "Chest"},
                                              {"icon_stairs", "Stairs"},
                                              {"icon_lock", "Barred"},
                                              {"icon_unlock", "Can pass"},
                                              {"icon_dungeon", "Dungeon"},
                                              {"icon_star", "Won"},
                                              {"icon_town", "Town"},
                                              {"icon_alert", "Quest"},
                                              {"icon_hero", "You"}}};
  return looks[static_cast<int>(kind)];
}

std::vector<Finding> findings_on(const Game& game, int map) {
  std::vector<Finding> findings;
  const auto add = [&](std::optional<Finding> finding) {
    if (finding) findings.push_back(std::move(*finding));
  };
  for (int object = 0; object < std::ssize(game.world().maps[map].objects); ++object) {
    add(finding_of(game, ObjectRef{map, object}));
  }
  for (const world::Obstacle& obstacle : game.world().obstacles) {
    if (obstacle.at.map != map) continue;
    std::optional<Finding> barrier = finding_of(game, obstacle);
    // A ring of barrier stands for the chest within it.
    std::erase_if(findings, [&](const Finding& other) {
      return barrier && other.kind == Kind::chest &&
             steps_between(other.at.cell, obstacle.guards.cell) <= 1;
    });
    add(std::move(barrier));
  }
  if (game.state().map == map) add(Finding{Kind::party, game.position(), "You are here"});
  std::ranges::stable_sort(findings, {}, &Finding::kind);
  return findings;
}

std::vector<int> visited_maps(const Game& game) {
  std::vector<int> maps;
  for (int map = 0; map < std::ssize(game.state().known); ++map) {
    if (!game.state().known[map].cells().empty()) maps.push_back(map);
  }
  return maps;
}

std::string title_of_map(const world::World& world, int map) {
  return world.maps[map].title.empty() ? world.maps[map].id : world.maps[map].title;
}

std::optional<ObjectRef> goal_of(const world::World& world) {
  return first_object(world, [](const Object& object) { return object.type == ObjectType::goal; });
}

std::optional<ObjectRef> prize_of(const world::World& world, const world::Zone& zone) {
  return first_object(world, [&](const Object& object) {
    return object.title == zone.prize &&
           (object.type == ObjectType::event || object.type == ObjectType::goal);
  });
}

std::optional<Finding> next_dungeon(const Game& game) {
  const world::World& world = game.world();
  const auto zone = std::ranges::find_if(
      world.zones, [&](const world::Zone& each) { return !has_won(game, each); });
  std::optional<Finding> found;
  if (zone == world.zones.end()) return found;
  for_each_object(world, [&](ObjectRef ref, const Object& object) {
    if (found || object.type != ObjectType::portal || object.anywhere || object.mishap) return;
    Finding way = way_at(game, {ref.map, object.area.centre()}, object);
    if (way.kind == Kind::dungeon && way.title == zone->dungeon) found = std::move(way);
  });
  return found;
}

bool has_won(const Game& game, const world::Zone& zone) {
  const std::optional<ObjectRef> prize = prize_of(game.world(), zone);
  if (!prize) return false;
  if (game.world()[*prize].type == ObjectType::goal) {
    return game.state().outcome == game::Outcome::won;
  }
  return game.marks(*prize).used;
}

}  // namespace wendgate::ui
