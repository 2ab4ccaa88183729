#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/content/terrain.hpp"
#include "wendgate/core/grid.hpp"
#include "wendgate/core/orientation.hpp"
#include "wendgate/logic/rule.hpp"

namespace wendgate::content {

/// The kinds of piece that the generator asks for. A pack may invent others for pieces to ask for.
namespace piece_kinds {
inline constexpr std::string_view room = "room";
inline constexpr std::string_view entry = "entry";    ///< Its slot holds stairs.
inline constexpr std::string_view prize = "prize";    ///< Its slot holds the dungeon's prize.
inline constexpr std::string_view vault = "vault";    ///< At a dead end, with a chest in its slot.
inline constexpr std::string_view guard = "guard";    ///< Its slot holds a key.
inline constexpr std::string_view puzzle = "puzzle";  ///< The same.
inline constexpr std::string_view floor = "floor";    ///< A whole floor, which a recipe may fix.
}  // namespace piece_kinds

/// A gate or an event in a piece. Its names are the piece's own, and new in each copy.
struct PieceObject {
  bool is_gate = false;
  std::string title;
  std::string sprite;
  logic::Rule rule;
  std::optional<Direction> direction;
  bool solid = false;
  bool has_side_view = false;  ///< It has a second sprite for a wall that runs north to south.
};

/// What a letter of a picture stands for.
struct Glyph {
  enum class Role : std::uint8_t {
    floor,
    cave_floor,
    wall,
    outside,
    exit,  ///< Wall unless a corridor comes to it. In a whole floor, a door.
    slot,  ///< For what the piece is asked to hold.
    chest,
    nest,  ///< Its cells are a box for a smaller piece.
    way_in,
    way_on,
  };

  Role role = Role::floor;
  TerrainId ground = nothing;
  TerrainChoice cover;
  int percent = 100;  ///< The chance of cover.
  std::string nest;   ///< The kind that fills the box.
  std::optional<PieceObject> object;
};

using Legend = std::map<char, Glyph>;

/// How a cell of a piece takes part in its floor.
enum class Access : std::uint8_t {
  outside,
  wall,
  exit,
  common,  ///< Joined to every exit, with nothing in the way.
  apart,   ///< Furniture, a gate, or what lies behind them.
};

/// Something that a piece needs and another must hold: a vault's key.
struct Ask {
  std::string kind;
  PieceObject item;
};

/// A hand-drawn room, set piece or floor.
struct Piece {
  std::string id;
  std::string title;
  std::string kind;
  std::vector<int> themes;  ///< Empty means all.
  std::vector<Orientation> orientations;
  Grid<char> picture;
  Grid<Access> access;
  Legend legend;
  logic::Names names;
  std::vector<Ask> asks;
  bool has_slot = false;
  bool is_slot_common = false;  ///< The slot is beside a common cell.

  /// It has no way in of its own, and fills a box in another piece.
  bool is_nested() const { return kind != piece_kinds::floor && !legend.contains('+'); }
  const Glyph& glyph_at(Point cell) const { return legend.at(picture[cell]); }
};

}  // namespace wendgate::content
