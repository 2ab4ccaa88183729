#pragma once

#include <set>
#include <string>
#include <vector>

#include "ldtk/palette.hpp"

namespace wendgate::formats {

/// Brings the layers of all levels, each on its own grid, onto one grid of cells.
class LevelCells {
 public:
  /// `project` must outlive this, like `terrain`, which is an export's and otherwise null.
  LevelCells(const tilemap::LdtkProject& project, Glossary& glossary, const TerrainNames* terrain);

  /// In pixels: the largest on which every layer that blocks or opens cells can be drawn.
  int cell() const { return cell_; }
  const Palette& palette() const { return palette_; }
  /// Whether those layers have several sizes of grid.
  bool has_mixed_grids() const { return grids_.size() > 1; }

  /// A level's tiles and values, without its entities.
  tilemap::Map map_of(int level);

 private:
  /// The values of a layer, or its tiles.
  struct Coat {
    const tilemap::LdtkLayer* layer = nullptr;
    bool is_of_values = false;
    bool is_collision = false;
    bool decides = false;
    std::map<std::uint32_t, tilemap::Gid> gids;  ///< By value, or by tile.
  };

  void add_coats(const tilemap::LdtkLayer& layer, Glossary& glossary);
  static Grid<tilemap::Gid> on_own_grid(const Coat& coat);
  void add_layers(const Coat& coat, tilemap::Map& map) const;

  const tilemap::LdtkProject* project_;
  bool is_export_;
  Palette palette_;
  std::vector<std::vector<Coat>> coats_;  ///< By level, from the bottom up.
  std::set<int> grids_;
  int cell_ = 0;
  std::int64_t painted_ = 0;
};

}  // namespace wendgate::formats
