#include "mapped_piece.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <map>
#include <tuple>

#include <fmt/core.h>

#include "map_marks.hpp"
#include "wendgate/content/catalogue.hpp"

namespace wendgate::content {
namespace {

using Role = Glyph::Role;

/// What a tile's `terrain` adds to its cell.
struct Paint {
  std::optional<Role> role;  ///< Of ground.
  TerrainId terrain = nothing;
};

struct Cell {
  Role role = Role::outside;
  TerrainId ground = nothing;
  TerrainId cover = nothing;
  int mark = -1;

  friend auto operator<=>(const Cell&, const Cell&) = default;
};

Paint paint_named(const std::string& name, const Pack& pack) {
  if (name == "wall") return {Role::wall};
  if (name == "floor") return {Role::floor};
  if (name == "cave") return {Role::cave_floor};
  std::vector<std::string> known = ids_of(pack.terrain);
  const auto id = static_cast<TerrainId>(std::ranges::find(known, name) - known.begin());
  if (id == known.size()) {
    known.insert(known.end(), {"wall", "floor", "cave"});
    throw Error(unknown_name("terrain", name, known));
  }
  if (std::ranges::count(pack.sprites, name) > 0) return {std::nullopt, id};
  const bool is_wall = std::ranges::count(pack.themes, id, &Theme::wall) > 0 ||
                       (name.ends_with("_wall") && pack.terrain[id].is_solid());
  return {is_wall ? Role::wall : Role::floor, id};
}

class Tracer {
 public:
  Tracer(Piece& piece, const tilemap::Map& map, const Pack& pack, Canvas canvas)
      : piece_(&piece), map_(&map), pack_(&pack), canvas_(std::move(canvas)) {}

  Canvas run() && {
    if (map_->orientation != "orthogonal") {
      canvas_.refuse(fmt::format("it is {}; a piece must be orthogonal", map_->orientation));
    }
    find_bounds(map_->layers);
    if (bounds_.empty()) canvas_.refuse(R"(no tile on it has a property "terrain")");
    canvas_.origin = bounds_.corner() + map_->origin;
    canvas_.check_size({bounds_.width, bounds_.height});
    cells_ = Grid<Cell>({bounds_.width, bounds_.height});
    read_layers(map_->layers, {});
    letter_cells();
    return std::move(canvas_);
  }

 private:
  /// Empty for a tile that only decorates.
  const Paint& paint_of(tilemap::Gid gid, Point on_map) {
    const auto [entry, is_new] = paints_.try_emplace(gid);
    if (!is_new || gid == 0) return entry->second;
    within(place_of(on_map), [&] {
      const tilemap::Property* terrain = find_property(map_->tile(gid).properties, "terrain");
      const std::string name = terrain ? folded(terrain->value) : "";
      if (!name.empty()) entry->second = paint_named(name, *pack_);
    });
    return entry->second;
  }

  std::string place_of(Point on_map) const {
    const Point shown = on_map + map_->origin;
    return fmt::format("{}: cell {}, {}", canvas_.place, shown.x, shown.y);
  }

  /// The piece is the box round all terrain, so a map may have a margin.
  void find_bounds(const std::vector<tilemap::Layer>& layers) {
    for (const tilemap::Layer& layer : layers) {
      find_bounds(layer.layers);
      for_each_cell(layer.tiles.bounds(), [&](Point at) {
        if (layer.tiles[at] == 0) return;
        const Paint& paint = paint_of(layer.tiles[at], at);
        if (!paint.role && paint.terrain == nothing && map_->tile(layer.tiles[at]).type.empty()) {
          return;
        }
        const Rect old = bounds_.empty() ? Rect::of(at) : bounds_;
        const Point corner{std::min(old.x, at.x), std::min(old.y, at.y)};
        bounds_ = Rect::of(corner, {std::max(old.right(), at.x + 1) - corner.x,
                                    std::max(old.bottom(), at.y + 1) - corner.y});
      });
    }
  }

  void read_layers(const std::vector<tilemap::Layer>& layers, tilemap::Spot outer) {
    for (const tilemap::Layer& layer : layers) {
      const tilemap::Spot offset = outer + layer.offset;
      if (layer.kind == tilemap::Layer::Kind::tiles) read_tiles(layer, offset);
      for (const tilemap::Object& object : layer.objects) {
        within(fmt::format("{}: object {}", canvas_.place, object.id),
               [&] { read_object(object, offset); });
      }
      read_layers(layer.layers, offset);
    }
  }

  void read_tiles(const tilemap::Layer& layer, tilemap::Spot offset) {
    if (2 * std::abs(offset.x) > map_->tile_size.width ||
        2 * std::abs(offset.y) > map_->tile_size.height) {
      canvas_.refuse(fmt::format(R"(layer "{}": set its offset to 0)", layer.name));
    }
    std::map<tilemap::Gid, std::optional<int>> marks;
    for_each_cell(bounds_, [&](Point at) {
      const tilemap::Gid gid = tilemap::without_flips(layer.tiles[at]);
      if (gid == 0) return;
      const Paint& paint = paint_of(gid, at);
      if (paint.role || paint.terrain != nothing) {
        lay(paint, at);
        return;
      }
      within(place_of(at), [&] {
        const auto [mark, is_new] = marks.try_emplace(gid);
        if (is_new) mark->second = add_mark({}, map_->tile(gid));
        if (const std::optional<int> index = mark->second) put(*index, at);
      });
    });
  }

  void read_object(const tilemap::Object& object, tilemap::Spot offset) {
    const std::optional<int> mark =
        add_mark(object, object.gid == 0 ? tilemap::Tile{} : map_->tile(object.gid));
    if (!mark) return;
    const Rect area = cells_of(object, offset, *map_);
    if (!bounds_.contains(area)) throw Error("it lies outside the piece");
    for_each_cell(area, [&](Point at) { put(*mark, at); });
  }

  void lay(const Paint& paint, Point on_map) {
    Cell& cell = cells_[on_map - bounds_.corner()];
    (paint.role ? cell.ground : cell.cover) = paint.terrain;
    cell.role = paint.role.value_or(cell.role == Role::outside ? Role::floor : cell.role);
  }

  std::optional<int> add_mark(const tilemap::Object& object, const tilemap::Tile& tile) {
    std::optional<Glyph> mark = read_mark(object, tile, *pack_, piece_->names);
    if (!mark) return std::nullopt;
    marks_.push_back(*std::move(mark));
    return static_cast<int>(marks_.size()) - 1;
  }

  void put(int mark, Point on_map) {
    Cell& cell = cells_[on_map - bounds_.corner()];
    if (cell.mark >= 0) throw Error("another object lies on the same cell");
    cell.mark = mark;
  }

  Glyph glyph_of(const Cell& cell, Point at) const {
    Glyph glyph = cell.mark < 0 ? Glyph{cell.role} : marks_[cell.mark];
    // An exit is drawn over the wall that it is cut into.
    if (glyph.role == Role::exit && cell.role == Role::wall) return glyph;
    if (cell.mark >= 0 && cell.role == Role::wall) canvas_.refuse(at, "this must stand on floor");
    if (glyph.object && cell.role == Role::cave_floor) glyph.role = cell.role;
    glyph.ground = cell.ground;
    if (cell.cover != nothing) glyph.cover = {cell.cover};
    if (const auto fault = terrain_fault(glyph, *pack_)) canvas_.refuse(at, *fault);
    return glyph;
  }

  /// Cells that are alike share a letter, as do all the cells of one nest.
  void letter_cells() {
    piece_->picture = Grid<char>(cells_.size());
    std::map<Cell, char> letters;
    // Nests go first, since they are filled in the order of their letters, whose sign may differ.
    for (const bool nests : {true, false}) {
      for_each_cell(cells_.bounds(), [&](Point at) {
        Cell cell = cells_[at];
        Glyph glyph = glyph_of(cell, at);
        if ((glyph.role == Role::nest) != nests) return;
        if (nests) cell = {.mark = cell.mark};
        if (!nests && !glyph.object) cell = {glyph.role, glyph.ground, cell.cover};
        const auto [entry, is_new] = letters.try_emplace(cell);
        if (is_new) {
          entry->second = next_letter(glyph.role, at);
          piece_->legend.emplace(entry->second, std::move(glyph));
        }
        piece_->picture[at] = entry->second;
      });
    }
  }

  /// `+` tells that a piece has an exit, and `.` would pave it.
  char next_letter(Role role, Point at) {
    if (role == Role::exit && !piece_->legend.contains('+')) return '+';
    ++last_letter_;
    if (last_letter_ == '+' || last_letter_ == '.') ++last_letter_;
    if (last_letter_ > (role == Role::nest ? SCHAR_MAX : UCHAR_MAX)) {
      canvas_.refuse(at, "a piece has room for 250 kinds of cell, of which 125 may be nests");
    }
    return static_cast<char>(last_letter_);
  }

  Piece* piece_;
  const tilemap::Map* map_;
  const Pack* pack_;
  Canvas canvas_;
  std::map<tilemap::Gid, Paint> paints_;
  Rect bounds_;
  Grid<Cell> cells_;
  std::vector<Glyph> marks_;
  int last_letter_ = 0;
};

}  // namespace

Canvas draw_from_map(Piece& piece, const tilemap::Map& map, std::string place, const Pack& pack) {
  return Tracer(piece, map, pack, {std::move(place)}).run();
}

}  // namespace wendgate::content
