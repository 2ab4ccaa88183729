#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wendgate {

inline constexpr int deepest_json_nesting = 64;
inline constexpr int most_json_values = 4'000'000;

/// A JSON value that was read. Members keep their order. An accessor for another type than the
/// value's throws an Error that names its key and what was expected.
class JsonValue {
 public:
  enum class Type : std::uint8_t { null, flag, number, text, list, object };

  /// An Error names the line and the column, or a repeated key. Lists under `packed_key` keep their
  /// numbers in four bytes each, for `packed`, and these do not count toward the limit of values.
  static JsonValue parse(std::string_view text, std::string_view packed_key = {});

  Type type() const { return type_; }
  /// Its key in the object that holds it.
  const std::string& key() const { return key_; }

  bool flag() const;
  double number() const;
  int integer(int least, int most) const;
  const std::string& text() const;
  std::span<const JsonValue> items() const;
  std::span<const std::uint32_t> packed() const;
  std::span<const JsonValue> members() const;

  /// Null if the member is missing.
  const JsonValue* find(std::string_view key) const;
  const JsonValue& operator[](std::string_view key) const;

  /// Members that may be missing.
  bool flag_or(std::string_view key, bool otherwise) const;
  double number_or(std::string_view key, double otherwise) const;
  std::string text_or(std::string_view key, std::string_view otherwise = {}) const;
  std::span<const JsonValue> items_of(std::string_view key) const;

  /// Throws an Error, with the nearest of the `known`, if there is a member with another key.
  void allow_only(std::span<const std::string> known) const;

  [[noreturn]] void fail(std::string_view cause) const;

 private:
  class Builder;

  void expect(Type type, std::string_view description) const;

  Type type_ = Type::null;
  double number_ = 0;
  std::string key_;
  std::string text_;
  std::vector<JsonValue> items_;
  std::vector<std::uint32_t> packed_;
};

/// `text` in quotes. Throws an Error if it is not UTF-8.
std::string json_quoted(std::string_view text);

/// A list of values that are JSON already, on one line.
std::string json_list(std::span<const std::string> values);
/// The same with one value a line, for a list that starts on a line indented by `indent` spaces.
std::string json_lines(std::span<const std::string> values, int indent);

/// Builds the text of a JSON object.
class JsonFields {
 public:
  JsonFields& text(std::string_view key, std::string_view value);
  JsonFields& number(std::string_view key, std::int64_t value);
  JsonFields& flag(std::string_view key, bool value);
  /// `value` is JSON already.
  JsonFields& raw(std::string_view key, std::string_view value);

  std::string line() const;
  /// One member a line, for an object that starts on a line indented by `indent` spaces.
  std::string lines(int indent) const;

 private:
  std::vector<std::string> members_;
};

}  // namespace wendgate
