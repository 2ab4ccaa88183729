#include "piece_access.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "wendgate/core/regions.hpp"

namespace wendgate::content {
namespace {

using Role = Glyph::Role;

class Inspection {
 public:
  Inspection(Piece& piece, const Canvas& canvas, const Pack& pack)
      : piece_(&piece),
        canvas_(&canvas),
        pack_(&pack),
        is_floor_(piece.kind == piece_kinds::floor) {}

  void run() {
    const Rect bounds = piece_->picture.bounds();
    piece_->access = Grid<Access>(piece_->picture.size(), Access::apart);
    if (piece_->is_nested()) {
      check_nested();
      return;
    }
    for_each_cell(bounds, [&](Point cell) { check_enclosed(cell); });

    const Point origin = is_floor_ ? check_floor() : inside_of(cells_of(Role::exit).front());
    const Grid<int> common = patches(false);
    const Grid<int> attainable = patches(true);
    for_each_cell(bounds, [&](Point cell) {
      const Role role = role_at(cell);
      Access& access = piece_->access[cell];
      if (common[cell] == common[origin]) access = Access::common;
      if (role == Role::wall) access = Access::wall;
      if (role == Role::outside) access = Access::outside;
      if (role == Role::exit) access = Access::exit;
    });
    for_each_cell(bounds, [&](Point cell) { check_reached(cell, common, attainable, origin); });
    check_slot();
    if (is_floor_) check_rooms();
  }

 private:
  Role role_at(Point cell) const {
    return piece_->picture.contains(cell) ? piece_->glyph_at(cell).role : Role::outside;
  }
  [[noreturn]] void refuse(Point cell, std::string_view cause) const {
    canvas_->refuse(cell, cause);
  }

  std::vector<Point> cells_of(Role role) const {
    std::vector<Point> cells;
    for_each_cell(piece_->picture.bounds(), [&](Point cell) {
      if (role_at(cell) == role) cells.push_back(cell);
    });
    return cells;
  }

  /// Whatever its cover turns out to be.
  bool is_open(Point cell, bool through_gates) const {
    if (!piece_->picture.contains(cell)) return false;
    const Glyph& glyph = piece_->glyph_at(cell);
    if (glyph.role == Role::way_in || (glyph.role == Role::exit && is_floor_)) return true;
    if (glyph.role != Role::floor && glyph.role != Role::cave_floor) return false;
    if (glyph.object && (glyph.object->solid || (glyph.object->is_gate && !through_gates))) {
      return false;
    }
    const auto is_free = [&](TerrainId cover) {
      return pack_->terrain[deciding(pack_->terrain, {glyph.ground, cover})].is_free();
    };
    return std::ranges::all_of(glyph.cover, is_free) &&
           ((!glyph.cover.empty() && glyph.percent == 100) || is_free(nothing));
  }

  /// Numbers the patches of open cells. Every other cell is -1.
  Grid<int> patches(bool through_gates) const {
    Grid<std::uint8_t> open(piece_->picture.size());
    for_each_cell(open.bounds(),
                  [&](Point cell) { open[cell] = is_open(cell, through_gates) ? 1 : 0; });
    return Regions(open).painted(-1, [](int region) { return region; });
  }

  void check_nested() const {
    for_each_cell(piece_->picture.bounds(), [&](Point cell) {
      const Glyph& glyph = piece_->glyph_at(cell);
      const bool is_plain = glyph.role == Role::floor || glyph.role == Role::cave_floor ||
                            glyph.role == Role::wall || glyph.role == Role::nest;
      if (!is_plain || glyph.object) {
        refuse(cell,
               fmt::format("a piece with no exit ({}) is nested in another, and holds only terrain",
                           canvas_->mark(Role::exit)));
      }
    });
  }

  void check_enclosed(Point cell) const {
    const Role role = role_at(cell);
    if (!is_floor_ && (role == Role::way_in || role == Role::way_on)) {
      refuse(cell, "only a whole floor has stairs");
    }
    if (role == Role::wall || role == Role::outside || (role == Role::exit && !is_floor_)) return;
    for (const Point side : sides) {
      if (role_at(cell + side) == Role::outside) {
        refuse(cell, "the wall around the piece has a gap here");
      }
    }
  }

  Point inside_of(Point exit) const {
    for (const Point side : sides) {
      const Point along{side.y, side.x};
      const auto is_wall = [&](Point p) { return role_at(p) == Role::wall; };
      if (role_at(exit - side) == Role::outside && is_open(exit + side, false) &&
          is_wall(exit + along) && is_wall(exit - along)) {
        return exit + side;
      }
    }
    refuse(exit, "an exit lies in the outer wall, with wall to each side and open floor within");
  }

  Point check_floor() const {
    for (const Point door : cells_of(Role::exit)) {
      const auto fits = [&](Point through) {
        const Point along{through.y, through.x};
        const auto is_room = [&](Point p) { return is_open(p, false) && role_at(p) != Role::exit; };
        return is_room(door + through) && is_room(door - through) &&
               role_at(door + along) == Role::wall && role_at(door - along) == Role::wall;
      };
      if (!fits({1, 0}) && !fits({0, 1})) {
        refuse(door, "a door has wall to each side, and open floor before and behind");
      }
    }
    if (cells_of(Role::way_in).size() != 1 || cells_of(Role::way_on).size() != 1) {
      canvas_->refuse(fmt::format("a floor has one way in, {}, and one way on, {}",
                                  canvas_->mark(Role::way_in), canvas_->mark(Role::way_on)));
    }
    return cells_of(Role::way_in).front();
  }

  static bool is_beside(const Grid<int>& patches, Point cell, Point origin) {
    return std::ranges::any_of(
        sides, [&](Point side) { return patches.value_or(cell + side, -1) == patches[origin]; });
  }

  void check_reached(Point cell, const Grid<int>& common, const Grid<int>& attainable,
                     Point origin) const {
    const Glyph& glyph = piece_->glyph_at(cell);
    if (glyph.role == Role::exit && common[is_floor_ ? cell : inside_of(cell)] != common[origin]) {
      refuse(cell, "this cannot be reached from the rest without passing a gate or furniture");
    }
    if (glyph.role == Role::way_on && !is_beside(common, cell, origin)) {
      refuse(cell, "the way on cannot be reached");
    }
    const bool matters = glyph.object || glyph.role == Role::slot || glyph.role == Role::chest;
    if (matters && !is_beside(attainable, cell, origin)) {
      refuse(cell, "this cannot be reached, even with every gate open");
    }
    if (glyph.role == Role::slot) piece_->is_slot_common = is_beside(common, cell, origin);
  }

  void check_slot() const {
    const std::vector<Point> slots = cells_of(Role::slot);
    if (slots.size() > 1) refuse(slots[1], "a piece has one slot at most");
    piece_->has_slot = !slots.empty();
    if (!piece_->has_slot && !is_floor_ && piece_->kind != piece_kinds::room) {
      canvas_->refuse("a piece of this kind needs a slot, " + canvas_->mark(Role::slot));
    }
    if (piece_->kind == piece_kinds::entry && !piece_->is_slot_common) {
      refuse(slots[0], "stairs may not lie behind a gate");
    }
  }

  /// Any other way between two rooms would lead round the locks.
  void check_only_doors_join(const Grid<int>& room_of) const {
    Grid<std::uint8_t> open(room_of.size());
    for_each_cell(open.bounds(), [&](Point cell) {
      open[cell] =
          role_at(cell) != Role::exit && (is_open(cell, true) || role_at(cell) == Role::way_on) ? 1
                                                                                                : 0;
    });
    const Regions patches(open);
    std::vector<int> rooms(patches.regions().size(), -1);
    for (const auto& run : patches.runs()) {
      for_each_cell(run.area(), [&](Point cell) {
        int& room = rooms[run.region];
        if (room < 0) room = room_of[cell];
        if (room_of[cell] >= 0 && room_of[cell] != room) {
          refuse(cell, "a gate or the way on joins this room to another; only doors may");
        }
      });
    }
  }

  void check_rooms() const {
    Grid<std::uint8_t> open(piece_->picture.size());
    std::ranges::transform(piece_->access.cells(), open.cells().begin(),
                           [](Access a) { return a == Access::common ? 1 : 0; });
    const Regions rooms(open);
    const Grid<int> room_of = rooms.painted(-1, [](int region) { return region; });
    check_only_doors_join(room_of);
    const Point way_in = cells_of(Role::way_in).front();
    // The first lock's key, and a lever, may have nowhere else to lie.
    if (rooms.regions()[room_of[way_in]].area < 4) {
      refuse(way_in, "the room with the way in needs 4 cells or more");
    }
    const Point way_on = cells_of(Role::way_on).front();
    if (is_beside(room_of, way_on, way_in)) {
      refuse(way_on,
             fmt::format("a door, {}, must lie between the way in and the way on, to be locked",
                         canvas_->mark(Role::exit)));
    }
  }

  Piece* piece_;
  const Canvas* canvas_;
  const Pack* pack_;
  bool is_floor_;
};

}  // namespace

void survey_piece(Piece& piece, const Canvas& canvas, const Pack& pack) {
  Inspection(piece, canvas, pack).run();
}

}  // namespace wendgate::content
