#include "wendgate/mapgen/zone_pictures.hpp"

#include <algorithm>

#include "zone_steps.hpp"

namespace wendgate::mapgen {
namespace {

using Mark = ZonePicture::Mark;

constexpr SketchCell in_border_room = 0x40;
constexpr SketchCell on_line = wet;  // No step shows both.

Mark mark_of(Feature feature) {
  if (feature == Feature::sea || feature == Feature::surf) return Mark::sea;
  if (feature == Feature::fresh_water) return Mark::water;
  return feature == Feature::barrier || feature == Feature::seal ? Mark::barrier : Mark::land;
}

ZonePicture picture_of(ZoneMap map) {
  ZonePicture picture{std::move(map.owners), Grid<Mark>(map.features.size())};
  std::ranges::transform(map.features.cells(), picture.marks.cells().begin(), mark_of);
  return picture;
}

/// The sketch of a step before the waters, with the lines of its rooms and quads.
Grid<SketchCell> ruled_sketch(const ZoneDraft& draft, ZoneStep step) {
  constexpr int half = room_side / 2;
  const Grid<Owner> quads = split_into_quads(draft.rooms);
  const Grid<Split> even(draft.rooms.size(), {half, half, half, half});
  Grid<SketchCell> sketch = sketch_quads(step < ZoneStep::gaps ? quads : draft.quads,
                                         step < ZoneStep::wobble ? even : draft.splits);
  for_each_cell(draft.rooms.bounds(), [&](Point room) {
    const bool is_border =
        draft.rooms[room] == no_zone &&
        !all_cells(Rect::of(room * 2, {2, 2}), [&](Point quad) { return quads[quad] == no_zone; });
    if (draft.rooms[room] == no_zone && !is_border) return;
    const int spacing =
        is_border && (step == ZoneStep::quads || step == ZoneStep::gaps) ? half : room_side;
    for_each_cell(Rect::of(room * room_side, {room_side, room_side}), [&](Point cell) {
      if (is_border && step == ZoneStep::rooms) sketch[cell] = in_border_room;
      if (cell.x % spacing == 0 || cell.y % spacing == 0) sketch[cell] |= on_line;
    });
  });
  return sketch;
}

}  // namespace

ZonePicture picture_zones(const ZoneOptions& options, ZoneStep step, const Random& random) {
  ZoneDraft draft = draft_zones(options, random);
  if (step == ZoneStep::barriers) return picture_of(std::move(draft.map));
  if (step == ZoneStep::meander) {
    return picture_of(meander(draft.sketch, draft.frame, options.size, draft.random));
  }
  const bool is_ruled = step < ZoneStep::waters;
  ZonePicture picture = picture_of(
      lay_over(is_ruled ? ruled_sketch(draft, step) : draft.sketch, draft.frame, options.size));
  if (!is_ruled) return picture;
  for_each_cell(picture.marks.bounds(), [&](Point cell) {
    Mark& mark = picture.marks[cell];
    if (picture.owners[cell] == in_border_room) {
      picture.owners[cell] = no_zone;
      if (mark == Mark::land) mark = Mark::border_room;
    }
    if (mark == Mark::water) mark = Mark::grid_line;
  });
  return picture;
}

}  // namespace wendgate::mapgen
