#include "validate_lore.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "wendgate/core/error.hpp"
#include "wendgate/world/lore_fields.hpp"

namespace wendgate::world {
namespace {

void require(bool holds, std::string_view cause) {
  if (!holds) throw Error(std::string(cause));
}

void validate_person(const World& world, const Person& person, std::set<ObjectRef>& deeds) {
  int hour = -1;
  for (const Stop& stop : person.round) {
    require(stop.hour > hour && stop.hour < 24, "the hours of a round rise, from 0 to 23");
    hour = stop.hour;
  }
  for (const Topic& topic : person.topics) {
    require(!topic.keyword.empty(), "a topic needs a keyword");
    if (!topic.deed) continue;
    const Object& deed = world[*topic.deed];
    within(fmt::format(R"(topic "{}")", topic.keyword), [&] {
      require(deed.type == ObjectType::event, "its deed is no event");
      require(deeds.insert(*topic.deed).second, "another topic has this deed");
      require(topic.regard <= 0 || deed.mishap,
              "the proof cannot count on regard, so its deed must be a mishap");
    });
  }
}

void validate_order(const std::vector<int>& after, std::ptrdiff_t steps) {
  require(std::ranges::all_of(after, [&](int step) { return step >= 0 && step < steps; }),
          R"("after" lists earlier steps, counted from 0)");
}

void validate_steps(const std::vector<Step>& steps) {
  for (int step = 0; step < std::ssize(steps); ++step) validate_order(steps[step].after, step);
}

}  // namespace

void validate_lore(const World& world) {
  for_each_leaf(world.lore, [&]<class T>(const T& leaf) {
    if constexpr (std::is_same_v<T, ObjectRef> || std::is_same_v<T, Position>) {
      require(world.has(leaf), "the lore names a place that the world lacks");
    }
  });
  std::set<ObjectRef> deeds;
  for (const Person& person : world.lore.people) {
    within(fmt::format(R"(person "{}")", world[person.self].name),
           [&] { validate_person(world, person, deeds); });
  }
  std::set<std::string_view> ids;
  for (const Quest& quest : world.lore.quests) {
    within(fmt::format(R"(quest "{}")", quest.id), [&] {
      require(!quest.id.empty() && ids.insert(quest.id).second, "it needs an id of its own");
      require(!quest.ends.empty(), "it has no end");
      validate_steps(quest.steps);
      for (const QuestEnd& end : quest.ends) validate_order(end.after, std::ssize(quest.steps));
    });
  }
  within("the story", [&] { validate_steps(world.lore.story.steps); });
}

}  // namespace wendgate::world
