#include <algorithm>
#include <initializer_list>
#include <utility>

#include <fmt/core.h>

#include "file/json.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/logic/graph_file.hpp"

namespace wendgate::logic {
namespace {

const Json& expect(const Json& value, Json::Type type, std::string_view description) {
  if (value.type != type) throw Error(fmt::format("must be {}", description));
  return value;
}

const std::string& text_of(const Json& value) {
  return expect(value, Json::Type::text, "text in quotes").text;
}

bool flag_of(const Json& value) {
  return expect(value, Json::Type::flag, "true or false, without quotes").number != 0;
}

Count number_of(const Json& value) {
  if (value.type == Json::Type::integer) return value.number;
  throw Error(fmt::format("must be a whole number up to {}, without quotes", largest_number));
}

/// A list's items, or the value alone.
std::span<const Json> one_or_many(const Json& value) {
  return value.type == Json::Type::list ? std::span(value.items) : std::span(&value, 1);
}

/// An object's members, by key. An Error from a member's reader is given the key as its place.
class Fields {
 public:
  explicit Fields(const Json& object)
      : members_(expect(object, Json::Type::object, "an object in { }").items) {}

  void allow_only(std::initializer_list<std::string_view> keys) const {
    for (const Json& member : members_) {
      if (std::ranges::find(keys, member.key) == keys.end()) {
        throw Error(
            unknown_name("key", member.key, std::vector<std::string>(keys.begin(), keys.end())));
      }
      if (find(member.key) != &member) {
        throw Error(fmt::format(R"(the key "{}" is repeated)", member.key));
      }
    }
  }

  const Json* find(std::string_view key) const {
    const auto found = std::ranges::find(members_, key, &Json::key);
    return found == members_.end() ? nullptr : &*found;
  }

  template <class Reader>
  auto required(std::string_view key, const Reader& read) const {
    const Json* member = find(key);
    if (member == nullptr) throw Error(fmt::format(R"("{}" is missing)", key));
    return within(key, [&] { return read(*member); });
  }

  template <class Reader>
  auto optional(std::string_view key, const Reader& read) const {
    return find(key) == nullptr ? decltype(required(key, read)){} : required(key, read);
  }

 private:
  std::span<const Json> members_;
};

void check_format(const Fields& file) {
  file.required("format", [](const Json& value) {
    if (text_of(value) != "wendgate-logic") throw Error(R"(must be "wendgate-logic")");
  });
  file.required("version", [](const Json& value) {
    const Count version = number_of(value);
    if (version < 1) throw Error("must be 1");
    if (version > 1) {
      throw Error(fmt::format("{} is newer than this Wendgate, which reads version 1", version));
    }
  });
}

class GraphReader {
 public:
  Graph read(const Fields& file) {
    // First, since a later version may well have keys that are unknown here.
    check_format(file);
    file.allow_only(
        {"format", "version", "start", "goal", "inventory", "limits", "gates", "events", "quests"});
    graph_.start = section(file, "start");
    graph_.goal = file.required("goal", [&](const Json& value) { return goal(Fields(value)); });
    graph_.inventory = amounts(file, "inventory");
    graph_.limits = amounts(file, "limits");
    graph_.gates = list(file, "gate", &GraphReader::gate);
    graph_.events = list(file, "event", &GraphReader::event);
    graph_.quests = list(file, "quest", &GraphReader::quest);
    graph_.sections.assign(sections_.texts().begin(), sections_.texts().end());
    return std::move(graph_);
  }

 private:
  template <class Item>
  std::vector<Item> list(const Fields& file, const std::string& kind,
                         Item (GraphReader::*read_item)(const Fields&)) {
    const auto values = file.optional(kind + "s", [](const Json& value) {
      return std::span(expect(value, Json::Type::list, "a list in [ ]").items);
    });
    std::vector<Item> items;
    for (const Json& value : values) {
      try {
        items.push_back((this->*read_item)(Fields(value)));
      } catch (const Error& error) {
        const auto id = std::ranges::find(value.items, "id", &Json::key);
        const bool has_id = id != value.items.end() && id->type == Json::Type::text;
        throw Error(has_id ? fmt::format(R"({} "{}")", kind, id->text)
                           : fmt::format("{} number {}", kind, items.size() + 1),
                    error.what());
      }
    }
    return items;
  }

  Goal goal(const Fields& fields) {
    fields.allow_only({"at", "needs"});
    return {.at = places(fields), .needs = needs(fields)};
  }

  Gate gate(const Fields& fields) {
    // "toggles" is read so that `validate` can say why it is refused.
    fields.allow_only(
        {"id", "from", "to", "needs", "spends", "gives", "lock", "one_way", "mishap", "toggles"});
    return {.id = fields.required("id", text_of),
            .from = section(fields, "from"),
            .to = section(fields, "to"),
            .rule = rule(fields),
            .lock = fields.optional("lock", text_of),
            .one_way = fields.optional("one_way", flag_of),
            .mishap = fields.optional("mishap", flag_of)};
  }

  Event event(const Fields& fields) {
    fields.allow_only({"id", "at", "needs", "spends", "gives", "toggles", "repeat", "mishap"});
    return {.id = fields.required("id", text_of),
            .at = places(fields),
            .rule = rule(fields),
            .repeat = fields.optional("repeat", flag_of),
            .mishap = fields.optional("mishap", flag_of)};
  }

  Quest quest(const Fields& fields) {
    fields.allow_only({"id", "settled"});
    return {.id = fields.required("id", text_of),
            .settled = fields.required("settled", [&](const Json& v) { return condition(v); })};
  }

  Rule rule(const Fields& fields) {
    return {.needs = needs(fields),
            .spends = amounts(fields, "spends"),
            .gives = amounts(fields, "gives"),
            .toggles = fields.optional("toggles", [&](const Json& value) {
              std::vector<NameId> names;
              for (const Json& item : one_or_many(value)) names.push_back(name(text_of(item)));
              return names;
            })};
  }

  Condition needs(const Fields& fields) {
    return fields.optional("needs", [&](const Json& value) { return condition(value); });
  }

  Condition condition(const Json& value) {
    if (value.type == Json::Type::flag) return flag_of(value) ? Condition() : Condition::never();
    return Condition::parse(text_of(value), graph_.names);
  }

  Amounts amounts(const Fields& fields, std::string_view key) {
    return fields.optional(key, [&](const Json& value) {
      Amounts result;
      for (const Json& item : expect(value, Json::Type::object, R"(like {"gold": 5})").items) {
        result.push_back({name(item.key), within(item.key, [&] { return number_of(item); })});
      }
      return result;
    });
  }

  NameId name(std::string_view text) {
    check_count_name(text);
    return graph_.names.intern(text);
  }

  std::vector<SectionId> places(const Fields& fields) {
    return fields.required("at", [&](const Json& value) {
      std::vector<SectionId> result;
      for (const Json& item : one_or_many(value)) result.push_back(section(item));
      return result;
    });
  }

  SectionId section(const Fields& fields, std::string_view key) {
    return fields.required(key, [&](const Json& value) { return section(value); });
  }

  SectionId section(const Json& value) {
    return text_of(value) == "*" ? anywhere : sections_.intern(value.text);
  }

  Graph graph_;
  Names sections_;
};

}  // namespace

Graph parse_graph(std::string_view json) {
  if (json.size() > largest_logic_file) {
    throw Error(fmt::format("a logic file holds at most {} MiB", largest_logic_file >> 20));
  }
  const Json file = parse_json(json);
  if (file.type != Json::Type::object) throw Error("a logic file is one object in { }");
  Graph graph = GraphReader().read(Fields(file));
  validate(graph);
  return graph;
}

}  // namespace wendgate::logic
