#include "sweep/search.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "wendgate/content/quests.hpp"
#include "wendgate/content/story_grammar.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate {
namespace {

constexpr std::array<std::string_view, 3> measures{"length", "branching", "backtracking"};

bool is_measure(std::string_view name) { return std::ranges::count(measures, name) > 0; }

std::string story_figure(std::string_view plot) { return fmt::format("story_{}", plot); }
std::string quest_figure(std::string_view pattern) { return fmt::format("quest_{}", pattern); }

void take_numbers(const JsonValue& object, SweepResult& result) {
  for (const JsonValue& member : object.members()) {
    if (member.type() == JsonValue::Type::number) {
      result.figures[member.key()] = static_cast<std::int64_t>(member.number());
    } else if (member.type() == JsonValue::Type::list) {
      result.figures[member.key()] = std::ssize(member.items());
    }
  }
}

std::vector<std::string> figure_names(const content::Rulebook& rules, bool has_bot) {
  SweepResult blank{.summary = Summary{}};
  if (has_bot) blank.game.emplace();
  take_figures(blank);
  std::vector<std::string> names(measures.begin(), measures.end());
  for (const auto& [name, value] : blank.figures) names.push_back(name);
  if (rules.stories) {
    for (const auto& plot : rules.stories->plots) names.push_back(story_figure(plot.id));
  }
  if (rules.quests) {
    for (const auto& pattern : rules.quests->patterns) names.push_back(quest_figure(pattern.id));
  }
  return names;
}

}  // namespace

void take_figures(SweepResult& result) {
  const JsonValue line = JsonValue::parse(result.json());
  result.failure = line.text_or("error");
  result.hero = line.text_or("class");
  take_numbers(line, result);
  if (const JsonValue* mischief = line.find("mischief")) take_numbers(*mischief, result);
  if (const JsonValue* outcome = line.find("outcome")) {
    result.figures["won"] = outcome->text() == "won" ? 1 : 0;
  }
  const JsonValue* story = line.find("story");
  if (story != nullptr && story->type() == JsonValue::Type::object) {
    result.figures[story_figure(story->text_or("pattern"))] = 1;
  }
  for (const JsonValue& quest : line.items_of("quests")) {
    ++result.figures[quest_figure(quest.text_or("pattern"))];
  }
}

void take_measures(const formats::Specimen& specimen, SweepResult& result) {
  for (const auto& [name, value] : specimen.measures) {
    if (is_measure(name)) result.figures[std::string(name)] = value;
  }
}

SeedSearch::SeedSearch(const SweepOptions& options, const content::Rulebook& rules) {
  within("--where", [&] {
    where_ = logic::Condition::parse(folded(options.where), names_);
    const std::vector<std::string> known = figure_names(rules, options.bot.has_value());
    for (const std::string& name : names_.texts()) {
      if (std::ranges::count(known, name) > 0) continue;
      const std::vector<std::string> with_bot = figure_names(rules, true);
      if (std::ranges::count(with_bot, name) > 0) throw Error(name + " needs --bot");
      throw Error(unknown_name("figure", name, with_bot));
    }
  });
}

bool SeedSearch::needs_measures() const { return std::ranges::any_of(names_.texts(), is_measure); }

void SeedSearch::judge(SweepResult& result) const {
  std::vector<logic::Count> counts;
  for (const std::string& name : names_.texts()) {
    counts.push_back(result.figure(name));
    result.sought.push_back(name);
  }
  result.matches = where_.is_always() || (result.failure.empty() && where_.holds(counts));
}

}  // namespace wendgate
