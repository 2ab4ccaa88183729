#include <algorithm>

#include <fmt/core.h>

#include "picture.hpp"
#include "piece_parts.hpp"
#include "scenario/manuscript.hpp"

namespace wendgate::content::handmade {
namespace {

using Role = Glyph::Role;

TerrainId ground_of(Table& table, std::string_view key, TerrainId otherwise, const Pack& pack) {
  const Field* field = table.find(key);
  if (field == nullptr) return otherwise;
  const TerrainId ground = terrain_named(*field, pack);
  const Terrain& terrain = pack.terrain[ground];
  if (ground != nothing && (key == "wall" ? !terrain.is_solid() : !terrain.is_free())) {
    field->report(key == "wall" ? "a wall must be solid" : "a floor must be open");
  }
  return ground;
}

/// The shared letters, then marks, then the game's letters and the map's own.
Legend legend_for(Table& table, Legend legend, Manuscript& draft) {
  for (const char letter : table.text("marks")) legend[letter] = {};
  const Field* own = table.find("legend");
  if (own == nullptr) return legend;
  legend = extended_legend(std::move(legend), *own, *draft.pack, &draft.scenario.names);
  for (const Field& entry : own->entries()) {
    const auto glyph = legend.find(entry.key().size() == 1 ? entry.key().front() : ' ');
    if (glyph != legend.end() && glyph->second.object) {
      draft.note(glyph->second.object->rule, entry);
    }
  }
  return legend;
}

Chart read_chart(const Field& field, const Legend& shared, Manuscript& draft) {
  const Pack& pack = *draft.pack;
  Table table(field);
  const Legend legend = legend_for(table, shared, draft);
  const Field* theme_name = table.find("theme");
  const Theme& theme =
      pack.themes[theme_name != nullptr ? theme_name->entry_of(pack.themes, "theme") : 0];
  Chart chart{.id = folded(field.key()),
              .title = table.needed_text("title"),
              .outdoors = table.flag("outdoors"),
              .level = table.number("level", any_level, 1),
              .floor = ground_of(table, "floor", theme.corridor, pack),
              .cave_floor = theme.cave_floor,
              .wall = ground_of(table, "wall", theme.wall, pack)};
  const Field* picture = table.need("picture");
  table.finish();
  chart.picture = read_picture(*picture);
  Canvas{picture->place()}.check_size(chart.picture.size());
  for_each_cell(chart.picture.bounds(), [&](Point cell) {
    const char letter = chart.picture[cell];
    if (chart.legend.contains(letter)) return;
    Glyph& glyph = chart.legend[letter];
    picture->attempt([&] { glyph = look_up(legend, *picture, chart.picture, cell); });
    if (glyph.role == Role::nest) {
      picture->report(fmt::format(R"({}: "{}" is a box for a piece, which a map cannot hold)",
                                  row_and_column(cell), letter));
    }
  });
  return chart;
}

/// Puts the map that has the start first, since that is the one that a world is pictured by.
void find_start(const std::vector<Field>& fields, const Field& game, Scenario& scenario) {
  std::optional<Mark> start;
  bool is_all_read = true;
  for (int map = 0; map < std::ssize(fields); ++map) {
    const Grid<char>& picture = scenario.maps[map].picture;
    is_all_read = is_all_read && !picture.bounds().empty();
    for_each_cell(picture.bounds(), [&](Point cell) {
      if (scenario.maps[map].glyph_at(cell).role != Role::slot) return;
      if (start) {
        fields[map]["picture"].report(fmt::format(R"({}: there is a start, "@", already in "{}")",
                                                  row_and_column(cell),
                                                  scenario.maps[start->map].id));
      } else {
        start = {map, cell};
      }
    });
  }
  if (!start) {
    if (is_all_read) game.report(R"(no map's picture has the start, "@")");
    return;
  }
  const auto first = scenario.maps.begin() + start->map;
  std::rotate(scenario.maps.begin(), first, first + 1);
  scenario.start.cell = start->cell;
}

}  // namespace

void read_charts(Sections& sections, const Field& game, Manuscript& draft) {
  Legend shared = draft.pack->legend;
  for (const char letter : std::string_view("0123456789D")) shared[letter] = {};
  for (const Field& table : sections["legend"]) {
    shared = extended_legend(std::move(shared), table, *draft.pack, nullptr);
  }
  const std::vector<Field> fields = gather(sections["maps"], most_maps);
  for (const Field& field : fields) {
    add_entry(field, draft.scenario.maps, [&] { return read_chart(field, shared, draft); });
  }
  find_start(fields, game, draft.scenario);
}

}  // namespace wendgate::content::handmade
