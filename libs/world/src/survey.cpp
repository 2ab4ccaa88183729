#include "wendgate/world/survey.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_set>
#include <utility>

#include <fmt/core.h>

#include "endings.hpp"
#include "wendgate/core/regions.hpp"
#include "wendgate/world/step.hpp"

// Cells become one section only where the player can always walk between them, freely and with
// no effect. That holds for a patch of one footing that is *steady*: whoever stands on it has
// passed its test and paid its lock, and will always pass it again. Any other cell, such as a
// ledge or a floor that a switch can flood, is a section by itself.

namespace wendgate::world {
namespace {

using logic::Condition;
using logic::SectionId;
using Patches = Regions<Footings::Id>;

std::vector<bool> find_steady(const World& world, const Footings& footings) {
  std::vector<logic::Drift> drifts(world.names.size());
  for_each_object(world, [&](ObjectRef, const Object& object) { object.rule.note_drifts(drifts); });
  std::vector<bool> steady(footings.count());
  for (Footings::Id id = 0; id < footings.count(); ++id) {
    const Footing& footing = footings[id];
    steady[id] = !footing.arrival && !footing.direction && footing.needs.is_lasting(drifts);
  }
  return steady;
}

/// Visits each cell from which an event or portal can be used. Some may be off the map.
template <class Visit>
void for_each_cell_in_reach(const Object& object, const Visit& visit) {
  for_each_cell(object.area.grown(object.solid ? 1 : 0), [&](Point cell) {
    if (is_within_reach(object, cell)) visit(cell);
  });
}

/// The prefixes keep an object's own lock apart from a shared one of the same name.
std::string lock_of(const Object& object) {
  return object.lock.empty() ? "own:" + object.name : "shared:" + object.lock;
}

bool is_usable(const Object& object) {
  return object.type == ObjectType::event || object.type == ObjectType::portal;
}

class Surveyor {
 public:
  explicit Surveyor(const World& world)
      : world_(&world), footings_(world), steady_(find_steady(world, footings_)) {
    survey_.graph.names = world.names;
    survey_.graph.inventory = world.inventory;
    survey_.graph.limits = world.limits;
    for_each_object(world, [&](ObjectRef, const Object& object) {
      if (object.type == ObjectType::event) ids_.insert(object.name);
    });
  }

  Survey run() && {
    for (int map = 0; map < std::ssize(world_->maps); ++map) survey_cells(map);
    for_each_object(*world_, [&](ObjectRef ref, const Object& object) { add_object(ref, object); });
    add_goal();
    return std::move(survey_);
  }

 private:
  /// A patch of cells, as it enters the graph.
  struct Place {
    Footings::Id footing = Footings::blocked;
    std::vector<int> neighbours;  ///< Filled only where it may be a doorway.
    bool is_doorway = false;
    SectionId section = no_section;
    int gate = 0;  ///< A doorway's.
  };

  void survey_cells(int map) {
    const Patches patches(footings_.ids(map), [&](Footings::Id id) { return steady_[id]; });
    std::vector<Patches::Contact> contacts = patches.contacts();
    std::ranges::sort(contacts);
    contacts.erase(std::ranges::unique(contacts).begin(), contacts.end());

    std::vector<Place> places = find_places(map, patches, contacts);
    for (int patch = 0; patch < std::ssize(places); ++patch) {
      if (places[patch].is_doorway) continue;
      const Point first = patches.regions()[patch].first;
      const auto section = static_cast<SectionId>(survey_.graph.sections.size());
      places[patch].section = section;
      survey_.areas.push_back(patches.regions()[patch].area);
      survey_.graph.sections.push_back(
          fmt::format("{}:{},{}", world_->maps[map].id, first.x, first.y));
      const Footing& footing = footings_[places[patch].footing];
      if (footing.goal) wins_.emplace(section, footing.wins);
    }
    join_places(places, contacts);

    survey_.sections.push_back(
        patches.painted(no_section, [&](int patch) { return places[patch].section; }));
    for (const Patches::Run& run : patches.runs()) {
      const Place& place = places[run.region];
      if (!place.is_doorway) continue;
      for_each_cell(run.area(),
                    [&](Point cell) { survey_.doorways.push_back({{map, cell}, place.gate}); });
    }
  }

  /// A doorway is a steady gate between two plain patches, from which nothing can be used.
  /// Standing in it is then no different from standing beside it, with its lock paid.
  std::vector<Place> find_places(int map, const Patches& patches,
                                 const std::vector<Patches::Contact>& contacts) const {
    std::vector<bool> has_use(footings_.count());
    for (const Object& object : world_->maps[map].objects) {
      if (!is_usable(object) || object.anywhere) continue;
      for_each_cell_in_reach(object,
                             [&](Point cell) { has_use[footings_.id_at({map, cell})] = true; });
    }
    std::vector<Place> places;
    for (const Patches::Region& patch : patches.regions()) {
      const Footing& footing = footings_[patch.value];
      places.push_back({.footing = patch.value,
                        .is_doorway = footing.gate && !footing.goal && steady_[patch.value] &&
                                      !has_use[patch.value]});
    }
    const auto meet = [&](Place& place, int other) {
      place.is_doorway = place.is_doorway && places[other].footing == Footings::plain;
      if (place.is_doorway && std::ranges::count(place.neighbours, other) == 0) {
        place.neighbours.push_back(other);
        place.is_doorway = place.neighbours.size() <= 2;
      }
    };
    for (const Patches::Contact& contact : contacts) {
      meet(places[contact.a], contact.b);
      meet(places[contact.b], contact.a);
    }
    for (Place& place : places) place.is_doorway = place.is_doorway && place.neighbours.size() == 2;
    return places;
  }

  void join_places(std::vector<Place>& places, const std::vector<Patches::Contact>& contacts) {
    for (Place& place : places) {
      if (!place.is_doorway) continue;
      const Footing& footing = footings_[place.footing];
      place.section = places[place.neighbours[0]].section;
      place.gate = static_cast<int>(survey_.graph.gates.size());
      add_gate({.from = place.section, .to = places[place.neighbours[1]].section}, footing.needs,
               footing.gate);
    }
    std::set<std::pair<SectionId, SectionId>> joined;
    for (const Patches::Contact& contact : contacts) {
      const Place& a = places[contact.a];
      const Place& b = places[contact.b];
      if (a.is_doorway || b.is_doorway) continue;
      if (joined.insert(std::minmax(a.section, b.section)).second ||
          footings_[a.footing].direction || footings_[b.footing].direction) {
        join(a, b, contact.way);
      }
    }
  }

  bool has_effects(const Footing& footing) const {
    return footing.gate && (*world_)[*footing.gate].rule.has_effects();
  }

  void join(const Place& a, const Place& b, Direction way) {
    const Footing& first = footings_[a.footing];
    const Footing& second = footings_[b.footing];
    if (steady_[a.footing] && steady_[b.footing] && !(has_effects(first) && has_effects(second))) {
      // The side that the player is on asks nothing more, so one gate serves both ways.
      add_gate({.from = a.section, .to = b.section}, Condition::both(first.needs, second.needs),
               has_effects(first) || !second.gate ? first.gate : second.gate);
      return;
    }
    if (may_step(first, second, way)) {
      add_gate({.from = a.section, .to = b.section, .one_way = true}, second.needs, second.gate);
    }
    if (may_step(second, first, opposite(way))) {
      add_gate({.from = b.section, .to = a.section, .one_way = true}, first.needs, first.gate);
    }
  }

  void add_gate(logic::Gate gate, Condition needs, std::optional<ObjectRef> source) {
    if (source) {
      const Object& object = (*world_)[*source];
      gate.id = unused_id(object.name);
      gate.rule = object.rule;
      if (object.rule.has_effects()) gate.lock = lock_of(object);
    } else {
      const std::vector<std::string>& sections = survey_.graph.sections;
      gate.id = unused_id(fmt::format("{}>{}", sections[gate.from], sections[gate.to]));
    }
    gate.rule.needs = std::move(needs);
    survey_.graph.gates.push_back(std::move(gate));
    survey_.gates.push_back(source);
  }

  std::string unused_id(const std::string& name) {
    std::string id = name;
    while (!ids_.insert(id).second) id = fmt::format("{}#{}", name, ++repeats_[name] + 1);
    return id;
  }

  std::vector<SectionId> sections_in_reach(ObjectRef ref, const Object& object) const {
    if (object.anywhere) return {logic::anywhere};
    std::set<SectionId> sections;
    for_each_cell_in_reach(object, [&](Point cell) {
      sections.insert(survey_.sections[ref.map].value_or(cell, no_section));
    });
    sections.erase(no_section);
    return {sections.begin(), sections.end()};
  }

  /// Somewhere for a goal or an event that is walled in, since the graph needs each to have a
  /// place.
  SectionId add_lost_section(const Object& object) {
    survey_.graph.sections.push_back("walled in with " + object.name);
    survey_.areas.push_back(0);
    return static_cast<SectionId>(survey_.graph.sections.size()) - 1;
  }

  void add_object(ObjectRef ref, const Object& object) {
    logic::Graph& graph = survey_.graph;
    if (object.type == ObjectType::start) {
      graph.start = survey_.section_at(world_->position_of(ref));
    }
    if (object.type == ObjectType::goal && wins_.empty()) {
      wins_.emplace(add_lost_section(object), object.rule.needs);
    }
    if (object.type == ObjectType::event) {
      std::vector<SectionId> at = sections_in_reach(ref, object);
      if (at.empty()) at.push_back(add_lost_section(object));
      graph.events.push_back(
          {object.name, std::move(at), object.rule, object.repeat, object.mishap});
      survey_.events.push_back(ref);
    }
    if (object.type == ObjectType::portal) {
      const SectionId to = survey_.section_at(world_->position_of(object.target));
      for (const SectionId from : sections_in_reach(ref, object)) {
        add_gate({.from = from, .to = to, .one_way = true, .mishap = object.mishap},
                 object.rule.needs, ref);
      }
    }
  }

  void add_goal() {
    logic::Goal& goal = survey_.graph.goal;
    goal.needs = wins_.begin()->second;
    for (const auto& entry : wins_) goal.at.push_back(entry.first);
    const auto differs = [&](const auto& entry) { return entry.second != goal.needs; };
    if (std::ranges::any_of(wins_, differs)) add_endings(survey_, wins_);
    for (const Quest& quest : world_->lore.quests) {
      survey_.graph.quests.push_back({quest.id, settled(quest)});
    }
  }

  const World* world_;
  Footings footings_;
  std::vector<bool> steady_;
  std::unordered_set<std::string> ids_;
  std::map<std::string, int> repeats_;
  std::map<SectionId, Condition> wins_;  ///< By each section that has a goal.
  Survey survey_;
};

}  // namespace

Survey survey(const World& world) { return Surveyor(world).run(); }

}  // namespace wendgate::world
