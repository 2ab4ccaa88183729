#include "sketch.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

namespace wendgate::logic::testing {
namespace {

using Texts = std::vector<std::string_view>;

/// Leaves out blank parts and the spaces that begin a part.
Texts split(std::string_view text, std::string_view separators) {
  Texts parts;
  while (!text.empty()) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    const std::size_t end = std::min(text.find_first_of(separators), text.size());
    if (end > 0) parts.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

std::pair<std::string_view, std::string_view> first_word_and_rest(std::string_view text) {
  const std::size_t end = std::min(text.find(' '), text.size());
  return {text.substr(0, end), text.substr(end)};
}

class Sketcher {
 public:
  Graph run(std::string_view text) {
    graph_.start = sections_.intern("start");
    for (const std::string_view line : split(text, ";\n")) add_line(split(line, "|"));
    if (graph_.goal.at.empty()) graph_.goal.at = places("goal");
    graph_.sections.assign(sections_.texts().begin(), sections_.texts().end());
    validate(graph_);
    return std::move(graph_);
  }

 private:
  struct Clauses {
    Rule rule;
    std::string lock;
    bool repeat = false;
    bool mishap = false;
  };

  void add_line(const Texts& parts) {
    Clauses clauses;
    for (const std::string_view part : std::span(parts).subspan(1)) add_clause(part, clauses);
    const Texts words = split(parts.front(), " ");
    const auto [head, rest] = first_word_and_rest(parts.front());
    if (head == "quest") {
      graph_.quests.push_back(
          {fmt::format("q{}", graph_.quests.size()), Condition::parse(rest, graph_.names)});
    } else if (words.size() == 3 && (words[1] == "-" || words[1] == ">")) {
      graph_.gates.push_back({fmt::format("g{}", graph_.gates.size()), places(words[0]).front(),
                              places(words[2]).front(), clauses.rule, clauses.lock, words[1] == ">",
                              clauses.mishap});
    } else if (head == "at") {
      graph_.events.push_back({fmt::format("e{}", graph_.events.size()), places(rest), clauses.rule,
                               clauses.repeat, clauses.mishap});
    } else if (head == "goal") {
      graph_.goal = {places(rest), clauses.rule.needs};
    } else if (head == "holds" || head == "limits") {
      Amounts& amounts = head == "holds" ? graph_.inventory : graph_.limits;
      for (const Amount amount : parse_amounts(rest, graph_.names)) amounts.push_back(amount);
    } else {
      throw std::invalid_argument(std::string(parts.front()));
    }
  }

  void add_clause(std::string_view text, Clauses& clauses) {
    const auto [head, rest] = first_word_and_rest(text);
    if (head == "needs") {
      clauses.rule.needs = Condition::parse(rest, graph_.names);
    } else if (head == "spends" || head == "gives") {
      (head == "gives" ? clauses.rule.gives : clauses.rule.spends) =
          parse_amounts(rest, graph_.names);
    } else if (head == "toggles") {
      for (const std::string_view name : split(rest, " ")) {
        clauses.rule.toggles.push_back(graph_.names.intern(name));
      }
    } else if (head == "lock") {
      clauses.lock = split(rest, " ").front();
    } else if (head == "repeat" || head == "mishap") {
      (head == "repeat" ? clauses.repeat : clauses.mishap) = true;
    } else {
      throw std::invalid_argument(std::string(text));
    }
  }

  std::vector<SectionId> places(std::string_view text) {
    std::vector<SectionId> sections;
    for (const std::string_view name : split(text, " ")) {
      sections.push_back(name == "*" ? anywhere : sections_.intern(name));
    }
    return sections;
  }

  Graph graph_;
  Names sections_;
};

}  // namespace

Graph sketch(std::string_view text) { return Sketcher().run(text); }

}  // namespace wendgate::logic::testing
