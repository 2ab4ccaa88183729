#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "wendgate/content/piece.hpp"
#include "wendgate/content/terrain.hpp"
#include "wendgate/core/grid.hpp"

namespace wendgate::content {

/// A zone's look. Fields that name another entry hold its index in the pack.
struct Biome {
  std::string id;
  bool gentle = false;  ///< An adventure may start here.
  int warmth = 0;       ///< From -3 to 3. Neighbouring zones are alike in it, where they can be.
  std::uint32_t colour = 0;
  TerrainId ground = nothing;
  TerrainId patch = nothing;
  TerrainId wood_floor = nothing;
  TerrainId hill = nothing;
  TerrainId crag = nothing;
  TerrainId shore = nothing;
  TerrainId water = nothing;
  TerrainId road = nothing;
  TerrainChoice trees;
  TerrainChoice hill_trees;
  TerrainChoice rocks;
  TerrainChoice plants;
  TerrainChoice water_plants;
  int woods = 0;  ///< Like `hills` and `ponds`, about this percentage of the land.
  int hills = 0;
  int ponds = 0;
  std::vector<int> themes;
  std::vector<std::string> adjectives;
  std::vector<std::string> nouns;
};

struct Ability {
  std::string id;  ///< Also the name of its count and its sprite.
  std::string title;
};

/// What lies between two zones.
struct Barrier {
  std::string id;
  std::string title;
  std::optional<int> ability;  ///< Nothing crosses a barrier that has none.
  Surface surface;
  bool crags = false;       ///< Made of each side's own crags, instead of `surface`.
  bool pass = false;        ///< Only a gap is `surface`; the rest is the rim.
  bool joins = false;       ///< The zones on its two sides may be one biome.
  int rim = 0;              ///< The barrier that seals its ends.
  std::vector<int> biomes;  ///< Where it looks at home.
};

/// A hand-drawn place on the overworld. A road arrives below the middle of its last row.
struct Landmark {
  enum class Role : std::uint8_t { sight, entrance, square, house };
  struct Cell {
    Surface surface;
    bool road = false;
  };

  std::string id;
  std::string title;
  Role role = Role::sight;
  std::vector<int> biomes;  ///< Empty means all.
  Grid<Cell> cells;
  std::optional<Point> anchor;  ///< An entrance's stairs, a square's start, or a chest.
};

/// One step in furnishing a room.
struct Furnishing {
  enum class Place : std::uint8_t {
    hanging,     ///< On the face of the north wall.
    north_wall,  ///< On the floor, against it.
    walls,
    corners,
    centre,
    rows,   ///< A lattice, clear of the walls.
    runs,   ///< Unbroken lines from east to west, with a gangway in a wide room.
    aisle,  ///< Two lines that flank the room's long axis.
    rug,    ///< A block in the middle.
    pool,   ///< A blob.
    scatter,
  };

  Place place = Place::scatter;
  TerrainId ground = nothing;
  TerrainChoice cover;
  int percent = 100;
};

struct RoomKind {
  std::string id;
  std::vector<Furnishing> furnishings;
};

/// The ways to dig a floor.
enum class Layout : std::uint8_t { chambers, rooms, bsp, cave, carved_maze, wall_maze };

/// A dungeon's look.
struct Theme {
  std::string id;
  TerrainId wall = nothing;
  TerrainId corridor = nothing;
  TerrainId cave_floor = nothing;
  TerrainChoice floors;
  int caves = 0;  ///< The percentage of rooms that are natural caves.
  std::vector<int> rooms;
  std::vector<int> cave_rooms;
  std::vector<Layout> layouts;  ///< A repeated one is picked more often.
  TerrainId lake = nothing;     ///< The deep part of a lake on one of its floors.
  TerrainId shallows = nothing;
  std::vector<std::string> nouns;
};

/// The entries that generation needs by their part, whatever a pack calls them.
struct Roles {
  TerrainId deep_sea = nothing;
  TerrainId surf = nothing;
  TerrainId bridge_east_west = nothing;
  TerrainId bridge_north_south = nothing;
  TerrainId gate_tower = nothing;
  int entry_room = 0;
  int prize_room = 0;
  int vault_room = 0;
  int corridor_room = 0;
};

/// How those of one country are named, and their towns.
struct People {
  std::vector<std::string> biomes;  ///< Their ids.
  bool underground = false;
  std::vector<std::string> women;
  std::vector<std::string> men;
  std::vector<std::string> families;
  std::vector<std::string> town_starts;
  std::vector<std::string> town_ends;
};

/// Words that names are made from.
struct Words {
  std::vector<std::string> epithets;
  std::vector<std::string> seals;
  std::vector<std::string> relics;
  std::vector<std::string> people;  ///< The common names, of women and men alike.
  /// A place belongs to the last that claims it, or else to the first, who have the common names.
  std::vector<People> peoples;
};

struct TownBook;

/// A pack's text files, by their path inside it.
using PackFiles = std::map<std::string, std::string, std::less<>>;

struct Pack {
  PackFiles files;
  logic::Names names;  ///< Those that terrain needs, and the abilities.
  std::vector<Terrain> terrain;
  std::vector<Biome> biomes;
  std::vector<Ability> abilities;
  std::vector<Barrier> barriers;
  std::vector<Landmark> landmarks;
  std::shared_ptr<const TownBook> towns;
  std::vector<RoomKind> rooms;
  std::vector<Theme> themes;
  std::vector<std::string> sprites;  ///< The names that its art declares.
  Legend legend;                     ///< Shared by all pieces.
  std::vector<Piece> pieces;
  Roles roles;
  Words words;
};

/// Throws an Error that names the file, the line and the cause.
Pack read_pack(PackFiles files);

/// The files of `packs/base`, as they were when the program was built.
PackFiles base_files();

}  // namespace wendgate::content
