#include "folk/census.hpp"

#include <algorithm>

namespace wendgate::game {
namespace {

using world::Object;
using world::ObjectType;
using world::Person;

constexpr std::array<std::string_view, 4> pavings{"road", "cobbles", "bricks", "boardwalk"};
constexpr std::size_t most_chests_lost = 3;
constexpr std::size_t chests_for_each_lost = 3;

bool is_stair(const Object& object) {
  return object.type == ObjectType::portal && !object.anywhere && !object.mishap;
}

/// Where one comes into the dungeon behind a stair, or behind the stair nearest to anything else.
std::optional<Position> way_in(const world::World& world, ObjectRef haunt) {
  const Position mouth = world.position_of(haunt);
  const auto distance = [&](const Object& stair) {
    return steps_between(stair.area.corner(), mouth.cell);
  };
  const Object* best = nullptr;
  for (const Object& object : world.maps[haunt.map].objects) {
    if (!is_stair(object) || world.maps[object.target.map].outdoors) continue;
    if (best == nullptr || distance(object) < distance(*best)) best = &object;
  }
  return best == nullptr ? std::nullopt : std::optional(world.position_of(best->target));
}

/// The sections indoors that a rival can get to, nearest first. They pick a lock that takes a key,
/// but solve no puzzle.
std::vector<logic::SectionId> sections_from(const Setting& setting, Position start) {
  const world::World& world = setting.world();
  const world::Survey& survey = setting.survey();
  std::vector<std::vector<logic::SectionId>> neighbours(survey.graph.sections.size());
  for (std::size_t index = 0; index < survey.graph.gates.size(); ++index) {
    const logic::Gate& gate = survey.graph.gates[index];
    if (gate.from == logic::anywhere || gate.mishap || !gate.rule.needs.is_always()) continue;
    const std::optional<ObjectRef> object = survey.gates[index];
    if (object && is_stair(world[*object]) &&
        (world.maps[object->map].outdoors || world.maps[world[*object].target.map].outdoors)) {
      continue;
    }
    neighbours[gate.from].push_back(gate.to);
    neighbours[gate.to].push_back(gate.from);
  }
  std::vector<logic::SectionId> found{survey.section_at(start)};
  if (found.front() < 0) return {};
  std::vector<bool> is_found(neighbours.size());
  is_found[found.front()] = true;
  for (std::size_t next = 0; next < found.size(); ++next) {
    for (const logic::SectionId section : neighbours[found[next]]) {
      if (!is_found[section]) found.push_back(section);
      is_found[section] = true;
    }
  }
  return found;
}

bool is_worth_robbing(const Setting& setting, ObjectRef event) {
  const Object& chest = setting.world()[event];
  return chest.solid && !chest.mishap && !chest.repeat && !chest.holding.hidden &&
         chest.rule.needs.is_always() && chest.rule.spends.empty() &&
         std::ranges::any_of(setting.role(event).items,
                             [&](Stack stack) { return is_plunder(setting.rules()[stack.item]); });
}

std::vector<ObjectRef> chests_behind(const Setting& setting, ObjectRef haunt) {
  const std::optional<Position> start = way_in(setting.world(), haunt);
  if (!start) return {};
  const std::vector<logic::SectionId> sections = sections_from(setting, *start);
  std::vector<std::pair<std::ptrdiff_t, ObjectRef>> ranked;
  for (const ObjectRef event : setting.survey().events) {
    if (!is_worth_robbing(setting, event)) continue;
    const auto found = std::ranges::find_first_of(
        sections, setting.survey().graph.events[setting.role(event).event].at);
    if (found != sections.end()) ranked.emplace_back(found - sections.begin(), event);
  }
  std::ranges::sort(ranked);
  const std::size_t share = (ranked.size() + chests_for_each_lost - 1) / chests_for_each_lost;
  std::vector<ObjectRef> chests(std::min(share, most_chests_lost));
  for (std::size_t rank = 0; rank < chests.size(); ++rank) chests[rank] = ranked[rank].second;
  return chests;
}

/// The cheapest weapon for close work that shops sell.
ItemId sidearm_in(const content::Rulebook& rules) {
  ItemId best;
  for (ItemId id{0}; id.index < std::ssize(rules.items); ++id.index) {
    const content::Item& item = rules[id];
    if (item.slot != content::Slot::weapon || !item.skill || rules[item.skill].range != 1) continue;
    const auto rank = [](const content::Item& of) { return std::pair(of.level, of.price); };
    if (item.sold && (!best || rank(item) < rank(rules[best]))) best = id;
  }
  return best;
}

}  // namespace

Census::Census(const Setting& setting)
    : chests(setting.people().size()),
      forebears(setting.people().size()),
      sidearm(sidearm_in(setting.rules())) {
  const world::World& world = setting.world();
  for (const world::Terrain& terrain : world.terrain) {
    is_street.push_back(std::ranges::any_of(
        pavings, [&](std::string_view paving) { return terrain.id.ends_with(paving); }));
  }
  for (int index = 0; index < std::ssize(setting.people()); ++index) {
    const Person& person = setting.people()[index];
    const auto enrol = [&](std::vector<int>& list) {
      if (list.empty() || list.back() != index) list.push_back(index);
    };
    const auto call_at = [&](Position at) { enrol(callers[block_of(at)]); };
    call_at(world.position_of(person.self));
    for (const world::Stop& stop : person.round) call_at(stop.at);
    for (const world::Posting& posting : person.postings) {
      if (posting.kind == world::Posting::Kind::follows) enrol(escorts);
      call_at(posting.at);
    }
    for (const world::Topic& topic : person.topics) {
      if (!topic.deed) continue;
      for_each_cell(world[*topic.deed].area, [&](Point cell) { call_at({topic.deed->map, cell}); });
    }
    if (person.calling == Person::Calling::rival && person.haunt) {
      enrol(rivals);
      chests[index] = chests_behind(setting, *person.haunt);
      for (const ObjectRef chest : chests[index]) call_at(world.position_of(chest));
    }
    if (person.heir && setting.role(*person.heir).person >= 0) {
      enrol(forebears[setting.role(*person.heir).person]);
    }
  }
}

}  // namespace wendgate::game
