#include "wendgate/world/tour.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "walker.hpp"
#include "wendgate/core/text.hpp"

// Only the moves that change something are taken from the trace. Between them the player walks
// a short way, which the graph knows nothing of.

namespace wendgate::world {
namespace {

using logic::Move;

const std::string& title_of(const Object& object) {
  return object.title.empty() ? object.name : object.title;
}

std::string sentence_for(const World& world, const Object& object) {
  const std::string& title = title_of(object);
  if (object.type == ObjectType::event && !object.holding.dweller.empty()) {
    return fmt::format("{} {}.", object.mishap ? "Lose" : "Defeat", title);
  }
  for (const Person& person : world.lore.people) {
    for (const Topic& topic : person.topics) {
      if (!topic.deed || &world[*topic.deed] != &object) continue;
      return fmt::format(R"(Talk to {} about "{}".)", title_of(world[person.self]), topic.keyword);
    }
  }
  if (!object.holding.price.empty()) return fmt::format("Pay at {}.", title);
  if (object.mishap) return fmt::format("Suffer {}.", title);
  switch (object.type) {
    case ObjectType::goal: return fmt::format("Reach {}.", title);
    case ObjectType::gate:
      return fmt::format("{} {}.", object.rule.spends.empty() ? "Pass" : "Unlock", title);
    case ObjectType::portal:
      return fmt::format("{} {} to {}.", object.anywhere ? "Use" : "Take", title,
                         world.maps[object.target.map].title);
    default: return fmt::format("{} {}.", object.solid ? "Use" : "Take", title);
  }
}

/// Names the things that a condition reads by the events that give them.
std::string means_for(const World& world, const logic::Condition& needs) {
  std::vector<std::string> means;
  for (const logic::NameId name : needs.names_read()) {
    std::string& title = means.emplace_back(world.names[name]);
    for_each_object(world, [&](ObjectRef, const Object& object) {
      if (std::ranges::count(object.rule.gives, name, &logic::Amount::name) > 0) {
        title = title_of(object);
      }
    });
  }
  return fmt::format("{}", fmt::join(means, " and "));
}

class Guide {
 public:
  Guide(const World& world, const Survey& survey)
      : world_(&world),
        survey_(&survey),
        play_(survey.graph),
        walker_(world, survey, play_),
        state_(play_.start()),
        introduced_(walker_.footings().count()),
        route_(survey.graph.sections.size()) {
    route_[state_.at] = true;
    for_each_object(world, [&](ObjectRef ref, const Object& object) {
      if (object.type == ObjectType::start) begin_leg(world.position_of(ref));
    });
  }

  std::vector<Leg> run(const logic::Trace& trace) && {
    for (const Move& move : trace) {
      if (!play_.allows(state_, move)) throw std::logic_error("the trace breaks the rules");
      if (move.kind == Move::Kind::use) {
        use(survey_->events[move.index]);
      } else if (move.to == survey_->ending) {
        break;
      } else if (matters(move)) {
        cross(move);
      } else if (&move == &trace.back() && ends_a_trap(move)) {
        leave_by(move);
      }
      if (move.kind == Move::Kind::use || matters(move)) {
        route_.assign(route_.size(), false);
        route_[state_.at] = true;
      }
      route_[move.to] = true;
      play_.make(state_, move);
    }
    walk_to(std::nullopt, [](Position) { return true; });
    if (walker_.footings().at(here()).wins.holds(state_.counts)) {
      end_leg_with(goal_here());
    } else if (leg_.path.size() > 1) {
      end_leg(std::nullopt, "Walk on.");
    }
    return std::move(legs_);
  }

 private:
  Position here() const { return {leg_.map, leg_.path.back()}; }

  ObjectRef goal_here() const {
    const std::vector<Object>& objects = world_->maps[leg_.map].objects;
    const auto goal = std::ranges::find_if(objects, [&](const Object& object) {
      return object.type == ObjectType::goal && object.area.contains(here().cell) &&
             object.rule.needs.holds(state_.counts);
    });
    return {leg_.map, static_cast<int>(goal - objects.begin())};
  }

  void begin_leg(Position at) { leg_ = {.map = at.map, .path = {at.cell}}; }

  void end_leg(std::optional<ObjectRef> object, std::string text) {
    const Position at = here();
    leg_.object = object;
    leg_.text = std::move(text);
    legs_.push_back(std::move(leg_));
    begin_leg(at);
  }

  void end_leg_with(ObjectRef ref) {
    const Object& object = (*world_)[ref];
    end_leg(ref, sentence_for(*world_, object));
    if (object.type == ObjectType::portal) begin_leg(world_->position_of(object.target));
  }

  /// The first step onto anything that has a condition is worth a mention.
  void step(Position to) {
    leg_.path.push_back(to.cell);
    const Footings::Id id = walker_.footings().id_at(to);
    const Footing& footing = walker_.footings()[id];
    if (footing.needs.is_always() || introduced_[id]) return;
    introduced_[id] = true;
    if (footing.gate) {
      end_leg_with(*footing.gate);
      return;
    }
    const Map& map = world_->maps[to.map];
    const content::Surface surface{map.ground[to.cell], map.cover[to.cell]};
    const std::string terrain =
        spelt_out(world_->terrain[content::deciding(world_->terrain, surface)].id);
    end_leg(std::nullopt,
            fmt::format("Cross the {} with {}.", terrain, means_for(*world_, footing.needs)));
  }

  /// Walks to a near cell of the present section that `suits`.
  template <class Suits>
  void walk_to(const std::optional<Destination>& destination, const Suits& suits) {
    const auto is_end = [&](Position at) {
      return survey_->section_at(at) == state_.at && suits(at);
    };
    for (const Walker::Stride& stride : walker_.walk(here(), state_, destination, route_, is_end)) {
      if (stride.portal) {
        end_leg_with(*stride.portal);
      } else {
        step(stride.to);
      }
    }
  }

  Destination beside(ObjectRef ref) const { return {ref.map, (*world_)[ref].area.grown(1)}; }

  void use(ObjectRef ref) {
    const Object& object = (*world_)[ref];
    walk_to(object.anywhere ? std::nullopt : std::optional(beside(ref)),
            [&](Position at) { return object.anywhere || is_within_reach(object, at.cell); });
    end_leg_with(ref);
  }

  bool matters(Move move) const {
    const logic::Gate& gate = survey_->graph.gates[move.index];
    return gate.mishap || (gate.rule.has_effects() && !state_.opened[play_.lock_of(move.index)]);
  }

  bool is_doorway_of(int gate, Position at) const {
    return std::ranges::any_of(survey_->doorways, [&](const Survey::Doorway& doorway) {
      return doorway.gate == gate && doorway.at == at;
    });
  }

  void cross(Move move) {
    const ObjectRef ref = *survey_->gates[move.index];
    if ((*world_)[ref].type == ObjectType::portal) {
      use(ref);
      return;
    }
    const Footings& footings = walker_.footings();
    Position entry;
    walk_to(beside(ref), [&](Position at) {
      return std::ranges::any_of(directions, [&](Direction way) {
        entry = {at.map, at.cell + offset(way)};
        return footings.at(entry).gate == ref &&
               may_step(footings.at(at), footings.at(entry), way) &&
               (survey_->section_at(entry) == move.to || is_doorway_of(move.index, entry));
      });
    });
    introduced_[footings.id_at(entry)] = true;
    step(entry);
    end_leg_with(ref);
  }

  bool ends_a_trap(Move move) const {
    logic::State after = state_;
    play_.make(after, move);
    return survey_->graph.gates[move.index].one_way && !play_.is_won(after);
  }

  /// A trap's story names its last move, so no other way to the same place will do.
  void leave_by(Move move) {
    if (survey_->gates[move.index]) {
      cross(move);
      return;
    }
    const Footings& footings = walker_.footings();
    Position entry;
    walk_to(std::nullopt, [&](Position at) {
      return std::ranges::any_of(directions, [&](Direction way) {
        entry = {at.map, at.cell + offset(way)};
        return may_step(footings.at(at), footings.at(entry), way) &&
               survey_->section_at(entry) == move.to;
      });
    });
    step(entry);
  }

  const World* world_;
  const Survey* survey_;
  logic::Play play_;
  Walker walker_;
  logic::State state_;
  std::vector<bool> introduced_;  ///< By footing.
  std::vector<bool>
      route_;  ///< By section: whether the trace has come through it since the last walk.
  Leg leg_;
  std::vector<Leg> legs_;
};

}  // namespace

std::vector<Leg> tour(const World& world, const Survey& survey, const logic::Trace& trace) {
  return Guide(world, survey).run(trace);
}

}  // namespace wendgate::world
