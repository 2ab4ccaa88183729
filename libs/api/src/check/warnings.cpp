#include "wendgate/logic/warnings.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/core.h>

#include "check/telling.hpp"
#include "check/words.hpp"

namespace wendgate::checking {
namespace {

using logic::Answer;

constexpr std::size_t most_guesses_told = 10;

void warn(std::vector<Note>& warnings, Note list, std::string_view pattern) {
  if (!list.text.empty()) warnings.push_back(reworded(std::move(list), pattern));
}

bool has(const std::vector<bool>& set, int index) { return index < std::ssize(set) && set[index]; }

void warn_of_names(const logic::Graph& graph, const std::vector<bool>& excused,
                   std::vector<Note>& warnings) {
  std::vector<logic::NameId> others;
  for (const auto [name, meant] : missing_names(graph)) {
    if (!meant && has(excused, name)) continue;
    if (!meant || warnings.size() == most_guesses_told) {
      others.push_back(name);
      continue;
    }
    warnings.push_back({fmt::format(R"("{}" is needed but never given; did you mean "{}"?)",
                                    graph.names[name], graph.names[*meant])});
  }
  warn(
      warnings,
      listed(others.size(), [&](std::size_t i) { return Note{in_quotes(graph.names[others[i]])}; }),
      others.size() == 1 ? "{} is needed but never given." : "{} are needed but never given.");
}

void warn_of_reach(const Level& level, const logic::Reach& reach, const Scenery& scenery,
                   std::vector<Note>& warnings) {
  const auto is_shut = [&](logic::SectionId at) {
    return at != logic::anywhere && reach.sections[at] == Answer::no;
  };
  std::vector<logic::SectionId> sections;
  for (logic::SectionId section = 0; section < std::ssize(reach.sections); ++section) {
    if (is_shut(section) && !has(scenery.sections, section)) sections.push_back(section);
  }
  std::vector<int> unreached;
  std::vector<int> unusable;
  for (int index = 0; index < std::ssize(reach.events); ++index) {
    if (reach.events[index] != Answer::no) continue;
    const bool is_away = std::ranges::all_of(level.graph().events[index].at, is_shut);
    (is_away ? unreached : unusable).push_back(index);
  }
  warn(warnings, pickups(level, unreached), "{} can never be reached.");
  warn(warnings, pickups(level, unusable), "{} can never be used.");
  Note places = level.places(sections);
  places.text = capitalised(places.text);
  warn(warnings, std::move(places), "{} can never be reached.");
}

}  // namespace

std::vector<Note> warnings_of(const Level& level, const logic::Reach& reach) {
  const Scenery scenery = level.scenery();
  std::vector<Note> of_reach;
  warn_of_reach(level, reach, scenery, of_reach);
  std::vector<Note> warnings;
  // Once something that matters is out of reach, a pond's missing boat may be the reason.
  warn_of_names(level.graph(), of_reach.empty() ? scenery.names : std::vector<bool>{}, warnings);
  std::ranges::move(of_reach, std::back_inserter(warnings));
  const std::vector<Note> locks = level.bypassed_locks();
  warn(warnings, listed(locks.size(), [&](std::size_t i) { return locks[i]; }),
       locks.size() == 1 ? "The lock {} can be walked around."
                         : "The locks {} can be walked around.");
  return warnings;
}

}  // namespace wendgate::checking
