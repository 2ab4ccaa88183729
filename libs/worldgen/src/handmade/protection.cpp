#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "handmade/handmade.hpp"
#include "wendgate/core/text.hpp"

// A death is a mishap, so it can only add to the states that must be proved. If a set of people can
// all be killed, so can any part of it.

namespace wendgate::worldgen {
namespace {

using content::handmade::Character;
using People = std::vector<int>;

Ruling ruling_if_mortal(const world::World& world, const world::Survey& survey,
                        const People& mortal, std::vector<ObjectRef> barred = {}) {
  for (int person = 0; person < std::ssize(world.lore.people); ++person) {
    if (std::ranges::count(mortal, person) == 0) barred.push_back(world.lore.people[person].self);
  }
  return ruling_on(without(survey.graph, survey, barred));
}

People everyone_in(const world::World& world) {
  People people(world.lore.people.size());
  std::iota(people.begin(), people.end(), 0);
  return people;
}

/// Why one person is protected.
class Inquest {
 public:
  Inquest(const Scenario& scenario, const Staging& staging, const world::Survey& survey,
          std::span<const int> chosen, int person)
      : scenario_(&scenario),
        staging_(&staging),
        survey_(&survey),
        person_(person),
        dead_(everyone_in(staging.world)) {
    std::erase_if(
        dead_, [&](int other) { return other != person && std::ranges::count(chosen, other) > 0; });
    ruling_ = ruling_if_mortal(staging.world, survey, dead_);
    if (ruling_.verdict == logic::Verdict::unknown) return;
    for (const int other : People(dead_)) {
      People fewer = dead_;
      if (other == person || std::erase(fewer, other) == 0) continue;
      const Ruling still = ruling_if_mortal(staging.world, survey, fewer);
      if (still.is_proved() || still.verdict == logic::Verdict::unknown) continue;
      dead_ = std::move(fewer);
      ruling_ = still;
    }
  }

  GameReview::Protection finding() const {
    const Character& character = scenario_->people[person_];
    const bool is_she = character.pronoun == "she";
    const bool is_unknown = ruling_.verdict == logic::Verdict::unknown;
    return {character.id,
            fmt::format("{}: {} is protected: {} death{}.", character.source, character.name,
                        is_she ? "her" : "his",
                        is_unknown ? " would make the game too intricate to prove" : harm()),
            fmt::format("To let {} be mortal, {}.", is_she ? "her" : "him",
                        is_unknown ? "let fewer rules depend on who lives" : remedies())};
  }

 private:
  std::string harm() const {
    std::vector<std::string> others;
    for (const int other : dead_) {
      if (other != person_) others.push_back(scenario_->people[other].name + "'s");
    }
    const std::string with = others.empty() ? "" : fmt::format(", with {},", listed(others));
    if (!ruling_.quest) return with + " could strand the player";
    return fmt::format(R"({} could leave "{}" hanging open)", with,
                       scenario_->quests[*ruling_.quest].title);
  }

  /// Of the deeds that die with these people, those that the game cannot do without; or all, if it
  /// can do without any one.
  std::vector<std::string> lost_deeds() const {
    std::vector<std::string> lost;
    std::vector<std::string> vital;
    for (const int speaker : dead_) {
      const Character& character = scenario_->people[speaker];
      if (character.heir && std::ranges::count(dead_, *character.heir) == 0) continue;
      for (std::size_t topic = 0; topic < character.topics.size(); ++topic) {
        const content::handmade::Matter& matter = character.topics[topic];
        const std::vector<ObjectRef>& ways = staging_->deeds[speaker][topic];
        if (ways.empty() || staging_->world[ways[0]].mishap ||
            !(matter.diary + matter.body).empty()) {
          continue;
        }
        lost.push_back(fmt::format("{}.topics.{}", character.id, matter.id));
        const Ruling ruling = ruling_if_mortal(staging_->world, *survey_, {}, ways);
        if (!ruling.is_proved()) vital.push_back(lost.back());
      }
    }
    return vital.empty() ? lost : vital;
  }

  std::string remedies() const {
    const Character& character = scenario_->people[person_];
    const std::vector<std::string> deeds = lost_deeds();
    std::vector<std::string> ways;
    if (!deeds.empty()) {
      if (!character.heir && dead_.size() == 1) ways.emplace_back(R"(name an "heir")");
      ways.push_back(fmt::format(R"(add a "diary" or a "body" to {})", listed(deeds)));
    }
    if (ruling_.quest) {
      ways.push_back(fmt::format(R"(give the quest an end with when = "{}_dead")", character.id));
    }
    if (ways.empty()) {
      return fmt::format(R"(leave a way on for when "{}_dead" holds)", character.id);
    }
    std::string text = ways.front();
    for (const std::string& way : std::span(ways).subspan(1)) text += ", or " + way;
    return text;
  }

  const Scenario* scenario_;
  const Staging* staging_;
  const world::Survey* survey_;
  int person_;
  People dead_;  ///< As few as are fatal together.
  Ruling ruling_;
};

}  // namespace

logic::Graph without(logic::Graph graph, const world::Survey& survey,
                     std::span<const ObjectRef> objects) {
  const auto bar = [&](std::optional<ObjectRef> object, logic::Rule& rule) {
    if (std::ranges::count(objects, object) > 0) rule.needs = logic::Condition::never();
  };
  for (std::size_t at = 0; at < survey.events.size(); ++at) {
    bar(survey.events[at], graph.events[at].rule);
  }
  for (std::size_t at = 0; at < survey.gates.size(); ++at) {
    bar(survey.gates[at], graph.gates[at].rule);
  }
  return graph;
}

std::vector<int> choose_protected(const world::World& world, const world::Survey& survey) {
  People people = everyone_in(world);
  if (ruling_if_mortal(world, survey, people).is_proved()) return {};
  if (!ruling_if_mortal(world, survey, {}).is_proved()) return people;
  // An heir is named so that someone can die, so that one is tried before the heir is.
  std::ranges::stable_partition(
      people, [&](int person) { return world.lore.people[person].heir.has_value(); });
  People mortal;
  People chosen;
  for (const int person : people) {
    mortal.push_back(person);
    if (ruling_if_mortal(world, survey, mortal).is_proved()) continue;
    mortal.pop_back();
    chosen.push_back(person);
  }
  std::ranges::sort(chosen);
  return chosen;
}

GameReview::Protection why_protected(const Scenario& scenario, const Staging& staging,
                                     const world::Survey& survey, std::span<const int> chosen,
                                     int person) {
  return Inquest(scenario, staging, survey, chosen, person).finding();
}

}  // namespace wendgate::worldgen
