#pragma once

#include "fields.hpp"

namespace wendgate::tilemap {

/// Reads the cells of one map's tile layers, within the limit on them all.
class TileReader {
 public:
  explicit TileReader(const JsonValue& map);

  /// The map's cells, in the editor's places.
  Rect bounds() const { return bounds_; }
  Grid<Gid> read(const JsonValue& layer);

 private:
  bool is_infinite_;
  Rect bounds_;
  std::int64_t layer_cells_ = 0;
  std::int64_t chunk_cells_ = 0;  ///< Apart from those, since chunks may overlap.
};

}  // namespace wendgate::tilemap
