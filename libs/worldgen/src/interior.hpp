#pragma once

#include "draft.hpp"
#include "wendgate/mapgen/floor.hpp"

namespace wendgate::worldgen {

/// Paints a floor and puts things in it. Nothing that it does can cut one open cell off from
/// another.
class Interior {
 public:
  /// Fills `map`, which must stay where it is while this lives.
  Interior(const content::Pack& pack, const content::Theme& theme, const mapgen::Floor& floor,
           world::Map& map, Random random);

  enum class Spot : std::uint8_t {
    middle,     ///< To stand on, as near the middle as can be.
    anywhere,   ///< To stand on, clear of the walls if possible.
    landmark,   ///< Like `middle`, for something that the player must be able to walk round.
    furniture,  ///< Solid, against a wall, with the free cells beside it kept so.
  };

  /// Takes a cell of a room for an object, nearest to `near` if that is given.
  std::optional<Point> reserve(const mapgen::Chamber& room, Spot spot,
                               std::optional<Point> near = std::nullopt);

  /// Takes just this cell for something to stand on, if it is spare.
  bool take(Point cell);

  /// Paints one cell of a hand-drawn piece, which furniture and lakes then leave alone.
  /// Its `paving` may be `nothing`, for the first of the theme's floors.
  void draw(Point cell, const content::Glyph& glyph, TerrainId paving, TerrainId cover);
  /// Notes an object of such a piece, so that nothing is put on it or in the way to it.
  void keep_clear(Point cell);

  void add_lakes();
  void furnish(const mapgen::Chamber& room, const content::RoomKind& kind);
  void furnish_corridors(const content::RoomKind& kind);

 private:
  enum class Use : std::uint8_t {
    closed,
    open,
    kept,      ///< Must stay open, but something may lie on it.
    occupied,  ///< Open, with an object on it.
  };

  bool is_rock(Point cell) const { return floor_->cells[cell] == mapgen::FloorCell::rock; }
  int walls_beside(Point cell) const;
  bool can_close(Point cell) const;
  void keep_beside(Point cell);
  bool is_place_for(content::Furnishing::Place place, Point cell, Rect room) const;
  void apply(const content::Furnishing& furnishing, Rect room, const std::vector<Point>& cells);
  void put(const content::Furnishing& furnishing, Point cell);
  void hang(const content::Furnishing& furnishing, Point wall);
  void lay_rug(const content::Furnishing& furnishing, Rect room);
  void pour(const content::Furnishing& furnishing, Rect room, const std::vector<Point>& cells);

  const content::Pack* pack_;
  const content::Theme* theme_;
  const mapgen::Floor* floor_;
  world::Map* map_;
  Random random_;
  Grid<Use> uses_;
  Grid<std::uint8_t> drawn_;
};

}  // namespace wendgate::worldgen
