#include "wendgate/game/travel.hpp"

#include <algorithm>

#include "wendgate/game/wayfinder.hpp"

namespace wendgate::game {
namespace {

/// Goes round the foes in sight if it can, since a step onto one is a blow.
std::optional<Way> known_way(const Game& game, const std::function<bool(Position)>& is_end) {
  std::vector<Rect> foes;
  for (const Actor& actor : game.state().actors) {
    if (actor.faction == Faction::hostile && game.sees(actor)) foes.push_back(actor.area());
  }
  const auto allows = [&](Position at) {
    return game.knows(at) &&
           std::ranges::none_of(foes, [&](Rect foe) { return foe.contains(at.cell); });
  };
  const Licence licence{.treads_plates = true, .allows = allows};
  Wayfinder wayfinder;
  std::optional<Way> way = wayfinder.find(game, game.leader().at, licence, is_end);
  if (way || foes.empty()) return way;
  foes.clear();
  return wayfinder.find(game, game.leader().at, licence, is_end);
}

bool is_edge_of_known(const Game& game, Position at) {
  const Grid<std::uint8_t>& known = game.state().known[at.map];
  return std::ranges::any_of(sides,
                             [&](Point side) { return known.value_or(at.cell + side, 1) == 0; });
}

/// Whether stepping onto a cell is a choice that the player should make.
bool is_momentous(const Game& game, Position at) {
  const world::Footing& footing = game.setting().footings().at(at);
  return footing.direction || game.is_unpaid(footing) || footing.wins.holds(game.state().counts);
}

}  // namespace

std::optional<std::vector<Point>> route_to(const Game& game, Point goal) {
  const Position end{game.state().map, goal};
  if (!game.knows(end)) return std::nullopt;
  const int reach = game.setting().footings().at(end).solid ? 1 : 0;
  const std::optional<Way> way =
      known_way(game, [&](Position at) { return steps_between(at.cell, goal) <= reach; });
  if (!way) return std::nullopt;
  std::vector<Point> cells(way->size());
  std::ranges::transform(*way, cells.begin(), [](const Stride& stride) { return stride.to.cell; });
  return cells;
}

bool is_worth_taking(const Game& game, ObjectRef ref) {
  const world::Object& object = game.world()[ref];
  const Setting::Role& role = game.setting().role(ref);
  if (!role.is_harmless || role.creature || object.mishap || object.anywhere || object.repeat) {
    return false;
  }
  // Levers and braziers are left, so that exploring solves no puzzle.
  const bool is_mechanism = object.solid && role.items.empty();
  return !is_mechanism && game.is_usable(ref) && game.knows(game.world().position_of(ref));
}

std::optional<Command> explore(const Game& game, std::span<const Position> passed_over) {
  const int map = game.state().map;
  std::vector<ObjectRef> finds;
  for (ObjectRef ref{map, 0}; ref.object < std::ssize(game.world().maps[map].objects);
       ++ref.object) {
    if (is_worth_taking(game, ref)) finds.push_back(ref);
  }
  const auto task_at = [&](Position at) -> std::optional<Command> {
    if (!game.pile_at(at).empty() && std::ranges::count(passed_over, at) == 0) {
      return Command{.kind = Command::Kind::take};
    }
    for (const ObjectRef ref : finds) {
      if (world::is_within_reach(game.world()[ref], at.cell)) {
        return Command{.kind = Command::Kind::use, .object = ref};
      }
    }
    return std::nullopt;
  };
  if (const std::optional<Command> task = task_at(game.position())) return task;
  const std::optional<Way> way = known_way(game, [&](Position at) {
    return at != game.position() && (is_edge_of_known(game, at) || task_at(at)) &&
           !is_momentous(game, at);
  });
  if (!way) return std::nullopt;
  return step_toward(game.leader().at, way->front().to.cell);
}

Command step_toward(Point from, Point to) {
  const Point aim = to - from;
  const Direction across = aim.x > 0 ? Direction::east : Direction::west;
  const Direction along = aim.y > 0 ? Direction::south : Direction::north;
  return {.kind = Command::Kind::step, .way = std::abs(aim.x) > std::abs(aim.y) ? across : along};
}

}  // namespace wendgate::game
