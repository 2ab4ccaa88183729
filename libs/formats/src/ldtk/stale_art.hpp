#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ldtk/terrain_names.hpp"
#include "wendgate/tilemap/ldtk.hpp"
#include "wendgate/world/world.hpp"

namespace wendgate::formats {

/// Finds the cells of an export that look open and are not, or the reverse. Its IntGrids decide,
/// but its art lies on layers of its own, and a designer can change either alone.
class StaleArt {
 public:
  /// All must outlive this.
  StaleArt(const tilemap::LdtkProject& project, const TerrainNames& names,
           const world::World& world);

  /// `cells` has the level's terrain as it was read, in cells of `cell` pixels.
  void compare(const tilemap::LdtkLevel& level, const world::Map& cells, int cell);
  std::optional<std::string> warning() const;

 private:
  struct Look {
    content::Surface surface;
    bool is_unknown = false;  ///< The tile on top does not say what it is.
  };

  void draw(const tilemap::LdtkLayer& layer, int cell, Grid<Look>& looks) const;
  std::string describe(world::TerrainId id) const;

  const tilemap::LdtkProject* project_;
  const TerrainNames* names_;
  const world::World* world_;
  std::vector<world::TerrainId> tiles_;  ///< By the ids of the export's own tileset.
  std::int64_t count_ = 0;
  std::string first_;
};

}  // namespace wendgate::formats
