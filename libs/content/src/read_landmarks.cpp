#include <algorithm>
#include <map>
#include <sstream>

#include <fmt/core.h>

#include "pack_parts.hpp"

namespace wendgate::content {
namespace {

using Legend = std::map<char, Landmark::Cell>;

constexpr char anchor_letter = '@';

Legend extended(Legend legend, const Field& owner, const Pack& pack) {
  const std::optional<Field> table = owner.find("legend");
  if (!table) return legend;
  for (const Field& entry : table->entries()) {
    if (entry.key().size() != 1) entry.refuse("a legend's key is one ASCII character");
    entry.allow_keys({"ground", "cover"});
    legend[entry.key().front()] = {read_surface(entry, pack)};
  }
  return legend;
}

std::vector<std::string> rows_of(const Field& picture) {
  std::istringstream text(picture.text());
  std::vector<std::string> rows;
  for (std::string row; text >> row;) {
    if (!rows.empty() && row.size() != rows.front().size()) {
      picture.refuse(fmt::format("row {} has {} cells, but the first has {}", rows.size() + 1,
                                 row.size(), rows.front().size()));
    }
    rows.push_back(row);
  }
  if (rows.empty()) picture.refuse("it is empty");
  return rows;
}

void read_picture(const Field& picture, const Legend& legend, Landmark& landmark) {
  const std::vector<std::string> rows = rows_of(picture);
  landmark.cells =
      Grid<Landmark::Cell>({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
  for_each_cell(landmark.cells.bounds(), [&](Point p) {
    const char letter = rows[p.y][p.x];
    const auto cell = legend.find(letter);
    if (cell == legend.end()) {
      picture.refuse(fmt::format(R"(row {} has "{}", which is in no legend)", p.y + 1, letter));
    }
    landmark.cells[p] = cell->second;
    if (letter != anchor_letter) return;
    if (landmark.anchor) picture.refuse("it has two anchors");
    landmark.anchor = p;
  });
}

/// The land around a landmark is open, so it is enough to reach the anchor from any side.
bool can_reach_anchor(const Landmark& landmark, const Pack& pack) {
  const Rect picture = landmark.cells.bounds();
  Grid<std::uint8_t> seen({picture.width + 2, picture.height + 2});
  std::vector<Point> pending{{-1, -1}};
  while (!pending.empty()) {
    const Point p = pending.back();
    pending.pop_back();
    if (!picture.grown(1).contains(p) || std::exchange(seen[p + Point{1, 1}], 1) != 0) continue;
    const Surface surface = landmark.cells.value_or(p, {}).surface;
    if (!pack.terrain[deciding(pack.terrain, surface)].is_free()) continue;
    if (p == landmark.anchor) return true;
    for (const Point side : sides) pending.push_back(p + side);
  }
  return false;
}

Landmark read_landmark(const Field& table, const Legend& shared, const Pack& pack) {
  table.allow_keys({"title", "role", "biomes", "legend", "picture"});
  Landmark landmark{.id = folded(table.key()),
                    .title = table["title"].text(),
                    .biomes = read_biome_list(table, pack)};
  if (const auto role = table.find("role")) {
    landmark.role =
        static_cast<Landmark::Role>(role->one_of("role", {"sight", "entrance", "square", "house"}));
  }
  const Field picture = table["picture"];
  read_picture(picture, extended(shared, table, pack), landmark);

  const bool needs_anchor =
      landmark.role == Landmark::Role::entrance || landmark.role == Landmark::Role::square;
  if (needs_anchor && !landmark.anchor) picture.refuse(R"(it needs an anchor, "@")");
  if (landmark.anchor && !can_reach_anchor(landmark, pack)) {
    picture.refuse("its anchor cannot be reached on foot");
  }
  return landmark;
}

}  // namespace

void read_landmarks(const Field& file, Pack& pack) {
  file.allow_keys({"legend", "places"});
  const Legend shared =
      extended({{'.', {}}, {anchor_letter, {}}, {'=', {.road = true}}}, file, pack);
  for (const Field& table : file["places"].entries()) {
    pack.landmarks.push_back(read_landmark(table, shared, pack));
  }
}

}  // namespace wendgate::content
