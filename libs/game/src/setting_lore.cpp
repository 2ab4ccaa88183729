#include <algorithm>

#include <fmt/core.h>

#include "wendgate/core/error.hpp"
#include "wendgate/game/setting.hpp"

// A Setting's people and quests, and what must be true of them for the proof to hold in play.

namespace wendgate::game {
namespace {

using world::Object;

std::string place_of(const Object& object) {
  return fmt::format(R"({} "{}")", name_of(object.type), object.name);
}

/// By name: how the world's rules can move it.
std::vector<logic::Drift> drifts_in(const world::World& world) {
  std::vector<logic::Drift> drifts(world.names.size());
  for_each_object(world, [&](ObjectRef, const Object& object) { object.rule.note_drifts(drifts); });
  return drifts;
}

std::vector<ObjectRef> events_of(const world::World& world, const world::Quest& quest) {
  std::vector<ObjectRef> events;
  for (const world::Step& step : quest.steps) {
    std::ranges::copy_if(step.ways, std::back_inserter(events), [&](ObjectRef way) {
      return world[way].type == world::ObjectType::event;
    });
  }
  return events;
}

/// The dead do not speak, so the proof must not expect them to.
void check_deed(const world::World& world, const Object& deed, const Object& death,
                std::span<const logic::Drift> drifts) {
  if (deed.anywhere || deed.solid || !deed.holding.dweller.empty()) {
    throw Error(place_of(deed), "a deed cannot be solid, work anywhere or have a dweller");
  }
  if (deed.mishap || death.rule.needs.is_never()) return;
  std::vector<logic::Bounds> counts(world.names.size(), {0, logic::largest_number});
  for (const logic::Amount gift : death.rule.gives) {
    counts[gift.name].least = drifts[gift.name].falls ? 0 : 1;
  }
  if (!deed.rule.needs.may_be(true, counts)) return;
  const std::string flag =
      death.rule.gives.empty() ? "dead" : world.names[death.rule.gives.front().name];
  throw Error(place_of(deed), fmt::format(R"(its speaker "{}" can die, so it needs "not {}", )"
                                          "which nothing may spend or toggle",
                                          death.name, flag));
}

}  // namespace

void Setting::cast_people() {
  people_ = world_.lore.people;
  const auto enrol = [&](int index) {
    const ObjectRef self = people_[index].self;
    const Role& cast = role(self);
    if (!cast.creature || !world_[self].mishap || cast.person >= 0) {
      throw Error(place_of(world_[self]), "a person needs a mishap of their own, with a dweller");
    }
    roles_[self.map][self.object].person = index;
  };
  for (int index = 0; index < std::ssize(people_); ++index) enrol(index);
  for (const ObjectRef event : survey_.events) {
    const Role& cast = role(event);
    if (!cast.creature || rules()[cast.creature].is_foe() || cast.person >= 0 ||
        !world_[event].mishap) {
      continue;
    }
    people_.push_back({.self = event});
    enrol(static_cast<int>(people_.size()) - 1);
  }
  const std::vector<logic::Drift> drifts = drifts_in(world_);
  for (int index = 0; index < std::ssize(people_); ++index) {
    for (const world::Topic& topic : people_[index].topics) {
      if (!topic.deed) continue;
      const Object& deed = world_[*topic.deed];
      check_deed(world_, deed, world_[people_[index].self], drifts);
      if (!deed.mishap && survey_.graph.events[role(*topic.deed).event].at.size() > 1) {
        throw Error(place_of(deed),
                    "a speaker can be in only one room; make the deed a single cell");
      }
      roles_[topic.deed->map][topic.deed->object].speaker = index;
    }
  }
}

void Setting::reserve_quests() {
  const std::vector<world::Quest>& quests = world_.lore.quests;
  std::vector<int> owners(world_.names.size(), -1);
  for (int index = 0; index < std::ssize(quests); ++index) {
    if (quests[index].hero.empty()) continue;
    within(fmt::format(R"(quest "{}")", quests[index].id),
           [&] { rules().creature(quests[index].hero); });
    for (const ObjectRef way : events_of(world_, quests[index])) {
      const logic::Rule& rule = world_[way].rule;
      roles_[way.map][way.object].reserved_for = index;
      for (const logic::Amount gift : rule.gives) owners[gift.name] = index;
      for (const logic::Amount cost : rule.spends) owners[cost.name] = index;
      for (const logic::NameId name : rule.toggles) owners[name] = index;
    }
  }
  const auto check = [&](logic::NameId name, int reader, const auto& place) {
    if (owners[name] < 0 || owners[name] == reader) return;
    throw Error(place(), fmt::format(R"(it depends on "{}", which only a {} can change)",
                                     world_.names[name], quests[owners[name]].hero));
  };
  const auto check_all = [&](const logic::Condition& needs, int reader, const auto& place) {
    for (const logic::NameId name : needs.names_read()) check(name, reader, place);
  };
  for (int index = 0; index < std::ssize(quests); ++index) {
    const auto place = [&] { return fmt::format(R"(quest "{}")", quests[index].id); };
    check_all(settled(quests[index]), index, place);
  }
  for (const world::Terrain& terrain : world_.terrain) {
    check_all(terrain.needs, -1, [&] { return fmt::format(R"(terrain "{}")", terrain.id); });
  }
  for_each_object(world_, [&](ObjectRef ref, const Object& object) {
    if (object.type > world::ObjectType::portal || object.mishap) return;
    const auto place = [&] { return place_of(object); };
    const int reader = role(ref).reserved_for;
    check_all(object.rule.needs, reader, place);
    for (const logic::Amount cost : object.rule.spends) check(cost.name, reader, place);
  });
}

}  // namespace wendgate::game
