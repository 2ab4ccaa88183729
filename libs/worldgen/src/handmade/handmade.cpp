#include "handmade/handmade.hpp"

#include <fmt/core.h>

namespace wendgate::worldgen {
namespace {

world::World protecting(world::World world, const std::vector<int>& chosen) {
  for (const int person : chosen) {
    world[world.lore.people[person].self].rule.needs = logic::Condition::never();
  }
  return world;
}

std::map<std::string, std::string> sources_of(const Scenario& scenario, const Staging& staging) {
  std::map<std::string, std::string> sources;
  const auto note = [&](const std::vector<ObjectRef>& objects, const std::string& source) {
    for (const ObjectRef object : objects) sources[staging.world[object].name] = source;
  };
  for (std::size_t thing = 0; thing < scenario.things.size(); ++thing) {
    note(staging.things[thing], scenario.things[thing].source);
  }
  for (std::size_t person = 0; person < scenario.people.size(); ++person) {
    const std::vector<content::handmade::Matter>& topics = scenario.people[person].topics;
    for (std::size_t topic = 0; topic < topics.size(); ++topic) {
      note(staging.deeds[person][topic], topics[topic].source);
    }
  }
  return sources;
}

}  // namespace

GameReview review_game(const content::Pack& pack, const content::Rulebook& rules) {
  const Scenario scenario = content::handmade::read_scenario(pack, rules);
  const Staging staging = stage(scenario, pack, rules, Random("1"));
  const world::Survey survey = world::survey(staging.world);
  within(scenario.source, [&] { logic::validate(survey.graph); });
  const std::vector<int> chosen = choose_protected(staging.world, survey);
  GameReview review{.world = protecting(staging.world, chosen),
                    .source = scenario.source,
                    .sources = sources_of(scenario, staging),
                    .dead_ends = dead_ends_of(scenario, staging, survey)};
  review.is_proved = ruling_on(world::survey(review.world).graph).is_proved();
  if (!review.is_proved) return review;
  for (const int person : chosen) {
    review.protections.push_back(why_protected(scenario, staging, survey, chosen, person));
  }
  return review;
}

ProvedWorld generate_by_hand(const content::Pack& pack, const content::Rulebook& rules,
                             const content::Recipe& recipe, std::string_view seed) {
  const Scenario scenario = content::handmade::read_scenario(pack, rules);
  world::World world = stage(scenario, pack, rules, Random(seed)).world;
  world.seed = seed;
  world.recipe = recipe.name;
  world::Survey survey = world::survey(world);
  within(scenario.source, [&] { logic::validate(survey.graph); });
  if (const std::vector<int> chosen = choose_protected(world, survey); !chosen.empty()) {
    world = protecting(std::move(world), chosen);
    survey = world::survey(world);
  }
  if (const Ruling ruling = ruling_on(survey.graph); !ruling.is_proved()) {
    const std::string subject =
        ruling.quest ? fmt::format(R"(the quest "{}")", scenario.quests[*ruling.quest].id) : "it";
    throw Error(scenario.source,
                fmt::format(R"(with seed "{}", the verdict on {} is {}; see wendgate pack check)",
                            seed, subject, name_of(ruling.verdict)));
  }
  order_steps(world, survey);
  return {std::move(world), std::move(survey)};
}

}  // namespace wendgate::worldgen
