#pragma once

#include <deque>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "tiling/tile_store.hpp"
#include "wendgate/render/image.hpp"

namespace wendgate::render {

/// As TileStore, for tiles of any one size in true colour.
class ImageStore {
 public:
  explicit ImageStore(Size cell) : cell_(cell) { add(Image(cell)); }

  /// Throws an Error when the tiles grow past their limit.
  Stamp add(Image tile);
  /// The same, but never the stamp of a tile that looks alike. A brush tells its tiles by number.
  Stamp add_apart(Image tile);

  const Image& operator[](Stamp stamp) const { return tiles_[stamp]; }
  bool is_opaque(Stamp stamp) const { return is_opaque_[stamp]; }

  /// The tiles of an image that stands on a cell's bottom edge, centred, without the blank ones.
  /// The image must outlive the store.
  std::span<const Piece> cut(const Image& image);

  Stamp merge(Stamp under, Stamp over);

 private:
  Size cell_;
  std::deque<Image> tiles_;
  std::vector<bool> is_opaque_;
  std::unordered_map<std::string_view, Stamp> by_pixels_;
  std::unordered_map<std::uint64_t, Stamp> merges_;
  std::unordered_map<const Image*, std::vector<Piece>> cuts_;
};

}  // namespace wendgate::render
