#include "tiled/properties.hpp"

#include <charconv>
#include <map>

#include <fmt/core.h>

#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::formats {

using Type = tilemap::Property::Type;

std::string property_place(std::string_view name) { return fmt::format(R"(property "{}")", name); }

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  for (std::size_t from = 0; from <= text.size();) {
    const std::size_t end = std::min(text.find(separator, from), text.size());
    parts.push_back(trimmed(text.substr(from, end - from)));
    from = end + 1;
  }
  return parts;
}

std::string quoted_list(const std::set<std::string>& names) {
  constexpr int most_shown = 20;
  std::string list;
  int shown = 0;
  for (const std::string& name : names) {
    if (shown++ == most_shown) {
      return fmt::format("{} and {} more", list, names.size() - most_shown);
    }
    list += fmt::format(R"({}"{}")", list.empty() ? "" : ", ", name);
  }
  return list;
}

tilemap::Property parse_setting(std::string_view text) {
  const std::size_t sign = text.find_first_of("=:");
  if (sign == std::string_view::npos) return {folded(text), Type::flag, "true"};
  return {folded(text.substr(0, sign)), Type::text, trimmed(text.substr(sign + 1))};
}

void add_property(tilemap::Properties& properties, tilemap::Property added) {
  for (tilemap::Property& property : properties) {
    if (folded(property.name) != added.name) continue;
    if (property.type != Type::flag || property.value != added.value) property.append(added);
    return;
  }
  properties.push_back(std::move(added));
}

PropertyWriter& PropertyWriter::text(std::string_view name, std::string value) {
  if (!value.empty()) properties_.push_back({std::string(name), Type::text, std::move(value)});
  return *this;
}

PropertyWriter& PropertyWriter::flag(std::string_view name, bool value) {
  properties_.push_back({std::string(name), Type::flag, value ? "true" : "false"});
  return *this;
}

PropertyWriter& PropertyWriter::integer(std::string_view name, int value) {
  properties_.push_back({std::string(name), Type::integer, std::to_string(value)});
  return *this;
}

PropertyWriter& PropertyWriter::needs(const logic::Condition& condition,
                                      const logic::Names& names) {
  return condition.is_always() ? *this : text("needs", condition.text(names));
}

const tilemap::Property* PropertyReader::find(std::string_view name) const {
  const tilemap::Property* property = find_property(*own_, name);
  if (!property && inherited_) property = find_property(*inherited_, name);
  if (property && property->type == Type::compound) {
    throw Error(property_place(name), "a class or a list cannot be read here; use plain text");
  }
  return property;
}

std::string PropertyReader::text(std::string_view name) const {
  const tilemap::Property* property = find(name);
  if (property && property->type == Type::list) {
    throw Error(property_place(name), "it takes one value, and has several");
  }
  return property ? property->value : "";
}

std::vector<std::string> PropertyReader::items(std::string_view name) const {
  const tilemap::Property* property = find(name);
  if (!property || property->type != Type::list) return {text(name)};
  return split(property->value, '\n');
}

std::optional<bool> PropertyReader::flag(std::string_view name) const {
  if (!find(name)) return std::nullopt;
  const std::string word = folded(text(name));
  if (word == "true" || word == "yes" || word == "1") return true;
  if (word == "false" || word == "no" || word == "0") return false;
  throw Error(property_place(name), fmt::format(R"("{}" is neither true nor false)", text(name)));
}

int PropertyReader::integer(std::string_view name) const {
  const std::string digits = folded(text(name));
  const char* end = digits.data() + digits.size();
  int number = 0;
  const std::from_chars_result read = std::from_chars(digits.data(), end, number);
  if (read.ec != std::errc{} || read.ptr != end) {
    throw Error(property_place(name), "expected a whole number");
  }
  return number;
}

int PropertyReader::integer_within(std::string_view name, int least, int most) const {
  const int number = folded(text(name)).empty() ? 0 : integer(name);
  if (number < least || number > most) {
    throw Error(property_place(name),
                fmt::format("expected a whole number from {} to {}", least, most));
  }
  return number;
}

logic::Amounts PropertyReader::amounts(std::string_view name, logic::Names& names) const {
  logic::Amounts sum;
  std::map<logic::NameId, std::size_t> places;
  for (const std::string& item : items(name)) {
    within(property_place(name), [&] {
      for (const logic::Amount amount : logic::parse_amounts(item, names)) {
        const auto [place, is_new] = places.try_emplace(amount.name, sum.size());
        if (is_new) sum.push_back({amount.name, 0});
        sum[place->second].count += amount.count;
      }
    });
  }
  return sum;
}

logic::Condition PropertyReader::needs(logic::Names& names) const {
  std::vector<logic::Condition> parts;
  for (const std::string& item : items("needs")) {
    within(property_place("needs"), [&] { parts.push_back(logic::Condition::parse(item, names)); });
  }
  if (parts.size() == 1) return std::move(parts.front());
  return logic::Condition::joined(logic::Condition::Kind::all, std::move(parts));
}

std::optional<bool> PropertyReader::solid() const {
  const std::optional<bool> solid = flag("solid");
  const std::optional<bool> collides = flag("collides");
  if (solid && collides && solid != collides) {
    throw Error(R"(the properties "solid" and "collides" disagree; keep one)");
  }
  return solid ? solid : collides;
}

}  // namespace wendgate::formats
