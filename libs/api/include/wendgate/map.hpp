#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/core/grid.hpp"
#include "wendgate/generate.hpp"

// Bare maps: one grid, with no objects and no logic. Every function reports bad input by throwing
// wendgate::Error, and may be called from any thread.
//
// `wendgate::maps` has all of this but `require_map_file` and `BareMap::save`, which need the art
// and the file formats of `wendgate::wendgate`. It also has the generators themselves, with typed
// options, in wendgate/mapgen/.

namespace wendgate {

/// An option of a kind of map, as `wendgate map KIND --help` lists it.
struct MapOption {
  std::string name;     ///< Without dashes before it: "room-width".
  std::string values;   ///< What it takes: "0..100", "A..B in 1..256" or "flat|domed".
  std::string initial;  ///< Its default: a value, or words if that depends on the size.
  std::string bare;     ///< What it means with no value. Empty if it needs one.
  std::string help;
};

struct MapKind {
  std::string name;
  std::string summary;
  Size size;  ///< Its default.
  std::vector<MapOption> options;
};

/// Mazes, rooms, caves, heights and zones.
std::vector<MapKind> map_kinds();

/// Ignores letter case. An Error names the nearest kind.
MapKind map_kind(std::string_view name);

/// Reads "81x41", or "65" for a square, and checks it against the limits.
Size parse_map_size(std::string_view text);

/// Throws an Error unless `BareMap::save` knows this file's type.
void require_map_file(const std::filesystem::path& file);

struct MapRequest {
  std::string kind;                                           ///< Such as "cave".
  std::string seed;                                           ///< Any number or text.
  std::optional<Size> size;                                   ///< Each kind has a default.
  std::map<std::string, std::optional<std::string>> options;  ///< By name, as a user types them.
};

/// One entry in a map's legend: a kind of cell.
struct MapKey {
  std::string name;   ///< "wall", "deep_water", "zone_3"
  char letter = ' ';  ///< What `write_text` gives it.
  bool solid = false;
};

/// It never changes, and is cheap to copy.
class BareMap {
 public:
  /// The same request gives the same map, on every machine. Options are checked before any work.
  explicit BareMap(const MapRequest& request);

  Size size() const;

  std::vector<MapKey> legend() const;

  /// Each is an index into the legend.
  Grid<std::uint8_t> cells() const;

  /// From 0 to 65,535. Null unless the kind is one of heights. It lasts as long as the map.
  const Grid<std::uint16_t>* heights() const;

  /// Empty unless the kind has rooms. They last as long as the map.
  std::span<const Rect> rooms() const;

  /// Of the cells. Equal for equal maps.
  std::string hash() const;

  /// One line.
  std::string json() const;

  /// A letter for each cell, and a line for each row.
  void write_text(std::ostream& out) const;

  /// Writes a `.png`, `.txt` or `.pgm`, or a `.tmj` and its tileset's image.
  void save(const std::filesystem::path& file, Overwrite overwrite = Overwrite::refuse) const;

 private:
  struct Parts;
  std::shared_ptr<const Parts> parts_;
};

}  // namespace wendgate
