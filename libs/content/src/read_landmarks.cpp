#include <algorithm>
#include <map>
#include <utility>

#include "pack_parts.hpp"
#include "picture.hpp"

namespace wendgate::content {
namespace {

using LandmarkLegend = std::map<char, Landmark::Cell>;

constexpr char anchor_letter = '@';

LandmarkLegend extended(LandmarkLegend legend, const Field& owner, const Pack& pack) {
  const std::optional<Field> table = owner.find("legend");
  if (!table) return legend;
  for (const Field& entry : table->entries()) {
    entry.allow_keys({"ground", "cover"});
    legend[letter_of(entry)] = {read_surface(entry, pack)};
  }
  return legend;
}

void draw(const Field& picture, const LandmarkLegend& legend, Landmark& landmark) {
  const Grid<char> letters = read_picture(picture);
  landmark.cells = Grid<Landmark::Cell>(letters.size());
  for_each_cell(letters.bounds(), [&](Point p) {
    landmark.cells[p] = look_up(legend, picture, letters, p);
    if (letters[p] != anchor_letter) return;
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

Landmark read_landmark(const Field& table, const LandmarkLegend& shared, const Pack& pack) {
  table.allow_keys({"title", "role", "biomes", "legend", "picture"});
  Landmark landmark{.id = folded(table.key()),
                    .title = table["title"].text(),
                    .biomes = read_biome_list(table, pack)};
  if (const auto role = table.find("role")) {
    landmark.role =
        static_cast<Landmark::Role>(role->one_of("role", {"sight", "entrance", "square", "house"}));
  }
  const Field picture = table["picture"];
  draw(picture, extended(shared, table, pack), landmark);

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
  const LandmarkLegend shared =
      extended({{'.', {}}, {anchor_letter, {}}, {'=', {.road = true}}}, file, pack);
  for (const Field& table : file["places"].entries()) {
    add_entry(table, pack.landmarks, [&] { return read_landmark(table, shared, pack); });
  }
}

}  // namespace wendgate::content
