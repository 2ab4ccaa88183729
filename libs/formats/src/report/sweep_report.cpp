#include "wendgate/formats/sweep_report.hpp"

#include <fmt/core.h>

#include "report/page.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/world/effort.hpp"
#include "wendgate/world/tour.hpp"

// The data's shape is declared for the scripts in report/sweep/data.d.ts.
namespace wendgate::formats {
namespace {

/// Three figures are plenty for a chart, and leave few values to keep count of.
int rounded(int value) {
  int unit = 1;
  while (value / unit >= 1000) unit *= 10;
  return (value + unit / 2) / unit * unit;
}

std::string json_of(int value) { return std::to_string(value); }
std::string json_of(const std::string& text) { return json_quoted(text); }

template <class Tallies>
std::string tallies_json(const Tallies& families) {
  JsonFields json;
  for (const auto& [name, counts] : families) {
    std::vector<std::string> rows;
    rows.reserve(counts.size());
    for (const auto& [value, tally] : counts) {
      // A seed is text, since a JSON number holds only 53 bits.
      rows.push_back(fmt::format(R"([{},{},"{}"])", json_of(value), tally.count, tally.first_seed));
    }
    json.raw(name, json_list(rows));
  }
  return json.lines(0);
}

}  // namespace

Specimen specimen_of(const world::World& world, const world::Survey& survey) {
  const world::Lore& lore = world.lore;
  const world::Effort effort =
      world::effort_of(world, survey, logic::prove(survey.graph).walkthrough.value());
  Specimen specimen{.measures = {{"size", count_walkable(survey, world::openings(survey))},
                                 {"length", effort.steps},
                                 {"branching", effort.branching},
                                 {"backtracking", effort.backtracking},
                                 {"people", static_cast<int>(lore.people.size())},
                                 {"quests", static_cast<int>(lore.quests.size())}}};
  if (!lore.story.pattern.empty()) specimen.patterns.emplace_back("stories", lore.story.pattern);
  for (const world::Quest& quest : lore.quests) {
    specimen.measures.emplace_back("steps", static_cast<int>(quest.steps.size()));
    specimen.patterns.emplace_back("quests", quest.pattern);
    if (!quest.motive.empty()) specimen.patterns.emplace_back("motives", quest.motive);
  }
  for (const world::Route& route : lore.routes) {
    if (route.answers.empty()) specimen.patterns.emplace_back("routes", route.pattern);
    for (const std::string& answer : route.answers) {
      specimen.patterns.emplace_back("answers", answer);
    }
  }
  return specimen;
}

void SweepReport::add(std::int64_t seed, const Specimen& specimen) {
  const auto count_in = [&](Count& tally) {
    if (tally.count++ == 0) tally.first_seed = seed;
  };
  ++worlds_;
  for (const auto& [name, value] : specimen.measures) count_in(measures_[name][rounded(value)]);
  for (const auto& [family, pattern] : specimen.patterns) count_in(patterns_[family][pattern]);
}

void SweepReport::write(std::string_view recipe, std::string_view seeds, std::ostream& out) const {
  JsonFields json;
  json.text("recipe", recipe).text("seeds", seeds);
  json.number("worlds", worlds_).number("failures", failures_);
  json.raw("measures", tallies_json(measures_)).raw("patterns", tallies_json(patterns_));
  write_page(Page::sweep, recipe, [&](const JsonSink& write) { write(json.lines(0)); }, out);
}

}  // namespace wendgate::formats
