#pragma once

#include <span>

#include "dungeon_layout.hpp"
#include "wendgate/plot/routes.hpp"

namespace wendgate::worldgen {

/// Something that needs a place in a dungeon.
struct Cargo {
  enum class Kind : std::uint8_t {
    nothing,
    stairs,  ///< `index` is their section.
    prize,
    key,    ///< `index` is its gate.
    asked,  ///< `index` is into SetPieces::requests.
  };

  Kind kind = Kind::nothing;
  int index = 0;

  friend auto operator<=>(Cargo, Cargo) = default;
};

struct PlacedPiece {
  const content::Piece* piece = nullptr;
  int section = 0;
  Orientation orientation;
  Point corner;
  Cargo cargo;  ///< What its slot is for.

  Point place_of(Point cell) const { return corner + orientation.of(cell, piece->picture.size()); }
};

/// A piece's ask, and the section that answers it.
struct Request {
  int asker = 0;  ///< Into SetPieces::placed.
  const content::Ask* ask = nullptr;
  int section = 0;
};

struct SetPieces {
  std::vector<PlacedPiece> placed;
  std::vector<Request> requests;
};

/// Stamps hand-drawn pieces into the layout's chambers. What a piece asks for is put behind no lock
/// that the piece is not behind, and no piece blocks the way between its exits: so whatever a
/// piece holds can be had as soon as its section can be entered, and the plan stays sound.
SetPieces place_set_pieces(DungeonLayout& layout, const plot::LockPlan& plan,
                           std::span<const plot::RoomUse> uses,
                           const content::DungeonRecipe& recipe, int theme, Random random);

}  // namespace wendgate::worldgen
