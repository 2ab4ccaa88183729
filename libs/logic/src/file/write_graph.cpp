#include <fmt/format.h>

#include "file/json.hpp"
#include "wendgate/logic/graph_file.hpp"

namespace wendgate::logic {
namespace {

using Texts = std::vector<std::string>;

std::string one_or_many(const Texts& values) {
  return values.size() == 1 ? values.front() : fmt::format("[{}]", fmt::join(values, ", "));
}

/// An object's members as text. Whatever has its default value is left out.
class Members {
 public:
  explicit Members(const Graph& graph) : graph_(graph) {}

  Members& raw(std::string_view key, std::string_view value) {
    members_.push_back(fmt::format("{}: {}", json_string(key), value));
    return *this;
  }

  Members& text(std::string_view key, std::string_view value) {
    return raw(key, json_string(value));
  }

  Members& flag(std::string_view key, bool value) { return value ? raw(key, "true") : *this; }

  Members& sections(std::string_view key, const std::vector<SectionId>& sections) {
    Texts names;
    for (const SectionId section : sections) {
      names.push_back(json_string(section == anywhere ? "*" : graph_.sections[section]));
    }
    return raw(key, one_or_many(names));
  }

  Members& needs(const Condition& condition) {
    return condition.is_always() ? *this : text("needs", condition.text(graph_.names));
  }

  Members& amounts(std::string_view key, const Amounts& amounts) {
    Members inner(graph_);
    for (const auto [name, count] : amounts) inner.raw(graph_.names[name], std::to_string(count));
    return amounts.empty() ? *this : raw(key, inner.line());
  }

  Members& rule(const Rule& rule) {
    needs(rule.needs).amounts("spends", rule.spends).amounts("gives", rule.gives);
    Texts toggles;
    for (const NameId name : rule.toggles) toggles.push_back(json_string(graph_.names[name]));
    return toggles.empty() ? *this : raw("toggles", one_or_many(toggles));
  }

  template <class Item>
  Members& list(std::string_view key, const std::vector<Item>& items) {
    Texts lines;
    for (const Item& item : items) {
      lines.push_back(Members(graph_).text("id", item.id).fields(item).line());
    }
    return raw(key,
               lines.empty() ? "[]" : fmt::format("[\n    {}\n  ]", fmt::join(lines, ",\n    ")));
  }

  std::string line() const { return fmt::format("{{{}}}", fmt::join(members_, ", ")); }
  std::string page() const { return fmt::format("{{\n  {}\n}}\n", fmt::join(members_, ",\n  ")); }

 private:
  Members& fields(const Gate& gate) {
    sections("from", {gate.from}).sections("to", {gate.to}).rule(gate.rule);
    if (!gate.lock.empty()) text("lock", gate.lock);
    return flag("one_way", gate.one_way).flag("mishap", gate.mishap);
  }

  Members& fields(const Event& event) {
    sections("at", event.at).rule(event.rule);
    return flag("repeat", event.repeat).flag("mishap", event.mishap);
  }

  Members& fields(const Quest& quest) { return text("settled", quest.settled.text(graph_.names)); }

  const Graph& graph_;
  Texts members_;
};

}  // namespace

std::string graph_text(const Graph& graph) {
  Members file(graph);
  file.text("format", "wendgate-logic").raw("version", "1").sections("start", {graph.start});
  file.raw("goal", Members(graph).sections("at", graph.goal.at).needs(graph.goal.needs).line());
  file.amounts("inventory", graph.inventory).amounts("limits", graph.limits);
  file.list("gates", graph.gates).list("events", graph.events);
  if (!graph.quests.empty()) file.list("quests", graph.quests);
  return file.page();
}

}  // namespace wendgate::logic
