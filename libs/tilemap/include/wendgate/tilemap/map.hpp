#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/core/grid.hpp"

namespace wendgate {
class JsonValue;
}

namespace wendgate::tilemap {

inline constexpr int longest_side = 16'385;
/// Summed over a map's tile layers.
inline constexpr std::int64_t most_layer_cells = std::int64_t{1} << 26;

/// A tile of one of a map's tilesets, or 0 for none. The top four bits flip and turn it.
using Gid = std::uint32_t;

constexpr Gid without_flips(Gid gid) { return gid & 0x0fff'ffff; }

/// A place in pixels. Editors allow fractions of one.
struct Spot {
  double x = 0;
  double y = 0;

  friend bool operator==(Spot, Spot) = default;
  friend Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
};

struct Property {
  /// An `object` is another object's id. The members of a `compound`, such as a class, are not
  /// kept. A `list` holds one item a line.
  enum class Type : std::uint8_t {
    text,
    flag,
    integer,
    real,
    colour,
    file,
    object,
    compound,
    list
  };

  std::string name;
  Type type = Type::text;
  std::string value;  ///< As XML spells it: `true`, `12`, `#ff8000`.

  /// Makes this a list, unless it or `item` is empty. A compound on either side makes it one.
  void append(const Property& item);

  friend bool operator==(const Property&, const Property&) = default;
};

/// One with no name. Whatever is not text, a flag or a number is a `compound`.
Property plain_property(const JsonValue& value);

using Properties = std::vector<Property>;

/// The property of this name, which is in lower case, whatever its own case and stray spaces.
/// Null if there is none. Throws an Error if there are two that disagree.
const Property* find_property(const Properties& properties, std::string_view name);

struct Object {
  enum class Shape : std::uint8_t { rectangle, point, ellipse, capsule, polygon, polyline, text };

  int id = 0;
  std::string name;
  std::string type;  ///< Its class.
  Shape shape = Shape::rectangle;
  Spot at;  ///< A rectangle's top-left corner, or a tile's Tileset::object_anchor.
  double width = 0;
  double height = 0;
  double rotation = 0;       ///< Degrees clockwise, about `at`.
  Gid gid = 0;               ///< Makes it a tile object.
  std::vector<Spot> points;  ///< Of a polygon or polyline, from `at`.
  bool visible = true;
  Properties properties;

  friend bool operator==(const Object&, const Object&) = default;
};

struct Layer {
  enum class Kind : std::uint8_t { tiles, objects, image, group };

  Kind kind = Kind::tiles;
  std::string name;
  bool visible = true;
  bool locked = false;  ///< An editor does not paint on it.
  Spot offset;          ///< A group's moves all that it holds.
  Properties properties;
  Grid<Gid> tiles;              ///< Of the map's size.
  std::vector<Object> objects;  ///< In the order of drawing.
  std::vector<Layer> layers;    ///< A group's, from the bottom up.

  friend bool operator==(const Layer&, const Layer&) = default;
};

/// One step of a tile's animation.
struct Frame {
  int tile = 0;  ///< By id within the tileset.
  int milliseconds = 0;

  friend bool operator==(Frame, Frame) = default;
};

/// What a tileset says of one tile. An object that shows it inherits its class and properties.
struct Tile {
  std::string type;
  Properties properties;
  bool has_shapes = false;  ///< Drawn in Tiled's collision editor. They are not kept.
  double probability = 1;   ///< Its weight among the tiles that fit a place equally well.
  std::string image;        ///< Its own, in a collection of images. Relative as Tileset::image is.
  Size image_size;          ///< 0 by 0 if the file does not say.
  Rect image_part;          ///< The part of `image` that it shows. Empty for all of it.
  std::vector<Frame> animation;

  friend bool operator==(const Tile&, const Tile&) = default;
};

/// The colours round a tile, clockwise from its top edge: top, top right, right and so on to top
/// left. They count from 1 in WangSet::colours, and 0 is none.
using WangId = std::array<std::uint8_t, 8>;

/// What Tiled's editor calls a terrain.
struct WangColour {
  std::string name;
  std::string colour = "#000000";  ///< Marks it in the editor: `#rrggbb` or `#aarrggbb`.
  int tile = -1;                   ///< Stands for it in the editor. -1 for none.
  double probability = 1;

  friend bool operator==(const WangColour&, const WangColour&) = default;
};

/// What Tiled's editor calls a terrain set: the tiles that its terrain brush fits together.
struct WangSet {
  /// Which places of a WangId count.
  enum class Kind : std::uint8_t { corner, edge, mixed };

  std::string name;
  Kind kind = Kind::mixed;
  int tile = -1;  ///< Stands for it in the editor. -1 for none.
  std::vector<WangColour> colours;
  std::map<int, WangId> tiles;  ///< By id within the tileset.

  friend bool operator==(const WangSet&, const WangSet&) = default;
};

/// How the terrain brush may turn a tileset's tiles to make those that a Wang set lacks.
struct Transformations {
  bool flip_horizontally = false;
  bool flip_vertically = false;
  bool rotate = false;
  bool prefer_untransformed = false;

  friend bool operator==(Transformations, Transformations) = default;
};

struct Tileset {
  Gid first_gid = 1;
  std::string name;
  Size tile_size;
  int count = 0;
  int columns = 0;
  int margin = 0;
  int spacing = 0;
  std::string image;  ///< Relative to the map. Empty if each tile has its own.
  Size image_size;
  /// The point of a tile object that its `at` gives, in halves of its size from the top left.
  Point object_anchor{0, 2};
  std::map<int, Tile> tiles;  ///< By id within the tileset; only those that have an entry.
  /// Pixels of this colour in `image` are clear: `#rrggbb` in lower case, or empty.
  std::string transparent_colour;
  Point tile_offset;  ///< Moves every tile where it is drawn, in pixels.
  Transformations transformations;
  /// The terrains and Wang sets of Tiled 1.4 and before are converted, as Tiled converts them.
  std::vector<WangSet> wang_sets;
  /// How tiles are drawn and painted does not stop a map being read. This is the first fault in
  /// that, with its place, and what had the fault is left out.
  std::string art_fault;

  friend bool operator==(const Tileset&, const Tileset&) = default;
};

/// A map as an editor holds it, with all that it keeps in other files brought in.
struct Map {
  std::string orientation = "orthogonal";
  Size size;
  Size tile_size;
  /// The editor's place for the top-left cell of the layers' `tiles`. It is 0, 0 unless an infinite
  /// map reaches north or west of there. Objects keep the editor's places.
  Point origin;
  Properties properties;
  std::vector<Tileset> tilesets;  ///< In the order of `first_gid`.
  std::vector<Layer> layers;      ///< From the bottom up.

  /// Throws an Error if no tileset holds this tile.
  const Tileset& tileset_of(Gid gid) const;
  /// An empty entry if the tileset has none for it.
  const Tile& tile(Gid gid) const;

  friend bool operator==(const Map&, const Map&) = default;
};

/// One entry of a `.world` file, which lays maps out on a plane.
struct Placement {
  std::string file;  ///< Relative to the `.world`.
  Rect pixels;

  friend bool operator==(const Placement&, const Placement&) = default;
};

}  // namespace wendgate::tilemap
