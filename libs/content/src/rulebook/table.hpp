#pragma once

#include "field.hpp"

namespace wendgate::content {

/// A table whose keys are those that its reader asks for, so that each is written once.
/// Keys are kept as views, and so must be literals.
class Table {
 public:
  explicit Table(const Field& field);

  /// Null if the table has no such key.
  const Field* find(std::string_view key);
  /// The same, but then `finish` refuses the table.
  const Field* need(std::string_view key);

  // Each gives its type's default, or `otherwise`, for a key that is absent.
  int number(std::string_view key, Range allowed, int otherwise = 0);
  int needed_number(std::string_view key, Range allowed);
  std::string text(std::string_view key, std::string otherwise = "");
  std::string needed_text(std::string_view key);
  bool flag(std::string_view key);
  std::vector<Field> items(std::string_view key);

  /// `names` lists the enumerators in order.
  template <class Enum>
  Enum choice(std::string_view key, const std::vector<std::string>& names, Enum otherwise) {
    const Field* field = find(key);
    return field != nullptr ? static_cast<Enum>(field->one_of(key, names)) : otherwise;
  }

  /// Refuses a key that was not asked for, and then a missing one, which that may be a slip for.
  void finish() const;

 private:
  Field field_;
  std::vector<Field> entries_;
  std::vector<std::string> keys_;
  std::vector<bool> used_;
  std::vector<std::string_view> asked_;
  std::string_view missing_;
};

}  // namespace wendgate::content
