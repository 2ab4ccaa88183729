#include <limits>
#include <utility>

#include <fmt/core.h>

#include "wendgate/core/error.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/logic/graph_file.hpp"

namespace wendgate::logic {
namespace {

using Keys = std::vector<std::string>;
using Type = JsonValue::Type;

/// A list's items, or the value alone.
std::span<const JsonValue> one_or_many(const JsonValue& value) {
  return value.type() == Type::list ? value.items() : std::span(&value, 1);
}

/// Runs `read`, and gives an Error from it the member's key as its place.
template <class Read>
auto within_member(const JsonValue& member, const Read& read) {
  try {
    return read();
  } catch (const Error& error) {
    member.fail(error.what());
  }
}

void check_format(const JsonValue& file) {
  if (file["format"].text() != "wendgate-logic") file["format"].fail(R"(must be "wendgate-logic")");
  const int version = file["version"].integer(1, std::numeric_limits<int>::max());
  if (version > 1) {
    file["version"].fail(fmt::format("{} is newer than this Wendgate, which reads 1", version));
  }
}

class GraphReader {
 public:
  Graph read(const JsonValue& file) {
    // First, since a later version may well have keys that are unknown here.
    check_format(file);
    file.allow_only(Keys{"format", "version", "start", "goal", "inventory", "limits", "gates",
                         "events", "quests", "$schema"});
    graph_.start = section(file["start"].text());
    graph_.goal = goal(file["goal"]);
    graph_.inventory = amounts(file.find("inventory"), 0);
    graph_.limits = amounts(file.find("limits"));
    graph_.gates = list(file, "gate", &GraphReader::gate);
    graph_.events = list(file, "event", &GraphReader::event);
    graph_.quests = list(file, "quest", &GraphReader::quest);
    graph_.sections.assign(sections_.texts().begin(), sections_.texts().end());
    return std::move(graph_);
  }

 private:
  template <class Item>
  std::vector<Item> list(const JsonValue& file, const std::string& kind,
                         Item (GraphReader::*read_item)(const JsonValue&)) {
    std::vector<Item> items;
    for (const JsonValue& value : file.items_of(kind + "s")) {
      try {
        items.push_back((this->*read_item)(value));
      } catch (const Error& error) {
        const JsonValue* id = value.type() == Type::object ? value.find("id") : nullptr;
        throw Error(id != nullptr && id->type() == Type::text
                        ? fmt::format(R"({} "{}")", kind, id->text())
                        : fmt::format("{} number {}", kind, items.size() + 1),
                    error.what());
      }
    }
    return items;
  }

  Goal goal(const JsonValue& value) {
    value.allow_only(Keys{"at", "needs"});
    const JsonValue& at = value["at"];
    return within_member(value, [&] { return Goal{places(at), condition(value.find("needs"))}; });
  }

  Gate gate(const JsonValue& value) {
    // "toggles" is read so that `validate` can say why it is refused.
    static const Keys keys{"id",    "from", "to",      "needs",  "spends",
                           "gives", "lock", "one_way", "mishap", "toggles"};
    value.allow_only(keys);
    Gate result{.id = value["id"].text()};
    result.from = section(value["from"].text());
    result.to = section(value["to"].text());
    result.rule = rule(value);
    result.lock = value.text_or("lock");
    result.one_way = value.flag_or("one_way", false);
    result.mishap = value.flag_or("mishap", false);
    return result;
  }

  Event event(const JsonValue& value) {
    static const Keys keys{"id", "at", "needs", "spends", "gives", "toggles", "repeat", "mishap"};
    value.allow_only(keys);
    return {.id = value["id"].text(),
            .at = places(value["at"]),
            .rule = rule(value),
            .repeat = value.flag_or("repeat", false),
            .mishap = value.flag_or("mishap", false)};
  }

  Quest quest(const JsonValue& value) {
    value.allow_only(Keys{"id", "settled"});
    return {.id = value["id"].text(), .settled = condition(&value["settled"])};
  }

  Rule rule(const JsonValue& value) {
    Rule result{.needs = condition(value.find("needs")),
                .spends = amounts(value.find("spends")),
                .gives = amounts(value.find("gives"))};
    if (const JsonValue* toggles = value.find("toggles")) {
      for (const std::string_view text : texts(*toggles)) {
        result.toggles.push_back(within_member(*toggles, [&] { return name(text); }));
      }
    }
    return result;
  }

  Condition condition(const JsonValue* value) {
    if (value == nullptr) return {};
    if (value->type() == Type::flag) return value->flag() ? Condition() : Condition::never();
    const std::string& text = value->text();
    return within_member(*value, [&] { return Condition::parse(text, graph_.names); });
  }

  Amounts amounts(const JsonValue* value, int least = 1) {
    Amounts result;
    if (value == nullptr) return result;
    for (const JsonValue& member : value->members()) {
      result.push_back(within_member(*value, [&] {
        return Amount{name(member.key()), member.integer(least, largest_number)};
      }));
    }
    return result;
  }

  NameId name(std::string_view text) {
    check_count_name(text);
    return graph_.names.intern(text);
  }

  static std::vector<std::string_view> texts(const JsonValue& value) {
    std::vector<std::string_view> result;
    for (const JsonValue& item : one_or_many(value)) {
      if (item.type() != Type::text) value.fail("expected text in quotes, or a list of texts");
      result.emplace_back(item.text());
    }
    return result;
  }

  std::vector<SectionId> places(const JsonValue& value) {
    std::vector<SectionId> result;
    for (const std::string_view text : texts(value)) result.push_back(section(text));
    return result;
  }

  SectionId section(std::string_view text) {
    return text == "*" ? anywhere : sections_.intern(text);
  }

  Graph graph_;
  Names sections_;
};

}  // namespace

Graph parse_graph(std::string_view json) {
  if (json.size() > largest_logic_file) {
    throw Error(fmt::format("a logic file holds at most {} MiB", largest_logic_file >> 20));
  }
  Graph graph = GraphReader().read(JsonValue::parse(json));
  validate(graph);
  return graph;
}

}  // namespace wendgate::logic
