#include "walker.hpp"

#include <algorithm>
#include <queue>
#include <stdexcept>
#include <utility>

namespace wendgate::world {
namespace {

constexpr std::uint8_t visited = 1;
constexpr std::uint8_t has_portal = 2;

/// To trust the compass more than the steps taken keeps a search from flooding a whole overworld.
constexpr int compass_weight = 2;
constexpr std::size_t most_free_visits = 6000;

}  // namespace

Walker::Walker(const World& world, const Survey& survey, const logic::Play& play)
    : world_(&world),
      survey_(&survey),
      footings_(world),
      compass_(world),
      portals_(world.maps.size()) {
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
  if (!rule.has_effects()) return true;
  const auto lock = locks_.find(ref);
  return lock != locks_.end() && state.opened[lock->second];
}

bool Walker::is_open(Footings::Id id, const logic::State& state) {
  std::optional<bool>& known = is_open_[id];
  if (!known) {
    const Footing& footing = footings_[id];
    known = footing.needs.holds(state.counts) && (!footing.gate || is_free(*footing.gate, state));
  }
  return *known;
}

std::vector<ObjectRef> Walker::portals_at(Position at) const {
  std::vector<ObjectRef> found;
  if ((marks_[at.map][at.cell] & has_portal) == 0) return found;
  for (const ObjectRef portal : portals_[at.map]) {
    if (is_within_reach((*world_)[portal], at.cell)) found.push_back(portal);
  }
  return found;
}

std::vector<Walker::Stride> Walker::walk(Position from, const logic::State& state,
                                         const std::optional<Destination>& destination,
                                         const std::vector<bool>& route,
                                         const std::function<bool(Position)>& is_end) {
  is_open_.assign(footings_.count(), std::nullopt);
  compass_.aim_at(destination, [&](ObjectRef portal) { return is_free(portal, state); });
  using Entry = std::pair<int, int>;  // An estimate, and an index into `visits_`.
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;

  int current = 0;
  const auto visit = [&](Position to, std::optional<ObjectRef> portal) {
    if ((marks_[to.map][to.cell] & visited) != 0) return;
    const std::optional<int> left = compass_.distance_from(to);
    if (!left) return;
    marks_[to.map][to.cell] |= visited;
    const int steps = visits_[current].steps + 1;
    queue.emplace(steps + compass_weight * *left, static_cast<int>(visits_.size()));
    visits_.push_back({{to, portal}, current, steps});
  };
  const auto enter = [&](ObjectRef portal) {
    if (is_free(portal, state)) visit(world_->position_of((*world_)[portal].target), portal);
  };

  visits_.push_back({{from, std::nullopt}});
  marks_[from.map][from.cell] |= visited;
  for (queue.emplace(0, 0); !queue.empty();) {
    current = queue.top().second;
    queue.pop();
    const Position at = visits_[current].stride.to;

    if (visits_.size() > most_free_visits && !route[survey_->section_at(at)]) continue;
    const bool may_end =
        !destination || (at.map == destination->map && destination->area.contains(at.cell));
    if (may_end && is_end(at)) return finish(current);
    const Footing& here = footings_.at(at);
    if (here.goal && here.wins.holds(state.counts)) continue;
    for (const Direction way : directions) {
      const Position to{at.map, at.cell + offset(way)};
      const Footings::Id id = footings_.id_at(to);
      if (may_step(here, footings_[id], way) && is_open(id, state)) visit(to, std::nullopt);
    }
    if (current == 0) std::ranges::for_each(recalls_, enter);
    std::ranges::for_each(portals_at(at), enter);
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
