#include <algorithm>
#include <map>

#include "pack_parts.hpp"
#include "picture.hpp"
#include "wendgate/content/towns.hpp"

namespace wendgate::content {
namespace {

enum class Mark : std::uint8_t { post, seat, none };

struct Letter {
  Landmark::Cell cell;
  Mark mark = Mark::none;
};

using LandmarkLegend = std::map<char, Letter>;

constexpr char anchor_letter = '@';

LandmarkLegend extended(LandmarkLegend legend, const Field& owner, const Pack& pack) {
  const std::optional<Field> table = owner.find("legend");
  if (!table) return legend;
  for (const Field& entry : table->entries()) {
    entry.allow_keys({"ground", "cover", "mark"});
    Letter& letter = legend[letter_of(entry)] = {{read_surface(entry, pack)}};
    if (const auto mark = entry.find("mark")) {
      letter.mark = static_cast<Mark>(mark->one_of("mark", {"post", "seat"}));
    }
  }
  return legend;
}

/// A landmark's picture, and where one can walk in it.
class Drawing {
 public:
  Drawing(const Field& picture, const LandmarkLegend& legend, const Pack& pack, Landmark& landmark)
      : picture_(&picture), pack_(&pack), cells_(&landmark.cells) {
    const Grid<char> letters = read_picture(picture);
    landmark.cells = Grid<Landmark::Cell>(letters.size());
    marks_ = Grid<Mark>(letters.size());
    for_each_cell(letters.bounds(), [&](Point p) {
      const Letter& letter = look_up(legend, picture, letters, p);
      landmark.cells[p] = letter.cell;
      marks_[p] = letter.mark;
      if (letters[p] != anchor_letter) return;
      if (landmark.anchor) picture.refuse("it has two anchors");
      landmark.anchor = p;
    });
    walk_in();
  }

  bool is_reached(Point cell) const { return reached_.value_or(cell, 0) != 0; }

  /// A house that names no kind is a home if it has a bed, and otherwise a yard.
  void find_rooms(Design& design) const {
    design.walls = walls();
    for_each_cell(design.walls.grown(-1), [&](Point cell) {
      const auto is_by_door = [&](Point side) { return is_doorway(cell + side, design.walls); };
      if (!is_reached(cell) || surface(cell).ground == nothing || is_by_door({}) ||
          std::ranges::any_of(sides, is_by_door)) {
        return;
      }
      design.floor.push_back(cell);
      if (marks_[cell] == Mark::post) design.posts.push_back(cell);
      if (marks_[cell] == Mark::seat) design.seats.push_back(cell);
    });
    for_each_cell(design.walls, [&](Point cell) {
      if (pack_->terrain[surface(cell).cover].id == "bed") add_bed(cell, design);
    });
    if (!design.is_declared && !design.beds.empty()) design.kind = Premises::home;
    if (design.kind == Premises::yard) return;
    if (design.floor.empty()) picture_->refuse("it has no floor within walls that can be reached");
    if (design.kind == Premises::home && design.beds.empty()) picture_->refuse("it has no bed");
    if (design.posts.empty()) design.posts = {design.floor.front()};
    if (design.seats.empty()) design.seats = {design.floor.back()};
  }

  /// Where its road meets its front, or else the middle of that side.
  Point doorstep(const Design& design) const {
    const Rect all = cells_->bounds();
    const Point out = offset(design.front);
    Point step = all.centre();
    while (all.contains(step)) step = step + out;
    if (!design.is_declared) return step;
    for_each_cell(all, [&](Point cell) {
      if ((*cells_)[cell].road && !all.contains(cell + out)) step = cell + out;
    });
    return step;
  }

 private:
  Surface surface(Point cell) const { return cells_->value_or(cell, {}).surface; }
  bool is_wall(Point cell) const { return pack_->terrain[surface(cell).ground].is_solid(); }

  /// The land around a landmark is open, so one may come from any side.
  void walk_in() {
    const Rect all = cells_->bounds();
    reached_ = Grid<std::uint8_t>(cells_->size());
    std::vector<Point> pending;
    for_each_cell(all, [&](Point p) {
      if (!all.grown(-1).contains(p)) pending.push_back(p);
    });
    while (!pending.empty()) {
      const Point p = pending.back();
      pending.pop_back();
      if (reached_.value_or(p, 1) != 0) continue;
      if (!pack_->terrain[deciding(pack_->terrain, surface(p))].is_free()) continue;
      reached_[p] = 1;
      for (const Point side : sides) pending.push_back(p + side);
    }
  }

  Rect walls() const {
    Point least{cells_->width(), cells_->height()};
    Point most;
    for_each_cell(cells_->bounds(), [&](Point p) {
      if (!is_wall(p)) return;
      least = {std::min(least.x, p.x), std::min(least.y, p.y)};
      most = {std::max(most.x, p.x + 1), std::max(most.y, p.y + 1)};
    });
    return Rect::of(least, {most.x - least.x, most.y - least.y});
  }

  bool is_doorway(Point cell, Rect walls) const {
    const auto is_between = [&](Point way) { return is_wall(cell + way) && is_wall(cell - way); };
    return is_reached(cell) &&
           (is_between({1, 0}) || is_between({0, 1}) || !walls.grown(-1).contains(cell));
  }

  void add_bed(Point bed, Design& design) const {
    const auto* side = std::ranges::find_if(sides, [&](Point out) {
      return std::ranges::count(design.floor, bed + out) >
             std::ranges::count(design.beds, bed + out);
    });
    if (side != sides.end()) {
      design.beds.push_back(bed + *side);
    } else if (design.is_declared) {
      refuse_cell(*picture_, bed,
                  "this bed needs a free cell of its own beside it, clear of doors");
    }
  }

  const Field* picture_;
  const Pack* pack_;
  const Grid<Landmark::Cell>* cells_;
  Grid<Mark> marks_;
  Grid<std::uint8_t> reached_;
};

Design read_design(const Field& table, const Landmark& landmark, const Drawing& drawing,
                   const TownBook& towns) {
  const bool is_house = landmark.role == Landmark::Role::house;
  for (const char* key : {"kind", "front"}) {
    if (!is_house && table.find(key)) table[key].refuse(R"(this is only for role = "house")");
  }
  Design design;
  if (const auto styles = table.find("styles")) {
    design.styles = styles->entries_of(towns.styles, "style");
  }
  if (!is_house) return design;
  if (const auto kind = table.find("kind")) {
    design.is_declared = true;
    design.kind =
        static_cast<Premises>(kind->one_of("kind", {premises_names.begin(), premises_names.end()}));
  }
  if (const auto front = table.find("front")) {
    design.front = directions[front->one_of("side", {"north", "east", "south", "west"})];
  }
  design.doorstep = drawing.doorstep(design);
  drawing.find_rooms(design);
  return design;
}

Landmark read_landmark(const Field& table, const LandmarkLegend& shared, const Pack& pack,
                       TownBook& towns) {
  table.allow_keys({"title", "role", "kind", "front", "biomes", "styles", "legend", "picture"});
  Landmark landmark{.id = folded(table.key()),
                    .title = table["title"].text(),
                    .biomes = read_biome_list(table, pack)};
  if (const auto role = table.find("role")) {
    landmark.role =
        static_cast<Landmark::Role>(role->one_of("role", {"sight", "entrance", "square", "house"}));
  }
  const Field picture = table["picture"];
  const Drawing drawing(picture, extended(shared, table, pack), pack, landmark);

  const bool needs_anchor =
      landmark.role == Landmark::Role::entrance || landmark.role == Landmark::Role::square;
  if (needs_anchor && !landmark.anchor) picture.refuse(R"(it needs an anchor, "@")");
  if (landmark.anchor && !drawing.is_reached(*landmark.anchor)) {
    picture.refuse("its anchor cannot be reached on foot");
  }
  towns.designs.back() = read_design(table, landmark, drawing, towns);
  return landmark;
}

}  // namespace

void read_landmarks(const Field& file, Pack& pack, TownBook& towns) {
  file.allow_keys({"legend", "places"});
  const LandmarkLegend shared =
      extended({{'.', {}}, {anchor_letter, {}}, {'=', {{.road = true}}}}, file, pack);
  for (const Field& table : file["places"].entries()) {
    towns.designs.emplace_back();
    add_entry(table, pack.landmarks, [&] { return read_landmark(table, shared, pack, towns); });
  }
}

}  // namespace wendgate::content
