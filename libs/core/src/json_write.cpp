#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "wendgate/core/error.hpp"
#include "wendgate/core/json.hpp"

namespace wendgate {
namespace {

/// A part may be megabytes long, and a string that grew to hold it would take three times that.
std::string with_room_for(char open, std::span<const std::string> parts, int indent) {
  std::size_t size = indent + 3;
  for (const std::string& part : parts) size += part.size() + indent + 4;
  std::string text(1, open);
  text.reserve(size);
  return text;
}

std::string in_line(char open, std::span<const std::string> parts, char close) {
  std::string text = with_room_for(open, parts, 0);
  for (const std::string& part : parts) text.append(text.size() == 1 ? "" : ", ").append(part);
  text += close;
  return text;
}

std::string stacked(char open, std::span<const std::string> parts, char close, int indent) {
  std::string text = with_room_for(open, parts, indent);
  for (const std::string& part : parts) {
    text.append(text.size() == 1 ? "\n" : ",\n").append(indent + 2, ' ').append(part);
  }
  if (!parts.empty()) text.append("\n").append(indent, ' ');
  text += close;
  return text;
}

}  // namespace

std::string json_quoted(std::string_view text) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::ranges::all_of(text, is_plain)) return fmt::format(R"("{}")", text);
  const nlohmann::json value(text);
  try {
    return value.dump();
  } catch (const nlohmann::json::type_error&) {
    const std::string shown = value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    throw Error(fmt::format("the text {} is not UTF-8", shown));
  }
}

std::string json_list(std::span<const std::string> values) { return in_line('[', values, ']'); }

std::string json_lines(std::span<const std::string> values, int indent) {
  return stacked('[', values, ']', indent);
}

JsonFields& JsonFields::text(std::string_view key, std::string_view value) {
  return raw(key, json_quoted(value));
}

JsonFields& JsonFields::number(std::string_view key, std::int64_t value) {
  return raw(key, std::to_string(value));
}

JsonFields& JsonFields::flag(std::string_view key, bool value) {
  return raw(key, value ? "true" : "false");
}

JsonFields& JsonFields::raw(std::string_view key, std::string_view value) {
  members_.push_back(json_quoted(key).append(": ").append(value));
  return *this;
}

std::string JsonFields::line() const { return in_line('{', members_, '}'); }

std::string JsonFields::lines(int indent) const { return stacked('{', members_, '}', indent); }

}  // namespace wendgate
