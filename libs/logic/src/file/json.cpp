#include "file/json.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "wendgate/core/error.hpp"

namespace wendgate::logic {
namespace {

/// The library's message without its code, its place or its echo of the input, which has no bound.
std::string_view cause_in(std::string_view message) {
  for (const std::string_view lead : {"] ", " - "}) {
    const std::size_t found = message.find(lead);
    if (found != std::string_view::npos) message.remove_prefix(found + lead.size());
  }
  return message.substr(0, std::min(message.find("; last read"), message.find(" parsing '")));
}

/// Receives the library's SAX events.
class Builder {
 public:
  explicit Builder(std::string_view text) : text_(text) {}

  Json take() { return std::move(open_.front().items.front()); }

  bool null() { return add({}); }
  bool binary(const nlohmann::json::binary_t& /*never in text*/) { return add({}); }
  bool boolean(bool flag) { return add({.type = Json::Type::flag, .number = flag ? 1 : 0}); }
  bool number_integer(std::int64_t number) {
    return add({.type = Json::Type::integer, .number = number});
  }
  bool number_unsigned(std::uint64_t number) {
    return std::in_range<std::int64_t>(number) ? number_integer(static_cast<std::int64_t>(number))
                                               : add({});
  }
  // Some writers spell 5 as 5.0.
  bool number_float(double number, const std::string& /*text*/) {
    const bool is_whole = std::trunc(number) == number && std::abs(number) < 1e15;
    return is_whole ? number_integer(static_cast<std::int64_t>(number)) : add({});
  }
  bool string(std::string& text) {
    return add({.type = Json::Type::text, .text = std::move(text)});
  }
  bool key(std::string& text) {
    key_ = std::move(text);
    return true;
  }
  bool start_object(std::size_t /*unknown*/) { return open(Json::Type::object); }
  bool start_array(std::size_t /*unknown*/) { return open(Json::Type::list); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool parse_error(std::size_t read, const std::string& /*token*/, const std::exception& error) {
    const std::string_view before = text_.substr(0, std::max<std::size_t>(read, 1) - 1);
    const std::size_t line_start = before.rfind('\n') + 1;
    throw Error(fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1,
                            before.size() - line_start + 1),
                cause_in(error.what()));
  }

 private:
  bool add(Json value) {
    value.key = std::exchange(key_, {});
    open_.back().items.push_back(std::move(value));
    return true;
  }

  bool open(Json::Type type) {
    if (std::ssize(open_) > deepest_json) {
      throw Error(fmt::format("lists and objects are nested more than {} deep", deepest_json));
    }
    open_.push_back({.type = type, .key = std::exchange(key_, {})});
    return true;
  }

  bool close() {
    Json closed = std::move(open_.back());
    open_.pop_back();
    open_.back().items.push_back(std::move(closed));
    return true;
  }

  std::string_view text_;
  std::string key_;
  std::vector<Json> open_{1};
};

}  // namespace

Json parse_json(std::string_view text) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw Error("the text is UTF-16; save it as UTF-8");
  }
  Builder builder(text);
  nlohmann::json::sax_parse(text, &builder);
  return builder.take();
}

std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace wendgate::logic
