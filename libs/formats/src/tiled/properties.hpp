#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "wendgate/core/text.hpp"
#include "wendgate/logic/rule.hpp"
#include "wendgate/tilemap/map.hpp"

namespace wendgate::formats {

/// Builds a list of properties.
class PropertyWriter {
 public:
  /// Leaves out an empty text.
  PropertyWriter& text(std::string_view name, std::string value);
  PropertyWriter& flag(std::string_view name, bool value);
  PropertyWriter& integer(std::string_view name, int value);
  /// Leaves out a condition that always holds.
  PropertyWriter& needs(const logic::Condition& condition, const logic::Names& names);

  tilemap::Properties take() { return std::move(properties_); }

 private:
  tilemap::Properties properties_;
};

/// Reads properties as people type them. An Error names the property.
class PropertyReader {
 public:
  /// An object inherits from its tile. Both lists must outlive this.
  explicit PropertyReader(const tilemap::Properties& own,
                          const tilemap::Properties* inherited = nullptr)
      : own_(&own), inherited_(inherited) {}

  /// Null if it is missing.
  const tilemap::Property* find(std::string_view name) const;

  /// Empty if it is missing.
  std::string text(std::string_view name) const;
  std::optional<bool> flag(std::string_view name) const;
  int integer(std::string_view name) const;
  /// 0 if it is missing or blank.
  int integer_within(std::string_view name, int least, int most) const;
  /// These two take a list too: the sum of its items, and the need for them all.
  logic::Amounts amounts(std::string_view name, logic::Names& names) const;
  logic::Condition needs(logic::Names& names) const;
  /// `solid`, or its other name `collides`.
  std::optional<bool> solid() const;

 private:
  std::vector<std::string> items(std::string_view name) const;

  const tilemap::Properties* own_;
  const tilemap::Properties* inherited_;
};

/// `property "needs"`, as the place of an Error.
std::string property_place(std::string_view name);

/// `needs=boat`, `needs: boat`, or `solid` for one that is true.
tilemap::Property parse_setting(std::string_view text);
/// `added` is named in lower case. If there is one of that name already, the two become a list.
void add_property(tilemap::Properties& properties, tilemap::Property added);

/// Each part is trimmed, and there is at least one.
std::vector<std::string> split(std::string_view text, char separator);
/// `"a", "b"`, cut short if there are many.
std::string quoted_list(const std::set<std::string>& names);

}  // namespace wendgate::formats
