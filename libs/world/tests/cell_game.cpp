#include "cell_game.hpp"

#include <algorithm>

namespace wendgate::world {
namespace {

const Object* object_at(const World& world, Position at, ObjectType type) {
  for (const Object& object : world.maps[at.map].objects) {
    const bool counts = type != ObjectType::event || object.solid;
    if (object.type == type && counts && object.area.contains(at.cell)) return &object;
  }
  return nullptr;
}

}  // namespace

CellGame::CellGame(const World& world) : world_(&world), seen_{start()} {
  std::map<State, std::vector<State>> comes_from;
  std::vector<State> pending{start()};
  std::vector<State> winning;
  while (!pending.empty()) {
    const State state = pending.back();
    pending.pop_back();
    if (is_won(state)) {
      winning.push_back(state);
      continue;
    }
    const auto follow = [&](const std::optional<State>& next, bool mishap) {
      if (!next) return;
      if (!mishap) comes_from[*next].push_back(state);
      if (seen_.insert(*next).second) pending.push_back(*next);
    };
    for (const Point side : sides) follow(step(state, state.at().cell + side), false);
    for_each_object(world, [&](ObjectRef ref, const Object& object) {
      follow(use(state, ref), object.mishap);
    });
  }
  while (!winning.empty()) {
    const State state = winning.back();
    winning.pop_back();
    if (winners_.insert(state).second) {
      std::ranges::copy(comes_from[state], std::back_inserter(winning));
    }
  }
}

CellGame::State CellGame::start() const {
  State state{.counts = std::vector<logic::Count>(world_->names.size())};
  for_each_object(*world_, [&](ObjectRef ref, const Object& object) {
    if (object.type != ObjectType::start) return;
    std::tie(state.map, state.x, state.y) = std::tuple(ref.map, object.area.x, object.area.y);
  });
  for (const auto& [name, count] : world_->inventory) state.counts[name] = count;
  return state;
}

bool CellGame::is_won(const State& state) const {
  return std::ranges::any_of(world_->maps[state.map].objects, [&](const Object& object) {
    return object.type == ObjectType::goal && object.area.contains(state.at().cell) &&
           object.rule.needs.holds(state.counts);
  });
}

logic::Verdict CellGame::verdict() const {
  if (!can_win(start())) return logic::Verdict::unwinnable;
  return winners_.size() == seen_.size() ? logic::Verdict::proved : logic::Verdict::softlock;
}

bool CellGame::pay(State& state, const Object& object) const {
  if (!object.rule.needs.holds(state.counts)) return false;
  const std::string lock = object.lock.empty() ? object.name : "lock " + object.lock;
  if (state.spent.contains(lock)) return object.type != ObjectType::event;
  if (!object.rule.is_affordable(state.counts)) return false;
  object.rule.apply(state.counts, world_->limits);
  if (object.rule.has_effects() && !object.repeat) state.spent.insert(lock);
  return true;
}

std::optional<CellGame::State> CellGame::step(State state, Point to) const {
  const Map& map = world_->maps[state.map];
  const Position from = state.at();
  if (!map.ground.contains(to) || steps_between(from.cell, to) != 1) return std::nullopt;
  if (map.ground[to] == content::nothing && map.cover[to] == content::nothing) return std::nullopt;
  const Terrain& cover = world_->terrain[map.cover[to]];
  const Terrain& terrain = cover.decides() ? cover : world_->terrain[map.ground[to]];
  if (terrain.is_solid() || !terrain.needs.holds(state.counts)) return std::nullopt;
  if (object_at(*world_, {from.map, to}, ObjectType::event) != nullptr) return std::nullopt;

  const Object* gate = object_at(*world_, {from.map, to}, ObjectType::gate);
  for (const Object* ledge : {gate, object_at(*world_, from, ObjectType::gate)}) {
    if (ledge != nullptr && ledge->direction && from.cell + offset(*ledge->direction) != to) {
      return std::nullopt;
    }
  }
  if (gate != nullptr && !pay(state, *gate)) return std::nullopt;
  std::tie(state.x, state.y) = std::tuple(to.x, to.y);
  return state;
}

std::optional<CellGame::State> CellGame::use(State state, ObjectRef ref) const {
  const Object& object = (*world_)[ref];
  if (object.type != ObjectType::event && object.type != ObjectType::portal) return std::nullopt;
  const auto covers = [&](Point side) { return object.area.contains(state.at().cell + side); };
  const bool is_near =
      state.map == ref.map && (object.solid ? std::ranges::any_of(sides, covers) : covers({}));
  if (!(is_near || object.anywhere) || !pay(state, object)) return std::nullopt;
  if (object.type == ObjectType::portal) {
    const Position to = world_->position_of(object.target);
    std::tie(state.map, state.x, state.y) = std::tuple(to.map, to.cell.x, to.cell.y);
  }
  return state;
}

}  // namespace wendgate::world
