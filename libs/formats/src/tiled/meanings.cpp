#include "tiled/meanings.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "tiled/properties.hpp"
#include "tiled/read_object.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::formats {
namespace {

using Meaning = Glossary::Meaning;
using Type = tilemap::Property::Type;
using Words = std::vector<std::string>;

constexpr std::string_view slot = "{}";

void check_among(const std::string& word, const Words& words, std::string_view kind) {
  if (std::ranges::find(words, word) != words.end()) return;
  throw Error(fmt::format("{} The choices are {}", unknown_name(kind, word, words),
                          fmt::join(words, ", ")));
}

Meaning word_and_rest(std::string_view text, const Words& words) {
  const std::string whole = trimmed(text);
  const std::size_t end = std::min(whole.find_first_of(" \t:="), whole.size());
  Meaning meaning{folded(whole.substr(0, end)),
                  trimmed(whole.substr(std::min(end + 1, whole.size())))};
  check_among(meaning.word, words, "meaning");
  return meaning;
}

void check_no_rest(const Meaning& meaning) {
  if (!meaning.rest.empty()) throw Error(fmt::format(R"(nothing may follow "{}")", meaning.word));
}

bool is_flag(std::string_view name) {
  constexpr std::array<std::string_view, 6> flags{"solid",  "collides", "open",
                                                  "repeat", "mishap",   "anywhere"};
  return std::ranges::find(flags, name) != flags.end();
}

std::string filled(std::string pattern, const std::string& value, bool is_amount) {
  if (value.empty() || (is_amount && value == "0" && pattern.ends_with(" {}"))) return {};
  for (std::size_t at = pattern.find(slot); at != std::string::npos;
       at = pattern.find(slot, at + value.size())) {
    pattern.replace(at, slot.size(), value);
  }
  return pattern;
}

}  // namespace

Meaning parse_layer_meaning(std::string_view text) {
  Meaning meaning = word_and_rest(text, {"collision", "ignore"});
  check_no_rest(meaning);
  return meaning;
}

Meaning parse_type_meaning(std::string_view text) {
  const Words parts = split(text, ';');
  Meaning meaning =
      word_and_rest(parts.front(), {"start", "goal", "gate", "event", "portal", "ignore"});
  if (!meaning.rest.empty()) {
    throw Error(R"(put ";" before each property, as in "Key=event; gives=key")");
  }
  for (const std::string& part : std::span(parts).subspan(1)) {
    if (part.empty()) continue;
    const std::optional<world::ObjectType> type = world::object_type_named(meaning.word);
    if (!type) throw Error("what is ignored takes no properties");
    tilemap::Property property = parse_setting(part);
    check_among(property.name, logic_property_names(type), meaning.word + " property");
    if (property.type == Type::flag && !is_flag(property.name)) {
      throw Error(fmt::format(R"("{0}" needs a value, as in "{0}=key")", property.name));
    }
    add_property(meaning.fixed, std::move(property));
  }
  return meaning;
}

Meaning parse_property_meaning(std::string_view text) {
  Words words = logic_property_names();
  words.insert(words.end(), {"open", "ignore"});
  Meaning meaning = word_and_rest(text, words);
  if (is_flag(meaning.word) || meaning.word == "ignore") check_no_rest(meaning);
  return meaning;
}

Meaning parse_value_meaning(std::string_view text) {
  Meaning meaning = word_and_rest(text, {"solid", "open", "bridge", "needs", "ignore", "joined"});
  if (meaning.word != "needs") {
    check_no_rest(meaning);
    return meaning;
  }
  if (meaning.rest.empty()) throw Error(R"(say what is needed, as in "water=needs boat")");
  logic::Names names;
  logic::Condition::parse(meaning.rest, names);  // Here its fault is told with the option.
  return meaning;
}

tilemap::Property with_meaning(const tilemap::Property& own, const Meaning& meaning) {
  tilemap::Property result{meaning.word, own.type, own.value};
  if (own.type == Type::compound || folded(own.value).empty()) return result;
  const auto is_set = [&] {
    const tilemap::Properties alone{own};
    return PropertyReader(alone).flag(folded(own.name)).value_or(false);
  };
  if (meaning.word == "open") return {"solid", Type::flag, is_set() ? "false" : "true"};
  const bool has_slot = meaning.rest.find(slot) != std::string::npos;
  if (!meaning.rest.empty() && !has_slot) {
    return {meaning.word, Type::text, is_set() ? meaning.rest : ""};
  }
  // As a condition, "true" would open the very doors that are marked as locked.
  if (own.type == Type::flag && !is_flag(meaning.word)) {
    throw Error(
        property_place(own.name),
        fmt::format(
            R"(it is only true or false; say what true means, as in --property "{}={} key")",
            own.name, meaning.word));
  }
  if (!has_slot) return result;
  const bool is_amount =
      meaning.word == "spends" || meaning.word == "gives" || meaning.word == "inventory";
  result = {meaning.word};
  for (const std::string& item : split(own.value, own.type == Type::list ? '\n' : '\0')) {
    result.append({.value = filled(meaning.rest, item, is_amount)});
  }
  return result;
}

}  // namespace wendgate::formats
