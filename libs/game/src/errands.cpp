#include "wendgate/game/errands.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "wendgate/core/bearing.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/game/folk.hpp"
#include "wendgate/game/wayfinder.hpp"
#include "wendgate/logic/resume.hpp"
#include "wendgate/logic/way.hpp"

namespace wendgate::game {
namespace {

using world::Object;
using world::ObjectType;

/// A goal that wins in `state`, and that lies in `section` if any does.
std::optional<ObjectRef> goal_for(const Game& game, const logic::State& state,
                                  logic::SectionId section) {
  std::optional<ObjectRef> found;
  for_each_object(game.world(), [&](ObjectRef ref, const Object& object) {
    if (object.type != ObjectType::goal || !object.rule.needs.holds(state.counts)) return;
    const auto is_elsewhere = [&](Point cell) {
      return game.setting().survey().section_at({ref.map, cell}) != section;
    };
    if (!found || !all_cells(object.area, is_elsewhere)) found = ref;
  });
  return found;
}

std::string_view verb_for(const Game& game, ObjectRef errand) {
  const Object& object = game.world()[errand];
  if (game.setting().role(errand).creature) return "Defeat";
  if (object.type == ObjectType::goal) return "Reach";
  if (object.type == ObjectType::portal) return "Take";
  if (object.type == ObjectType::gate) {
    if (!object.rule.spends.empty()) return "Unlock";
    if (!object.rule.needs.is_always()) return "Pass";
    return game.setting().role(errand).is_door ? "Push through" : "Step on";
  }
  return object.solid || object.anywhere ? "Use" : "Find";
}

std::string task_for(const Game& game, ObjectRef errand) {
  if (const world::Person* speaker = game.setting().speaker(errand)) {
    const auto topic = std::ranges::find(speaker->topics, errand, &world::Topic::deed);
    return fmt::format(R"(Talk to {} about "{}")", name_of(game, *speaker), topic->keyword);
  }
  const Object& object = game.world()[errand];
  return fmt::format("{} {}", verb_for(game, errand),
                     object.title.empty() ? object.name : object.title);
}

/// "on floor 2 of the Crypt of Whispers"
std::string whereabouts(const world::World& world, Position at) {
  const world::Map& map = world.maps[at.map];
  const world::ZoneMark zone = map.zones.value_or(at.cell, 0);
  if (map.outdoors && zone != 0) return "in " + with_the(world.zones[zone - 1].title);
  const std::string_view title = map.title.empty() ? map.id : map.title;
  const std::size_t floor = title.rfind(", floor ");
  if (floor == std::string_view::npos) return "in " + with_the(title);
  return fmt::format("on {} of {}", title.substr(floor + 2), with_the(title.substr(0, floor)));
}

/// Whether the end that would be told is no failure.
logic::Condition finished(const world::Quest& quest) {
  using logic::Condition;
  std::vector<Condition> ways;
  Condition unfailed;
  for (const world::QuestEnd& end : quest.ends) {
    if (end.failed) {
      unfailed = Condition::both(unfailed, Condition::negation(end.when));
    } else {
      ways.push_back(Condition::both(unfailed, end.when));
    }
  }
  return Condition::joined(Condition::Kind::any, std::move(ways));
}

/// The errands on a way to the goal of `graph`, which starts in `state`. That is left as they would
/// leave it. Nothing if there is no way.
std::optional<std::vector<ObjectRef>> errands_on(const Game& game, logic::Graph graph,
                                                 logic::State& state) {
  // Enough for any generated world, and still no long wait.
  constexpr std::int64_t most_states = 200'000;
  const world::Survey& survey = game.setting().survey();
  graph.quests.clear();
  const std::optional<logic::Trace> way = logic::find_way(graph, most_states);
  if (!way) return std::nullopt;

  const logic::Play play(survey.graph);
  std::vector<ObjectRef> found;
  for (const logic::Move move : *way) {
    if (move.kind == logic::Move::Kind::use) {
      found.push_back(survey.events[move.index]);
    } else if (move.to == survey.ending) {
      break;
    } else if (const std::optional<ObjectRef> gate = survey.gates[move.index]) {
      const Object& object = game.world()[*gate];
      const bool is_unpaid = object.rule.has_effects() && !state.opened[play.lock_of(move.index)];
      if (is_unpaid || object.type == ObjectType::portal) found.push_back(*gate);
    }
    play.make(state, move);
  }
  return found;
}

}  // namespace

const world::Person* person_at(const Game& game, ObjectRef errand) {
  const world::Person* speaker = game.setting().speaker(errand);
  return speaker != nullptr ? speaker : game.setting().person(errand);
}

Position place_of(const Game& game, ObjectRef errand) {
  const world::Person* person = person_at(game, errand);
  if (person == nullptr) return {errand.map, game.world()[errand].area.centre()};
  const Actor* actor = actor_of(game, *person);
  return actor != nullptr ? Position{game.state().map, actor->at}
                          : whereabouts_of(game, *person).at;
}

std::string_view verb_for_use(const Game& game, ObjectRef event) {
  const Object& object = game.world()[event];
  if (object.holding.text.empty() || !object.holding.kind.empty()) {
    if (!game.setting().role(event).items.empty()) return "Open";
    return object.solid || object.repeat ? "Use" : "Take";
  }
  const auto offers_it = [&](const world::Step& step) {
    return step.verb == "choose" && std::ranges::count(step.ways, event) > 0;
  };
  const auto has_it = [&](const world::Quest& quest) {
    return std::ranges::any_of(quest.steps, offers_it);
  };
  const world::Lore& lore = game.world().lore;
  if (std::ranges::any_of(lore.story.steps, offers_it) ||
      std::ranges::any_of(lore.quests, has_it)) {
    return "Choose";
  }
  return object.solid && !object.repeat ? "Use" : "Examine";
}

/// Points to the errand, or to the stairs by which the way to it leaves this map.
std::string directions_to(const Game& game, ObjectRef errand) {
  constexpr int close = 2;
  const Point here = game.leader().at;
  const world::Person* person = person_at(game, errand);
  const bool is_person = person != nullptr;
  const Position place = place_of(game, errand);
  const auto is_there = [&](Position at) {
    return is_person ? at == place : is_place_for(game, errand, at);
  };
  // Where locks are in the way, the door of its dungeon will do.
  const std::vector<world::Map>& maps = game.world().maps;
  const auto is_in_its_dungeon = [&](Position at) {
    return !maps[at.map].outdoors &&
           maps[at.map].zones[at.cell] == maps[place.map].zones[place.cell];
  };
  const Licence anyhow{.jumps = true, .leaves_map = true};
  std::optional<Way> way = Wayfinder().find(game, here, anyhow, is_there);
  if (!way && maps[game.state().map].outdoors && !maps[place.map].outdoors) {
    way = Wayfinder().find(game, here, anyhow, is_in_its_dungeon);
  }
  if (!way) return "";
  const auto stairs = std::ranges::find_if(*way, [](const Stride& s) { return s.by.has_value(); });
  const bool is_on_map = stairs == way->end();
  const Rect area = game.world()[is_on_map ? errand : *stairs->by].area;
  const Point aim = (is_on_map && is_person ? place.cell : nearest_in(area, here)) - here;
  std::string_view subject = is_on_map ? "It" : "The way there";
  const bool is_met = is_on_map && person != nullptr;
  if (is_met) subject = name_of(game, *person);
  if (squared_length(aim) <= close * close) return fmt::format(" {} is close at hand.", subject);
  return fmt::format(" {} {} to the {}.", subject, is_met ? "is" : "lies", bearing_of(aim));
}

std::vector<ObjectRef> errands(const Game& game) {
  logic::State state = game.logic_state();
  if (game.is_over() || state.at == world::no_section) return {};
  auto found = errands_on(game, logic::resumed(game.setting().survey().graph, state), state);
  if (!found) return {};
  if (const std::optional<ObjectRef> goal = goal_for(game, state, state.at)) {
    found->push_back(*goal);
  }
  return *found;
}

std::vector<ObjectRef> errands(const Game& game, const world::Quest& quest) {
  logic::State state = game.logic_state();
  if (game.is_over() || state.at == world::no_section) return {};
  logic::Graph graph = logic::resumed(game.setting().survey().graph, state);
  const logic::Goal goal =
      std::exchange(graph.goal, {.at = {logic::anywhere}, .needs = finished(quest)});
  const auto wins = [&](logic::SectionId section) {
    return std::ranges::count(goal.at, section) > 0;
  };
  for (logic::Gate& gate : graph.gates) {
    if (!wins(gate.from) && !wins(gate.to)) continue;
    gate.rule.needs =
        logic::Condition::both(gate.rule.needs, logic::Condition::negation(goal.needs));
  }
  return errands_on(game, std::move(graph), state).value_or(std::vector<ObjectRef>());
}

bool is_mere_travel(const Game& game, ObjectRef errand) {
  const Object& object = game.world()[errand];
  return object.type == ObjectType::portal &&
         (!object.rule.has_effects() || game.marks(game.setting().role(errand).lock).paid);
}

bool is_place_for(const Game& game, ObjectRef errand, Position at) {
  const Object& object = game.world()[errand];
  if (object.anywhere) return true;
  if (at.map != errand.map) return false;
  const bool is_used = object.type == ObjectType::event || object.type == ObjectType::portal;
  return is_used ? world::is_within_reach(object, at.cell) : object.area.contains(at.cell);
}

std::string hint(const Game& game) {
  if (game.is_over()) return "The adventure is over.";
  for (const ObjectRef errand : errands(game)) {
    if (is_mere_travel(game, errand)) continue;
    const Object& object = game.world()[errand];
    const std::string task = task_for(game, errand);
    if (object.anywhere) return task + ".";
    std::string way = directions_to(game, errand);
    if (way.empty() && game.setting().recall()) way = " Recall will take you toward it.";
    return fmt::format("{}, {}.{}", task, whereabouts(game.world(), place_of(game, errand)), way);
  }
  return "No way to win can be found from here.";
}

}  // namespace wendgate::game
