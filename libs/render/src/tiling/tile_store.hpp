#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <unordered_map>
#include <vector>

#include "tiling/lookup.hpp"
#include "wendgate/render/picture.hpp"

namespace wendgate::render {

/// A tile in a TileStore.
using Stamp = std::uint32_t;
inline constexpr Stamp blank = 0;

/// One tile of a picture that may cover several cells.
struct Piece {
  Point offset;  ///< From the cell that the picture stands on.
  Stamp stamp = blank;
};

/// Keeps one copy of each tile that is drawn, whether or not a map comes to use it.
class TileStore {
 public:
  TileStore() { add(Tile{}); }

  Stamp add(const Tile& tile);
  const Tile& operator[](Stamp stamp) const { return tiles_[stamp]; }
  /// How many of its pixels hide what is under them.
  int coverage(Stamp stamp) const { return entries_[stamp].coverage; }
  bool is_opaque(Stamp stamp) const { return coverage(stamp) == tile_size * tile_size; }

  /// The tiles of a picture that stands on a cell's bottom edge, centred, without the blank ones.
  /// The picture must outlive the store.
  std::span<const Piece> cut(const Picture& picture);

  Stamp merge(Stamp under, Stamp over);

  /// Takes from a cell's tiles, bottom first, any pixel of shadow that would be the third there.
  void limit_shadows(std::span<Stamp> pile);

  /// These tiles, in this order. They are moved where they lie, since a copy would be the peak of
  /// generation's memory.
  std::deque<Tile> release(std::span<const Stamp> stamps) &&;

 private:
  struct Entry {
    int coverage = 0;
    bool shaded = false;
  };

  struct Merge {
    Stamp under = blank;
    Stamp over = blank;
    Stamp both = blank;
  };

  std::deque<Tile> tiles_;
  std::vector<Entry> entries_;
  Lookup by_pixels_;
  std::deque<Merge> merges_;
  Lookup by_parts_;
  std::unordered_map<const Picture*, std::vector<Piece>> cuts_;
};

}  // namespace wendgate::render
