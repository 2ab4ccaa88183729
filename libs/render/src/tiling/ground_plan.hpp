#pragma once

#include <cstdint>
#include <vector>

#include "art/art.hpp"
#include "tiling/patch.hpp"
#include "wendgate/core/random.hpp"
#include "wendgate/world/world.hpp"

namespace wendgate::render {

/// A number that is fixed for a cell and a purpose, and looks random.
constexpr int luck(Point cell, int purpose) {
  const auto place = static_cast<std::uint64_t>(cell.y) << 32 | static_cast<std::uint32_t>(cell.x);
  return static_cast<int>(scramble(place * 61 + purpose + 1) >> 34);
}

/// A ground, by its index in the art, and the part that it plays in a cell.
struct Coat {
  int ground = 0;
  Patch patch;

  /// Equal for coats that are painted alike, if neither is confined.
  std::uint64_t key() const {
    return static_cast<std::uint64_t>(ground) << 32 | patch.variant << 25 |
           static_cast<int>(patch.odd) << 24 | patch.own << block_cells | patch.shape;
  }
};

/// Which ground's art each cell of a map shows, and how those of neighbours overlap.
class GroundPlan {
 public:
  static constexpr int no_ground = -1;

  /// Throws an Error if a ground of the map has no art.
  GroundPlan(const Art& art, std::span<const world::Terrain> terrain, const world::Map& map);

  Rect bounds() const { return grounds_.bounds(); }
  /// Beyond the map, the nearest cell's.
  int ground_at(Point cell) const;

  /// The cell's own ground with no edge.
  Coat plain_coat(Point cell) const;
  /// Replaces `coats` with what to paint in a cell that has ground, from the bottom up.
  void find_coats(Point cell, std::vector<Coat>& coats) const;

 private:
  using Neighbours = std::array<int, block_cells>;

  int level_of(int ground) const { return art_->grounds[ground].level; }
  Neighbours neighbours_of(Point cell) const;
  void roughen_caves();
  void mark_hearts();
  Block shape_of(int ground, Point cell, const Neighbours& near) const;
  Block share_of(int ground, Point cell, const Neighbours& near) const;
  bool leans_to(Point cell, Range grounds, Range rivals) const;
  Range grounds_on_level_of(int ground) const;
  Coat coat(int ground, Point cell, Block shape, Block own) const;

  const Art* art_;
  Grid<std::int16_t> grounds_;
};

}  // namespace wendgate::render
