#pragma once

#include <stdexcept>
#include <string>

#include <fmt/core.h>

#include "wendgate/logic/graph.hpp"

namespace wendgate::bench {

/// A keep as a Murphi model, whose `liveness` property is that the goal stays within reach.
/// A keep has two-way gates that are free or take one key, and pickups of one key.
inline std::string murphi_model(const logic::Graph& keep) {
  const logic::Rule door{.spends = {{0, 1}}};
  const logic::Rule pickup{.gives = {{0, 1}}};
  const logic::SectionId goal = keep.goal.at.front();
  std::string flags;
  std::string start;
  std::string rules;
  const auto new_flag = [&](std::string_view stem, std::size_t number) {
    std::string flag = fmt::format("{}{}", stem, number);
    flags += fmt::format("  {}: boolean;\n", flag);
    start += fmt::format(" {} := false;", flag);
    return flag;
  };
  const auto add_rule = [&](logic::SectionId at, std::string_view guard, std::string_view effect) {
    if (at != goal) {
      rules += fmt::format("rule at = {} & {} ==> begin {} end;\n", at, guard, effect);
    }
  };

  for (std::size_t index = 0; index < keep.gates.size(); ++index) {
    const logic::Gate& gate = keep.gates[index];
    std::string guard = "true";
    std::string payment;
    if (gate.rule == door) {
      const std::string open = new_flag("open", index);
      guard = fmt::format("({} | keys > 0)", open);
      payment = fmt::format("if !{0} then keys := keys - 1; {0} := true; end;", open);
    } else if (gate.rule != logic::Rule{} || gate.one_way) {
      throw std::invalid_argument(gate.id + " is no part of a keep");
    }
    add_rule(gate.from, guard, fmt::format("{} at := {};", payment, gate.to));
    add_rule(gate.to, guard, fmt::format("{} at := {};", payment, gate.from));
  }
  for (std::size_t index = 0; index < keep.events.size(); ++index) {
    const logic::Event& event = keep.events[index];
    if (event.rule != pickup) throw std::invalid_argument(event.id + " is no part of a keep");
    const std::string taken = new_flag("taken", index);
    add_rule(event.at.front(), "!" + taken, fmt::format("keys := keys + 1; {} := true;", taken));
  }
  return fmt::format(
      "var\n  at: 0..{};\n  keys: 0..{};\n{}"
      "startstate begin at := {}; keys := 0;{} end;\n{}liveness \"can win\" at = {};\n",
      keep.sections.size() - 1, keep.events.size(), flags, keep.start, start, rules, goal);
}

}  // namespace wendgate::bench
