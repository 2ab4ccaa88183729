#pragma once

#include <span>
#include <string>
#include <vector>

#include "tiled/properties.hpp"
#include "wendgate/tilemap/map.hpp"

namespace wendgate::formats {

/// An object of a map, with what it takes from its layers and its tile. The map must outlive it.
struct PlacedObject {
  const tilemap::Map* map = nullptr;
  const tilemap::Object* object = nullptr;
  const tilemap::Tile* tile = nullptr;  ///< Null unless it is a tile object.
  tilemap::Spot offset;
  std::string type;  ///< In lower case.
  /// If the map is made of several levels: their areas. The cells between them do not exist.
  std::span<const Rect> levels;

  /// `object 7 "well"`, as the place of an Error.
  std::string place() const;
  PropertyReader properties() const;

  /// The cells of the map that it covers, which may be none. Throws an Error unless it is a point,
  /// or a rectangle or tile that is upright or turned by right angles.
  Rect cells() const;
  /// The cell of the map that is nearest to its position.
  Point nearest_cell() const;
};

/// The smallest rectangle that holds both.
Rect around_both(Rect a, Rect b);

/// The objects of all layers, hidden ones too, in the order of their ids.
std::vector<PlacedObject> placed_objects(const tilemap::Map& map);

}  // namespace wendgate::formats
