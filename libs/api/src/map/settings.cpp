#include "map/settings.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include <fmt/format.h>

#include "wendgate/core/text.hpp"
#include "wendgate/mapgen/limits.hpp"

namespace wendgate {
namespace {

std::string flag_of(std::string_view name) { return fmt::format("--{}", name); }

std::string text_of(Range range) {
  if (range.most == maps::no_limit) return fmt::format("{}..", range.least);
  return fmt::format("{}..{}", range.least, range.most);
}

/// Nothing unless it is a whole number, within the limits.
std::optional<int> number_in(std::string_view text, Range limits) {
  const std::string digits = folded(text);
  const char* end = digits.data() + digits.size();
  int value = 0;
  const auto [stop, error] = std::from_chars(digits.data(), end, value);
  if (error != std::errc{} || stop != end || value < limits.least || value > limits.most) return {};
  return value;
}

/// Two such numbers round the first of the `marks` that is there, or one number twice.
std::optional<std::pair<int, int>> pair_in(std::string_view text,
                                           std::initializer_list<std::string_view> marks,
                                           Range limits) {
  const auto* mark = std::ranges::find_if(
      marks, [&](std::string_view each) { return text.find(each) != std::string_view::npos; });
  const std::size_t at = mark == marks.end() ? std::string_view::npos : text.find(*mark);
  const std::optional<int> first = number_in(text.substr(0, at), limits);
  const std::optional<int> second =
      mark == marks.end() ? first : number_in(text.substr(at + mark->size()), limits);
  if (!first || !second) return {};
  return std::pair(*first, *second);
}

[[noreturn]] void refuse(std::string_view name, std::string_view expected, std::string_view got) {
  throw Error(flag_of(name), fmt::format(R"(expected {}; got "{}")", expected, got));
}

std::string limits_text(Range limits) {
  return fmt::format("from {} to {}", limits.least, limits.most);
}

}  // namespace

Size parse_map_size(std::string_view text) {
  const auto size = pair_in(text, {"x", "X", "×"}, mapgen::map_sides);
  if (!size) {
    refuse("size",
           fmt::format("WxH, as in 81x41, with each side {}", limits_text(mapgen::map_sides)),
           text);
  }
  return {size->first, size->second};
}

namespace maps {

void Settings::size(Size& size) {
  initial_size_ = size;
  size = request_->size.value_or(size);
  mapgen::require_map_size(size);
}

std::optional<std::string> Settings::declare(MapOption option) {
  const MapOption& added = options_.emplace_back(std::move(option));
  const auto given = request_->options.find(added.name);
  if (given == request_->options.end()) return {};
  if (!given->second && added.bare.empty()) {
    throw Error(flag_of(added.name), fmt::format("needs a value: {}", added.values));
  }
  return given->second.value_or(added.bare);
}

void Settings::add_number(MapOption option, int& value, Range limits) {
  option.values = text_of(limits);
  option.initial = std::to_string(value);
  const std::optional<std::string> text = declare(std::move(option));
  if (!text) return;
  const std::optional<int> number = number_in(*text, limits);
  if (!number) refuse(options_.back().name, "a whole number " + limits_text(limits), *text);
  value = *number;
}

void Settings::add(std::string_view name, int& value, Range limits, std::string_view help) {
  add_number({.name = std::string(name), .help = std::string(help)}, value, limits);
}

void Settings::add_step(std::string_view name, int& value, Range limits, std::string_view help) {
  const std::string bare = std::to_string(std::exchange(value, 0));
  add_number({.name = std::string(name), .bare = bare, .help = std::string(help)}, value, limits);
}

void Settings::add(std::string_view name, Range& value, Range limits, std::string_view help) {
  const std::optional<std::string> text = declare(
      {std::string(name), "A..B in " + text_of(limits), text_of(value), "", std::string(help)});
  if (!text) return;
  const auto ends = pair_in(*text, {".."}, limits);
  if (!ends || ends->first > ends->second) {
    refuse(name, "A..B, least first, with both " + limits_text(limits), *text);
  }
  value = {ends->first, ends->second};
}

void Settings::add(std::string_view name, bool& value, std::string_view help) {
  constexpr std::array<std::string_view, 2> answers{"yes", "no"};
  value = choose(name, value ? 0 : 1, answers, "yes", help) == 0;
}

int Settings::choose(std::string_view name, int initial, std::span<const std::string_view> choices,
                     std::string_view bare, std::string_view help) {
  const std::optional<std::string> text =
      declare({std::string(name), fmt::format("{}", fmt::join(choices, "|")),
               std::string(choices[initial]), std::string(bare), std::string(help)});
  if (!text) return initial;
  const auto chosen = std::ranges::find(choices, folded(*text));
  if (chosen == choices.end()) {
    refuse(name, fmt::format("one of {}", fmt::join(choices, ", ")), *text);
  }
  return static_cast<int>(chosen - choices.begin());
}

void Settings::end_step(std::string_view step) const {
  if (has(step)) return;
  for (auto option = options_.rbegin(); option->name != step; ++option) {
    if (has(option->name)) {
      throw Error(flag_of(option->name), "it does nothing without " + flag_of(step));
    }
  }
}

void Settings::finish(std::string_view kind) const {
  std::vector<std::string> flags;
  flags.reserve(options_.size());
  for (const MapOption& option : options_) flags.push_back(flag_of(option.name));
  for (const auto& [name, text] : request_->options) {
    if (std::ranges::count(flags, flag_of(name)) > 0) continue;
    throw Error(flag_of(name),
                fmt::format("{} has no such option; its own are {}", kind, fmt::join(flags, ", ")));
  }
}

}  // namespace maps
}  // namespace wendgate
