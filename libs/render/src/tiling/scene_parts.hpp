#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include "art/art.hpp"
#include "tiling/tile_store.hpp"
#include "wendgate/render/scenery.hpp"

// What composing a scene needs, with a skin or without. A `Store` is one of tiles, that can merge.

namespace wendgate::render {

inline constexpr std::array layer_names{"ground",     "edges 1",    "edges 2",
                                        "edges 3",    "cover",      "overhang 1",
                                        "overhang 2", "overhang 3", "overhang 4"};
inline constexpr int ground_layer = 0;
inline constexpr int cover_layer = 4;

/// It has every layer.
Scene empty_scene(const world::Map& map);
void drop_empty_decoration(Scene& scene);

/// The sides on which the same cover lies: a bit for each Direction.
unsigned ways_joined(const world::Map& map, Point cell);
const Picture& pick(const Sprite& sprite, unsigned ways, Point cell);

/// The indices of those that are to be seen when the game starts, by the indices of their cells.
std::multimap<int, int> objects_by_cell(const world::World& world, const world::Map& map);

/// Merges a cell's lowest edges until its tiles fit beneath the cover.
template <class Store>
void merge_down(std::vector<Stamp>& pile, Store& store) {
  while (pile.size() > cover_layer) {
    pile[1] = store.merge(pile[1], pile[2]);
    pile.erase(pile.begin() + 2);
  }
}

/// A map's cover, as the tile in each cell and those that reach into it from others.
class CoverTiles {
 public:
  /// Pieces of sprites from other cells, far to near, and then blanks. Merging them all would need
  /// a tile for every mix of trees in a wood.
  using Overhang = std::array<Stamp, layer_names.size() - cover_layer - 1>;

  explicit CoverTiles(const world::Map& map)
      : own(map.cover.size()), overhang(map.cover.size()), map_(&map) {}

  /// Stands a sprite on a cell. Cells must come in reading order.
  template <class Store>
  void stand(std::span<const Piece> pieces, Point cell, Store& store) {
    for (const Piece& piece : pieces) {
      const Point at = cell + piece.offset;
      if (at == cell) {
        own[at] = piece.stamp;
      } else if (own.contains(at) &&
                 (map_->ground[at] != content::nothing || map_->cover[at] != content::nothing)) {
        // An empty cell stays empty, since any tile would open it in an export.
        hang(overhang[at], piece.stamp, store);
      }
    }
  }

  Grid<Stamp> own;
  Grid<Overhang> overhang;

 private:
  template <class Store>
  static void hang(Overhang& pieces, Stamp stamp, Store& store) {
    if (pieces.back() != blank) {
      pieces[1] = store.merge(pieces[0], pieces[1]);
      std::ranges::rotate(pieces, pieces.begin() + 1);
      pieces.back() = blank;
    }
    *std::ranges::find(pieces, blank) = stamp;
  }

  const world::Map* map_;
};

}  // namespace wendgate::render
