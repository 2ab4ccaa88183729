#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "wendgate/core/error.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate {

/// Receives the library's SAX events.
class JsonValue::Builder {
 public:
  /// One that does not keep values only sees that they are within the limits.
  Builder(std::string_view text, std::string_view packed_key, bool keeps)
      : text_(text), packed_key_(packed_key), keeps_(keeps) {}

  JsonValue take() { return std::move(open_.front().items_.front()); }

  bool null() { return add(make(Type::null)); }
  bool binary(const nlohmann::json::binary_t& /*never in text*/) { return null(); }
  bool boolean(bool flag) { return add(make(Type::flag, flag ? 1 : 0)); }
  bool number_integer(std::int64_t number) { return add_number(static_cast<double>(number)); }
  bool number_unsigned(std::uint64_t number) { return add_number(static_cast<double>(number)); }
  bool number_float(double number, const std::string& /*text*/) { return add_number(number); }
  bool string(const std::string& text) {
    JsonValue value = make(Type::text);
    value.text_ = text;
    return add(std::move(value));
  }
  bool key(const std::string& text) {
    key_ = text;
    return true;
  }
  bool start_object(std::size_t /*unknown*/) { return open(Type::object); }
  bool start_array(std::size_t /*unknown*/) { return open(Type::list); }
  bool end_array() { return close(); }
  bool end_object() {
    keys_.clear();
    for (const JsonValue& member : open_.back().items_) keys_.emplace_back(member.key_);
    std::ranges::sort(keys_);
    const auto repeat = std::ranges::adjacent_find(keys_);
    if (repeat != keys_.end()) {
      open_.back().fail(fmt::format(R"(an object has "{}" twice)", *repeat));
    }
    return close();
  }

  bool parse_error(std::size_t read, const std::string& /*token*/, const std::exception& error) {
    // The library's message is cut to its cause, since its echo of the input has no bound.
    std::string_view cause = error.what();
    cause = cause.substr(0, std::min(cause.find("; last read"), cause.find(" parsing '")));
    const std::size_t dash = cause.find(" - ");
    cause.remove_prefix(dash == std::string_view::npos ? cause.find(' ') + 1 : dash + 3);
    if (text_.empty()) cause = "unexpected end of input";  // Its releases word this differently.

    const std::string_view before = text_.substr(0, std::max<std::size_t>(read, 1) - 1);
    const auto line = std::ranges::count(before, '\n') + 1;
    throw Error(fmt::format("line {}, column {}", line, before.size() - before.rfind('\n')),
                fmt::format("{}; this is not valid JSON", cause));
  }

 private:
  static constexpr int most_packed = 1 << 26;

  JsonValue make(Type type, double number = 0) {
    if (++values_ > most_json_values) {
      throw Error(fmt::format("it holds more than {} values", most_json_values));
    }
    JsonValue value;
    value.type_ = type;
    value.number_ = number;
    value.key_ = std::exchange(key_, {});
    return value;
  }

  bool add(JsonValue value) {
    if (keeps_) open_.back().items_.push_back(std::move(value));
    return true;
  }

  bool add_number(double number) {
    if (packing_ && number >= 0 && number <= std::numeric_limits<std::uint32_t>::max()) {
      const auto whole = static_cast<std::uint32_t>(number);
      if (whole == number) {
        if (++packed_ > most_packed) {
          throw Error(fmt::format("it holds more than {} cells", most_packed));
        }
        if (keeps_) open_.back().packed_.push_back(whole);
        return true;
      }
    }
    return add(make(Type::number, number));
  }

  bool open(Type type) {
    if (std::ssize(open_) > deepest_json_nesting) {
      throw Error(fmt::format("it is nested more than {} deep", deepest_json_nesting));
    }
    packing_ = type == Type::list && !packed_key_.empty() && key_ == packed_key_;
    open_.push_back(make(type));
    return true;
  }

  bool close() {
    packing_ = false;
    JsonValue closed = std::move(open_.back());
    open_.pop_back();
    return add(std::move(closed));
  }

  std::string_view text_;
  std::string_view packed_key_;
  bool keeps_;
  bool packing_ = false;
  int values_ = 0;
  int packed_ = 0;
  std::string key_;
  std::vector<std::string_view> keys_;
  std::vector<JsonValue> open_{1};
};

JsonValue JsonValue::parse(std::string_view text, std::string_view packed_key) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw Error("the text is UTF-16; save it as UTF-8");
  }
  // Values take many times the room of their text, so a long one is counted before it is held.
  constexpr std::size_t long_text = 32 << 20;
  if (text.size() > long_text) {
    Builder counter(text, packed_key, false);
    nlohmann::json::sax_parse(text, &counter);
  }
  Builder builder(text, packed_key, true);
  nlohmann::json::sax_parse(text, &builder);
  return builder.take();
}

void JsonValue::fail(std::string_view cause) const {
  if (key_.empty()) throw Error(std::string(cause));
  throw Error(fmt::format(R"("{}")", key_), cause);
}

void JsonValue::expect(Type type, std::string_view description) const {
  if (type_ != type) fail(fmt::format("expected {}", description));
}

bool JsonValue::flag() const {
  expect(Type::flag, "true or false");
  return number_ != 0;
}

double JsonValue::number() const {
  expect(Type::number, "a number");
  return number_;
}

int JsonValue::integer(int least, int most) const {
  if (type_ != Type::number || number_ < least || number_ > most ||
      std::trunc(number_) != number_) {
    fail(fmt::format("expected a whole number from {} to {}", least, most));
  }
  return static_cast<int>(number_);
}

const std::string& JsonValue::text() const {
  expect(Type::text, "text in quotes");
  return text_;
}

std::span<const JsonValue> JsonValue::items() const {
  expect(Type::list, "a list in [ ]");
  return items_;
}

std::span<const std::uint32_t> JsonValue::packed() const {
  if (!items().empty()) fail("expected only whole numbers from 0 to 4294967295");
  return packed_;
}

std::span<const JsonValue> JsonValue::members() const {
  expect(Type::object, "an object in { }");
  return items_;
}

const JsonValue* JsonValue::find(std::string_view key) const {
  for (const JsonValue& member : members()) {
    if (member.key_ == key) return &member;
  }
  return nullptr;
}

const JsonValue& JsonValue::operator[](std::string_view key) const {
  const JsonValue* member = find(key);
  if (!member) fail(fmt::format(R"("{}" is missing)", key));
  return *member;
}

bool JsonValue::flag_or(std::string_view key, bool otherwise) const {
  const JsonValue* member = find(key);
  return member ? member->flag() : otherwise;
}

double JsonValue::number_or(std::string_view key, double otherwise) const {
  const JsonValue* member = find(key);
  return member ? member->number() : otherwise;
}

std::string JsonValue::text_or(std::string_view key, std::string_view otherwise) const {
  const JsonValue* member = find(key);
  return member ? member->text() : std::string(otherwise);
}

std::span<const JsonValue> JsonValue::items_of(std::string_view key) const {
  const JsonValue* member = find(key);
  return member ? member->items() : std::span<const JsonValue>{};
}

void JsonValue::allow_only(std::span<const std::string> known) const {
  for (const JsonValue& member : members()) {
    if (std::ranges::find(known, member.key_) == known.end()) {
      fail(unknown_name("key", member.key_, known));
    }
  }
}

}  // namespace wendgate
