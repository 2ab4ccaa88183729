#include "wendgate/core/json.hpp"
#include "wendgate/logic/graph_file.hpp"

namespace wendgate::logic {
namespace {

using Texts = std::vector<std::string>;

std::string one_or_many(const Texts& values) {
  return values.size() == 1 ? values.front() : json_list(values);
}

/// An object of the file. Whatever has its default value is left out.
class Members {
 public:
  explicit Members(const Graph& graph) : graph_(graph) {}

  std::string file() {
    fields_.text("format", "wendgate-logic").number("version", 1);
    sections("start", {graph_.start});
    Members goal(graph_);
    goal.sections("at", graph_.goal.at);
    goal.needs(graph_.goal.needs);
    fields_.raw("goal", goal.fields_.line());
    amounts("inventory", graph_.inventory);
    amounts("limits", graph_.limits);
    list("gates", graph_.gates);
    list("events", graph_.events);
    if (!graph_.quests.empty()) list("quests", graph_.quests);
    return fields_.lines(0) + '\n';
  }

 private:
  template <class Item>
  void list(std::string_view key, const std::vector<Item>& items) {
    Texts lines;
    for (const Item& item : items) {
      Members members(graph_);
      members.fields_.text("id", item.id);
      members.describe(item);
      lines.push_back(members.fields_.line());
    }
    fields_.raw(key, json_lines(lines, 2));
  }

  void describe(const Gate& gate) {
    sections("from", {gate.from});
    sections("to", {gate.to});
    rule(gate.rule);
    if (!gate.lock.empty()) fields_.text("lock", gate.lock);
    flag("one_way", gate.one_way);
    flag("mishap", gate.mishap);
  }

  void describe(const Event& event) {
    sections("at", event.at);
    rule(event.rule);
    flag("repeat", event.repeat);
    flag("mishap", event.mishap);
  }

  void describe(const Quest& quest) { fields_.text("settled", quest.settled.text(graph_.names)); }

  void rule(const Rule& rule) {
    needs(rule.needs);
    amounts("spends", rule.spends);
    amounts("gives", rule.gives);
    Texts toggles;
    for (const NameId name : rule.toggles) toggles.push_back(json_quoted(graph_.names[name]));
    if (!toggles.empty()) fields_.raw("toggles", one_or_many(toggles));
  }

  void flag(std::string_view key, bool value) {
    if (value) fields_.flag(key, true);
  }

  void sections(std::string_view key, const std::vector<SectionId>& sections) {
    Texts names;
    for (const SectionId section : sections) {
      names.push_back(json_quoted(section == anywhere ? "*" : graph_.sections[section]));
    }
    fields_.raw(key, one_or_many(names));
  }

  void needs(const Condition& condition) {
    if (!condition.is_always()) fields_.text("needs", condition.text(graph_.names));
  }

  void amounts(std::string_view key, const Amounts& amounts) {
    JsonFields counts;
    for (const auto [name, count] : amounts) counts.number(graph_.names[name], count);
    if (!amounts.empty()) fields_.raw(key, counts.line());
  }

  const Graph& graph_;
  JsonFields fields_;
};

}  // namespace

std::string graph_text(const Graph& graph) { return Members(graph).file(); }

}  // namespace wendgate::logic
