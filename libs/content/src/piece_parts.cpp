#include "piece_parts.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "picture.hpp"

namespace wendgate::content {
namespace {

using Role = Glyph::Role;

Direction direction_named(const Setting& way) {
  std::vector<std::string> names;
  for (const Direction direction : directions) {
    if (names.emplace_back(name_of(direction)) == folded(way.text)) return direction;
  }
  throw Error(way.place, unknown_name("direction", way.text, names));
}

}  // namespace

void Canvas::refuse(std::string_view cause) const { throw Error(place, cause); }

void Canvas::refuse(Point cell, std::string_view cause) const {
  if (!origin) refuse(fmt::format("{}: {}", row_and_column(cell), cause));
  refuse(fmt::format("cell {}, {}: {}", cell.x + origin->x, cell.y + origin->y, cause));
}

std::string Canvas::mark(Role role) const {
  if (origin) return fmt::format(R"(class "{}")", class_of(role));
  const Legend legend = built_in_legend();
  const auto has_role = [&](const auto& entry) { return entry.second.role == role; };
  return fmt::format(R"("{}")", std::ranges::find_if(legend, has_role)->first);
}

void Canvas::check_size(Size size) const {
  constexpr int largest_side = 200;
  if (std::max(size.width, size.height) > largest_side) {
    refuse(fmt::format("the limit is {} cells each way", largest_side));
  }
}

Legend built_in_legend() {
  return {{'.', {Role::floor}},   {',', {Role::cave_floor}}, {'#', {Role::wall}},
          {'-', {Role::outside}}, {'+', {Role::exit}},       {'@', {Role::slot}},
          {'$', {Role::chest}},   {'<', {Role::way_in}},     {'>', {Role::way_on}}};
}

std::string_view class_of(Role role) {
  switch (role) {
    case Role::exit: return "exit";
    case Role::slot: return "slot";
    case Role::chest: return "chest";
    case Role::nest: return "nest";
    case Role::way_in: return "way_in";
    case Role::way_on: return "way_on";
    default: return {};
  }
}

std::vector<std::string> object_keys(bool is_gate) {
  if (is_gate) return {"title", "sprite", "needs", "spends", "gives", "direction", "side_view"};
  return {"title", "sprite", "needs", "spends", "gives", "solid"};
}

PieceObject completed(PieceObject object, const Settings& settings, const Pack& pack,
                      logic::Names& names) {
  const auto read = [&](std::string_view key, const auto& parse) {
    const Setting setting = settings(key).value_or(Setting{});
    return within(setting.place, [&] { return parse(setting.text, names); });
  };
  object.rule = {read("needs", logic::Condition::parse), read("spends", logic::parse_amounts),
                 read("gives", logic::parse_amounts)};
  if (const auto way = settings("direction")) object.direction = direction_named(*way);
  if (const auto sprite = settings("sprite")) {
    object.sprite = folded(sprite->text);
    const auto require = [&](std::string_view form) {
      const std::string name = object.sprite + std::string(form);
      if (std::ranges::count(pack.sprites, name) == 0) {
        throw Error(sprite->place, unknown_name("sprite", name, pack.sprites));
      }
    };
    if (object.direction) {
      for (const char* form : {"_north", "_east", "_south", "_west"}) require(form);
    } else {
      require("");
      if (object.has_side_view) require("_side");
    }
  }
  return object;
}

std::optional<std::string_view> terrain_fault(const Glyph& glyph, const Pack& pack) {
  const auto decides = [&](TerrainId id) { return pack.terrain[id].decides(); };
  const auto is_solid = [&](TerrainId id) { return pack.terrain[id].is_solid(); };
  const auto is_free = [&](TerrainId id) { return pack.terrain[id].is_free(); };
  const bool is_floor =
      glyph.role == Role::floor || glyph.role == Role::cave_floor || glyph.role == Role::nest;
  if (glyph.role == Role::wall) {
    const bool stays_shut = (glyph.ground == nothing || is_solid(glyph.ground)) &&
                            std::ranges::all_of(glyph.cover, [&](TerrainId id) {
                              return !decides(id) || is_solid(id);
                            });
    if (!stays_shut) return "this terrain would open the wall";
  } else if ((glyph.object || !is_floor) &&
             !(is_free(glyph.ground) && std::ranges::all_of(glyph.cover, is_free))) {
    return "the terrain here must be open";
  }
  return std::nullopt;
}

}  // namespace wendgate::content
