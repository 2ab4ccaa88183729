#include <algorithm>

#include <fmt/format.h>

#include "wendgate/logic/graph_file.hpp"

namespace wendgate::logic {
namespace {

using Lines = std::vector<std::string>;

constexpr std::string_view preamble = R"(digraph level {
  graph [rankdir=LR, nodesep=0.25, ranksep=0.4, pad=0.2];
  node [shape=box, style="rounded,filled", fillcolor="#f6f1e4", color="#8c8472",
        fontname="Helvetica", fontsize=11, margin="0.14,0.08"];
  edge [color="#8c8472", fontname="Helvetica", fontsize=10, arrowsize=0.8];
)";

// Graphviz refuses a run of text longer than 16 KiB, and nobody could read one.
constexpr std::size_t longest_line = 200;

/// Users' text as one line of a quoted label. Graphviz expands both `\N` and `&amp;` there.
std::string escaped(std::string_view text) {
  std::string result;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool continues_character = (byte & 0xC0) == 0x80;
    if (result.size() >= longest_line && !continues_character) return result + "...";
    if (letter == '"' || letter == '\\') result += '\\';
    result += byte < ' ' ? ' ' : letter;
    if (letter == '&') result += "amp;";
  }
  return result;
}

std::string label(Lines lines) {
  for (std::string& line : lines) line = escaped(line);
  return fmt::format(R"(label="{}")", fmt::join(lines, "\\n"));
}

Lines rule_lines(const Rule& rule, const Names& names) {
  Lines lines;
  if (!rule.needs.is_always()) lines.push_back("needs " + rule.needs.text(names));
  if (!rule.spends.empty()) lines.push_back("spends " + amounts_text(rule.spends, names));
  if (!rule.gives.empty()) lines.push_back("gives " + amounts_text(rule.gives, names));
  for (const NameId name : rule.toggles) lines.push_back("toggles " + names[name]);
  return lines;
}

std::string event_line(const Event& event, const Names& names) {
  Lines parts = rule_lines(event.rule, names);
  if (event.repeat) parts.emplace_back("repeats");
  if (event.mishap) parts.emplace_back("mishap");
  return fmt::format("{}{}{}", event.id, parts.empty() ? "" : ": ", fmt::join(parts, "; "));
}

std::string node_of(SectionId section) {
  return section == anywhere ? "anywhere" : fmt::format("s{}", section);
}

/// Each section's label, and last that of `anywhere`.
std::vector<Lines> section_lines(const Graph& graph) {
  std::vector<Lines> lines;
  lines.reserve(graph.sections.size() + 1);
  for (const std::string& name : graph.sections) lines.push_back({name});
  lines.push_back({"anywhere"});
  const auto add = [&](std::span<const SectionId> at, const std::string& line) {
    for (const SectionId s : at) (s == anywhere ? lines.back() : lines[s]).push_back(line);
  };
  const Condition& needs = graph.goal.needs;
  add({&graph.start, 1}, "START");
  add(graph.goal.at, needs.is_always() ? "GOAL" : "GOAL: needs " + needs.text(graph.names));
  for (const Event& event : graph.events) add(event.at, event_line(event, graph.names));
  return lines;
}

std::string nodes_text(const Graph& graph) {
  const std::vector<Lines> lines = section_lines(graph);
  std::vector<std::string_view> looks(lines.size());
  for (const Event& event : graph.events) {
    for (const SectionId s : event.at) {
      if (s != anywhere) looks[s] = R"(, fillcolor="#dcebf7")";
    }
  }
  looks[graph.start] = R"(, fillcolor="#c9e8c0", penwidth=2)";
  for (const SectionId s : graph.goal.at) {
    if (s != anywhere) looks[s] = R"(, fillcolor="#ffdf80", penwidth=2)";
  }
  std::string text;
  for (SectionId s = 0; s < std::ssize(graph.sections); ++s) {
    text += fmt::format("  {} [{}{}];\n", node_of(s), label(lines[s]), looks[s]);
  }
  if (lines.back().size() > 1 || std::ranges::count(graph.gates, anywhere, &Gate::from) > 0) {
    text += fmt::format("  anywhere [{}, style=\"rounded,dashed\"];\n", label(lines.back()));
  }
  return text;
}

std::string_view colour_of(const Gate& gate) {
  if (gate.mishap) return "#c0392b";
  if (gate.rule.needs.is_never()) return "#b8b8b8";
  if (gate.rule.has_effects()) return "#b9770e";
  return gate.rule.needs.is_always() ? "#6b6455" : "#2471a3";
}

std::string edge_text(const Gate& gate, const Names& names) {
  Lines lines = rule_lines(gate.rule, names);
  if (gate.mishap || gate.from == anywhere) lines.insert(lines.begin(), gate.id);
  return fmt::format("  {0} -> {1} [{2}, color=\"{3}\", fontcolor=\"{3}\"{4}{5}];\n",
                     node_of(gate.from), node_of(gate.to), label(lines), colour_of(gate),
                     gate.one_way ? "" : ", dir=none",
                     gate.mishap || gate.rule.needs.is_never() ? ", style=dashed" : "");
}

}  // namespace

std::string dot_text(const Graph& graph) {
  std::string text = std::string(preamble) + nodes_text(graph);
  for (const Gate& gate : graph.gates) text += edge_text(gate, graph.names);
  return text + "}\n";
}

}  // namespace wendgate::logic
