#include "ldtk/export_fields.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "ldtk/conventions.hpp"
#include "plain/escapes.hpp"
#include "plain/plain_reader.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/tilemap/ldtk_design.hpp"

namespace wendgate::formats {
namespace {

using tilemap::LdtkLayer;
using tilemap::LdtkLevel;

constexpr std::string_view escaped_comma = "\\u002c";

std::string with_all_replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

const LdtkLayer* find_layer(const LdtkLevel& level, std::string_view name) {
  const auto found = std::ranges::find(level.layers, name, &LdtkLayer::name);
  return found == level.layers.end() || !found->is_int_grid ? nullptr : &*found;
}

}  // namespace

std::string one_line(std::string_view text) {
  return with_all_replaced(list_item(text), escaped_comma, ",");
}

std::string ldtk_text(const PlainField& field) {
  // The editor would save control characters as they are, which is not JSON.
  if (field.spec->kind == FieldSpec::Kind::prose) return escaped_for_xml(field.value);
  if (field.spec->kind != FieldSpec::Kind::texts) return one_line(field.value);
  std::string lines;
  for (const std::string& item : list_items(field.value)) {
    lines.append(lines.empty() ? "" : "\n").append(one_line(item));
  }
  return lines;
}

bool recognise_export(tilemap::LdtkProject& project) {
  bool is_export = false;
  for (LdtkLevel& level : project.levels) {
    std::erase_if(level.fields, is_unset);
    within(fmt::format(R"(level "{}")", level.name),
           [&] { is_export = export_version(level.fields) > 0 || is_export; });
  }
  if (!is_export) return false;
  const auto first = std::ranges::find_if(project.levels, [](const LdtkLevel& level) {
    return find_property(level.fields, "terrain") != nullptr;
  });
  if (first == project.levels.end()) {
    throw Error(R"(no level has the field "terrain", which says what the IntGrid values mean; )"
                "copy the fields of the first level of a new export to one of these");
  }
  std::rotate(project.levels.begin(), first, first + 1);
  return true;
}

void restore_fields(const ObjectKind* kind, tilemap::Properties& fields) {
  for (tilemap::Property& field : fields) {
    const FieldSpec* spec = kind ? kind->find(folded(field.name)) : nullptr;
    const bool is_list = spec != nullptr && spec->kind == FieldSpec::Kind::texts;
    field.value =
        is_list ? with_all_replaced(field.value, ",", escaped_comma) : unescaped(field.value);
  }
}

std::string take_field(tilemap::Properties& fields, std::string_view name) {
  const tilemap::Property* field = find_property(fields, name);
  if (!field) return {};
  std::string value = field->value;
  fields.erase(fields.begin() + (field - fields.data()));
  return value;
}

bool is_unset(const tilemap::Property& field) {
  return field.value.empty() && field.type != tilemap::Property::Type::compound;
}

void note_own_art(const LdtkLevel& level, std::set<std::string>& layers) {
  for (const LdtkLayer& layer : level.layers) {
    if (!layer.stamps.empty() && layer.tileset != tilemap::designed_tileset) {
      layers.insert(layer.name);
    }
  }
}

int cell_of_export(const tilemap::LdtkProject& project) {
  const LdtkLayer* ground = find_layer(project.levels.front(), ldtk_names::ground);
  return ground ? ground->grid : project.default_grid;
}

Grid<world::ZoneMark> zone_numbers(const LdtkLevel& level, int cell) {
  constexpr std::uint32_t most = std::numeric_limits<world::ZoneMark>::max();
  Grid<world::ZoneMark> numbers(level.size_in(cell));
  const LdtkLayer* layer = find_layer(level, ldtk_names::zones);
  if (!layer) return numbers;
  const Rect own = Rect::of({}, layer->size);
  for_each_cell(numbers.bounds(), [&](Point at) {
    const Point source = layer->cell_holding(at * cell + Point{cell / 2, cell / 2});
    const std::uint32_t number =
        own.contains(source) ? layer->values[source.y * own.width + source.x] : 0;
    if (number > most) {
      throw Error(fmt::format(R"(layer "{}": cell {},{})", layer->name, at.x, at.y),
                  fmt::format("a zone's number is at most {}", most));
    }
    numbers[at] = static_cast<world::ZoneMark>(number);
  });
  return numbers;
}

}  // namespace wendgate::formats
