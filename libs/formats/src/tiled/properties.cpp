#include "tiled/properties.hpp"

#include <charconv>

#include <fmt/core.h>

#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::formats {

using Type = tilemap::Property::Type;

std::string property_place(std::string_view name) { return fmt::format(R"(property "{}")", name); }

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

PropertyWriter& PropertyWriter::colour(std::string_view name, std::uint32_t value) {
  properties_.push_back({std::string(name), Type::colour, fmt::format("#ff{:06x}", value)});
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
  return property ? property->value : "";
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

logic::Amounts PropertyReader::amounts(std::string_view name, logic::Names& names) const {
  const std::string list = text(name);
  return within(property_place(name), [&] { return logic::parse_amounts(list, names); });
}

logic::Condition PropertyReader::needs(logic::Names& names) const {
  const std::string condition = text("needs");
  return within(property_place("needs"), [&] { return logic::Condition::parse(condition, names); });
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
