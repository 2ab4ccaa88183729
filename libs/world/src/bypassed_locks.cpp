#include <algorithm>
#include <set>

#include "wendgate/logic/warnings.hpp"
#include "wendgate/world/review.hpp"
#include "wendgate/world/step.hpp"

namespace wendgate::world {
namespace {

using logic::SectionId;

/// A lever this near its gate is there to open a shortcut.
constexpr int lever_cells = 2;
/// Each searches the whole level.
constexpr int most_trials = 16;

class LockTester {
 public:
  LockTester(const World& world, const Survey& survey)
      : world_(&world), survey_(&survey), footings_(world), ways_(survey.graph) {
    for (const Obstacle& obstacle : world.obstacles) {
      if (obstacle.kind == Obstacle::Kind::shortcut || obstacle.kind == Obstacle::Kind::bypass) {
        shortcuts_.insert(footings_.at(obstacle.at).gate);
      }
    }
    for (const Route& route : world.lore.routes) {
      if (std::ranges::count(route.answers, "round") > 0) {
        shortcuts_.insert(footings_.at(route.at).gate);
      }
    }
  }

  bool is_bypassed(ObjectRef ref, const Object& gate) {
    if (gate.type != ObjectType::gate || !is_lock(gate.rule) || shortcuts_.contains(ref)) {
      return false;
    }
    std::set<SectionId> beyond;
    std::array<bool, sides.size()> is_side_open{};
    for_each_cell(gate.area, [&](Point cell) {
      if (footings_.at({ref.map, cell}).gate != ref) return;
      for (std::size_t side = 0; side < sides.size(); ++side) {
        const Position next{ref.map, cell + sides[side]};
        const Footing& footing = footings_.at(next);
        // A gate beside it is another leaf of the same door.
        if (footing.solid || (footing.gate && is_lock((*world_)[*footing.gate].rule))) continue;
        is_side_open[side] = true;
        beyond.insert(survey_->section_at(next));
      }
    });
    const bool is_a_way =
        (is_side_open[0] && is_side_open[2]) || (is_side_open[1] && is_side_open[3]);
    return is_a_way && are_joined(beyond) && !has_other_purpose(ref, gate) &&
           !is_only_way_in(ref, beyond);
  }

 private:
  bool are_joined(const std::set<SectionId>& sections) {
    return std::ranges::any_of(sections, [&](SectionId from) {
      return std::ranges::all_of(sections,
                                 [&](SectionId to) { return ways_.leads_round(from, to); });
    });
  }

  /// A ledge back from beyond a lock looks like a way round it, if a shortcut leads there too. But
  /// that shortcut opens only from within.
  bool is_only_way_in(ObjectRef ref, const std::set<SectionId>& sections) {
    if (++trials_ > most_trials) return false;
    logic::Graph shut = survey_->graph;
    for (std::size_t gate = 0; gate < shut.gates.size(); ++gate) {
      if (survey_->gates[gate] == ref) shut.gates[gate].rule.needs = logic::Condition::never();
    }
    const logic::Reach reach = reach_of(shut);
    const auto lost = std::ranges::count_if(
        sections, [&](SectionId section) { return reach.sections[section] == logic::Answer::no; });
    return lost > 0 && lost < std::ssize(sections);
  }

  /// It may guard what lies on it, or be a shortcut.
  bool has_other_purpose(ObjectRef ref, const Object& gate) const {
    const std::vector<logic::NameId> needed = gate.rule.needs.names_read();
    const auto is_needed = [&](logic::Amount gift) {
      return std::ranges::count(needed, gift.name) > 0;
    };
    return std::ranges::any_of(world_->maps[ref.map].objects, [&](const Object& other) {
      const bool is_use = other.type == ObjectType::event || other.type == ObjectType::portal;
      if ((is_use || other.type == ObjectType::goal) && other.area.overlaps(gate.area)) return true;
      return is_use && gate.rule.spends.empty() &&
             other.area.overlaps(gate.area.grown(lever_cells)) &&
             std::ranges::any_of(other.rule.gives, is_needed);
    });
  }

  const World* world_;
  const Survey* survey_;
  Footings footings_;
  logic::FreeWays ways_;
  std::set<std::optional<ObjectRef>> shortcuts_;
  int trials_ = 0;
};

}  // namespace

std::vector<ObjectRef> bypassed_locks(const World& world, const Survey& survey) {
  LockTester tester(world, survey);
  std::vector<ObjectRef> locks;
  for_each_object(world, [&](ObjectRef ref, const Object& object) {
    if (tester.is_bypassed(ref, object)) locks.push_back(ref);
  });
  return locks;
}

}  // namespace wendgate::world
