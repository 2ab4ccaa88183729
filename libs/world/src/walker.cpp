#include "walker.hpp"

#include <algorithm>
#include <stdexcept>

namespace wendgate::world {
namespace {

constexpr std::uint8_t visited = 1;
constexpr std::uint8_t has_portal = 2;

}  // namespace

Walker::Walker(const World& world, const Survey& survey, const logic::Play& play)
    : world_(&world), footings_(world), portals_(world.maps.size()) {
  for (int gate = 0; gate < std::ssize(survey.gates); ++gate) {
    if (survey.gates[gate]) locks_[*survey.gates[gate]] = play.lock_of(gate);
  }
  for (const Map& map : world.maps) marks_.emplace_back(map.ground.size());
  for_each_object(world, [&](ObjectRef ref, const Object& object) {
    if (object.type != ObjectType::portal || object.mishap) return;
    (object.anywhere ? recalls_ : portals_[ref.map]).push_back(ref);
    marks_[ref.map].fill(object.area, has_portal);
  });
}

bool Walker::is_free(ObjectRef ref, const logic::State& state) const {
  const logic::Rule& rule = (*world_)[ref].rule;
  if (!rule.needs.holds(state.counts)) return false;
  const auto lock = locks_.find(ref);
  return !rule.has_effects() || (lock != locks_.end() && state.opened[lock->second]);
}

std::vector<Walker::Stride> Walker::walk(Position from, const logic::State& state,
                                         const std::function<bool(Position)>& is_end) {
  std::vector<std::uint8_t> open;
  for (Footings::Id id = 0; id < footings_.count(); ++id) {
    const Footing& footing = footings_[id];
    const bool free = !footing.gate || is_free(*footing.gate, state);
    open.push_back(free && footing.needs.holds(state.counts) ? 1 : 0);
  }

  int current = 0;
  const auto visit = [&](Position to, std::optional<ObjectRef> portal) {
    std::uint8_t& mark = marks_[to.map][to.cell];
    if ((mark & visited) == 0) visits_.push_back({{to, portal}, current});
    mark |= visited;
  };
  const auto enter = [&](ObjectRef portal) {
    if (is_free(portal, state)) visit(world_->position_of((*world_)[portal].target), portal);
  };

  visit(from, std::nullopt);
  for (; current < std::ssize(visits_); ++current) {
    const Position at = visits_[current].stride.to;
    if (is_end(at)) return finish(current);
    const Footing& here = footings_.at(at);
    if (here.goal && here.wins.holds(state.counts)) continue;
    for (const Direction way : directions) {
      const Position to{at.map, at.cell + offset(way)};
      const Footings::Id id = footings_.id_at(to);
      if (open[id] != 0 && may_step(here, footings_[id], way)) visit(to, std::nullopt);
    }
    if (current == 0) std::ranges::for_each(recalls_, enter);
    if ((marks_[at.map][at.cell] & has_portal) == 0) continue;
    for (const ObjectRef portal : portals_[at.map]) {
      if (is_within_reach((*world_)[portal], at.cell)) enter(portal);
    }
  }
  throw std::logic_error("a move of the gate graph cannot be made on the cells");
}

std::vector<Walker::Stride> Walker::finish(int last) {
  std::vector<Stride> strides;
  for (; last != 0; last = visits_[last].previous) strides.push_back(visits_[last].stride);
  std::ranges::reverse(strides);
  for (const Visit& visit : visits_) marks_[visit.stride.to.map][visit.stride.to.cell] &= ~visited;
  visits_.clear();
  return strides;
}

}  // namespace wendgate::world
