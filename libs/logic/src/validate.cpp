#include <algorithm>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "wendgate/core/error.hpp"
#include "wendgate/logic/graph.hpp"

namespace wendgate::logic {
namespace {

template <class Item>
std::optional<Item> find_repeated(std::vector<Item> items) {
  std::ranges::sort(items);
  const auto found = std::ranges::adjacent_find(items);
  if (found == items.end()) return std::nullopt;
  return *found;
}

class Validator {
 public:
  explicit Validator(const Graph& graph) : graph_(graph), limits_(graph.names.size()) {}

  void run() {
    for (const std::string& name : graph_.names.texts()) check_count_name(name);
    check_section_names();
    check_section(R"("start")", graph_.start);
    within(R"("goal")", [&] { check_places(graph_.goal.at); });
    check_holdings();

    std::vector<std::string_view> ids;
    check_each("gate", graph_.gates, ids);
    check_each("event", graph_.events, ids);
    check_unique(std::exchange(ids, {}));
    check_each("quest", graph_.quests, ids);
    check_unique(std::move(ids));
  }

 private:
  template <class Item>
  void check_each(std::string_view kind, const std::vector<Item>& items,
                  std::vector<std::string_view>& ids) const {
    for (const Item& item : items) {
      ids.push_back(item.id);
      try {
        check(item);
      } catch (const Error& error) {
        throw Error(fmt::format(R"({} "{}")", kind, item.id), error.what());
      }
    }
  }

  static void check_unique(std::vector<std::string_view> ids) {
    if (const auto id = find_repeated(std::move(ids))) {
      throw Error(fmt::format(R"(the id "{}" is repeated)", *id));
    }
  }

  void check_section_names() const {
    const std::vector<std::string_view> names(graph_.sections.begin(), graph_.sections.end());
    if (std::ranges::count(names, "*") > 0) throw Error(R"(no section can be named "*")");
    if (const auto name = find_repeated(names)) {
      throw Error(fmt::format(R"(two sections are named "{}")", *name));
    }
  }

  void check_section(std::string_view field, SectionId section) const {
    if (section == anywhere) throw Error(field, R"(must be one section, and cannot be "*")");
    if (section < 0 || section >= std::ssize(graph_.sections)) {
      throw Error(field, fmt::format("there is no section {}", section));
    }
  }

  void check_places(const std::vector<SectionId>& places) const {
    if (places.empty()) throw Error(R"("at")", "names no section");
    if (places.size() == 1 && places.front() == anywhere) return;
    if (std::ranges::count(places, anywhere) > 0) throw Error(R"("at")", R"("*" must stand alone)");
    for (const SectionId section : places) check_section(R"("at")", section);
  }

  void check_amounts(std::string_view field, const Amounts& amounts, Count least = 1) const {
    std::vector<NameId> names;
    for (const auto [name, count] : amounts) {
      if (count < least || count > largest_number) {
        throw Error(field, fmt::format(R"(the amount of "{}" must be from {} to {}, not {})",
                                       graph_.names[name], least, largest_number, count));
      }
      names.push_back(name);
    }
    check_listed_once(field, std::move(names));
  }

  void check_listed_once(std::string_view field, std::vector<NameId> names) const {
    if (const auto name = find_repeated(std::move(names))) {
      throw Error(field, fmt::format(R"("{}" is repeated)", graph_.names[*name]));
    }
  }

  void check_holdings() {
    check_amounts(R"("inventory")", graph_.inventory, 0);
    check_amounts(R"("limits")", graph_.limits);
    for (const auto [name, limit] : graph_.limits) limits_[name] = limit;
    for (const auto [name, count] : graph_.inventory) {
      if (limits_[name] && count > *limits_[name]) {
        throw Error(R"("inventory")", fmt::format(R"("{}" is {}, above its limit of {})",
                                                  graph_.names[name], count, *limits_[name]));
      }
    }
  }

  void check(const Rule& rule) const {
    check_amounts(R"("spends")", rule.spends);
    check_amounts(R"("gives")", rule.gives);
    check_listed_once(R"("toggles")", rule.toggles);
  }

  void check(const Gate& gate) const {
    if (gate.from != anywhere) {
      check_section(R"("from")", gate.from);
    } else if (!gate.one_way) {
      throw Error(R"("from")", R"("*" needs "one_way": true)");
    }
    check_section(R"("to")", gate.to);
    if (!gate.rule.toggles.empty()) throw Error(R"("toggles")", "only an event can toggle");
    check(gate.rule);
  }

  void check(const Event& event) const {
    check_places(event.at);
    check(event.rule);
    for (const Amount& gift : event.rule.gives) {
      if (event.repeat && !limits_[gift.name]) {
        throw Error(R"("gives")",
                    fmt::format(R"(the event repeats, so "{}" needs an entry in "limits")",
                                graph_.names[gift.name]));
      }
    }
  }

  static void check(const Quest& /*has only a condition, which is always well formed*/) {}

  const Graph& graph_;
  std::vector<std::optional<Count>> limits_;
};

}  // namespace

void validate(const Graph& graph) { Validator(graph).run(); }

}  // namespace wendgate::logic
