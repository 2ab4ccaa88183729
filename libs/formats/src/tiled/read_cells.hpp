#pragma once

#include <map>
#include <optional>
#include <string>
#include <tuple>

#include "tiled/doubts.hpp"
#include "tiled/unique_names.hpp"
#include "wendgate/tilemap/map.hpp"
#include "wendgate/world/world.hpp"

namespace wendgate::formats {

/// Folds any number of tile layers into ground and cover that block and open the same cells.
class CellReader {
 public:
  /// Both must outlive this. The world's terrain is kept, and added to as tiles ask.
  CellReader(world::World& world, Doubts& doubts);

  /// An export's tiles name their terrain; other maps' get names such as `wall` and `floor`.
  /// Returns warnings of what looks as if it should block, and does not.
  std::vector<std::string> read(const tilemap::Map& tiled, bool is_export, world::Map& map);

  /// Terrain with the rules of `wish`, and with its id unless other rules have that.
  world::TerrainId intern(world::Terrain wish);

 private:
  class Pass;

  world::World* world_;
  Doubts* doubts_;
  UniqueNames ids_;
  /// By the id wished for, `solid` and `needs`.
  std::map<std::tuple<std::string, std::optional<bool>, std::string>, world::TerrainId> known_;
};

}  // namespace wendgate::formats
