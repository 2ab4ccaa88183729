#include "object_fields.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::formats {

Direction parse_direction(std::string_view text) {
  for (const Direction way : directions) {
    if (name_of(way) == folded(text)) return way;
  }
  throw Error(fmt::format(R"(unknown direction "{}"; use north, east, south or west)", text));
}

world::Obstacle::Kind parse_obstacle_kind(std::string_view text) {
  const auto kind = world::obstacle_kind_named(text);
  if (!kind) throw Error(unknown_name("kind of obstacle", text, {}));
  return *kind;
}

std::string colour_text(std::uint32_t colour) { return fmt::format("#{:06x}", colour); }

std::uint32_t parse_colour(std::string_view text) {
  std::uint32_t colour = 0;
  const char* end = text.data() + text.size();
  if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9) ||
      std::from_chars(&text[1], end, colour, 16).ptr != end) {
    throw Error(fmt::format(R"("{}" is not a colour such as "#80c040")", text));
  }
  return colour & 0xffffff;
}

std::vector<std::string> toggle_names(const logic::Rule& rule, const logic::Names& names) {
  std::vector<std::string> texts;
  texts.reserve(rule.toggles.size());
  for (const logic::NameId name : rule.toggles) texts.push_back(names[name]);
  return texts;
}

void add_toggle(logic::Rule& rule, std::string_view name, logic::Names& names) {
  logic::check_count_name(name);
  const logic::NameId id = names.intern(name);
  if (std::ranges::find(rule.toggles, id) != rule.toggles.end()) {
    throw Error(fmt::format(R"("{}" is listed twice)", name));
  }
  rule.toggles.push_back(id);
}

}  // namespace wendgate::formats
