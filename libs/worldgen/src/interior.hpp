#pragma once

#include "draft.hpp"
#include "wendgate/mapgen/chambers.hpp"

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
    furniture,  ///< Solid, against a wall, with a free cell kept beside it.
  };

  /// Takes a cell of a chamber's room for an object, nearest to `near` if that is given.
  Point reserve(int chamber, Spot spot, std::optional<Point> near = std::nullopt);

  void furnish(int chamber, const content::RoomKind& kind);
  void furnish_corridors(const content::RoomKind& kind);

 private:
  enum class Use : std::uint8_t { closed, open, kept };

  bool is_room(Point cell) const { return floor_->cells[cell] == mapgen::FloorCell::room; }
  bool is_rock(Point cell) const { return floor_->cells[cell] == mapgen::FloorCell::rock; }
  int walls_beside(Point cell) const;
  bool can_close(Point cell) const;
  bool is_place_for(content::Furnishing::Place place, Point cell, Rect room) const;
  void apply(const content::Furnishing& furnishing, Rect room, const std::vector<Point>& cells);
  void put(const content::Furnishing& furnishing, Point cell);
  void hang(const content::Furnishing& furnishing, Point wall);
  void pour(const content::Furnishing& furnishing, Rect room, const std::vector<Point>& cells);

  const content::Pack* pack_;
  const mapgen::Floor* floor_;
  world::Map* map_;
  Random random_;
  Grid<Use> uses_;
  std::vector<std::vector<Point>> rooms_;  ///< Each chamber's room cells.
  std::vector<Point> corridors_;
};

}  // namespace wendgate::worldgen
