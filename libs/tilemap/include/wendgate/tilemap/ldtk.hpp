#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "wendgate/tilemap/map.hpp"

// An LDtk project. Each of its layers has a grid of its own, so its levels are not Maps until a
// caller chooses the size of a cell.
namespace wendgate::tilemap {

/// A project's file and those of its levels, together.
inline constexpr std::uintmax_t largest_ldtk_project = std::uintmax_t{512} << 20;

struct LdtkLayer {
  struct Stamp {
    Point at;  ///< Of its top-left corner, in the layer's pixels.
    int tile = 0;
  };

  struct Entity {
    std::string iid;  ///< Empty before LDtk 1.0.
    /// Its identifier is the type, and its fields are the properties. A null field is empty, an
    /// EntityRef is an `object` that holds an iid, and an array of one item is that item.
    Object object;
  };

  std::string name;
  bool holds_entities = false;
  bool is_int_grid = false;
  int grid = 1;  ///< The side of its cells, in pixels.
  Size size;
  Point offset;                       ///< In pixels.
  std::vector<std::uint32_t> values;  ///< An IntGrid's, in reading order. 0 is empty.
  int tileset = -1;                   ///< A key of LdtkProject::tile_notes.
  std::vector<Stamp> stamps;          ///< From the bottom up, whether placed by hand or by rules.
  std::vector<Entity> entities;

  /// The cells that have a value or a tile. Each counts once, however many are stacked on it.
  std::int64_t count_cells() const;

  /// The cell that holds a pixel of its level. It may lie outside the layer.
  Point cell_holding(Point pixel) const {
    const auto divided_down = [&](int number) {
      return number / grid - (number % grid < 0 ? 1 : 0);
    };
    return {divided_down(pixel.x - offset.x), divided_down(pixel.y - offset.y)};
  }
};

struct LdtkLevel {
  std::string name;  ///< After its world's, if the project has several: `Sky/Level_0`.
  int world = 0;
  int depth = 0;
  Rect pixels;                    ///< At 0, 0 in a linear layout, which gives a level no place.
  std::vector<LdtkLayer> layers;  ///< From the bottom up.
  Properties fields;              ///< Like an entity's.

  /// A cell that its edge cuts through counts.
  Size size_in(int cell) const {
    return {(pixels.width - 1) / cell + 1, (pixels.height - 1) / cell + 1};
  }
};

struct LdtkProject {
  /// GridVania is `free`, with places that the editor snaps.
  enum class Layout : std::uint8_t { free, row, column };

  struct Value {
    std::string name;  ///< Either may be empty.
    std::string group;
  };

  struct TileNotes {
    std::vector<std::string> tags;
    std::string custom_data;
  };

  int default_grid = 1;
  std::vector<Layout> layouts;  ///< By world.
  std::vector<LdtkLevel> levels;
  std::map<std::string, std::map<std::uint32_t, Value>> values;  ///< By IntGrid layer and number.
  std::map<int, std::map<int, TileNotes>> tile_notes;            ///< By tileset and tile.
  std::map<std::string, std::vector<std::string>> fields;  ///< By each entity that is defined.
};

/// Reads a project with the levels that have their own files. It needs no image. An Error names the
/// file, the place and the cause.
LdtkProject read_ldtk(const std::filesystem::path& path);

}  // namespace wendgate::tilemap
